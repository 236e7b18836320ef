"""What a phone shows, in terms that suit any game. A phone can press only what is on its screen."""

from collections.abc import Hashable
from dataclasses import dataclass

from gamehost.controller.view import Action
from gamehost.decks.deck import Card


@dataclass(frozen=True)
class Tile:
    card: Card
    action: Action | None = None
    note: str = ""
    mine: bool = False


@dataclass(frozen=True)
class Button:
    label: str
    action: Action | None  # None while it waits under the thumb for its moment
    look: str = "main"  # or "minor", "buzzer", "up", "down"


@dataclass(frozen=True)
class Screen:
    headline: str
    prompt: str = ""
    art: str = ""  # an emoji
    mood: str = "quiet"  # or "ready", "turn", "great", "sad"
    cards: tuple[Card, ...] = ()  # to read. The last is the largest, unless there are tiles
    tiles: tuple[Tile, ...] = ()
    confirm: str = ""  # with this, a tap selects a tile, and a button so labelled plays it
    buttons: tuple[Button, ...] = ()
    tucked: tuple[Card, ...] = ()  # the hand, folded away while eyes belong on the speaker
    timed: bool = False
    role: str = ""
    score: tuple[int, int] | None = None  # points, and the target

    @property
    def actions(self) -> list[Action]:
        parts: tuple[Tile | Button, ...] = (*self.tiles, *self.buttons)
        return [part.action for part in parts if part.action]


@dataclass(frozen=True)
class Seat:
    """All that one player's screen is built from, besides the room's view."""

    name: str
    hand: tuple[Card, ...]
    offered: frozenset[Action]

    def action(
        self, name: str, player: str | None = None, index: int | None = None
    ) -> Action | None:
        action = Action(name, player, index)
        return action if action in self.offered else None

    def button(
        self, label: str, name: str, player: str | None = None, look: str = "main"
    ) -> tuple[Button, ...]:
        """The button, if the show offers what it does."""
        action = self.action(name, player)
        return (Button(label, action, look),) if action else ()

    def tiles(self, playable: bool = False) -> tuple[Tile, ...]:
        return tuple(
            Tile(card, self.action("card", index=place) if playable else None)
            for place, card in enumerate(self.hand)
        )


def straw_vote(option: int) -> Action:
    return Action("straw", index=option)


@dataclass(frozen=True)
class Poll:
    """A question for the audience."""

    subject: Hashable  # the votes are kept for as long as this stays the same
    options: tuple[str, ...]
    ballot: Screen | None  # None once it has closed, and the result is on the stage
