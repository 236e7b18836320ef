from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gamehost.art.theme import Theme
from gamehost.base.text import tr
from gamehost.controller.game_controller import GameController
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet


class HistorySheet(Sheet):
    """Every move of the game, to jump back or forward to."""

    def __init__(self, controller: GameController, theme: Theme) -> None:
        self._controller, self._moves = controller, QListWidget()
        self._moves.setAccessibleName(tr("Moves"))
        self._moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        made = len(controller.log.moves)
        for number, (move, text) in enumerate([(tr("The deal"), ""), *controller.history()]):
            note = tr("(now)") if number == made else tr("(undone)") if number > made else ""
            card = ["·", tr("“{quotation}”", quotation=" ".join(text.split()))] if text else []
            parts = filter(None, [f"{number}.", move, note, *card])
            item = QListWidgetItem("  ".join(parts), self._moves)
            if number > made:
                item.setForeground(QColor(theme.dim))
        self._moves.setCurrentRow(made)
        self._moves.itemActivated.connect(self._jump)
        hint = kit.label(tr("Go to just after any move. Later ones can be redone."), "hint")
        body = kit.column(hint, (self._moves, 1))
        cancel = kit.button(tr("Cancel"), self.dismiss)
        go = kit.button(tr("Go there"), self._jump, "primary")
        super().__init__(tr("History"), body, cancel, go, width=860, tall=True)
        self.first_focus = self._moves

    def _jump(self) -> None:
        count = self._moves.currentRow()
        self.dismiss_all()
        self._controller.jump(count)
