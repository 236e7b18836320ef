"""Joins a show to the stages: views go out to them, and keys and clicks come back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from gamehost.controller.controller import Controller, Services
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import Control, View
from gamehost.games.spicey.stage.hands import MORE_HANDS
from gamehost.ui.stage.compose import compose, compose_invitation
from gamehost.ui.stage.invitation import INVITE
from gamehost.ui.stage.widget import Stage

# What presenters' clickers send, and other keys that people try.
ALIASES = {
    "Return": "Space",
    "Enter": "Space",
    "PgDown": "Space",
    "Right": "Space",
    ".": "P",
    "B": "P",
    "Ctrl+Shift+Z": "Ctrl+Y",
}
PAGE_SECONDS = {"countdown": 2.5, "between": 8.0}


class Presenter(QObject):
    presented = Signal()

    def __init__(self, services: Services, own: Stage, projected: Stage) -> None:
        super().__init__(own)
        self.show: Controller | None = None
        self.view: View | None = None
        self._services = services
        self._stages: Sequence[Stage] = (projected, own)
        self._page = 0
        self._inviting: object = None  # the moment of play at which the QR code was enlarged
        self._cancel_turn: Callable[[], None] = lambda: None
        own.pressed.connect(self.click)

    def attach(self, show: Controller | None) -> None:
        if self.show:
            self.show.changed.disconnect(self.refresh)
            self.show.close()
        self._cancel_turn()
        self.show, self.view, self._inviting = show, None, None
        if show:
            show.changed.connect(self.refresh)

    def refresh(self) -> None:
        if self.show is None:
            return
        view, (projected, own) = self.show.view(), self._stages
        two_screens = own.model is projected
        if self.show.peek() and not two_screens:  # nobody could see what they were swapping
            view = replace(
                view, controls=tuple(c for c in view.controls if c.action.name != "swap")
            )
        if self.view is None or self.view.step != view.step:
            self._page = 0
        invitation, before = view.crowd.invitation, self.view and self.view.crowd.invitation
        if view.paused and invitation and (not before or invitation.unreached > before.unreached):
            self._inviting = self._moment
        self.view, high_contrast = view, self._services.settings.high_contrast
        if invitation and self._inviting == self._moment and isinstance(self.show, GameController):
            players = self.show.seated()
            scene = partial(compose_invitation, view, players, high_contrast, not two_screens)
        else:
            self._inviting = None
            scene = partial(compose, view, high_contrast, self._page, not two_screens)
        for stage in self._stages:
            stage.present(scene, view.countdown)
        self._cancel_turn()
        if own.scene.pages > 1 and not view.paused:
            self._cancel_turn = self._services.clock.after(PAGE_SECONDS[view.step], self._turn_page)
        self.presented.emit()

    def click(self, control: Control | None) -> None:
        self.press(control, "mouse")

    def key(self, event: QKeyEvent) -> None:
        if self.view is None or event.isAutoRepeat():
            return
        chord = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        alone = chord in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier)
        name = QKeySequence(event.key() if alone else event.keyCombination()).toString()
        by_key = {
            control.key: control
            for control in (*self.view.controls, MORE_HANDS, INVITE)
            if control.key
        }
        self.press(by_key.get(name) or by_key.get(ALIASES.get(name, "")), name)

    def press(self, control: Control | None, source: str) -> None:
        """A press that means nothing else skips the animations."""
        if control == MORE_HANDS:
            self._turn_page()
        elif control == INVITE and self.show and self.show.crowd.invitation:
            self._toggle_invitation(self.show)
        elif control and control != INVITE and self.show:
            self.show.press(control.action, source)
        else:
            for stage in self._stages:
                stage.skip()

    @property
    def _moment(self) -> object:
        return self.show and (self.show.input_epoch, self.show.paused)

    def _toggle_invitation(self, show: Controller) -> None:
        if not self._inviting and self.view and (self.view.countdown or show.step == "reading"):
            show.pause()  # the code is about to cover the cards
        self._inviting = None if self._inviting else self._moment
        self.refresh()

    def _turn_page(self) -> None:
        self._page += 1
        self.refresh()
