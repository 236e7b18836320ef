"""An open hand, as one sheet of numbered lines. Every sheet on the stage has the same type."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from gamehost.art.box import Box
from gamehost.art.canvas import STAGE_FLOOR, Canvas, faded
from gamehost.art.suggest import pictures_for
from gamehost.art.text_layout import Run, fit
from gamehost.art.theme import Typeface
from gamehost.controller.actions import Control
from gamehost.decks.deck import Card
from gamehost.games.spicey.controller.view import SpokeView
from gamehost.games.spicey.rules.records import HAND_SIZE
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.scene import Scene

_NUMBER = 40  # the side of a line's number
_ILLUSTRATED = 520  # a sheet this wide has room for pictures
_PICTURE = 76


@dataclass(frozen=True)
class Lettering:
    """A size of type, and how far it is narrowed."""

    size: float
    squeeze: float = 1.0


_LETTERINGS = (
    *map(Lettering, (46, 42, 38, 36, 34, 32, STAGE_FLOOR)),
    *(Lettering(STAGE_FLOOR, squeeze) for squeeze in (0.9, 0.8, 0.7)),
)


def _words_in(line: Box) -> Box:
    words = line.cut_left(_NUMBER, 8)[1]
    return words.cut_right(_PICTURE, 6)[1] if line.w > _ILLUSTRATED else words


def _heights(hand: Sequence[Card], sheet: Box, face: Typeface, type_: Lettering) -> list[float]:
    width = _words_in(sheet.inset(8)).w / type_.squeeze
    padding = 8 + 1.5 * (type_.size - STAGE_FLOOR)  # type grows only while the lines stay apart
    fitted = (
        fit((Run(card.text, face, ""),), width, 1e4, type_.size, type_.size, "left")
        for card in hand
    )
    return [max(_NUMBER, text.height) + padding for text in fitted]


@lru_cache(maxsize=16)
def common_lettering(hands: tuple[tuple[Card, ...], ...], sheet: Box, face: Typeface) -> Lettering:
    """The largest in which every hand fits a sheet of this size."""

    def fits(type_: Lettering) -> bool:
        return all(sum(_heights(hand, sheet, face, type_)) <= sheet.inset(8).h for hand in hands)

    return _LETTERINGS[bisect_left(_LETTERINGS[:-1], True, key=fits)]


def add_sheet(
    scene: Scene, box: Box, spoke: SpokeView, type_: Lettering, buzz: Control | None, delay: float
) -> None:
    heights, rest = _heights(spoke.hand, box, scene.theme.faces.narrow, type_), box.inset(8)
    spare = (rest.h - sum(heights)) / (HAND_SIZE if sum(heights) < rest.h else len(heights))
    lines = []
    for height in heights:
        line, rest = rest.cut_top(height + min(spare, 60))
        lines.append(line)
    rules = tuple(line.y - box.y for line in lines[1:])
    scene.add(box, _paint_paper, rules, motion=motion.deal(delay))
    for place, (line, card) in enumerate(zip(lines, spoke.hand, strict=True)):
        with_card = buzz and replace(buzz, action=replace(buzz.action, index=place))
        look = card, place + 1, spoke.player.colour, type_
        scene.add(line, _paint_line, *look, motion=motion.deal(delay), control=with_card)


def _paint_paper(canvas: Canvas, box: Box, rules: tuple[float, ...]) -> None:
    canvas.fill(box, canvas.theme.paper, pieces.RADIUS)
    for y in rules:
        canvas.fill(Box(box.x + 58, box.y + y - 1, box.w - 74, 2), faded(canvas.theme.ink, 0.12))


def _paint_line(
    canvas: Canvas, box: Box, card: Card, number: int, colour: str, type_: Lettering
) -> None:
    pieces.paint_number(canvas, box.cut_left(_NUMBER)[0], number, colour)
    if box.w > _ILLUSTRATED:
        canvas.emoji(box.cut_right(_PICTURE)[0], pictures_for(card)[0])
    words = _words_in(box)
    with canvas.saved() as painter:
        painter.translate(words.x, words.y)
        painter.scale(type_.squeeze, 1)
        wide = Box(0, 0, words.w / type_.squeeze, words.h)
        canvas.write(wide, card.text, type_.size, canvas.theme.ink)
