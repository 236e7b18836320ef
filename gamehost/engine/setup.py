"""A game's set-up: who plays, how, and whether that can start."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

from gamehost.engine.chance import PaperPile, Pile
from gamehost.engine.state import CardFace, Options, State, same_name


def ids_of(cards: Sequence[CardFace], kind: str) -> tuple[int, ...]:
    return tuple(index for index, card in enumerate(cards) if card.kind == kind)


class BadSetup(Exception):
    """A game cannot start. The message gives every reason."""


@dataclass(frozen=True, kw_only=True)
class Setup(ABC):
    game: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]

    players: tuple[str, ...]
    seed: int = 0
    options: Options
    seen: tuple[tuple[int, ...], ...] = ()  # cards met on earlier nights, the longest ago first

    @classmethod
    @abstractmethod
    def from_json(cls, line: Mapping[str, Any]) -> Self: ...

    def to_json(self) -> dict[str, Any]:
        line = {"game": self.game, "seed": self.seed, "players": list(self.players)}
        return line | {"options": asdict(self.options)} | ({"seen": self.seen} if self.seen else {})

    def problems(self, cards: Sequence[CardFace]) -> list[str]:
        """Every reason why this game cannot start. Faults in the names hide those they cause."""
        return list(self._name_problems()) or list(self._problems(Counter(c.kind for c in cards)))

    def start(self, cards: Sequence[CardFace]) -> State:
        if problems := self.problems(cards):
            raise BadSetup(" ".join(problems))
        return self._deal(cards)

    def _name_problems(self) -> Iterator[str]:
        fewest, most, count = self.player_counts[0], self.player_counts[-1], len(self.players)
        if count < fewest:
            yield f"{self.title} needs at least {fewest} players: add {fewest - count} more."
        if count > most:
            yield f"{self.title} takes at most {most} players: remove {count - most}."
        for seat, name in enumerate(self.players):
            if not name.strip():
                yield "Every player needs a name."
            elif any(same_name(name, other) for other in self.players[:seat]):
                yield f"Two players are called {name}: add an initial to one."

    @abstractmethod
    def _problems(self, stock: Counter[str]) -> Iterator[str]: ...

    @abstractmethod
    def _deal(self, cards: Sequence[CardFace]) -> State: ...

    def _pile(
        self, cards: tuple[int, ...], seed: int, on_paper: bool, mixed_in: tuple[int, ...] = ()
    ) -> Pile:
        """Unseen cards come first. Those `mixed_in` fall anywhere among them."""
        if on_paper:
            return PaperPile()
        seen = {card: rank for rank, batch in enumerate(self.seen, 1) for card in batch}
        ranks = {card: seen.get(card, 0) for card in cards} if seen else None
        return Pile.shuffled(cards + mixed_in, seed, ranks)
