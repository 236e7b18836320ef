"""People who come and go, new names and corrected scores. Each change is a move."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from gamehost.controller.game_controller import GameController
from gamehost.decks.phrases import plural
from gamehost.engine.move import Move, Refused
from gamehost.engine.state import MOST_LETTERS
from gamehost.ui import kit
from gamehost.ui.sheet import Question, Sheet
from gamehost.ui.stage.pieces import paint_avatar
from gamehost.ui.style import space_out

_DOUBLE_CLICK_SECONDS = 0.5


class PeopleSheet(Sheet):
    def __init__(self, show: GameController) -> None:
        self._show = show
        self._moves_before = len(show.log.moves)
        self._last_left = -math.inf
        self._names: dict[int, QLineEdit] = {}  # by seat
        self._rows = kit.column(gap=5)
        self._newcomer = QLineEdit(maxLength=MOST_LETTERS, placeholderText="A newcomer’s name")
        self._newcomer.setAccessibleName("Newcomer")
        self._newcomer.returnPressed.connect(self._seat)
        self._undo = kit.button("Undo", self._take_back)
        self._undo.hide()
        self._status = kit.label("Any change here can be undone.", "hint")
        body = kit.column(
            (kit.scrolling(kit.column(self._rows, kit.STRETCH)), 1),
            kit.row((self._newcomer, 1), kit.button("Seat them", self._seat)),
            self._status,
        )
        super().__init__(
            "Players",
            body,
            self._undo,
            kit.button("End on these scores", self._confirm_end),
            kit.button("Done", self._finish, "primary"),
            width=680,
            tall=True,
        )
        self.first_focus = self._newcomer
        self._newcomer.installEventFilter(self)
        self._list()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        undoing = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if undoing and event.type() == QEvent.Type.KeyPress and not self._newcomer.text():
            if self._undo.isVisible():
                self._take_back()
            return True
        return super().eventFilter(watched, event)

    def _list(self) -> None:
        self._names = {}
        kit.empty(self._rows)
        for player in self._show.seated():
            name, seat = player.name, player.seat
            face = kit.Painted(partial(paint_avatar, player=player), 100)
            field = self._names[seat] = QLineEdit(name, maxLength=max(MOST_LETTERS, len(name)))
            field.setAccessibleName(f"Name of {name}")
            field.editingFinished.connect(partial(self._rename, seat, field))
            leave = kit.button("Leaves", partial(self._leave, seat))
            leave.setAccessibleName(f"{name} leaves")
            self._rows.addLayout(
                kit.row((face, 8), (field, 50), (self._score_of(name, seat), 26), leave, gap=8)
            )
        space_out(self)

    def _score_of(self, name: str, seat: int) -> QWidget:
        state = self._show.log.state
        if name not in state.scores():
            return kit.label("joins soon" if name in state.arriving else "", "hint")
        box = kit.chooser(f"Score of {name}")
        kit.refill(
            box, [(plural(n, "point"), n) for n in state.score_range()], state.scores()[name]
        )
        box.activated.connect(partial(self._correct, seat, box))
        return box

    def _name_at(self, seat: int) -> str:
        return self._show.log.state.players[seat]

    def _rename(self, seat: int, field: QLineEdit) -> bool:
        old, new = self._name_at(seat), " ".join(field.text().split())
        return new == old or self._make(Move("rename", old, name=new), f"{old} is now {new}.")

    def _correct(self, seat: int, box: QComboBox, _index: int) -> None:
        name, points = self._name_at(seat), box.currentData()
        if points != self._show.log.state.scores().get(name):
            self._make(Move("score", name, points=points), f"{name} has {box.currentText()}.")

    def _leave(self, seat: int) -> None:
        self._newcomer.setFocus()  # which settles a name that is being typed
        now = self._show.services.clock.now()
        if now - self._last_left < _DOUBLE_CLICK_SECONDS:
            return  # this row has only just slid under the pointer
        self._last_left = now
        if self._make(Move("leave", name := self._name_at(seat)), f"{name} has left."):
            self._list()

    def _seat(self) -> bool:
        name = " ".join(self._newcomer.text().split())
        if seated := self._make(Move("join", name), f"Welcome, {name}."):
            self._newcomer.setText("")
            self._list()
        return seated

    def _take_back(self) -> None:
        self._newcomer.setFocus()
        self._show.jump(len(self._show.log.moves) - 1)
        self._tell("The last change is undone.")
        self._list()

    def _finish(self) -> None:
        for seat, field in self._names.items():
            if not self._rename(seat, field):
                field.setFocus()
                return
        if not self._newcomer.text().strip() or self._seat():
            self.dismiss()

    def _confirm_end(self) -> None:
        end = partial(self._make, Move("end"), "")
        winner = self._show.log.state.after(Move("end")).winner
        text = f"As things stand, {winner} wins." if winner else "It is a tie, so nobody wins."
        Question("End the game now?", text, "Keep playing", "End it", end).open_over(self)

    def _make(self, move: Move, done: str) -> bool:
        try:
            self._show.amend(move)
        except Refused as refusal:
            self._tell(str(refusal), "fault")
            return False
        self._tell(done)
        if self._show.log.state.phase == "over":
            self.dismiss_all()
        return True

    def _tell(self, news: str, role: str = "hint") -> None:
        kit.with_role(self._status, role).setText(news)
        self._undo.setVisible(len(self._show.log.moves) > self._moves_before)
