"""The strip on which a game shows what the audience thought."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.text import tr
from gamehost.ui.stage.pieces import RADIUS

POLL_HEIGHT = 60


def paint_poll_strip(canvas: Canvas, box: Box) -> Box:
    """Returns the room left for the result."""
    theme = canvas.theme
    canvas.fill(box, theme.panel, RADIUS)
    label, rest = box.inset(8, 6).cut_left(170 if theme.high_contrast else 126, 6)
    canvas.write(label, tr("AUDIENCE"), 30, theme.accent, theme.faces.display, "centre")
    return rest
