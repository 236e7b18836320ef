"""Cleans and checks text that was typed on a phone."""

import unicodedata

from gamehost.engine.reason import Refused
from gamehost.engine.state import MOST_LETTERS

_JOINERS = "\u200c\u200d"  # emoji and Persian need them
_UNSEEN = ("Cc", "Cf", "Cs")


def tidied(typed: str) -> str:
    """On one line, with nothing invisible in it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    return " ".join(kept.split()).strip(f"{_JOINERS} ")


def checked_name(typed: str, own: bool) -> str:
    """Raises Refused."""
    if not (name := tidied(typed)):
        raise Refused("Type your name first.") if own else Refused("Type a name first.")
    if len(name) > MOST_LETTERS:
        raise Refused("That is too long for a name: {most} letters at most.", most=MOST_LETTERS)
    return name
