"""A cache of the editor's small pictures."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.ui import kit

QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), 64 * 1024))


def _key(widget: QWidget, what: object, size: QSize) -> str:
    theme, ratio = kit.theme_of(widget), widget.devicePixelRatioF()
    return f"editor {hash((what, theme))} {size.toTuple()} {ratio}"


def cached(widget: QWidget, what: object, size: QSize) -> QPixmap | None:
    pixmap = QPixmap()
    return pixmap if QPixmapCache.find(_key(widget, what, size), pixmap) else None


def painted(widget: QWidget, what: object, size: QSize, paint: Drawing, units: float) -> QPixmap:
    """The picture cached under `what`, painted if need be on a canvas `units` high."""
    if pixmap := cached(widget, what, size):
        return pixmap
    pixmap = QPixmap(size * widget.devicePixelRatioF())
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        scale = size.height() / units
        painter.scale(scale, scale)
        paint(Canvas(painter, kit.theme_of(widget)), Box(0, 0, size.width() / scale, units))
    QPixmapCache.insert(_key(widget, what, size), pixmap)
    return pixmap


def emoji_tile(widget: QWidget, emoji: str, side: int) -> QPixmap:
    """An emoji on a light square, since OpenMoji's outlines are black."""

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.fill(box, canvas.theme.paper, 20)
        canvas.emoji(box.inset(5), emoji)

    return painted(widget, emoji, QSize(side, side), paint, 100)
