"""Names the cards that will not print as they should, before any paper is used."""

from collections.abc import Iterator

from gamehost.art import openmoji
from gamehost.art.box import Box
from gamehost.art.images import image_fault
from gamehost.art.text_layout import SLIGHT_SQUEEZE, missing_glyphs
from gamehost.decks.deck import Card, Deck, Problem
from gamehost.printing.face import layout_of
from gamehost.printing.job import Job
from gamehost.printing.options import CARD_SIZES, SMALLEST_TEXT, Size
from gamehost.printing.page import FACES

# A card with this much of its area for each Latin letter always fits, so it is not measured.
_AMPLE_ROOM = 3 * SMALLEST_TEXT**2


def check_print(job: Job) -> Iterator[tuple[Deck, Problem]]:
    size = CARD_SIZES[job.options.size]
    for deck, place, _ in job.due:
        card = deck.cards[place]
        for cause in _faults(card, size, job.options.ink):
            yield deck, Problem(cause, False, place + 1, card.text)


def _faults(card: Card, size: Size, ink: str) -> Iterator[str]:
    words = card.text + card.question + card.flavor
    if missing := missing_glyphs(words, FACES.bold):
        yield f"no font here can draw “{missing}”. Install one that can, or reword the card."
    if len(words) * _AMPLE_ROOM > size.width * size.height or max(words, default="") > "\u2100":
        fitted = layout_of(Box(0, 0, size.width, size.height), card, ink).fitted(SMALLEST_TEXT)
        if fitted.size < SMALLEST_TEXT or fitted.squeeze < SLIGHT_SQUEEZE:
            yield (
                "it does not fit at 7 pt, so it prints whole but too small to read easily. "
                "Shorten it, or choose a larger card."
            )
    if ink == "text":
        return
    if card.image and (fault := image_fault(card.image)):
        yield f"the image “{card.image.name}” {fault}, so the card's emoji stand in."
    if unknown := "".join(e for e in openmoji.split(card.art) if not openmoji.file_of(e)):
        yield f"there is no picture for “{unknown}”, so it is left out."
