"""The phases of Exception!, and the moves that can be made in each."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gamehost.engine.move import Move


class Phase(StrEnum):
    """What the rules are waiting for."""

    PICK = auto()
    PITCH = auto()
    AWARD = auto()


@dataclass(frozen=True)
class Pick(Move):
    """The active player picks a Rule."""

    kind, phases = "pick", (Phase.PICK,)
    rule: int | None = None  # a place on the table


class ProveIt(Move):
    """A Prove it! card came up among the printed Rules."""

    kind, phases = "prove_it", (Phase.PICK,)


@dataclass(frozen=True)
class Swap(Move):
    """A Rule is thrown away for another."""

    kind, phases = "swap", (Phase.PICK, Phase.PITCH)
    rule: int | None = None


@dataclass(frozen=True)
class PitchCard(Move):
    """A player pitches a card from their hand."""

    kind, phases = "pitch", (Phase.PITCH,)
    card: int | None = None  # a place in the hand


class Flip(Move):
    """A player pitches the top card of the pile."""

    kind, phases = "flip", (Phase.PITCH,)


class Award(Move):
    """The active player gives the Rule to this move's player."""

    kind, phases = "award", (Phase.AWARD,)


MOVES = (Pick, ProveIt, Swap, PitchCard, Flip, Award)
