"""The views that are a press or two away, so that the stage can paint them while the room talks."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from PySide6.QtCore import QObject, SignalInstance

from gamehost.audio.narrator import SilentNarrator
from gamehost.controller.actions import Action
from gamehost.controller.clock import ManualClock
from gamehost.controller.controller import Controller
from gamehost.controller.view import View

_RACE_SECONDS = 0.2  # long enough for a race to be settled, and too short for any other alarm


def likely_views(controller: Controller) -> Iterator[View]:
    """Made one at a time, the likeliest first. The controller itself is left as it was."""
    for presses in () if controller.paused else controller.likely_presses():
        yield view_after(controller, *presses)


def view_after(controller: Controller, *presses: Action) -> View:
    """Presses them on a copy that has no voice, no screens and no disk."""
    twin, clock = type(controller).__new__(type(controller)), ManualClock()
    QObject.__init__(twin)
    fields = vars(controller).items()
    vars(twin).update((k, v) for k, v in fields if not isinstance(v, SignalInstance))
    twin.services = replace(controller.services, clock=clock, narrator=SilentNarrator())
    twin.emcee = copy(controller.emcee)
    twin.detach()
    for number, action in enumerate(presses):
        twin.press(action, source=str(number))
        clock.advance(_RACE_SECONDS)
    return twin.view()
