"""Names the cards that will not print as they should, before any paper is used."""

from collections.abc import Iterator

from gamehost.art.box import Box
from gamehost.art.checks import font_faults, image_faults, unknown_emoji
from gamehost.art.text_layout import SLIGHT_SQUEEZE
from gamehost.base.text import Text
from gamehost.decks.deck import Card, Deck, Problem
from gamehost.printing.face import layout_of
from gamehost.printing.job import Job
from gamehost.printing.options import SMALLEST_TEXT, CardSize, Ink

# A card with this much of its area for each Latin letter always fits, so it is not measured.
_AMPLE_ROOM = 3 * SMALLEST_TEXT**2


def check_print(job: Job) -> Iterator[tuple[Deck, Problem]]:
    for deck, place, _ in job.to_print:
        card = deck.cards[place]
        for cause in _faults(card, job.options.size, job.options.ink):
            yield deck, Problem(cause, False, place + 1, card.text)


def _faults(card: Card, size: CardSize, ink: Ink) -> Iterator[Text]:
    yield from font_faults(card)
    words = card.text + card.question + card.flavor
    if len(words) * _AMPLE_ROOM > size.width * size.height or max(words, default="") > "\u2100":
        fitted = layout_of(Box(0, 0, size.width, size.height), card, ink).fitted(SMALLEST_TEXT)
        if fitted.size < SMALLEST_TEXT or fitted.squeeze < SLIGHT_SQUEEZE:
            yield Text(
                "it does not fit at 7 pt, so it prints whole but too small to read easily. "
                "Shorten it, or choose a larger card."
            )
    if ink is not Ink.TEXT:
        yield from image_faults(card)
        if art := unknown_emoji(card):
            yield Text("there is no picture for “{art}”, so it is left out.", art=art)
