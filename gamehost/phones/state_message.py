"""The message that tells a phone everything: who it is, what it shows, and what it may press."""

import json
from dataclasses import dataclass
from functools import cached_property

from gamehost.art.theme import theme_for
from gamehost.controller.view import whose
from gamehost.phones.audience_poll import AudiencePoll
from gamehost.phones.encoder import Encoder, Json, colours
from gamehost.phones.guests import GuestList
from gamehost.phones.screen import Screen
from gamehost.phones.screen_builder import ScreenBuilder
from gamehost.registry.game import GAMES
from gamehost.storage.seats import ASKING, Guest, Suggestion

_SEATED = Screen("You’re in!", "Keep this page open. It will be your hand.", mood="ready")
_WATCHING = Screen(
    "You’re in the audience", "You get a straw vote when the game starts.", mood="ready"
)


def _packed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@dataclass
class StateMessage:
    """Made afresh whenever anything changes. What many phones share is written out once."""

    wire: Encoder
    guests: GuestList
    suggestions: list[Suggestion]
    straw: AudiencePoll
    game: str
    moment: ScreenBuilder | None  # None in the lobby
    window: str
    now: float

    def __post_init__(self) -> None:
        self._screens: dict[int, tuple[Screen, str]] = {}

    def screen(self, guest: Guest) -> Screen:
        plays = self.guests.plays(guest)
        if self.moment and plays:
            return self.moment.player(guest.name)
        if guest.role == ASKING and self.guests.holder(guest.name):
            prompt = (
                f"Another phone has {whose(guest.name)} seat. If it is yours, the host can "
                "move it here. If not, add an initial to your name."
            )
            return Screen("Ask the host", prompt, "🙋", "ready")
        if self.moment:
            return self.moment.audience(voted=guest.key in self.straw.votes)
        return _SEATED if plays else _WATCHING

    def window_of(self, guest: Guest) -> str:
        epoch = self.window.partition(".")[0]
        return self.window if self.guests.plays(guest) else f"{epoch}.poll{self.straw.number}"

    def message(self, key: str, notice: Json | None) -> str:
        guest, own = self.guests.by_key.get(key), {"notice": notice}
        parts = [self._look]
        if not guest or not (self.moment and self.guests.plays(guest)):
            parts.append(self._join_form)
        if guest:
            screen = self.screen(guest)
            parts.append(self._screen(screen))
            own |= self._own(guest, screen)
        return f"{{{','.join(parts)},{_packed(own)[1:]}"

    def _own(self, guest: Guest, screen: Screen) -> Json:
        own: Json = {"window": self.window_of(guest)}
        seats = self.moment.seats if self.moment else self.guests.table
        seat = seats.index(guest.name) if self.guests.plays(guest) else None
        own["you"] = self.wire.badge(guest, screen, seat) | {"asking": guest.role == ASKING}
        if not self.moment:
            theirs = [card for card in self.suggestions if card.key == guest.key]
            own["write"] = self.wire.card_form(self.game, theirs)
        elif screen.timed and (countdown := self.moment.view.countdown):
            own["clock"] = {"seconds": countdown.seconds, "left": countdown.left_at(self.now)}
        return own

    def _screen(self, screen: Screen) -> str:
        if id(screen) not in self._screens:  # kept, so that its id is not reused
            self._screens[id(screen)] = screen, f'"screen":{_packed(self.wire.screen(screen))}'
        return self._screens[id(screen)][1]

    @cached_property
    def _look(self) -> str:
        theme = self.moment.theme if self.moment else theme_for(self.game)
        title = GAMES[self.game].title if self.game else "Gamehost"
        look = {"title": title, "formal": theme.formal, "colours": colours(theme)}
        return f'"look":{_packed(look)}'

    @cached_property
    def _join_form(self) -> str:
        return f'"join":{_packed(self.wire.join_form(self.guests))}'
