"""Cards, decks, and what can be wrong with them."""

from dataclasses import dataclass
from pathlib import Path

from gamehost.base.text import Text
from gamehost.registry.game import KINDS

FAMILIES = ("issue", "ideal", "scapegoat", "twist")


@dataclass(frozen=True)
class Card:
    kind: str
    text: str = ""
    question: str = ""
    flavor: str = ""
    art: str = ""
    image: Path | None = None
    say: str = ""
    tags: tuple[str, ...] = ()
    family: str = ""
    number: int | None = None
    copies: int = 1
    # From its deck, since a game mixes decks and a transcript carries only cards.
    language: str = "en"
    accent: str = ""  # "#rrggbb"
    back: str = ""  # an emoji
    code: str = ""

    @property
    def blank(self) -> bool:
        return not self.text and not (self.kind in KINDS and KINDS[self.kind].default_words)

    @property
    def spoken(self) -> str:
        return self.say or f"{self.text} {self.question}".strip()


@dataclass(frozen=True)
class Deck:
    path: Path
    name: str
    game: str
    cards: tuple[Card, ...]
    language: str = "en"
    defendant: str = ""
    author: str = ""
    license: str = ""
    description: str = ""
    accent: str = ""
    back: str = ""
    code: str = ""

    def count(self, kind: str) -> int:
        return sum(card.copies for card in self.cards if card.kind == kind and not card.blank)


@dataclass(frozen=True)
class Problem:
    """An error keeps a deck out of a game; a warning does not."""

    cause: Text | str
    error: bool = False
    place: int | None = None  # the card's place in the file, from 1
    text: str = ""

    def __str__(self) -> str:
        if self.place is None:
            return str(self.cause)
        opening = self.text if len(self.text) <= 32 else self.text[:31].rstrip() + "…"
        return f"card {self.place}{f' (“{opening}”)' if opening else ''}: {self.cause}"
