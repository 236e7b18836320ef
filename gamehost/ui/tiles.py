from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.ui import kit
from gamehost.ui.style import zoom_for

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex


class _Rows(QStringListModel, Generic[T]):
    """Empty rows that Qt counts itself, since a call into Python for each would be slow."""

    def __init__(self, view: "TileView[T]") -> None:
        super().__init__(view)
        self._view = view

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and 0 <= index.row() < len(self._view.items):
            return self._view.describe(self._view.items[index.row()])
        return None


class _Delegate(QStyledItemDelegate, Generic[T]):
    def __init__(self, view: "TileView[T]") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, option.rect
        canvas, zoom = Canvas(painter, kit.theme_of(view), floor=1), view.zoom
        with canvas.saved():
            box = Box.of(rect).inset(1)
            if option.state & QStyle.StateFlag.State_Selected:
                canvas.fill(box, canvas.theme.raised, 10 * zoom)
                edge = canvas.theme.text if view.hasFocus() else canvas.theme.accent
                canvas.outline(box, edge, 2 * zoom, 10 * zoom)
            view.paint_tile(canvas, rect, view.items[index.row()])


class TileView(QListView, Generic[T]):
    """A list or grid, quick at any length. A subclass paints each item, and describes it."""

    selection_edited = Signal()  # by the user
    row_activated = Signal()  # Enter, or a double click

    def __init__(self, name: str, tile_width: int, tile_height: int) -> None:
        super().__init__()
        kit.with_role(kit.named(self, name), "tiles")
        self.items: Sequence[T] = ()
        self.tile_size = QSize(1, 1)
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The bar keeps its room, or tiles would change size whenever it came and went.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = kit.restyled(self.verticalScrollBar(), "inactive", True)
        bar.rangeChanged.connect(lambda _, most: kit.restyled(bar, "inactive", not most))
        self.doubleClicked.connect(self.row_activated)
        self.selectionModel().selectionChanged.connect(self.selection_edited)
        self.set_tile_size(tile_width, tile_height)

    def paint_tile(self, canvas: Canvas, rect: QRect, item: T, /) -> None:
        raise NotImplementedError

    def describe(self, item: T, /) -> str:
        """What a screen reader says for the item."""
        raise NotImplementedError

    @property
    def zoom(self) -> float:
        return zoom_for(self.window())

    def set_tile_size(self, width: int, height: int) -> None:
        """Sets the rough size of a tile at 1280x720. With no width, tiles are a list's rows."""
        self._nominal_size = width, height
        self.setFlow(QListView.Flow.LeftToRight if width else QListView.Flow.TopToBottom)
        self.setWrapping(bool(width))
        self._fit_tiles()

    def _fit_tiles(self) -> None:
        (width, height), room = self._nominal_size, max(2, self.viewport().width() - 2)
        across = room // max(1, round(room / (width * self.zoom))) if width else room
        size = QSize(across, round(height * (across / width if width else self.zoom)))
        if size != self.tile_size:
            self.tile_size = size
            self.setGridSize(size)
            self.doItemsLayout()
            self.verticalScrollBar().setSingleStep(round(20 * self.zoom))

    def set_items(self, items: Sequence[T]) -> None:
        self.items, count, before = items, len(items), self._rows.rowCount()
        with QSignalBlocker(self):
            self.clearSelection()
            if count > before:
                self._rows.insertRows(before, count - before)
            elif count < before:
                self._rows.removeRows(count, before - count)
        self.viewport().update()

    def selected(self) -> list[int]:
        spans = self.selectionModel().selection()
        ranges = (spans.at(place) for place in range(spans.count()))
        return sorted({row for span in ranges for row in range(span.top(), span.bottom() + 1)})

    def first_selected(self) -> T | None:
        return next((self.items[row] for row in self.selected()), None)

    def select(self, rows: Iterable[int]) -> None:
        rows, selection = sorted(rows), QItemSelection()
        if rows == self.selected():
            return
        for _, run in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(self._rows.index(span[0]), self._rows.index(span[-1]))
        with QSignalBlocker(self):
            if rows:
                self.setCurrentIndex(self._rows.index(rows[0]))
                self.scrollTo(self.currentIndex())
            model = self.selectionModel()
            model.select(selection, model.SelectionFlag.ClearAndSelect)

    def keyboardSearch(self, search: str) -> None:
        """The rows have no text of their own to search."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.selected():
            self.row_activated.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tiles()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and hasattr(self, "_nominal_size"):
            self._fit_tiles()
        super().changeEvent(event)


def write_line(
    canvas: Canvas, rect: QRect, text: str, size: float, colour: str, bold: bool = False
) -> None:
    """One line in the widget's own font, cut short if need be."""
    painter, font = canvas.painter, canvas.painter.font()
    font.setPixelSize(max(1, round(size)))
    font.setWeight(font.Weight.Bold if bold else font.Weight.Medium)
    painter.setFont(font)
    painter.setPen(colour)
    line = painter.fontMetrics().elidedText(text[:300], Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, line)
