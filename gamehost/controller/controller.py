"""The part of the controller that every game shares: steps, pausing, countdowns and readings."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from PySide6.QtCore import QObject, Signal

from gamehost.audio.narrator import Narrator, Utterance
from gamehost.controller.clock import Clock, Countdown
from gamehost.controller.crowd import NO_PHONES
from gamehost.controller.view import NEXT, Action, Caption, Control, View, dressed
from gamehost.decks.deck import Card
from gamehost.storage.settings import COUNTDOWN_STRETCH, Settings

# Nobody reacts to a new screen this fast, so such a press was meant for the one before.
SETTLE_SECONDS = 0.3
URGENT_SECONDS = 3
ASLEEP_SECONDS = 3  # time that passes unnoticed for this long was not the room's

Callback = Callable[[], None]
Offer = tuple[Control, Callback]


@dataclass(frozen=True)
class Services:
    """What a show needs from the machine."""

    clock: Clock
    narrator: Narrator
    settings: Settings


def offer(
    name: str,
    label: str,
    key: str,
    deed: Callback,
    player: str | None = None,
    index: int | None = None,
) -> Offer:
    return Control(Action(name, player, index), label, key), deed


def offer_next(label: str, deed: Callback) -> Offer:
    return offer(NEXT.name, label, "Space", deed)


def reading_of(card: Card) -> Utterance:
    return Utterance(card.spoken, card.language, chime=True)


class Controller(QObject):
    changed = Signal()
    requested = Signal(str)  # something that only the window can do, such as "menu"

    game: str
    # Presses that count from the first instant of a step, because people race to make them.
    eager: tuple[str, ...] = ()
    # Steps in which people act side by side, so that one's press does not make another's late.
    shared: tuple[str, ...] = ()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.step = ""
        self.input_epoch = (
            0  # of play. A press from afar counts only in the window it was meant for
        )
        self.crowd = NO_PHONES
        self.paused = False
        self.unheard = False  # this step's reading was not spoken, so a person must read it
        self._countdown: Countdown | None = None
        self._at_zero: Callback = lambda: None
        self._reading: tuple[Utterance, Callback] | None = None
        self._alarms: list[Callback] = []
        self._steps_entered = 0
        self._settling: tuple[float, str | None] = (-math.inf, None)  # since when, and why
        self._awake_at = services.clock.now(), services.clock.wall()

    # What each show provides

    def _offers(self) -> Iterator[Offer]:
        raise NotImplementedError

    def _own_offers(self) -> Iterator[Offer]:
        """What is pressed on a phone or by pointing, and so has no button or key."""
        return iter(())

    def _cue(self) -> Caption:
        raise NotImplementedError

    def _view(self, **common: Any) -> View:
        raise NotImplementedError

    def peek(self) -> Card | None:
        """The coming card, for the host's eyes only."""
        return None

    # What screens use

    def view(self) -> View:
        view = self._view(
            game=self.game,
            step=self.step,
            cue=self._cue(),
            controls=tuple(control for control, _ in self._all_offers()),
            countdown=self._countdown,
            paused=self.paused,
            unheard=self.unheard,
            crowd=self.crowd,
        )
        return dressed(view, self.crowd)

    def actions(self) -> frozenset[Action]:
        """All that can be pressed now, from anywhere."""
        return frozenset(control.action for control, _ in self._pressable())

    def press(self, action: Action, source: str = "") -> bool:
        """Does what was pressed, if it still applies. `source` names the key, mouse or phone."""
        now = self.services.clock.now()
        if self._countdown and not self.paused and self._countdown.left_at(now) <= 0:
            self._tick()  # zero came first, though its alarm has yet to ring
        deed = next((d for control, d in self._pressable() if control.action == action), None)
        if deed is None or self._meant_for_last_step(action, source, now):
            return False
        before = self._steps_entered, self.paused
        deed()
        if (self._steps_entered, self.paused) != before:
            self._settling = now, source
        self.changed.emit()
        return True

    def pause(self) -> None:
        if not self.paused:
            self._hush()
            self.paused = True
            if self._countdown:
                self._countdown = replace(self._countdown, left=self._time_left(), since=None)
            self.changed.emit()

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._run()
            self.changed.emit()

    def close(self) -> None:
        self._hush()

    # What shows use

    def _enter(self, step: str, sound: str = "") -> None:
        self._hush()
        self.input_epoch += step != self.step or step not in self.shared
        self.step, self.unheard = step, False
        self._countdown = self._reading = None
        self._steps_entered += 1
        if sound and not self.paused:
            self.services.narrator.effect(sound)

    def _count_down(
        self, seconds: float | None, at_zero: Callback, left: float | None = None
    ) -> None:
        if seconds is not None:
            self._countdown, self._at_zero = Countdown(seconds, left or seconds), at_zero
            self._run()

    def _stretched(self, seconds: float) -> float | None:
        """A countdown's length under the host's settings; None when countdowns are off."""
        stretch = COUNTDOWN_STRETCH[self.services.settings.countdowns]
        return stretch and seconds * stretch

    def _time_left(self) -> float:
        return self._countdown.left_at(self.services.clock.now()) if self._countdown else 0.0

    def _read(self, line: Utterance, then: Callback) -> None:
        """`then` follows only if the room heard the line; otherwise the step waits for Next."""
        self._reading = line, then
        self._run()

    def _announce(self, delay: float = 0.0) -> None:
        if self.services.settings.emcee and not self.paused:
            line = Utterance(self._cue().headline)
            self.services.narrator.prepare(line)
            self._alarms.append(
                self.services.clock.after(delay, lambda: self.services.narrator.speak(line))
            )

    def _request(self, name: str, label: str, key: str) -> Offer:
        return offer(name, label, key, lambda: self.requested.emit(name))

    # The machinery

    def _all_offers(self) -> Iterator[Offer]:
        if self.paused:
            yield offer_next("Resume", self.resume)
            yield offer("pause", "Resume", "P", self.resume)
        else:
            yield from self._offers()
            if self.step != "over":
                yield offer("pause", "Pause", "P", self.pause)
        yield self._request("menu", "Menu", "Esc")

    def _pressable(self) -> Iterator[Offer]:
        return chain(self._all_offers(), () if self.paused else self._own_offers())

    def _meant_for_last_step(self, action: Action, source: str, now: float) -> bool:
        since, cause = self._settling
        if now - since >= SETTLE_SECONDS:
            return False
        if cause is None:
            return action.name not in (*self.eager, "pause", "menu")
        return source == cause

    def _hush(self) -> None:
        for cancel in self._alarms:
            cancel()
        self._alarms.clear()
        self.services.narrator.stop()

    def _run(self) -> None:
        if self.paused:
            return
        self._awake_at = self.services.clock.now(), self.services.clock.wall()
        if self._countdown:
            self._countdown = replace(self._countdown, since=self.services.clock.now())
            self._set_tick()
        if self._reading:  # after a pause it starts again, as the room has lost the thread
            self.unheard = False
            self.services.narrator.speak(self._reading[0], self._reading_ended)

    def _reading_ended(self, heard: bool) -> None:
        if self._paused_by_sleep():
            return
        if heard and self._reading:
            self._by_itself(self._reading[1])
        else:
            self.unheard = True
            self.changed.emit()

    def _set_tick(self) -> None:
        left = self._time_left()
        whole_below = max(0, math.ceil(left - 0.01) - 1)
        self._alarms.append(self.services.clock.after(left - whole_below, self._tick))

    def _paused_by_sleep(self) -> bool:
        """A machine that has slept, or frozen in a countdown, wakes paused with a full clock."""
        before, self._awake_at = (
            self._awake_at,
            (self.services.clock.now(), self.services.clock.wall()),
        )
        counted, passed = self._awake_at[0] - before[0], self._awake_at[1] - before[1]
        if max(passed - counted, counted if self._countdown else 0) < ASLEEP_SECONDS:
            return False
        if self._countdown:
            self._countdown = Countdown(self._countdown.seconds, self._countdown.seconds)
        self.pause()
        return True

    def _tick(self) -> None:
        if self._paused_by_sleep():
            return
        left = round(self._time_left(), 2)
        if left <= 0:
            self._countdown = None
            self._by_itself(self._at_zero)
            return
        if left <= 10:
            self.services.narrator.effect("urgent" if left <= URGENT_SECONDS else "tick")
        self._set_tick()

    def _by_itself(self, deed: Callback) -> None:
        before = self._steps_entered
        deed()
        if self._steps_entered != before:
            self._settling = self.services.clock.now(), None
        self.changed.emit()
