import time
from functools import partial

from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QPaintEvent

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.art.picture import paint_picture
from gamehost.art.suggest import pictures_for
from gamehost.base.text import tr
from gamehost.decks.deck import Card
from gamehost.registry.game import KINDS
from gamehost.ui.editor import pixmaps
from gamehost.ui.editor.checker import BackgroundChecker
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.preview import default_text, paint_face
from gamehost.ui.tiles import TileView, write_line

_ROW, _GALLERY_TILE = (0, 52), (160, 218)
_BUDGET = 0.008  # seconds of a frame to spend on pictures that have not been painted before


class CardList(TileView[int]):
    """Cards, by their places in the deck, as a list or a gallery. Any with a problem is badged."""

    def __init__(self, model: DeckEditorModel, checker: BackgroundChecker) -> None:
        super().__init__(tr("Cards"), *_ROW)
        self._model, self._checker = model, checker
        self._gallery = False
        self._deadline = 0.0
        self._pending = QRect()  # where a picture is still to come
        self.setSelectionMode(TileView.SelectionMode.ExtendedSelection)

    def show_gallery(self, gallery: bool) -> None:
        self._gallery = gallery
        self.set_tile_size(*_GALLERY_TILE if gallery else _ROW)

    def describe(self, place: int) -> str:
        if place >= len(self._model.draft.cards):
            return ""
        card = self._model.card(place)
        words = f"{card.text} {card.question}"
        return tr("{kind}: {text}", kind=KINDS[card.kind].name, text=words).strip()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._deadline, self._pending = 0.0, QRect()
        super().paintEvent(event)
        if self._pending.isValid():
            QTimer.singleShot(0, self, partial(self.viewport().update, self._pending))

    def _draw(self, canvas: Canvas, rect: QRect, what: object, paint: Drawing, units: int) -> bool:
        """Draws a picture if it is cached or this frame has time, so that scrolling keeps up."""
        if not pixmaps.is_cached(self, what, rect.size()):
            self._deadline = self._deadline or time.monotonic() + _BUDGET
            if time.monotonic() > self._deadline:
                self._pending = self._pending.united(rect)
                return False
        pixmaps.draw(self, canvas.painter, rect, what, paint, units)
        return True

    def paint_tile(self, canvas: Canvas, rect: QRect, place: int) -> None:
        card, zoom = self._model.card(place), self.zoom
        gap = round((8 if self._gallery else 6) * zoom)
        inner = rect.adjusted(gap, gap, -gap, -gap)
        if not self._gallery:
            self._paint_row(canvas, inner, card, place)
        elif not self._draw(canvas, inner, card, partial(paint_face, card), 1050):
            canvas.fill(Box.of(inner).inset(2), KINDS[card.kind].frame.paper, 8 * zoom)
        if problems := self._checker.problems.get(place):
            error, side = any(problem.error for problem in problems), 20 * zoom
            top = inner.y() - gap / 2 if self._gallery else inner.center().y() - side / 2
            badge = Box(inner.right() - side, top, side, side)
            canvas.oval(badge, canvas.theme.bad if error else canvas.theme.accent)
            ink = "#ffffff" if error else canvas.theme.ink
            canvas.write(badge, "!", side * 0.8, ink, canvas.theme.faces.bold, "centre")

    def _paint_row(self, canvas: Canvas, rect: QRect, card: Card, place: int) -> None:
        zoom, theme, side = self.zoom, canvas.theme, rect.height()
        what = (card.kind, card.image or pictures_for(card)[0])
        icon = QRect(rect.x(), rect.y(), side, side)
        self._draw(canvas, icon, what, partial(_paint_icon, card), 100)
        flagged = round(24 * zoom) * (place in self._checker.problems)
        words = rect.adjusted(side + round(10 * zoom), 0, -flagged, 0)
        upper = words.adjusted(0, 0, 0, -round(side * 0.42))
        kind, text = KINDS[card.kind], card.text or default_text(card)
        colour = theme.text if text else theme.dim
        write_line(canvas, upper, text or tr("New card"), 17 * zoom, colour, bold=True)
        as_printed = tr("{kind} {number}", kind=kind.name, number=card.number or "").strip()
        facts = [as_printed, f"×{card.copies}" * (card.copies != 1)]
        facts += [", ".join(card.tags), card.question]
        lower = words.adjusted(0, upper.height(), 0, 0)
        write_line(canvas, lower, " · ".join(filter(None, facts)), 14 * zoom, theme.dim)


def _paint_icon(card: Card, canvas: Canvas, box: Box) -> None:
    frame = KINDS[card.kind].frame
    canvas.fill(box, frame.paper, 20)
    if card.image:
        with canvas.clipped(box.inset(3), 18):
            paint_picture(canvas, box, card, muted=False)
    else:
        canvas.emoji(box.inset(9), pictures_for(card)[0])
    canvas.outline(box, frame.back, 7, 20)
