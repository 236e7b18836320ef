"""The players' names and roles, in seat order."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base import paths
from gamehost.controller.crowd import NO_PHONES
from gamehost.controller.view import Player, dressed
from gamehost.engine.state import MOST_LETTERS, same_name
from gamehost.registry.game import most_seats
from gamehost.ui import kit
from gamehost.ui.stage.pieces import paint_avatar

FIRST, SECOND, JUDGE = "first", "second", "judge"


def split_roles(chosen: Sequence[str | None], single_round: bool) -> list[str]:
    """Fills in the roles that the host has not chosen, so as to make a game that can start."""
    if single_round:
        chosen = [FIRST if role == SECOND else role for role in chosen]
        judges = 0 if JUDGE in chosen else max(1, len(chosen) // 3)
        places, rest = chosen.count(None) - judges, JUDGE
    else:
        places, rest = (len(chosen) - chosen.count(JUDGE) + 1) // 2 - chosen.count(FIRST), SECOND
    free = iter([FIRST] * places + [rest] * len(chosen))
    return [role or next(free) for role in chosen]


def _tool(icon: str, name: str, action: Callable[[], None]) -> QToolButton:
    tool = QToolButton()
    tool.setIcon(QIcon(str(paths.RESOURCES / "ui" / f"{icon}.svg")))
    tool.setAccessibleName(name)
    tool.setToolTip(name)
    tool.clicked.connect(lambda: action())
    return tool


def _keep_room(widget: QWidget, keep: bool) -> None:
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(keep)
    widget.setSizePolicy(policy)


class Seat(QWidget):
    def __init__(self, roster: "Roster", place: int) -> None:
        super().__init__()
        self._roster = roster
        self.chosen_role: str | None = None
        self.number = place  # among the seats that have a name
        self.name = kit.with_role(QLineEdit(maxLength=MOST_LETTERS), "seat")
        self.name.setAccessibleName(f"Player {place + 1}")
        self.role = kit.chooser(f"Role of player {place + 1}")
        self.up = _tool("up", f"Move player {place + 1} up", partial(roster.move_up, place))
        self.remove = _tool("cross", f"Remove player {place + 1}", partial(roster.remove, place))
        _keep_room(self.up, True)
        _keep_room(self.remove, True)
        parts = (
            (kit.Painted(self._paint_face, 100), 9),
            (self.name, 54),
            (self.role, 30),
            self.up,
            self.remove,
        )
        self.setLayout(kit.row(*parts, gap=5))

    @property
    def text(self) -> str:
        return " ".join(self.name.text().split())

    def _paint_face(self, canvas: Canvas, box: Box) -> None:
        canvas.painter.setOpacity(1 if self.text else 0.3)
        paint_avatar(canvas, box, dressed(Player(self.text, self.number), self._roster.crowd))


class Roster(QWidget):
    changed = Signal()
    finished = Signal()  # Enter on an empty seat

    def __init__(self) -> None:
        super().__init__()
        self.crowd = NO_PHONES
        self.seats = [Seat(self, place) for place in range(most_seats())]
        self._role_names: dict[str, str] = {}
        self._most = most_seats()
        self.setLayout(kit.column(*self.seats, kit.STRETCH, gap=5))
        for place, seat in enumerate(self.seats):
            seat.name.textEdited.connect(self._refresh)
            seat.name.returnPressed.connect(partial(self._enter_pressed, place))
            seat.role.activated.connect(partial(self._choose_role, seat))
        # Tab runs down the names first, since they are all that most hosts type.
        order = [s.name for s in self.seats] + [
            w for s in self.seats for w in (s.role, s.up, s.remove)
        ]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    @property
    def _taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.text]

    def names(self) -> tuple[str, ...]:
        return tuple(seat.text for seat in self._taken)

    def with_role(self, role: str) -> tuple[str, ...]:
        return tuple(seat.text for seat in self._taken if seat.role.currentData() == role)

    def set_names(self, names: Sequence[str]) -> None:
        if tuple(names) != self.names():
            self._fill([(name, None) for name in names])

    def rewrite(self, old: str, new: str) -> None:
        """Changes a name. With no `old` it adds one, and with no `new` it strikes one out."""
        seat = next((seat for seat in self.seats if seat.text == old), None)
        if seat is None or (not old and any(same_name(new, name) for name in self.names())):
            return
        seat.name.setText(new)
        self._refresh()
        if not old and seat.name.hasFocus():
            self.focus_free_seat()

    def give_role(self, role: str, names: Sequence[str]) -> None:
        self._fill([(name, role if name in names else None) for name in self.names()])

    def configure(self, most: int, role_names: dict[str, str]) -> None:
        self._most, self._role_names = most, role_names
        self._refresh()

    def focus_free_seat(self) -> None:
        shown = [seat for seat in self.seats if not seat.isHidden()]
        next((seat for seat in shown if not seat.text), shown[-1]).name.setFocus()

    def move_up(self, place: int) -> None:
        people = self._people()
        people.insert(place - 1, people.pop(place))
        self._fill(people)

    def remove(self, place: int) -> None:
        people = self._people()
        del people[place]
        self._fill(people)
        self.focus_free_seat()  # or the next press of Space could remove someone else

    def _people(self) -> list[tuple[str, str | None]]:
        return [(seat.text, seat.chosen_role) for seat in self.seats]

    def _fill(self, people: list[tuple[str, str | None]]) -> None:
        for seat, (name, role) in zip(
            self.seats, people + [("", None)] * most_seats(), strict=False
        ):
            seat.name.setText(name)
            seat.chosen_role = role
        self._refresh()

    def _choose_role(self, seat: Seat, _index: int) -> None:
        seat.chosen_role = seat.role.currentData()
        self._refresh()

    def _enter_pressed(self, place: int) -> None:
        if self.seats[place].text and place + 1 < self._most:
            self.seats[place + 1].name.setFocus()
        else:
            self.finished.emit()

    def _refresh(self) -> None:
        taken = self._taken
        roles = split_roles([seat.chosen_role for seat in taken], SECOND not in self._role_names)
        for seat, role in zip(taken, roles, strict=True):
            kit.refill(seat.role, [(text, value) for value, text in self._role_names.items()], role)
        last = max((place for place, seat in enumerate(self.seats) if seat.text), default=-1)
        for place, seat in enumerate(self.seats):
            seat.number = (
                sum(bool(earlier.text) for earlier in self.seats[:place]) if seat.text else place
            )
            seat.setVisible(place <= last or place < self._most)
            seat.name.setPlaceholderText("Type a name" if place < 4 else "Optional")
            _keep_room(seat.role, bool(self._role_names))
            seat.role.setVisible(bool(seat.text and self._role_names))
            seat.up.setVisible(bool(seat.text and place))
            seat.remove.setVisible(bool(seat.text))
            seat.update()
        self.changed.emit()
