"""The current card as the room will see it, and as it will print."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gamehost.art.background import paint_background
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_back, paint_card
from gamehost.art.theme import theme_for
from gamehost.audio.narrator import Utterance
from gamehost.controller.controller import Services
from gamehost.decks.deck import Card
from gamehost.printing.face import paint_poker_face
from gamehost.ui import kit
from gamehost.ui.editor import pixmaps
from gamehost.ui.editor.fields import small_button
from gamehost.ui.editor.model import DeckEditorModel

_POKER = 63.5 / 88.9


class Stage(QWidget):
    """Something painted in a game's room, on a canvas `units` high."""

    def __init__(self, game: str, paint: Callable[[Canvas, Box], None], units: float) -> None:
        super().__init__()
        self._game, self._paint, self._units = game, paint, units

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_for(self._game, kit.theme_of(self).high_contrast)

        def room(canvas: Canvas, box: Box) -> None:
            with canvas.clipped(box, 12 * box.h / self.height()):
                paint_background(Canvas(canvas.painter, theme), box)

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmaps.painted(self, theme, self.size(), room, 1080))
        kit.paint_on(
            self, lambda canvas, box: self._paint(Canvas(canvas.painter, theme), box), self._units
        )


def paint_poker_back(card: Card, canvas: Canvas, box: Box) -> None:
    height = min(box.h, box.w / _POKER)
    paint_back(canvas, box.middle(height * _POKER, height), card)


def hear(services: Services, *cards: Card) -> str:
    """Says why not, if nothing can be heard."""
    words = " ".join(
        card.spoken or ("Prove it!" if card.kind == "prove_it" else "") for card in cards
    )
    if services.settings.muted:
        return "The voice is muted. Turn it on in Settings."
    if not words.strip():
        return "Write the card first."
    services.narrator.speak(Utterance(words, cards[0].language, chime=True))
    return ""


class Preview(QWidget):
    def __init__(
        self, services: Services, desk: DeckEditorModel, try_it: Callable[[], None]
    ) -> None:
        super().__init__()
        self._services, self._desk = services, desk
        self.card = desk.face()
        self._stage = Stage(desk.header.game, self._paint_stage, 720)
        self._face = kit.Painted(
            lambda canvas, box: paint_poker_face(canvas.painter, box.rect, self.card), 1050
        )
        self._back = kit.Painted(lambda canvas, box: paint_poker_back(self.card, canvas, box), 1050)
        self._stage.setAccessibleName("The card on the stage")
        self._face.setAccessibleName("The card on paper")
        buttons = (
            small_button("Hear it", self._hear, "Ctrl+R"),
            small_button("Try it", try_it, "Ctrl+T"),
        )
        self.setLayout(
            kit.column(
                kit.row(
                    kit.label("On the stage", "heading", wrap=False), kit.STRETCH, *buttons, gap=5
                ),
                (self._stage, 47),
                kit.label("On paper", "heading"),
                (kit.row((self._face, 1), (self._back, 1)), 53),
                gap=8,
            )
        )
        desk.changed.connect(self._refresh)
        desk.moved.connect(self._refresh)

    def _refresh(self) -> None:
        before, self.card = self.card, self._desk.face()
        self._stage.update()
        self._face.update()
        if (before.kind, before.accent, before.back) != (
            self.card.kind,
            self.card.accent,
            self.card.back,
        ):
            self._back.update()

    def _paint_stage(self, canvas: Canvas, box: Box) -> None:
        room = box.inset(48)
        paint_card(canvas, room.middle(min(room.w, 1500), min(room.h, room.w / 1.9)), self.card)

    def _hear(self) -> None:
        if trouble := hear(self._services, self.card):
            self._desk.told.emit(trouble)
