"""Who is thanked on everything that is printed."""

from collections.abc import Iterator, Sequence

from gamehost.decks.deck import Deck
from gamehost.registry.credits import credit_for, designed_by


def games_of(decks: Sequence[Deck]) -> list[str]:
    return list(dict.fromkeys(deck.game for deck in decks))


def credit_line(decks: Sequence[Deck]) -> str:
    return credit_for(games_of(decks))


def full_credits(decks: Sequence[Deck]) -> Iterator[tuple[str, list[str]]]:
    """Headings, each with its paragraphs."""
    yield "The game", designed_by(games_of(decks))
    yield "The cards", [_about(deck) for deck in decks]
    yield (
        "The pictures",
        [
            "All emoji are designed by OpenMoji, the open-source emoji and icon project "
            "(openmoji.org), and are arranged here on backdrops. Licence: CC BY-SA 4.0 "
            "(creativecommons.org/licenses/by-sa/4.0)."
        ],
    )
    yield "The type", ["Barlow, by the Barlow Project Authors, under the SIL Open Font License."]
    yield (
        "Printed with Gamehost",
        ["Gamehost is unofficial. It is not made or endorsed by the designers or publishers."],
    )


def _about(deck: Deck) -> str:
    author = f" Written by: {deck.author}." if deck.author else ""
    licence = f" Licence: {deck.license}." if deck.license else ""
    return f"“{deck.name}”.{author}{licence}"
