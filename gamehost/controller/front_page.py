"""The newspaper that ends a game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gamehost.controller.view import Player
from gamehost.decks.deck import Card
from gamehost.decks.phrases import plural


@dataclass(frozen=True)
class Award:
    title: str
    player: Player
    reason: str


@dataclass(frozen=True, kw_only=True)
class FrontPage:
    masthead: str
    headline: str
    winner: Player | None
    story_title: str = ""
    story: tuple[Card, Card] | None = None  # the card put to the room, and the best reply to it
    byline: str = ""
    report: str = ""  # in place of a story, when there are no cards to quote
    approval: tuple[int, ...] = ()
    standings: tuple[tuple[Player, int], ...] = ()
    awards: tuple[Award, ...] = ()


def award(
    title: str, tally: Counter[str], reason: str, noun: str, players: Mapping[str, Player]
) -> Iterator[Award]:
    """The award for the highest tally, if anyone earned it. A tie goes to whoever began first."""
    for name, count in (+tally).most_common(1):
        yield Award(title, players[name], reason.format(plural(count, noun)))
