"""Paints the wall behind everything."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QRadialGradient

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, faded
from gamehost.art.theme import WHITE, Wall


def paint_background(canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    glow = QRadialGradient(QPointF(box.centre.x(), box.y + box.h * 0.35), box.w * 0.68)
    glow.setColorAt(0, QColor(theme.wall))
    glow.setColorAt(1, QColor(theme.shadow))
    canvas.painter.fillRect(box.rect, glow)
    if theme.pattern is Wall.CURTAIN:
        _curtain(canvas, box)
    elif theme.pattern is Wall.PANELS:
        _panelling(canvas, box)


def _curtain(canvas: Canvas, box: Box) -> None:
    folds = QLinearGradient(box.x, 0, box.x + box.h / 16, 0)
    folds.setSpread(QLinearGradient.Spread.ReflectSpread)
    folds.setColorAt(0, faded(canvas.theme.shadow, 0.3))
    folds.setColorAt(0.7, faded(canvas.theme.shadow, 0))
    canvas.painter.fillRect(box.rect, folds)
    for lamp, near, far in ((0.08, 0.2, 0.55), (0.92, 0.45, 0.8)):
        floor = [(box.x + box.w * x, box.bottom) for x in (near, far)]
        canvas.polygon([(box.x + box.w * lamp, box.y - box.h / 10), *floor], faded("#9db4ff", 0.05))


def _panelling(canvas: Canvas, box: Box) -> None:
    unit = box.h / 100
    low, high = box.inset(unit * 2).cut_bottom(box.h * 0.26, unit * 4)
    canvas.fill(Box(box.x, high.bottom + unit * 1.5, box.w, unit), faded(canvas.theme.accent, 0.1))
    for panel in (*high.columns(7, unit * 3), *low.columns(7, unit * 3)):
        canvas.outline(panel, faded("#000000", 0.2), unit * 0.5, unit)
        canvas.outline(panel.inset(unit * 1.2), faded(WHITE, 0.035), unit * 0.3, unit / 2)
