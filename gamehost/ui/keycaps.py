"""Asks the system what is printed on the keyboard's letter keys. Qt cannot say."""

import ctypes
import sys
from contextlib import suppress
from ctypes import c_int32, c_uint32, c_void_p

from PySide6.QtGui import QGuiApplication

# By scan code: the key that a US keyboard has there.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL;", 44: "ZXCVBNM,./"}
PLACES = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_LETTERS = {code: place for code, place in PLACES.items() if not place.isdigit()}  # or may be one


def keycaps_of_system() -> dict[str, str]:
    """By US letter. Empty where the system cannot be asked."""
    characters: dict[int, int] = {}
    if sys.platform == "win32":
        look_up = ctypes.windll.user32.MapVirtualKeyW
        characters = {code: look_up(look_up(code, 1), 2) & 0xFFFF for code in _LETTERS}
    elif QGuiApplication.platformName() == "xcb":
        with suppress(OSError):
            characters = _x11_characters()
    return {_LETTERS[code]: chr(point).upper() for code, point in characters.items() if point}


def _x11_characters() -> dict[int, int]:
    xcb, xkb = ctypes.CDLL("libxcb.so.1"), ctypes.CDLL("libxkbcommon-x11.so.0")
    for maker in (
        xcb.xcb_connect,
        xkb.xkb_context_new,
        xkb.xkb_x11_keymap_new_from_device,
        xkb.xkb_x11_state_new_from_device,
    ):
        maker.restype = c_void_p
    display, context = c_void_p(xcb.xcb_connect(None, None)), c_void_p(xkb.xkb_context_new(0))
    keymap, state = c_void_p(), c_void_p()
    try:
        if not context or not xkb.xkb_x11_setup_xkb_extension(display, 1, 0, 0, *[None] * 4):
            return {}
        device = c_int32(xkb.xkb_x11_get_core_keyboard_device_id(display))
        keymap.value = xkb.xkb_x11_keymap_new_from_device(context, display, device, 0)
        if keymap:
            state.value = xkb.xkb_x11_state_new_from_device(keymap, display, device)
        return {
            code: xkb.xkb_state_key_get_utf32(state, c_uint32(code + 8))
            for code in _LETTERS
            if state
        }
    finally:
        xkb.xkb_state_unref(state)
        xkb.xkb_keymap_unref(keymap)
        xkb.xkb_context_unref(context)
        xcb.xcb_disconnect(display)
