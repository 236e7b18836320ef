"""What may be wrong with how a deck's cards look."""

from collections.abc import Iterator

from gamehost.art import openmoji
from gamehost.art.box import Box
from gamehost.art.canvas import STAGE_FLOOR
from gamehost.art.card import fit_card
from gamehost.art.images import image_fault
from gamehost.art.text_layout import missing_glyphs
from gamehost.art.theme import DEFAULT_THEME
from gamehost.decks.deck import Card, Deck, Problem

# The least room that each kind gets on a 16:9 stage with a full table.
TIGHTEST = {
    "incident": Box(0, 0, 1340, 200),
    "response": Box(0, 0, 351, 98),
    "criteria": Box(0, 0, 255, 520),
    "rule": Box(0, 0, 660, 340),
    "exception": Box(0, 0, 439, 270),
}


def check_looks(deck: Deck) -> Iterator[Problem]:
    for place, card in enumerate(deck.cards, 1):
        yield from (Problem(cause, False, place, card.text) for cause in look_faults(card))


def look_faults(card: Card) -> Iterator[str]:
    pictures = openmoji.split(card.art)
    if unknown := "".join(emoji for emoji in pictures if not openmoji.file_of(emoji)):
        yield f'there is no picture for “{unknown}”. "art" takes one to three emoji.'
    elif len(pictures) > 3:
        yield 'only the first three emoji of "art" are shown.'
    if card.image and (fault := image_fault(card.image)):
        yield f"the image “{card.image.name}” {fault}, so the card's emoji stand in."
    if missing := missing_glyphs(card.text + card.question + card.flavor, DEFAULT_THEME.faces.bold):
        yield f"no font here can draw “{missing}”. Install one that can, or reword the card."
    if card.text and card.kind in TIGHTEST:
        size = fit_card(TIGHTEST[card.kind], card, DEFAULT_THEME, STAGE_FLOOR).size
        if size < STAGE_FLOOR:
            yield (
                f"its text comes out too small to read across a room ({size:.0f} px, where "
                f"{STAGE_FLOOR} is wanted). Shorten it."
            )
