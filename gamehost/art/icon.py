"""The app's icon: two cards and a microphone."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import DEFAULT_THEME


def paint_icon(canvas: Canvas, box: Box) -> None:
    side = box.w
    canvas.fill(box, DEFAULT_THEME.wall, side * 0.22)
    for colour, shift, tilt in ((DEFAULT_THEME.brand, -0.1, -15), (DEFAULT_THEME.accent, 0.07, 8)):
        card = box.middle(side * 0.52, side * 0.7).moved(side * shift, 0)
        with canvas.turned(card, tilt):
            canvas.fill(card, colour, side * 0.07)
            canvas.outline(card, DEFAULT_THEME.paper, side * 0.025, side * 0.07)
    canvas.emoji(box.middle(side * 0.58).moved(side * 0.07, 0), "🎙️", 8)


def icon_image(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_icon(Canvas(painter, DEFAULT_THEME), Box(0, 0, side, side))
    return image
