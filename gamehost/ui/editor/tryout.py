"""Shows a card with random ones of the other kind, to see whether it gets a laugh."""

import random

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_card
from gamehost.controller.controller import Services
from gamehost.decks.deck import Card
from gamehost.decks.library import main_deck
from gamehost.ui import kit
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.preview import Stage, hear
from gamehost.ui.sheet import Sheet

PARTNERS = 3


class TrySheet(Sheet):
    def __init__(self, services: Services, desk: DeckEditorModel) -> None:
        self._desk, self.card = desk, desk.face()
        self.partners: list[Card] = []
        self._stage, self._note = Stage(desk.header.game, self._paint, 1080), kit.label(role="hint")
        again = kit.button("Deal again", self._deal, "primary")
        super().__init__(
            "Try it",
            kit.column((self._stage, 1), self._note, gap=6),
            kit.button("Hear it", lambda: self._note.setText(hear(services, *self._pair()))),
            kit.button("Close", self.dismiss),
            again,
            width=1040,
            tall=True,
        )
        self.closed.connect(services.narrator.stop)
        self._deal()

    def _pair(self) -> list[Card]:
        """The prompt comes first."""
        pair = [self.card, self.partners[0]]
        return pair if self.card.kind == self._desk.kinds[0] else pair[::-1]

    def _deal(self) -> None:
        desk, (prompt, answer, _) = self._desk, self._desk.kinds
        kind = answer if self.card.kind in (prompt, "prove_it") else prompt
        own = [
            n for n, card in enumerate(desk.draft.cards) if card.kind == kind and card.text("text")
        ]
        self.partners = [desk.face(place) for place in random.sample(own, min(PARTNERS, len(own)))]
        spare = [card for card in main_deck(desk.header.game).cards if card.kind == kind]
        self.partners += random.sample(spare, PARTNERS - len(self.partners))
        borrowed = "This deck has few cards to go with it, so some are from the built-in deck."
        self._note.setText(borrowed if len(own) < PARTNERS else "")
        self._stage.setAccessibleName(" ".join(card.spoken for card in (self.card, *self.partners)))
        self._stage.update()

    def _paint(self, canvas: Canvas, box: Box) -> None:
        top, rest = box.inset(50).cut_top(340, 40)
        paint_card(canvas, top.middle(min(top.w, 1500), top.h), self.card)
        for spot, card in zip(rest.columns(PARTNERS, 40), self.partners, strict=True):
            paint_card(canvas, spot, card)
