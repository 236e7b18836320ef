"""Seeded chance that never changes: stored games depend on every number that it gives."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

_MASK = 2**64 - 1


def splitmix(seed: int) -> tuple[int, int]:
    """One step of SplitMix64: a random number and the next seed."""
    seed = (seed + 0x9E3779B97F4A7C15) & _MASK
    value = ((seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31), seed


def seeds(seed: int, count: int) -> list[int]:
    """A seed for each pile, so that what happens to one pile never reorders another."""
    values = []
    for _ in range(count):
        value, seed = splitmix(seed)
        values.append(value)
    return values


ON_PAPER = -1  # in place of a card's id: a real card, of which the engine knows nothing


@dataclass
class Pile:
    """A face-down pile of card ids, top first, with its discards."""

    seed: int
    cards: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    # After a shuffle, these cards change places among themselves so that the lowest come first.
    ranks: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def shuffled(
        cls, cards: Iterable[int], seed: int, ranks: Mapping[int, int] | None = None
    ) -> Self:
        pile = cls(seed, ranks=ranks or {})
        pile.shuffle_in(cards)
        return pile

    def __len__(self) -> int:
        return len(self.cards) + len(self.discards)

    def copy(self) -> Self:
        return type(self)(self.seed, self.cards, self.discards, self.ranks)

    def shuffle_in(self, cards: Iterable[int]) -> None:
        order, ranks = [*self.cards, *cards], self.ranks
        for last in range(len(order) - 1, 0, -1):
            value, self.seed = splitmix(self.seed)
            other = value % (last + 1)
            order[last], order[other] = order[other], order[last]
        ranked = iter(sorted((card for card in order if card in ranks), key=ranks.__getitem__))
        self.cards = tuple(next(ranked) if card in ranks else card for card in order)

    def draw(self) -> int:
        if not self.cards:
            self.shuffle_in(self.discards)
            self.discards = ()
        top, self.cards = self.cards[0], self.cards[1:]
        return top

    def deal(self, count: int) -> tuple[int, ...]:
        return tuple(self.draw() for _ in range(count))

    def discard(self, *cards: int) -> None:
        self.discards += cards


@dataclass
class PaperPile(Pile):
    """A pile on the real table. The players keep it, so it never runs out."""

    seed: int = 0
    cards: tuple[int, ...] = (ON_PAPER,)

    def __len__(self) -> int:
        return sys.maxsize

    def shuffle_in(self, cards: Iterable[int]) -> None:
        pass

    def draw(self) -> int:
        return ON_PAPER

    def discard(self, *cards: int) -> None:
        pass
