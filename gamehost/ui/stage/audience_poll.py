"""What the audience thought."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import WHITE
from gamehost.controller.crowd import Tally
from gamehost.ui.stage.pieces import RADIUS

STRAW_HEIGHT = 60


def _plate(canvas: Canvas, box: Box) -> Box:
    theme = canvas.theme
    canvas.fill(box, theme.panel, RADIUS)
    label, rest = box.inset(8, 6).cut_left(170 if theme.high_contrast else 126, 6)
    canvas.write(label, "AUDIENCE", 30, theme.accent, theme.faces.display, "centre")
    return rest


def paint_thumbs(canvas: Canvas, box: Box, straw: Tally) -> None:
    sides = ("👍", canvas.theme.good), ("👎", canvas.theme.bad)
    cells = _plate(canvas, box).columns(2, 6)
    for cell, (thumb, fill), (_, votes) in zip(cells, sides, straw, strict=True):
        canvas.fill(cell, fill, 9)
        picture, figure = cell.middle(min(cell.w - 4, 120), cell.h).cut_left(cell.h - 6)
        canvas.emoji(picture, thumb)
        canvas.write(figure, str(votes), 38, WHITE, canvas.theme.faces.display, "centre")


def paint_favourite(canvas: Canvas, box: Box, straw: Tally) -> None:
    most, total = max(votes for _, votes in straw), sum(votes for _, votes in straw)
    first, *level = (name for name, votes in straw if votes == most)
    words = f"was split {len(level) + 1} ways" if level else f"chose {first}: {most} of {total}"
    canvas.write(_plate(canvas, box), words, 38)
