"""A cache of the editor's small pictures."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.ui import kit

QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), 64 * 1024))


def _key(widget: QWidget, what: object, size: QSize) -> str:
    theme, ratio = kit.theme_of(widget), widget.devicePixelRatioF()
    return f"editor {hash((what, theme))} {size.toTuple()} {ratio}"


def is_cached(widget: QWidget, what: object, size: QSize) -> bool:
    return QPixmapCache.find(_key(widget, what, size), QPixmap())


def draw(
    widget: QWidget, painter: QPainter, rect: QRect, what: object, paint: Drawing, units: float
) -> None:
    """Draws the picture cached under `what`, painted if need be on a canvas `units` high."""
    key, pixmap = _key(widget, what, rect.size()), QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(rect.size() * widget.devicePixelRatioF())
        pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as offscreen:
            scale = rect.height() / units
            offscreen.scale(scale, scale)
            paint(Canvas(offscreen, kit.theme_of(widget)), Box(0, 0, rect.width() / scale, units))
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(rect.topLeft(), pixmap)


def draw_emoji(widget: QWidget, painter: QPainter, rect: QRect, margin: int, emoji: str) -> None:
    """Draws it on a light square, since OpenMoji's outlines are black."""

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.fill(box, canvas.theme.paper, 20)
        canvas.emoji(box.inset(5), emoji)

    x, y, side = rect.x() + margin, rect.y() + margin, rect.height() - 2 * margin
    draw(widget, painter, QRect(x, y, side, side), emoji, paint, 100)
