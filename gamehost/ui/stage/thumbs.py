"""Thumbs: the row of numbers by which they are counted, and how they fell."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import WHITE
from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction
from gamehost.controller.view import Player, View
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.scene import GAP, Scene

THUMBS = {True: "👍", False: "👎"}


def add_count(scene: Scene, box: Box, view: View, waiting_for: int, news: str) -> None:
    """Buttons for the host, if there are hands to count. Otherwise the room is told `news`."""
    if not scene.for_host or not waiting_for:
        words = add_pair(scene, box, box.w * 0.4)
        scene.add(words.inset(GAP, 0), _paint_question, news)
        return
    title, row = box.middle(box.w, min(box.h, 230)).cut_top(min(70, box.h * 0.36), 6)
    scene.add(title, _paint_question, tr("How many thumbs are up?"))
    row = row.middle(min(row.w, (waiting_for + 1) * (row.h + GAP)), row.h)
    for ups, cell in enumerate(row.columns(waiting_for + 1, 10)):
        control = view.control(CommonAction.COUNT, index=ups)
        scene.add(cell.square(), pieces.paint_key, str(ups), motion=motion.pop(), control=control)


def add_pair(scene: Scene, box: Box, gap: float) -> Box:
    """A thumb up and a thumb down. Returns the room between them."""
    side = min(box.h, (box.w - gap) / 2 - 2 * GAP, 300)
    left, rest = box.middle(2 * side + gap + 4 * GAP, box.h).cut_left(side)
    right, between = rest.cut_right(side)
    for cell, up in ((left, True), (right, False)):
        scene.add(cell.square().inset(side / 12), _paint_disc, up, motion=motion.pop())
    return between


def _paint_question(canvas: Canvas, box: Box, words: str) -> None:
    pieces.write_display(canvas, box, words, min(76, box.h * 0.8), canvas.theme.accent)


def _paint_disc(canvas: Canvas, box: Box, up: bool) -> None:
    canvas.oval(box, WHITE)
    canvas.oval(box.inset(6), canvas.theme.good if up else canvas.theme.bad)
    canvas.emoji(box.inset(box.w / 12), THUMBS[up])


def add_thumbs(
    scene: Scene, row: Box, known: list[tuple[Player, bool]], ups: int, total: int
) -> None:
    """Those that were only counted have no name."""
    unnamed_ups = ups - sum(up for _, up in known)
    thumbs = [*known, *((None, place < unnamed_ups) for place in range(total - len(known)))]
    for tile, thumb in zip(row.columns(total, 8), thumbs, strict=True):
        scene.add(tile, _paint_thumb, *thumb, motion=motion.stamp(0.2))


def _paint_thumb(canvas: Canvas, box: Box, voter: Player | None, up: bool) -> None:
    canvas.fill(box, canvas.theme.good if up else canvas.theme.bad, pieces.RADIUS)
    who, thumb = box.inset(6).cut_bottom(52 if voter else 0)
    canvas.emoji(thumb.middle(min(thumb.w, thumb.h * 1.12)), THUMBS[up])
    if voter and who.w > (380 if canvas.theme.high_contrast else 220):
        canvas.write(who.inset(4, 0), voter.name, 40, WHITE, align="centre")
    elif voter:
        pieces.paint_avatar(canvas, who, voter)
