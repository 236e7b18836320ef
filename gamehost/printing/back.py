"""A printed card's back. It has no border, which would show up a printer's drift."""

from functools import partial

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, faded
from gamehost.art.card import back_of, colours_of
from gamehost.art.picture import rays, stripes
from gamehost.decks.deck import Card
from gamehost.printing.options import Ink
from gamehost.printing.page import FACES
from gamehost.registry.game import KINDS, game_of


def paint_reverse(canvas: Canvas, box: Box, card: Card, ink: Ink, bleed: float = 0) -> None:
    look = (back_of(card), ink, bleed)
    canvas.stamp(("back", *look), box, partial(_draw, *look))


def _draw(back: Card, ink: Ink, bleed: float, canvas: Canvas, box: Box) -> None:
    frame, whole, unit = colours_of(back), box.inset(-bleed), box.w / 750
    colour = frame.paper if ink is Ink.COLOUR else frame.accent
    badge = box.middle((400 if ink is Ink.COLOUR else 320) * unit)
    if ink is Ink.COLOUR:
        with canvas.clipped(whole):
            canvas.fill(whole, frame.accent)
            (stripes if frame.formal else rays)(canvas, whole, frame.back)
        canvas.oval(badge.inset(-22 * unit), faded(frame.paper, 0.3))
        canvas.oval(badge, frame.paper)
    if ink is Ink.TEXT:
        badge = box.middle(0)
    else:
        canvas.emoji(badge.inset(badge.w * 0.1), back.back or frame.emblem)
    line, gap = box.middle(box.w * 0.76, 130 * unit), badge.h * 0.58 + 65 * unit
    game, name = game_of(back.kind).title, str(KINDS[back.kind].name).upper()
    canvas.write(line.moved(0, -gap), game, 72 * unit, colour, FACES.narrow, "centre")
    canvas.write(line.moved(0, gap), name, 120 * unit, colour, FACES.display, "centre")
