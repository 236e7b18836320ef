"""Turns a tap on a phone into a press, or into a vote in the audience's poll."""

from gamehost.controller.controller import Controller
from gamehost.controller.seat import Person
from gamehost.engine.reason import Refused
from gamehost.phones.encoder import action_id
from gamehost.phones.messages import Tap
from gamehost.phones.state_message import StateMessage

REPEAT_SECONDS = 2  # the same tap again within this time is an accident


class TapHandler:
    """Lets a tap count once, in time, and only from the phone whose move it is."""

    def __init__(self, controller: Controller | None) -> None:
        self._controller = controller
        self._last: dict[str, tuple[Tap, float]] = {}

    def handle(self, state: StateMessage, person: Person, tap: Tap) -> None:
        """Raises Refused, in words for the guest."""
        last, made_at = self._last.get(person.phone, (None, 0.0))
        if last == tap and state.clock.now() - made_at < REPEAT_SECONDS:
            raise Refused("Got that one already.")
        action = next((a for a in state.screen(person).actions if action_id(a) == tap.action), None)
        controller = self._controller
        racing = controller and action and action.name in controller.race_actions
        since = controller.race_epoch if controller and racing else None
        if not controller or not state.in_time(person, tap.epoch, since):
            raise Refused("Just too late: the game has moved on.")
        if controller.paused:
            raise Refused("The game is paused.")
        if action is None:
            raise Refused("That is not open to you now.")
        if not state.plays(person):
            state.poll.vote(person.phone, action.index or 0)
        elif not controller.press(action, f"phone {person.phone}"):
            raise Refused("The screen had only just changed. Have another look.")
        self._last[person.phone] = tap, state.clock.now()
