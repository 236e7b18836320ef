"""A tuck box to cut out and fold. A deck too thick for one page gets several."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import colours_of
from gamehost.art.openmoji import file_of
from gamehost.art.picture import rays, stripes
from gamehost.art.text_layout import Run
from gamehost.base.text import Joined, tr
from gamehost.decks.deck import Card, Deck
from gamehost.printing.credits import credit_line
from gamehost.printing.options import MM, PT, Ink, Options
from gamehost.printing.page import FACES, INK, Page
from gamehost.registry.game import GAMES

_SLACK, _TONGUE, _GLUE, _MARGIN, _THINNEST = 1.5 * MM, 13 * MM, 10 * MM, 7 * MM, 6 * MM


@dataclass(frozen=True)
class Net:
    """A box laid flat: its four walls, from the left. Both lids hinge on the back."""

    back: Box
    left: Box
    front: Box
    right: Box

    @classmethod
    def on(cls, page: Box, width: float, height: float, depth: float) -> "Net":
        back, rest = page.middle(2 * (width + depth), height).moved(_GLUE / 2, 0).cut_left(width)
        left, rest = rest.cut_left(depth)
        return cls(back, left, *rest.cut_left(width))

    def outline(self) -> QPainterPath:
        back, depth = self.back, self.left.w
        edges = []
        for y, out in ((back.y, -1), (back.bottom, 1)):
            lid, tip = y + out * depth, y + out * (depth + _TONGUE)
            edge = [(back.x - _GLUE, y - out * 4 * MM), (back.x, y), (back.x, lid)]
            edge += [(back.x + 4 * MM, tip), (back.right - 4 * MM, tip), (back.right, lid)]
            for side in (self.left, self.right):
                flap, taper = y + out * min(depth, 16 * MM), depth * 0.15
                edge += [(side.x, y), (side.x + taper, flap), (side.right - taper, flap)]
                edge.append((side.right, y))
            edges.append([QPointF(*point) for point in edge])
        shape, thumb = QPainterPath(), QPainterPath()
        shape.addPolygon(QPolygonF([*edges[0], *reversed(edges[1]), edges[0][0]]))
        thumb.addEllipse(QPointF(self.front.centre.x(), back.y), 8 * MM, 7 * MM)
        return shape.subtracted(thumb)

    def folds(self) -> list[QLineF]:
        back, depth = self.back, self.left.w
        lines = [QLineF(w.x, w.y, w.x, w.bottom) for w in (back, self.left, self.front, self.right)]
        for wall in (back, self.left, self.right, back.inset(0, -depth)):
            lines += [QLineF(wall.x, y, wall.right, y) for y in (wall.y, wall.bottom)]
        return lines


def box_pages(deck: Deck, count: int, options: Options) -> list[Page]:
    paper, card = options.paper, options.size
    page = Box(0, 0, paper.height, paper.width)
    width, height, room = card.width + _SLACK, card.height + _SLACK, page.inset(_MARGIN)
    deepest = min((room.h - height) / 2 - _TONGUE, (room.w - _GLUE) / 2 - width)
    boxes = math.ceil(count / int((deepest - _SLACK) / (options.thickness * MM)))
    pages = []
    for number in range(1, boxes + 1):
        holds = math.ceil(count / boxes)
        net = Net.on(page, width, height, max(_THINNEST, holds * options.thickness * MM + _SLACK))
        label = tr("Box {number} of {total}", number=number, total=boxes) if boxes > 1 else ""
        drawing = partial(_draw, net, deck, label, holds, options.ink)
        pages.append(Page(page, drawing, tr("Tuck box")))
    return pages


def _draw(
    net: Net, deck: Deck, label: str, holds: int, ink: Ink, canvas: Canvas, page: Box
) -> None:
    frame = colours_of(Card(GAMES[deck.game].kind_keys[0], accent=deck.accent))
    outline, colour = net.outline(), frame.paper if ink is Ink.COLOUR else frame.accent
    if ink is Ink.COLOUR:
        with canvas.saved() as painter:
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            canvas.fill(page.cut_left(net.back.x)[1], frame.accent)  # glue holds best on bare paper
            with canvas.clipped(net.front):
                (stripes if frame.formal else rays)(canvas, net.front, frame.back)
    title, rest = net.front.inset(4 * MM, 8 * MM).cut_top(net.front.h * 0.2)
    name, middle = rest.cut_bottom(net.front.h * 0.16)
    canvas.write(title, GAMES[deck.game].title, title.h * 0.7, colour, FACES.display, "centre")
    canvas.write(name, deck.name, name.h * 0.4, colour, align="centre")
    if ink is not Ink.TEXT:
        badge = middle.inset(2 * MM).square()
        canvas.oval(badge, frame.paper)
        canvas.emoji(badge.inset(badge.w * 0.1), deck.back if file_of(deck.back) else frame.emblem)
    spine = "  ·  ".join(filter(None, [deck.name, label]))
    for side, degrees in ((net.left, -90), (net.right, 90)):
        with canvas.turned(side, degrees):
            room = side.middle(side.h - 8 * MM, side.w - MM)
            canvas.write(room, spine, 16 * PT, colour, FACES.display, "centre")
    small_print, blurb = net.back.inset(5 * MM).cut_bottom(net.back.h * 0.24)
    about = [Run(deck.name, FACES.display, colour, 1.5), Run(deck.description, FACES.plain, colour)]
    canvas.write_runs(blurb, about, 11 * PT, "centre")
    canvas.write(small_print, credit_line([deck]), 7 * PT, colour, align="centre")
    _paint_guides(canvas, net, outline, holds)


def _paint_guides(canvas: Canvas, net: Net, outline: QPainterPath, holds: int) -> None:
    canvas.stroking(INK, 3).drawPath(outline)
    canvas.dashing(INK, 2).drawLines(net.folds())
    tab = Box(net.back.x - _GLUE, net.back.y, _GLUE, net.back.h)
    with canvas.turned(tab, -90):
        canvas.write(tab.middle(tab.h, tab.w), tr("Glue"), 10 * PT, INK, align="centre")
    size = tr("Holds {cards}, and is {depth:.1f} mm deep.", cards=holds, depth=net.left.w / MM)
    steps = tr("Cut on the solid line, fold on the dashes, and glue the tab inside the far wall.")
    room = Box(net.front.x + 3 * MM, net.front.bottom + MM, net.front.w - 6 * MM, 17 * MM)
    canvas.write(room, str(Joined([size, steps])), 9 * PT, INK, align="centre")
