import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF


@dataclass(frozen=True)
class Box:
    """A rectangle for layout arithmetic, which is easy to cut up."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def of(cls, rect: QRect | QRectF) -> "Box":
        return cls(rect.x(), rect.y(), rect.width(), rect.height())

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x + self.w / 2, self.y + self.h / 2)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def middle(self, w: float, h: float | None = None) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - (w if h is None else h)) / 2)

    def square(self) -> "Box":
        return self.middle(min(self.w, self.h))

    # Each cut gives the piece cut off, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return Box(self.x, self.y, self.w, h), rest

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h - gap, gap)[::-1]

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return Box(self.x, self.y, w, self.h), rest

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w - gap, gap)[::-1]

    def grid(self, count: int, columns: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row. A short last row is centred."""
        if not count:
            return []
        rows = math.ceil(count / columns)
        w, h = (self.w + gap) / columns, (self.h + gap) / rows
        indents = [0] * (rows - 1) + [(rows * columns - count) * w / 2]
        return [
            Box(self.x + column * w + indents[row], self.y + row * h, w - gap, h - gap)
            for row, column in (divmod(place, columns) for place in range(count))
        ]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, count, gap)

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, 1, gap)
