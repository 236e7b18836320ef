"""Paints what lies behind words in its true colours, and quickly, for checks of contrast."""

from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from PySide6.QtGui import QImage, QPainter

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from tests.support.kept_sprites import KeptSprites

THUMBNAILS = {}  # of emoji, by file
BACKDROPS = {}


class RoughCanvas(Canvas):
    """Its emoji are coarse, and its letters are set but not drawn."""

    def draw_layout(self, layout):
        pass

    def stamp(self, key, box, drawing):
        if isinstance(key, Path):
            with self.saved() as painter:
                painter.setRenderHints(painter.renderHints(), False)
                painter.drawImage(box.rect, self._thumbnail(key, drawing))
        else:
            drawing(self, box)

    def _thumbnail(self, file, drawing):
        if file not in THUMBNAILS:
            image = THUMBNAILS[file] = QImage(48, 48, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(0)
            with QPainter(image) as painter:
                drawing(Canvas(painter, self.theme), Box(0, 0, 48, 48))
        return THUMBNAILS[file]


SPRITES = KeptSprites(RoughCanvas, 2500)


@contextmanager
def rough_artwork(keep):
    """`keep` saves it for later tests. A large screen's would fill the memory."""
    sprites, backdrops = (SPRITES, BACKDROPS) if keep else (KeptSprites(RoughCanvas, 100), {})
    with mock.patch("gamehost.ui.stage.backdrop._in_use", backdrops), sprites.for_every_stage():
        yield
