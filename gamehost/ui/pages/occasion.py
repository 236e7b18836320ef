"""Set-up's switches for where the game is played, which hold for every game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gamehost.base.text import tr
from gamehost.controller.services import Services
from gamehost.ui import kit
from gamehost.ui.call_switch import CallSwitch
from gamehost.ui.pages.setup_form import SetupForm


class Occasion(QWidget):
    """For a class, On a call, and the way to Listening."""

    changed = Signal()
    listening_wanted = Signal()

    def __init__(self, services: Services, call: CallSwitch) -> None:
        super().__init__()
        self._seats, self._listener, self._call = services.seats, services.listener, call
        row = kit.row(gap=14)
        self.setLayout(row)
        switches = (
            (
                tr("For a class"),
                tr("No drinking; you approve names."),
                self._seats.for_a_class,
                self._seats.set_for_a_class,
            ),
            (
                tr("On a call"),
                tr("Opens a window for you to share."),
                call.on,
                call.set,
            ),
        )
        for name, hint, on, turn in switches:
            box = kit.checkbox(name, hint)
            box.setChecked(on)
            box.toggled.connect(turn)
            box.toggled.connect(self.changed)
            row.addLayout(kit.explained(box, hint), 1)
        call.changed.connect(box.setChecked)  # Settings has it too
        row.addWidget(kit.button(tr("Listening"), self.listening_wanted.emit))

    def summary(self) -> list[str]:
        states = {
            tr("For a class"): self._seats.for_a_class,
            tr("On a call"): self._call.on,
            tr("Listening: on"): self._listener.on,
        }
        return [name for name, on in states.items() if on]

    def suit(self, form: SetupForm) -> None:
        form.suit_class(self._seats.for_a_class)
        form.suit_call(self._call.on)
