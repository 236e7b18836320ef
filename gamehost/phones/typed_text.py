"""Text typed on a phone."""

import unicodedata

from gamehost.engine.move import Refused

_JOINERS = "\u200c\u200d"  # emoji and Persian need them
_UNSEEN = ("Cc", "Cf", "Cs")


def tidied(typed: object, what: str, most: int, required: bool = True) -> str:
    """On one line, with nothing invisible in it. Raises Refused."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split()) if isinstance(typed, str) else ""
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    text = " ".join(kept.split()).strip(f"{_JOINERS} ")
    if required and not text:
        raise Refused(f"Type {what} first.")
    if len(text) > most:
        raise Refused(f"That is too long for {what}: {most} letters at most.")
    return text
