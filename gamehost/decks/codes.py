"""The short code in a printed card's small print, such as SPI-R12: deck, kind and number."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gamehost.decks.deck import Card
from gamehost.registry.game import KINDS

_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words


def deck_code(name: str) -> str:
    """Three letters made from the name, for a deck that has no `code` of its own."""
    number = zlib.crc32(name.encode(errors="replace"))
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(3))


def card_code(deck: str, kind: str, number: int) -> str:
    return f"{deck}-{KINDS[kind].code_letter if kind in KINDS else ''}{number}"


def card_codes(deck: str, cards: Sequence[Card], retired: Mapping[str, int]) -> Iterator[str]:
    """Each card's code. One with no number follows the highest that its kind has ever had."""
    last = Counter(retired)
    for card in cards:
        last[card.kind] = max(last[card.kind], card.number or 0)
    for card in cards:
        last[card.kind] += not card.number
        yield card_code(deck, card.kind, card.number or last[card.kind])


def cards_coded(typed: str, cards: Iterable[Card]) -> list[Card]:
    """The cards that a typed code may mean. The deck, and the kind too, may be left out."""
    wanted = re.sub(r"[\W_]", "", typed).upper()
    found = []
    for card in cards:
        deck, _, rest = card.code.partition("-")
        if wanted and wanted in (deck + rest, rest, rest[1:]):
            found.append(card)
    return found
