"""Shows a card with random ones of the other kind, to see whether it gets a laugh."""

import random

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_card
from gamehost.base.text import tr
from gamehost.controller.services import Services
from gamehost.decks.deck import Card
from gamehost.decks.library import main_deck
from gamehost.registry.card_kind import CardKind, CardRole
from gamehost.registry.game import KINDS, game_of
from gamehost.ui import kit
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.preview import StagePreview, hear
from gamehost.ui.sheet import Sheet

PARTNERS = 3


def _partner_kind(kind: CardKind) -> CardKind:
    """Replies go with a prompt, and prompts with the rest. Failing that, any kind will do."""
    game = game_of(kind.key)
    prompts = KINDS.get(kind.hidden_among, kind).role is CardRole.PROMPT
    other = next((other for other in game.kinds if other is not kind), kind)
    return game.kind_with(CardRole.REPLY if prompts else CardRole.PROMPT) or other


class SampleDealSheet(Sheet):
    """The “Try it” dialog: the current card above a few that it could be played with."""

    def __init__(self, services: Services, model: DeckEditorModel) -> None:
        self._model, self.card = model, model.card()
        self.partners: list[Card] = []
        self._stage = StagePreview(model.header.game, self._paint, 1080)
        self._note = kit.label(role="hint")
        super().__init__(
            tr("Try it"),
            kit.column((self._stage, 1), self._note, gap=6),
            kit.button(tr("Hear it"), lambda: self._note.setText(hear(services, *self._pair()))),
            kit.button(tr("Close"), self.dismiss),
            kit.button(tr("Deal again"), self._deal, "primary"),
            width=1040,
            tall=True,
        )
        self.closed.connect(services.narrator.stop)
        self._deal()

    def _pair(self) -> list[Card]:
        """The two cards to read aloud, with the prompt first."""
        pair = [self.card, *self.partners[:1]]
        return pair if KINDS[self.card.kind].role is CardRole.PROMPT else pair[::-1]

    def _deal(self) -> None:
        model, kind = self._model, _partner_kind(KINDS[self.card.kind]).key
        others = ((n, card) for n, card in enumerate(model.draft.cards) if n != model.place)
        own = [n for n, card in others if card.kind == kind and card.text("text")]
        self.partners = [model.card(place) for place in random.sample(own, min(PARTNERS, len(own)))]
        built_in = [card for card in main_deck(model.header.game).cards if card.kind == kind]
        borrowed = random.sample(built_in, min(len(built_in), PARTNERS - len(self.partners)))
        self.partners += borrowed
        note = tr("This deck has few cards to go with it, so some are from the built-in deck.")
        self._note.setText(note if borrowed else "")
        self._stage.setAccessibleName(" ".join(card.spoken for card in (self.card, *self.partners)))
        self._stage.update()

    def _paint(self, canvas: Canvas, box: Box) -> None:
        top, rest = box.inset(50).cut_top(340, 40)
        paint_card(canvas, top.middle(min(top.w, 1500), top.h), self.card)
        for spot, card in zip(rest.columns(PARTNERS, 40), self.partners, strict=False):
            paint_card(canvas, spot, card)
