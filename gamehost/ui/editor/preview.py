"""The current card as the room will see it, and as it will print."""

from operator import attrgetter

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gamehost.art.background import paint_background
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.art.card import paint_back, paint_card
from gamehost.art.theme import theme_for
from gamehost.audio.narrator import Utterance
from gamehost.base.text import tr
from gamehost.controller.services import Services
from gamehost.decks.deck import Card
from gamehost.printing.face import paint_poker_face
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.editor import pixmaps
from gamehost.ui.editor.fields import small_button
from gamehost.ui.editor.model import DeckEditorModel

_POKER = 63.5 / 88.9
_back_of = attrgetter("kind", "accent", "back")  # all that a card's back depends on


class StagePreview(QWidget):
    """A widget that paints over a game's stage background, on a canvas `units` high."""

    def __init__(self, game: str, paint: Drawing, units: float) -> None:
        super().__init__()
        self._game, self._paint, self._units = game, paint, units

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self._game, kit.theme_of(self).high_contrast)

        def background(canvas: Canvas, box: Box) -> None:
            with canvas.clipped(box, 12 * box.h / self.height()):
                paint_background(Canvas(canvas.painter, theme), box)

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmaps.painted(self, theme, self.size(), background, 1080))
        kit.paint_on(
            self, lambda canvas, box: self._paint(Canvas(canvas.painter, theme), box), self._units
        )


def paint_face(card: Card, canvas: Canvas, box: Box) -> None:
    paint_poker_face(canvas.painter, box.rect, card)


def paint_poker_back(card: Card, canvas: Canvas, box: Box) -> None:
    height = min(box.h, box.w / _POKER)
    paint_back(canvas, box.middle(height * _POKER, height), card)


def default_text(card: Card) -> str:
    return str(words.text) if (words := KINDS[card.kind].default_words) else ""


def hear(services: Services, *cards: Card) -> str:
    """Reads cards aloud. Returns the reason if nothing can be heard."""
    words = " ".join(card.spoken or default_text(card) for card in cards)
    if services.settings.muted:
        return tr("The voice is muted. Turn it on in Settings.")
    if not words.strip():
        return tr("Write the card first.")
    services.narrator.speak(Utterance(words, cards[0].language, chime=True))
    return ""


class Preview(QWidget):
    """The deck page's right column: the current card on the stage and on paper."""

    try_wanted = Signal()

    def __init__(self, services: Services, model: DeckEditorModel) -> None:
        super().__init__()
        self._services, self._model, self.card = services, model, model.card()
        self._stage = StagePreview(model.header.game, self._paint_stage, 720)
        self._face = kit.Painted(lambda canvas, box: paint_face(self.card, canvas, box), 1050)
        self._back = kit.Painted(lambda canvas, box: paint_poker_back(self.card, canvas, box), 1050)
        self._stage.setAccessibleName(tr("The card on the stage"))
        self._face.setAccessibleName(tr("The card on paper"))
        heading = kit.row(
            kit.label(tr("On the stage"), "heading", wrap=False),
            kit.STRETCH,
            small_button(tr("Hear it"), self._hear, "Ctrl+R"),
            small_button(tr("Try it"), self.try_wanted.emit, "Ctrl+T"),
            gap=5,
        )
        paper = kit.row((self._face, 1), (self._back, 1))
        on_paper = kit.label(tr("On paper"), "heading")
        self.setLayout(kit.column(heading, (self._stage, 47), on_paper, (paper, 53), gap=8))
        model.changed.connect(self._refresh)
        model.selection_changed.connect(self._refresh)

    def _refresh(self) -> None:
        before, self.card = self.card, self._model.card()
        self._stage.update()
        self._face.update()
        if _back_of(before) != _back_of(self.card):
            self._back.update()

    def _paint_stage(self, canvas: Canvas, box: Box) -> None:
        room = box.inset(48)
        paint_card(canvas, room.middle(min(room.w, 1500), min(room.h, room.w / 1.9)), self.card)

    def _hear(self) -> None:
        if reason := hear(self._services, self.card):
            self._model.message.emit(reason)
