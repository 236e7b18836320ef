"""The one card painter. The box's shape chooses the layout: tall, wide, or a strip."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtGui import QColor

from gamehost.art import openmoji
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, faded
from gamehost.art.picture import paint_picture, rays, stripes
from gamehost.art.text_layout import Align, Fitted, Run, fit, width_of
from gamehost.art.theme import WHITE, Theme, Typeface, contrast
from gamehost.decks.deck import Card
from gamehost.registry.card_kind import CardFrame
from gamehost.registry.game import KINDS


@dataclass(frozen=True)
class CardLayout:
    """Where a card's picture, the tag naming its kind, and its words go."""

    picture: Box | None
    tag: Box | None
    words: Box
    runs: tuple[Run, ...]
    size: float
    align: Align

    def fitted(self, floor: float) -> Fitted:
        return fit(self.runs, self.words.w, self.words.h, max(self.size, floor), floor, self.align)


def colours_of(card: Card) -> CardFrame:
    """The kind's frame with the deck's accent, darkened until it contrasts with the paper."""
    frame = KINDS[card.kind].frame
    if not card.accent:
        return frame
    accent = QColor(card.accent)
    while contrast(accent, QColor(frame.paper)) < 4.5:
        accent = accent.darker(110)
    return replace(frame, accent=accent.name(), back=accent.lighter(118).name())


def _frame(card: Card, theme: Theme) -> CardFrame:
    if theme.high_contrast:
        frame = KINDS[card.kind].frame
        return replace(frame, paper=WHITE, ink="#000000", accent="#000000", formal=False)
    return colours_of(card)


def back_of(card: Card) -> Card:
    """A card with only what its back shows, so that cards with the same back are equal."""
    kind = KINDS[card.kind].hidden_among or card.kind
    return Card(kind, accent=card.accent, back=card.back if openmoji.file_of(card.back) else "")


def runs_of(
    card: Card, frame: CardFrame, face: Typeface, theme: Theme, aside: bool
) -> tuple[Run, ...]:
    """The card's words. With no `aside`, its small print is left out."""
    text, flavor = card.text, card.flavor
    if default := KINDS[card.kind].default_words:
        text, flavor = text or str(default.text), flavor or str(default.flavor)
        face = theme.faces.display
    runs = (
        Run(text, face, frame.ink),
        Run(card.question, face, frame.accent),
        Run(flavor if aside else "", theme.faces.aside, frame.accent, ratio=0.6),
    )
    return tuple(run for run in runs if run.text)


def _radius(box: Box) -> float:
    return min(26, 6 + min(box.w, box.h) * 0.045)


def is_wide(box: Box, floor: float) -> bool:
    """Whether the picture goes beside the words rather than above them."""
    return box.w > 1.25 * box.h and box.w > 17 * floor


def _layout(box: Box, card: Card, theme: Theme, floor: float) -> CardLayout:
    frame, faces, unit = _frame(card, theme), theme.faces, floor / 30
    picture: Box | None
    align: Align
    if box.h < 250 * unit and box.w > 2 * box.h:
        slim = box.h < 150 * unit
        picture, words = box.cut_left(box.h if slim else box.h * 1.2)
        if words.w < 330 * unit:
            picture, words = None, box
        words = words.inset(10 * unit if picture is None else 18 * unit, 1 if slim else 12 * unit)
        size, tagged, align = 54 * unit if not slim else 46 * unit, False, "left"
    elif is_wide(box, floor):
        picture, words = box.cut_left(min(box.w * 0.42, box.h * 1.1))
        words = words.inset(min(box.w * 0.035, 40 * unit), min(box.h * 0.06, 36 * unit))
        size, tagged, align = min(box.h * 0.2, 96 * unit), box.h > 380 * unit, "left"
    else:
        picture, words = box.cut_top(box.h * (0.44 if box.h > 420 * unit else 0.36))
        words = words.inset(max(14 * unit, box.w * 0.05), max(10 * unit, box.h * 0.03))
        size, tagged, align = min(box.w * 0.16, 84 * unit), box.h > 480 * unit, "centre"
    tag = None
    if tagged and not KINDS[card.kind].default_words:  # such words already name the kind
        if align == "left":
            tag, words = words.cut_top(50 * unit, 10 * unit)
        else:  # it straddles the picture's edge
            edge = box.y + (picture.h if picture else 0)
            tag = Box(words.x, edge - 24 * unit, words.w, 46 * unit)
            words = words.cut_top(12 * unit)[1]
    roomy = words.w > 520 * unit and words.h > 230 * unit
    face = faces.bold if roomy else faces.narrow
    runs = runs_of(card, frame, face, theme, aside=words.h > 100 * unit)
    return CardLayout(picture, tag, words, runs, size, align)


