"""A list or a grid of things that paint themselves, quick at any length."""

from collections.abc import Callable, Iterable
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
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

Index = QModelIndex | QPersistentModelIndex


def box_of(rect: QRect | QRectF) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())


class _Rows(QStringListModel):
    """Empty rows that Qt counts itself, since a call into Python for each would be slow."""

    describe: Callable[[int], str]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.describe(index.row()) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "TileView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, option.rect
        canvas, zoom = Canvas(painter, kit.theme_of(view), floor=1), view.zoom
        with canvas.saved():
            box = box_of(rect).inset(1)
            if option.state & QStyle.StateFlag.State_Selected:
                canvas.fill(box, canvas.theme.raised, 10 * zoom)
                edge = canvas.theme.text if view.hasFocus() else canvas.theme.accent
                canvas.outline(box, edge, 2 * zoom, 10 * zoom)
            view.paint_tile(canvas, rect, index.row())


class TileView(QListView):
    """A list view whose subclass paints each row, and describes it for screen readers."""

    selection_edited = Signal()  # by the user
    row_activated = Signal(int)  # Enter, or a double click

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        kit.with_role(self, "tiles")
        self.tile_size = QSize(1, 1)
        self._nominal_size = (0, 40)
        self._selecting = False
        self._rows = _Rows(self)
        self._rows.describe = self.describe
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
        self.doubleClicked.connect(lambda index: self.row_activated.emit(index.row()))
        self.selectionModel().selectionChanged.connect(self._on_selection)

    def paint_tile(self, canvas: Canvas, rect: QRect, row: int) -> None:
        raise NotImplementedError

    def describe(self, row: int) -> str:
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

    def set_count(self, count: int) -> None:
        self._selecting, now = True, self._rows.rowCount()
        self.clearSelection()
        if count > now:
            self._rows.insertRows(now, count - now)
        elif count < now:
            self._rows.removeRows(count, now - count)
        self._selecting = False
        self.viewport().update()

    def selected(self) -> list[int]:
        spans = self.selectionModel().selection()
        ranges = (spans.at(place) for place in range(spans.count()))
        return sorted({row for span in ranges for row in range(span.top(), span.bottom() + 1)})

    def select(self, rows: Iterable[int]) -> None:
        rows, selection = sorted(rows), QItemSelection()
        if rows == self.selected():
            return
        for _, run in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(self._rows.index(span[0]), self._rows.index(span[-1]))
        self._selecting, flag = True, QItemSelectionModel.SelectionFlag
        if rows:
            self.setCurrentIndex(self._rows.index(rows[0]))
            self.scrollTo(self.currentIndex())
        self.selectionModel().select(selection, flag.ClearAndSelect)
        self._selecting = False

    def _on_selection(self) -> None:
        if not self._selecting:
            self.selection_edited.emit()

    def keyboardSearch(self, search: str) -> None:
        """The rows have no text of their own to search."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (rows := self.selected()):
            self.row_activated.emit(rows[0])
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
