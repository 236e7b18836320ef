"""Every move of the game, to jump back or forward to."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gamehost.art.theme import Theme
from gamehost.controller.game_controller import GameController
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet


class HistorySheet(Sheet):
    def __init__(self, show: GameController, theme: Theme) -> None:
        self._show, self._moves = show, QListWidget()
        self._moves.setAccessibleName("Moves")
        self._moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        made = len(show.log.moves)
        for number, (name, context) in enumerate([("the deal", ""), *show.history()]):
            note = "  (now)" if number == made else "  (undone)" if number > made else ""
            words = name.replace("the ", "The ", 1) if name.startswith("the ") else name
            card = f"  ·  “{' '.join(context.split())}”" if context else ""
            item = QListWidgetItem(f"{number}.  {words}{note}{card}", self._moves)
            if number > made:
                item.setForeground(QColor(theme.dim))
        self._moves.setCurrentRow(made)
        self._moves.itemActivated.connect(self._jump)
        hint = kit.label("Go to just after any move. Later ones can be redone.", "hint")
        super().__init__(
            "History",
            kit.column(hint, (self._moves, 1)),
            kit.button("Cancel", self.dismiss),
            kit.button("Go there", self._jump, "primary"),
            width=860,
            tall=True,
        )
        self.first_focus = self._moves

    def _jump(self) -> None:
        count = self._moves.currentRow()
        self.dismiss_all()
        self._show.jump(count)
