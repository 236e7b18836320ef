"""The controller: clocks, narration, and the views that screens draw. No widgets."""
