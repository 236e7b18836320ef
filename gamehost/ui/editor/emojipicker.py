"""Finds a picture by word."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLineEdit

from gamehost.art import suggest
from gamehost.art.canvas import Canvas
from gamehost.base.text import tr
from gamehost.ui import kit
from gamehost.ui.editor.pixmaps import emoji_tile
from gamehost.ui.editor.tiles import TileView
from gamehost.ui.sheet import Sheet


class _Pictures(TileView):
    def __init__(self) -> None:
        super().__init__(tr("Pictures"))
        self.found: list[str] = []
        self.set_tile_size(72, 72)

    def describe(self, row: int) -> str:
        return "".join(map(suggest.name_of, self.found[row : row + 1]))

    def paint_tile(self, canvas: Canvas, rect: QRect, row: int) -> None:
        edge = rect.height() // 14
        tile = emoji_tile(self, self.found[row], rect.height() - 2 * edge)
        canvas.painter.drawPixmap(rect.x() + edge, rect.y() + edge, tile)


class EmojiSheet(Sheet):
    """The dialog that searches the emoji, and gives `use` the chosen one."""

    def __init__(self, use: Callable[[str], object]) -> None:
        self._use, self._pictures, self._name = use, _Pictures(), kit.label(role="hint")
        self._search = QLineEdit()
        self._search.setAccessibleName(tr("Search pictures"))
        self._search.setPlaceholderText(tr("A word in English, such as goose, cake or sad"))
        body = kit.column(self._search, (self._pictures, 1), self._name)
        cancel = kit.button(tr("Cancel"), self.dismiss)
        accept = kit.button(tr("Use it"), self._accept, "primary")
        super().__init__(tr("Find a picture"), body, cancel, accept, width=780, tall=True)
        self.first_focus = self._search
        self._search.textChanged.connect(self._find)
        self._search.returnPressed.connect(self._accept)
        self._pictures.selection_edited.connect(self._describe)
        self._pictures.row_activated.connect(self._accept)
        self._find("")

    def _find(self, typed: str) -> None:
        self._pictures.found = found = suggest.search(typed)
        self._pictures.set_count(len(found))
        self._pictures.select([0] if found else [])
        self._describe()

    def _describe(self) -> None:
        names = [self._pictures.describe(row).capitalize() for row in self._pictures.selected()]
        self._name.setText("".join(names) or tr("No picture has that name. Try a simpler word."))

    def _accept(self) -> None:
        if rows := self._pictures.selected():
            self.dismiss()
            self._use(self._pictures.found[rows[0]])
