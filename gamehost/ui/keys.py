"""What keys are called on screen."""

from gamehost.base.text import Text

# By QKeySequence's name. Letters and digits are their own labels.
KEY_LABELS = {
    "Space": Text("Space"),
    "Backspace": Text("Bksp"),
    "Esc": Text("Esc"),
    "Up": Text("Up"),
    "Down": Text("Down"),
    "Left": Text("Left"),
    "Ctrl+Z": Text("Ctrl+Z"),
    "Ctrl+Y": Text("Ctrl+Y"),
}


def key_label(key: str) -> str:
    return str(KEY_LABELS.get(key, key))
