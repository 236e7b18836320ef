"""Who starts, and whether a game of Exception! can start."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Any, Self

from gamehost.engine.chance import Pile, seeds
from gamehost.engine.setup import Setup, ids_of
from gamehost.engine.setup_line import read_common, read_name, read_options
from gamehost.engine.state import CardFace
from gamehost.games.exception.rules.position import ExceptionOptions
from gamehost.games.exception.rules.state import ExceptionState


def alphabetical(text: str) -> str:
    """The sort key of the draw: no case, no accents, no leading punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(dropwhile(lambda c: not c.isalnum(), letters)).casefold()


@dataclass(frozen=True, kw_only=True)
class ExceptionSetup(Setup):
    game = "exception"
    title = "Exception!"
    player_counts = range(4, ExceptionState.most_players + 1)

    first: str | None = None
    options: ExceptionOptions = field(default_factory=ExceptionOptions)

    @classmethod
    def from_json(cls, line: Mapping[str, Any]) -> Self:
        return cls(
            **read_common(line),
            first=read_name(line, "first"),
            options=read_options(line, ExceptionOptions),
        )

    def to_json(self) -> dict[str, Any]:
        first = {"first": self.first} if self.first else {}
        return super().to_json() | first

    def _problems(self, stock: Counter[str]) -> Iterator[str]:
        count, target = len(self.players), self.options.target
        if self.first is not None and self.first not in self.players:
            yield f"{self.first} cannot go first: nobody of that name is playing."
        if self.first is not None and self.options.draw_for_first:
            yield "Either name the first player or draw for it, not both."
        if self.options.paper and self.options.draw_for_first:
            yield "With printed cards, draw for first player at the table, then name them here."
        if target not in (3, 4):
            yield f"The target is 4 Rules, or 3 for a short game, not {target}."
            return
        for kind, needed in self.options.cards_needed(count).items():
            if stock[kind] < needed:
                yield (
                    f"{count} players need {needed} {kind.title()}s, "
                    f"and these decks have {stock[kind]}: add a deck."
                )

    def _deal(self, cards: Sequence[CardFace]) -> ExceptionState:
        rule_seed, exception_seed, draw_seed = seeds(self.seed, 3)
        exceptions, prove_its = ids_of(cards, "exception"), ids_of(cards, "prove_it")
        first, drawn = self.first or self.players[0], {}
        if self.options.draw_for_first:
            pile = Pile.shuffled(exceptions, draw_seed)
            drawn = {name: pile.draw() for name in self.players}
            first = min(self.players, key=lambda name: alphabetical(cards[drawn[name]].text))
        return ExceptionState.opening(
            players=self.players,
            options=self.options,
            faces=tuple(cards),
            drawn=drawn,
            active=first,
            rules=self._pile(
                ids_of(cards, "rule"), rule_seed, self.options.all_on_paper, prove_its
            ),
            exceptions=self._pile(exceptions, exception_seed, self.options.paper),
        )
