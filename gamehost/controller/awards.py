"""Shares out a game's awards, so that nobody has two."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gamehost.controller.front_page import Award, PlayerOf
from gamehost.engine.state import PlayerId, State

MOST_AWARDS = 3


@dataclass(frozen=True)
class Feat:
    """A kind of award. Its title must be true of everyone in `counts`."""

    title: str
    counts: Counter[PlayerId]
    reason: Callable[[int], str]  # given the holder's count


def feat(title: str, doers: Iterable[PlayerId], reason: Callable[[int], str]) -> Feat:
    """For anyone who did it. A player is named once for each time."""
    return Feat(title, Counter(doers), reason)


def record(
    title: str, if_shared: str, doers: Iterable[PlayerId], reason: Callable[[int], str]
) -> Feat:
    """Only for whoever did it most."""
    counts = Counter(doers)
    most = max(counts.values(), default=0)
    holders = Counter({player: most for player in counts if counts[player] == most})
    return Feat(title if len(holders) == 1 else if_shared, holders, reason)


class _Claim(NamedTuple):
    """A player's claim to a feat. The strongest sorts first."""

    by_winner: bool
    outdone: bool
    feat: int  # its place in the list
    shortfall: int
    player: PlayerId


def share_out(feats: Iterable[Feat], end: State, player_of: PlayerOf) -> tuple[Award, ...]:
    """The best feats come first. The winner has an award only if too few others can."""
    feats = list(feats)
    claims = sorted(_claims(feats, end))
    others = [claim for claim in claims if not claim.by_winner]
    counts = range(MOST_AWARDS, 0, -1)
    attempts = (_choose(pool, count) for count in counts for pool in (others, claims))
    chosen = ((feats[claim.feat], claim.player) for claim in next(filter(None, attempts), []))
    return tuple(Award(f.title, player_of(who), f.reason(f.counts[who])) for f, who in chosen)


def _claims(feats: list[Feat], end: State) -> Iterator[_Claim]:
    for place, each in enumerate(feats):
        for player in each.counts.keys() & end.seated:
            shortfall = max(each.counts.values()) - each.counts[player]
            yield _Claim(player == end.winner, shortfall > 0, place, shortfall, player)


def _choose(claims: list[_Claim], count: int) -> list[_Claim]:
    """The first `count` claims that share no player and no feat, or else none."""
    if count == 1:
        return claims[:1]
    for place, first in enumerate(claims):
        rest = [c for c in claims[place:] if c.player != first.player and c.feat != first.feat]
        if chosen := _choose(rest, count - 1):
            return [first, *chosen]
    return []
