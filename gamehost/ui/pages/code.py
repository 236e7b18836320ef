"""Asks for the code on a printed card, to show the card on the stage."""

from PySide6.QtWidgets import QLineEdit

from gamehost.controller.game_controller import GameController
from gamehost.engine.move import Refused
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet


class CodeSheet(Sheet):
    def __init__(self, show: GameController) -> None:
        self._show, self._code = show, QLineEdit(maxLength=24)
        self._code.setAccessibleName("Code")
        self._code.returnPressed.connect(self._reveal)
        self._status = kit.label(
            "It is in the card’s small print. The number alone will do.", "hint"
        )
        super().__init__(
            "The card’s code",
            kit.column(self._code, self._status),
            kit.button("Never mind", self.dismiss),
            kit.button("Show it", self._reveal, "primary"),
        )
        self.first_focus = self._code
        self.closed.connect(show.resume)

    def _reveal(self) -> None:
        try:
            self._show.reveal(self._code.text())
        except Refused as refusal:
            kit.with_role(self._status, "fault").setText(str(refusal))
        else:
            self.dismiss()
