import math
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.controller.controller import URGENT_SECONDS
from gamehost.ui.stage.pieces import write_display

_THICKNESS = 0.1  # of the ring, as a share of the face
_TURN = 16 * 360  # in Qt's unit of angle


class Dial(NamedTuple):
    """The countdown's dial, as it looks at one moment."""

    face: Box
    numeral: int
    swell: float
    urgent: bool
    sweep: int

    @classmethod
    def reading(cls, box: Box, left: float, seconds: float, calm: bool) -> Self:
        """`calm` steps once a second, for those who have asked for less motion."""
        whole = math.ceil(left - 0.001)
        beats = left <= URGENT_SECONDS and not calm
        beat = max(0.0, 1 - 4 * (whole - left)) if beats else 0  # as each second begins
        sweep = round(_TURN * (whole if calm else left) / seconds)
        urgent = left <= URGENT_SECONDS < seconds
        return cls(box.square().inset(2), whole, 1 + 0.22 * beat, urgent, sweep)

    def tip_moved_from(self, before: "Dial") -> Box | None:
        """Where, if that is all that has changed, as on most frames."""
        swept = abs(before.sweep - self.sweep) / _TURN * math.pi  # in widths of the face
        if before._replace(sweep=self.sweep) != self or swept > _THICKNESS:
            return None
        angle, radius = math.pi * (self.sweep + before.sweep) / _TURN, self._ring.w / 2
        centre = self.face.centre
        x, y = centre.x() - radius * math.sin(angle), centre.y() - radius * math.cos(angle)
        return Box(x, y, 0, 0).middle(self.face.w * (_THICKNESS + swept) + 8)

    def paint(self, canvas: Canvas, exposed: QRectF) -> None:
        theme, face = canvas.theme, self.face
        canvas.oval(face, theme.bad if self.urgent else theme.panel)
        if self.sweep:
            pen = canvas.stroking(theme.text if self.urgent else theme.accent, face.w * _THICKNESS)
            pen.drawArc(self._ring.rect, _TURN // 4, self.sweep)
        if exposed.intersects(face.middle(face.w * 0.66 * self.swell).rect):
            with canvas.saved() as painter:
                painter.translate(face.centre)
                painter.scale(self.swell, self.swell)
                box, size = Box(0, 0, 0, 0).middle(face.w * 0.66), face.w * 0.56
                write_display(canvas, box, str(self.numeral), size, theme.text)

    @property
    def _ring(self) -> Box:
        return self.face.inset(self.face.w * _THICKNESS / 2)
