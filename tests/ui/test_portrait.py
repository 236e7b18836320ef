"""The winner's portrait."""

import pytest
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import AVATARS, DEFAULT_THEME, avatar_of
from gamehost.controller.view import Player
from gamehost.ui.stage.pieces import paint_portrait


def blank(box):
    image = QImage(box.w, box.h, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


class Tracing(Canvas):
    """Finds the pixels that each emoji covers."""

    def __init__(self, painter, box):
        super().__init__(painter, DEFAULT_THEME)
        self.box, self.covered = box, {}

    def emoji(self, box, emoji, degrees=0):
        image = blank(self.box)
        with QPainter(image) as painter:
            Canvas(painter, self.theme).emoji(box, emoji, degrees)
        self.covered[emoji] = QRegion(QBitmap.fromImage(image.createAlphaMask()))


@pytest.mark.parametrize("size", [(300, 300), (300, 520), (900, 400), (340, 220)], ids=str)
def test_the_crown_is_whole_and_above_every_avatar(qapp, size):
    box = Box(0, 0, *size)
    for avatar in {*AVATARS, *map(avatar_of, range(10))}:
        image = blank(box)
        with QPainter(image) as painter:
            paint_portrait(canvas := Tracing(painter, box), box, Player("Ann", "#ffd166", avatar))
        crown, face = (canvas.covered[emoji].boundingRect() for emoji in ("👑", avatar))
        assert 0 < crown.height() < face.height()
        assert crown.bottom() < face.top(), avatar
        assert box.inset(7).rect.contains(crown.united(face)), avatar
