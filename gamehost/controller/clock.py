"""Time, as the controller and the stage see it. Tests and the demo put their own in its place."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt, QTimer


class Clock:
    """The real time, and alarms."""

    def now(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        """Unlike `now`, this runs on while the machine sleeps, on every system."""
        return time.time()

    def after(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        """Sets an alarm, and returns what cancels it. Dropping that cancels it too."""
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(action)
        timer.start(max(0, math.ceil(1000 * seconds)))
        return lambda: timer.stop()


@dataclass(frozen=True)
class Countdown:
    """A clock that the room can see running out."""

    seconds: float
    left: float  # as of `since`
    since: float | None = None  # None while it stands still

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - (now - self.since))


class ManualClock(Clock):
    """Time that passes only when it is told to."""

    def __init__(self) -> None:
        self._now = self._slept = 0.0
        self._alarms: dict[object, tuple[float, Callable[[], None]]] = {}

    def now(self) -> float:
        return self._now

    def wall(self) -> float:
        return self._now + self._slept

    def sleep(self, seconds: float) -> None:
        self._slept += seconds

    def after(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        def cancel() -> None:
            self._alarms.pop(cancel, None)

        self._alarms[cancel] = self._now + seconds, action
        return cancel

    def advance(self, seconds: float, ring: bool = True) -> None:
        """With `ring` off, alarms are left overdue, as when the machine is busy."""
        end = self._now + seconds
        while ring and (due := [a for a, (moment, _) in self._alarms.items() if moment <= end]):
            moment, action = self._alarms.pop(min(due, key=lambda alarm: self._alarms[alarm][0]))
            self._now = max(self._now, moment)
            action()
        self._now = end
