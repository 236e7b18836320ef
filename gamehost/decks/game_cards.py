"""The cards that one game is dealt from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamehost.decks.deck import Card

NEUTRAL_DEFENDANT = "the one in charge"


@dataclass(frozen=True)
class GameCards:
    """The cards of one game, and whom its Spokes defend."""

    cards: tuple[Card, ...]
    defendant: str = NEUTRAL_DEFENDANT
    decks: tuple[Path, ...] = ()  # where they came from, for set-up to offer again
    set_deck: Path | None = None  # if set-up named one

    @cached_property
    def dealt(self) -> tuple[Card, ...]:
        """One entry a physical card. The rules know a card by its place here."""
        return tuple(card for card in self.cards if not card.blank for _ in range(card.copies))
