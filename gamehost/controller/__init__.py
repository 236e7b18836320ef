"""Steps, clocks, narration, undo and seats, and the views that screens draw. No widgets."""
