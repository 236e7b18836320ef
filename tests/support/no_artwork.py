"""Spares a test the pixels that it never looks at. Painters still run, and words are still set."""

import pytest
from PySide6.QtGui import QPixmap

from gamehost.art.canvas import Canvas


def nothing(*_, **__):
    pass


class BlankCanvas(Canvas):
    fill = outline = oval = polygon = emoji = stamp = draw_layout = nothing


def refuse_to_look(_):
    pytest.fail("A test that looks at pixels must name the `artwork` fixture.")


def leave_out_artwork(monkeypatch):
    for painter in ("kit", "stage.sprite_cache"):
        monkeypatch.setattr(f"gamehost.ui.{painter}.Canvas", BlankCanvas)
    monkeypatch.setattr("gamehost.ui.stage.backdrop.paint_background", nothing)
    monkeypatch.setattr("gamehost.ui.stage.backdrop._in_use", {})  # no blank one is left for others
    monkeypatch.setattr("gamehost.ui.stage.widget.Stage.paintEvent", nothing)
    monkeypatch.setattr(QPixmap, "toImage", refuse_to_look)
