"""The cards that one game is dealt from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamehost.base.text import Text
from gamehost.decks.deck import Card

_NEUTRAL = Text("the one in charge")
NEUTRAL_DEFENDANT = _NEUTRAL.message  # transcripts store it in English


@dataclass(frozen=True)
class GameCards:
    """The cards of one game, and whom they are about."""

    cards: tuple[Card, ...]
    defendant: str = NEUTRAL_DEFENDANT
    decks: tuple[Path, ...] = ()  # where they came from, for set-up to offer again
    set_deck: Path | None = None  # if set-up named one

    @property
    def defendant_name(self) -> str:
        """The deck's own words, or else the neutral phrase in the user's language."""
        return str(_NEUTRAL) if self.defendant == NEUTRAL_DEFENDANT else self.defendant

    @cached_property
    def dealt(self) -> tuple[Card, ...]:
        """One entry for each copy of a card. A card's id in a game is its index here."""
        return tuple(card for card in self.cards if not card.blank for _ in range(card.copies))
