"""A game's own copies of its pictures, which outlast any change to the decks."""

import atexit
import hashlib
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from gamehost.decks.game_cards import GameCards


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


def with_own_pictures(stock: GameCards) -> GameCards:
    """A picture that cannot be copied stays where it is."""
    copies = {}
    for image in {card.image for card in stock.cards if card.image}:
        with suppress(OSError):
            copies[image] = unpack(image.read_bytes(), image.suffix)
    cards = (replace(c, image=copies[c.image]) if c.image in copies else c for c in stock.cards)
    return replace(stock, cards=tuple(cards))
