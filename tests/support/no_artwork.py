"""Spares a test the pixels that it never looks at. Painters still run, and words are still set."""

from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QStackedWidget

from gamehost.art.canvas import Canvas
from tests.support.kept_sprites import KeptSprites


def nothing(*_, **__):
    pass


class BlankCanvas(Canvas):
    fill = outline = oval = polygon = emoji = stamp = draw_layout = nothing


def without_pixels(painted):
    return replace(painted, image=QImage(painted.image.size(), QImage.Format.Format_Mono))


def refuse_to_look(_):
    pytest.fail("A test that looks at pixels must name the `artwork` fixture.")


BLANK_SPRITES = KeptSprites(BlankCanvas, 10_000, without_pixels)


@contextmanager
def no_artwork():
    with pytest.MonkeyPatch.context() as patch, BLANK_SPRITES.for_every_stage():
        patch.setattr("gamehost.ui.kit.Canvas", BlankCanvas)
        patch.setattr("gamehost.ui.stage.backdrop.paint_background", nothing)
        patch.setattr("gamehost.ui.stage.backdrop._in_use", {})  # no blank one is left for others
        patch.setattr("gamehost.ui.stage.widget.Stage.paintEvent", nothing)
        patch.setattr("gamehost.ui.stage.sprite_cache.SpriteCache.prepare", nothing)
        pages = partial(QStackedWidget, updatesEnabled=False)  # sheets are still painted
        patch.setattr("gamehost.ui.themed_window.QStackedWidget", pages)
        patch.setattr("gamehost.phones.pictures.paint_picture", nothing)
        patch.setattr(QPixmap, "toImage", refuse_to_look)
        yield
