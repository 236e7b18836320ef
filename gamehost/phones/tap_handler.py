"""Decides whether a tap counts: once, in time, and only from the phone whose move it is."""

from gamehost.controller.game_controller import GameController
from gamehost.engine.move import Refused
from gamehost.phones.encoder import name_of
from gamehost.phones.state_message import StateMessage
from gamehost.storage.seats import Guest

REPEAT_SECONDS = 2  # the same move again within this time is a second tap, not a second wish
_LATE = "Just too late: the game has moved on."


class TapHandler:
    def __init__(self, show: GameController | None) -> None:
        self._show = show
        self._last: dict[str, tuple[object, float]] = {}

    def play(self, bulletin: StateMessage, guest: Guest, window: object, name: object) -> None:
        """Raises Refused, in words for the guest."""
        last, made_at = self._last.get(guest.key, (None, 0.0))
        if last == (window, name) and bulletin.now - made_at < REPEAT_SECONDS:
            raise Refused("Got that one already.")
        if not self._show or window != bulletin.window_of(guest):
            raise Refused(_LATE)
        if self._show.paused:
            raise Refused("The game is paused.")
        action = next((a for a in bulletin.screen(guest).actions if name_of(a) == name), None)
        if action is None:
            raise Refused("That is not open to you now.")
        if not bulletin.guests.plays(guest):
            bulletin.straw.votes[guest.key] = action.index or 0
        elif not self._show.press(action, f"phone {guest.key}"):
            raise Refused("The screen had only just changed. Have another look.")
        self._last[guest.key] = (window, name), bulletin.now
