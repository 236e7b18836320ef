"""The pictures that phones may fetch: only those shown to one, each at an unguessable address."""

import secrets
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from gamehost.art import openmoji
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.art.picture import paint_picture
from gamehost.art.theme import DEFAULT_THEME, WHITE
from gamehost.decks.deck import Card
from gamehost.phones.site import File
from gamehost.registry.game import KINDS

# The page crops these to fit, and a scene keeps its subject in the middle.
SQUARE, WIDE = Box(0, 0, 240, 240), Box(0, 0, 768, 340)
Subject = str | tuple[Card, Box]  # an emoji, or a card's picture in one shape


class PictureStore:
    """Gives each picture an address, and paints it when it is fetched."""

    def __init__(self) -> None:
        self._names: dict[Subject, str] = {}
        self._subjects: dict[str, Subject] = {}

    def url_of(self, subject: Subject) -> str:
        if subject not in self._names:
            self._names[subject] = name = secrets.token_urlsafe(12)
            self._subjects[name] = subject
        return f"/picture/{self._names[subject]}"

    def forget_cards(self) -> None:
        self._names = {s: name for s, name in self._names.items() if isinstance(s, str)}
        self._subjects = {name: subject for subject, name in self._names.items()}

    def fetch(self, name: str) -> File | None:
        """Paints, so it is called away from the window's thread."""
        subject = self._subjects.get(name)
        return _picture(subject, name) if subject else None


class _ThreadCanvas(Canvas):
    """The stage's emoji renderers are cached, and cannot be shared with another thread."""

    def stamp(self, key: Hashable, box: Box, drawing: Drawing) -> None:
        if isinstance(key, Path):
            QSvgRenderer(str(key)).render(self.painter, box.rect)
        else:
            drawing(self, box)


@lru_cache(maxsize=256)
def _picture(subject: Subject, name: str) -> File | None:
    """A deck's own image is painted afresh, so its file and its metadata are never sent."""
    if isinstance(subject, str):
        path = openmoji.file_of(subject)
        return File(path.read_bytes(), "image/svg+xml") if path else None
    card, box = subject
    image = QImage(int(box.w), int(box.h), QImage.Format.Format_RGB32)
    image.fill(WHITE)
    with QPainter(image) as painter:
        canvas = _ThreadCanvas(painter, DEFAULT_THEME)
        paint_picture(canvas, box, card, KINDS[card.kind].frame.formal)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(85)
    writer.write(image)
    return File(bytes(buffer.data().data()), "image/jpeg")
