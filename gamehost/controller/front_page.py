"""The newspaper that ends a game."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gamehost.controller.view import Player
from gamehost.decks.deck import Card
from gamehost.engine.state import PlayerId

MOST_AWARDS = 3
PlayerOf = Callable[[PlayerId], Player]
Contest = tuple[str, Counter[PlayerId], Callable[[int], str]]  # a title, a tally and its wording


@dataclass(frozen=True)
class Award:
    """A light-hearted title, and what earned it."""

    title: str
    player: Player
    reason: str


@dataclass(frozen=True, kw_only=True)
class FrontPage:
    """What the newspaper says. Its chart is `standings` if there are any, or else `ratings`."""

    masthead: str
    headline: str
    winner: Player | None
    story_title: str = ""
    story: tuple[Card, Card] | None = None  # the card put to the room, and the best reply to it
    byline: str = ""
    report: str = ""  # in place of a story, when there are no cards to quote
    chart_title: str = ""
    standings: tuple[tuple[Player, int], ...] = ()  # the best first
    ratings: tuple[int, ...] = ()  # percentages, through the game
    awards: tuple[Award, ...] = ()


def awards(player_of: PlayerOf, contests: Iterable[Contest]) -> tuple[Award, ...]:
    """Each goes to the highest tally, if anyone earned it. A tie goes to whoever began first."""
    return tuple(
        Award(title, player_of(player), reason(count))
        for title, tally, reason in contests
        for player, count in (+tally).most_common(1)
    )[:MOST_AWARDS]
