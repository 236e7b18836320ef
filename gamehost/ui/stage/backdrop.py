from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from gamehost.art.background import paint_background
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import Theme


class Backdrop:
    """The room behind a widget, painted once for each size and theme."""

    def __init__(self) -> None:
        self._theme: Theme | None = None
        self._image = QImage()

    def image(self, widget: QWidget, theme: Theme) -> QImage:
        size = widget.size() * widget.devicePixelRatioF()
        if (size, theme) != (self._image.size(), self._theme):
            self._theme, self._image = theme, QImage(size, QImage.Format.Format_RGB32)
            with QPainter(self._image) as painter:
                paint_background(Canvas(painter, theme), Box(0, 0, size.width(), size.height()))
        return self._image
