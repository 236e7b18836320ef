from weakref import WeakValueDictionary

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from gamehost.art.background import paint_background
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import Theme

# A stage that fills its window has the same backdrop, so they share one image.
_in_use: WeakValueDictionary[tuple[int, int, Theme], QImage] = WeakValueDictionary()


class Backdrop:
    """The room behind a widget, painted once for each size and theme."""

    def __init__(self) -> None:
        self._image: QImage | None = None  # keeps it in use

    def image(self, widget: QWidget, theme: Theme) -> QImage:
        size = widget.size() * widget.devicePixelRatioF()
        key = size.width(), size.height(), theme
        self._image = _in_use.get(key)
        if self._image is None:
            self._image = _in_use[key] = QImage(size, QImage.Format.Format_RGB32)
            with QPainter(self._image) as painter:
                paint_background(Canvas(painter, theme), Box(0, 0, size.width(), size.height()))
        return self._image