def fit_card(box: Box, card: Card, theme: Theme, floor: float) -> Fitted:
    """How the card's words would come out, without painting them."""
    return _layout(box, card, theme, floor).fitted(floor)


def paint_card(canvas: Canvas, box: Box, card: Card) -> None:
    paint_laid_out(canvas, box, card, _layout(box, card, canvas.theme, canvas.floor))


def paint_laid_out(
    canvas: Canvas,
    box: Box,
    card: Card,
    layout: CardLayout,
    illustrate: Callable[[Canvas, Box, Card, bool], None] = paint_picture,
) -> None:
    """Paints the card in the given layout. Printing has its own."""
    frame, radius = _frame(card, canvas.theme), _radius(box)
    edge = radius / 4
    canvas.fill(box, frame.paper, radius)
    if layout.picture:
        with canvas.clipped(box.inset(edge / 2), radius - edge / 2):
            illustrate(canvas, layout.picture, card, frame.formal)
    canvas.outline(box, frame.paper, edge, radius)  # also hides the clip's jagged corners
    if frame.formal and box.h > 4 * canvas.floor:
        canvas.outline(box.inset(edge), frame.accent, edge / 2.5, radius - edge)
    if layout.tag:
        _paint_tag(canvas, layout.tag, str(KINDS[card.kind].name).upper(), frame, layout.align)
    canvas.write_runs(layout.words, layout.runs, layout.size, layout.align)


def _paint_tag(canvas: Canvas, row: Box, name: str, frame: CardFrame, align: Align) -> None:
    face, size = canvas.theme.faces.display, row.h * 0.68
    width = min(row.w, width_of(name, face, size) + row.h)
    tag = row.cut_left(width)[0] if align == "left" else row.middle(width, row.h)
    if frame.formal:
        canvas.fill(tag, frame.accent, tag.h / 2)
    else:
        top = (tag.x + tag.h / 5, tag.y), (tag.right, tag.y)
        bottom = (tag.right - tag.h / 5, tag.bottom), (tag.x, tag.bottom)
        canvas.polygon([*top, *bottom], frame.accent)
    canvas.write(tag.inset(tag.h / 4, 0), name, size, WHITE, face, "centre")


def paint_back(canvas: Canvas, box: Box, card: Card, caption: str = "") -> None:
    back = back_of(card)
    frame, radius = colours_of(back), _radius(box)
    canvas.fill(box, frame.accent, radius)
    with canvas.clipped(box.inset(radius / 8), radius):
        (stripes if frame.formal else rays)(canvas, box, frame.back)
    canvas.outline(box, frame.paper, radius / 4, radius)
    canvas.outline(box.inset(radius * 0.6), faded(frame.paper, 0.5), radius / 10, radius / 2)
    face = box.inset(radius)
    if caption:
        band, face = face.cut_bottom(max(face.h * 0.3, canvas.floor * 1.4))
        canvas.fill(band, frame.paper, radius / 2)
        display = canvas.theme.faces.display
        canvas.write(band.inset(6, 2), caption, canvas.floor * 1.4, frame.ink, display, "centre")
    badge = face.middle(min(face.w * 0.7, face.h * 0.86))
    canvas.oval(badge, frame.paper)
    canvas.emoji(badge.inset(badge.w * 0.1), back.back or frame.emblem)
