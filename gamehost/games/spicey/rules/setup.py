"""Who speaks when, and whether a game of SPICEY can start."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from gamehost.engine.chance import seeds
from gamehost.engine.setup import Setup, ids_of
from gamehost.engine.setup_line import read_common, read_names, read_options
from gamehost.engine.state import HAND_SIZE, CardFace
from gamehost.games.spicey.rules.records import SpiceyOptions
from gamehost.games.spicey.rules.state import SpiceyState


def first_group(speakers: Sequence[str], single_round: bool) -> tuple[str, ...]:
    """The Spokes of Round 1 when nobody chooses them."""
    return tuple(speakers if single_round else speakers[: (len(speakers) + 1) // 2])


@dataclass(frozen=True, kw_only=True)
class SpiceySetup(Setup):
    game = "spicey"
    title = "SPICEY"
    player_counts = range(4, SpiceyState.most_players + 1)

    spokes: tuple[str, ...]
    judges_only: tuple[str, ...] = ()
    options: SpiceyOptions = field(default_factory=SpiceyOptions)

    @classmethod
    def from_json(cls, line: Mapping[str, Any]) -> Self:
        players, judges_only = read_names(line, "players"), read_names(line, "judges_only")
        options = read_options(line, SpiceyOptions)
        speakers = [name for name in players if name not in judges_only]
        return cls(
            **read_common(line),
            spokes=read_names(line, "spokes")
            if "spokes" in line
            else first_group(speakers, options.single_round),
            judges_only=judges_only,
            options=options,
        )

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "spokes": list(self.spokes),
            "judges_only": list(self.judges_only),
        }

    @property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        first = tuple(name for name in self.players if name in self.spokes)
        second = tuple(name for name in self.players if name not in first + self.judges_only)
        return (first,) if self.options.single_round else (first, second)

    def _name_problems(self) -> Iterator[str]:
        yield from super()._name_problems()
        for name, count in Counter(self.spokes + self.judges_only).items():
            if name not in self.players:
                yield f"{name} has a role but is not among the players."
            elif count > 1:
                yield f"{name} is listed twice among the Spokes and those who only judge."

    def _problems(self, stock: Counter[str]) -> Iterator[str]:
        sizes = [len(group) for group in self.groups]
        if self.options.single_round:
            if sizes[0] < 2:
                yield "A single round needs at least two Spokes."
            if sizes[0] == len(self.players):
                yield "A single round needs at least one player who only judges."
        elif min(sizes) < 2:
            yield (
                f"Each group needs two players, and yours have {sizes[0]} and {sizes[1]}: "
                "move someone, or play a single round."
            )
        elif max(sizes) - min(sizes) > 1:
            yield f"The groups must be as even as possible, not {sizes[0]} and {sizes[1]}."
        if (self.options.follow_up_limit or 0) < 0:
            yield "The Follow-Up limit must be 0 or more."
        if self.options.talk_backs < 1:
            yield "Chatty Judges must be allowed to talk back at least once."
        if not stock["incident"] and not self.options.all_on_paper:
            yield "These decks have no Incident: add a deck."
        if stock["response"] < HAND_SIZE * max(sizes) and not self.options.paper:
            yield (
                f"{max(sizes)} Spokes need {HAND_SIZE * max(sizes)} Responses, "
                f"and these decks have {stock['response']}: add a deck."
            )
        if self.options.criteria and not stock["criteria"]:
            yield "These decks have no Criteria: add some, or play without them."

    def _deal(self, cards: Sequence[CardFace]) -> SpiceyState:
        incident_seed, response_seed = seeds(self.seed, 2)
        return SpiceyState.opening(
            players=self.players,
            groups=self.groups,
            options=self.options,
            criteria_cards=ids_of(cards, "criteria") if self.options.criteria else (),
            faces=tuple(cards),
            incidents=self._pile(
                ids_of(cards, "incident"), incident_seed, self.options.all_on_paper
            ),
            responses=self._pile(ids_of(cards, "response"), response_seed, self.options.paper),
        )
