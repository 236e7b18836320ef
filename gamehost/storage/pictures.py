"""Temporary copies of a game's pictures, so that editing a deck cannot change a game."""

import atexit
import hashlib
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from gamehost.decks.deck import GameCards


def name_for(data: bytes, suffix: str) -> str:
    return hashlib.sha256(data).hexdigest()[:32] + suffix.lower()


@cache
def folder() -> Path:
    path = Path(tempfile.mkdtemp(prefix="gamehost-pictures-")).resolve()
    atexit.register(shutil.rmtree, path, ignore_errors=True)
    return path


def unpack(data: bytes, suffix: str) -> Path:
    path = folder() / name_for(data, suffix)
    if not path.exists() or path.stat().st_size != len(data):
        path.write_bytes(data)
    return path


def with_own_pictures(cards: GameCards) -> GameCards:
    """The cards, pointing at temporary copies of whichever of their pictures can be copied."""
    copies = {}
    for image in {card.image for card in cards.cards if card.image}:
        with suppress(OSError):
            copies[image] = unpack(image.read_bytes(), image.suffix)
    moved = (replace(c, image=copies[c.image]) if c.image in copies else c for c in cards.cards)
    return replace(cards, cards=tuple(moved))
