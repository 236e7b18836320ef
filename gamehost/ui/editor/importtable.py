"""A list's rows as they were read, each column under a choice of what it holds."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from gamehost.decks.importing.convert import ImportResult
from gamehost.decks.importing.grid import Grid
from gamehost.decks.importing.layout import Layout
from gamehost.decks.importing.roles import LEFT_OUT, UNSURE
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.style import zoom_for

_SHOWN_ROWS, _SHOWN_COLUMNS = 100, 40
_ROLES = {
    "text": "Card text",
    "kind": "Kind",
    "question": "Question",
    "copies": "Copies",
    "flavor": "Small print",
    "art": "Emoji",
    "image": "Photo",
    "say": "Say it as",
    "tags": "Tags",
    "family": "Family",
    "number": "Number",
    LEFT_OUT: "Leave out",
}


class ImportTable(QTableWidget):
    role_chosen = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self._shares: list[int] = []
        self.setAccessibleName("Rows")
        kit.with_role(self, "rows")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def present(
        self, grid: Grid, place: int, layout: Layout, found: ImportResult, kinds: tuple[str, ...]
    ) -> None:
        """The first rows, and any later ones that are in question."""
        width, theme = min(grid.width, _SHOWN_COLUMNS), kit.theme_of(self)
        rows = list(enumerate(grid.rows))
        later = [
            p for p in rows[_SHOWN_ROWS:] if UNSURE in found.fates.get((place, p[1].number), ())
        ]
        rows = rows[:_SHOWN_ROWS] + later[:_SHOWN_ROWS]
        self.clear()
        self.setColumnCount(width + 1)
        self.setRowCount(len(rows) + 1)
        self._put(0, 0, "Becomes", theme.accent)
        for column, role in enumerate(layout.roles[:width]):
            self._offer_roles(column, role, kinds)
        for line, (index, row) in enumerate(rows, 1):
            fate = found.fates.get((place, row.number), [])
            names = " + ".join(
                dict.fromkeys(str(KINDS[kind].name) if kind in KINDS else "?" for kind in fate)
            )
            names = names or ("Header" if index == layout.header else "–")
            self._put(
                line, 0, f"{row.number}   {names}", "#ffb4ab" if UNSURE in fate else theme.dim
            )
            for column, cell in enumerate(row.cells[:width]):
                used = fate and layout.roles[column] != LEFT_OUT
                self._put(
                    line,
                    column + 1,
                    " ".join(cell[:200].split()),
                    theme.text if used else "#9aa2b8",
                )
        lengths = (max(len(row.cell(column)) for _, row in rows) for column in range(width))
        self._shares = [18, *(min(60, max(12, length)) for length in lengths)]
        self._share_out()

    def _put(self, line: int, column: int, text: str, colour: str) -> None:
        item = QTableWidgetItem(text)
        item.setForeground(QColor(colour))
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.setItem(line, column, item)

    def _offer_roles(self, column: int, role: str, kinds: tuple[str, ...]) -> None:
        text, *others = ((name, key) for key, name in _ROLES.items())
        choices = [text, *((f"{KINDS[kind].name} text", kind) for kind in kinds), *others]
        if unsure := role not in (key for _, key in choices):
            choices.insert(0, ("Choose…", role))
        box = kit.restyled(kit.chooser(f"Column {column + 1}", choices), "asking", unsure)
        box.setCurrentIndex(box.findData(role))
        box.activated.connect(partial(self._chosen, column, [key for _, key in choices]))
        self.setCellWidget(0, column + 1, box)

    def _chosen(self, column: int, roles: list[str], index: int) -> None:
        self.role_chosen.emit(column, roles[index])

    def _share_out(self) -> None:
        zoom, room = zoom_for(self.window()), self.viewport().width()
        self.verticalHeader().setDefaultSectionSize(round(30 * zoom))
        self.setRowHeight(0, round(40 * zoom))
        for column, share in enumerate(self._shares):
            self.setColumnWidth(column, max(round(115 * zoom), room * share // sum(self._shares)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()
