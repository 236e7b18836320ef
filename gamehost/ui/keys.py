"""Which key was pressed, and what to call it on screen, on any keyboard layout.

A control's key is as QKeySequence names it. Digits, and names such as "KeyQ", mean a place: the
key that a US keyboard has there. Any other letter means that letter, wherever it is.
"""

import sys
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from gamehost.base.text import Text
from gamehost.ui.keycaps import PLACES, keycaps_of_system

_LABELS = {
    "Space": Text("Space"),
    "Backspace": Text("Bksp"),
    "Esc": Text("Esc"),
    "Up": Text("Up"),
    "Down": Text("Down"),
    "Left": Text("Left"),
    "Right": Text("Right"),
    "Ctrl": Text("Ctrl"),
    "Shift": Text("Shift"),
}
# By macOS's virtual key code.
_MAC_PLACES = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM."


@cache
def _keycaps() -> dict[str, str]:
    """What is printed on the key in each place. Presses correct it."""
    return keycaps_of_system()


def key_label(key: str) -> str:
    return "+".join(map(_label_of, key.split("+")))


def _label_of(key: str) -> str:
    if key.startswith("Key"):
        return _keycaps().get(key[3:], key[3:])
    return _keycaps()[key] if _is_absent(key) else str(_LABELS.get(key, key))


def _is_absent(letter: str) -> bool:
    """Whether the layout lacks it, as Russian does all of ours. Then its US place stands in."""
    return letter in _keycaps() and letter not in _keycaps().values()


def key_names(event: QKeyEvent) -> list[str]:
    """The names that this press may go by, the surest first."""
    held, modifier = event.modifiers(), Qt.KeyboardModifier
    if held & (modifier.AltModifier | modifier.MetaModifier):
        return []
    control, shift = bool(held & modifier.ControlModifier), bool(held & modifier.ShiftModifier)
    symbol = QKeySequence(event.key()).toString()
    place = _place_of(event, symbol)
    if place and not place.isdigit() and len(symbol) == 1 and not control:
        _note_keycap(place, symbol, shift)
    if place.isalpha():
        names = [f"Key{place}", symbol, *[place] * _is_absent(place)]
    else:
        names = [place or symbol, symbol]
    # Shift is passed over where it only changes what is typed, as for digits in France.
    chord = "Ctrl+" * control + "Shift+" * (
        shift and (len(symbol) > 1 or (control and place.isalpha()))
    )
    return [chord + name for name in names]


def _place_of(event: QKeyEvent, symbol: str) -> str:
    """Empty for keys that are the same on every layout."""
    if sys.platform == "darwin" and event.nativeModifiers():
        return _MAC_PLACES[event.nativeVirtualKey() :][:1].strip()
    if code := event.nativeScanCode():
        return PLACES.get(code if sys.platform == "win32" else code - 8, "")
    return symbol if symbol in PLACES.values() else ""  # an on-screen keyboard has no places


def _note_keycap(place: str, symbol: str, shifted: bool) -> None:
    """The host may switch layout at any time, and not every system can be asked for it."""
    if _keycaps().get(place, place) != symbol and (symbol.isalpha() or not shifted):
        _keycaps().update(keycaps_of_system() | {place: symbol})
