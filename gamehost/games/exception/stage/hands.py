"""The hand of whoever pitches next: dealt out to choose from, or listed while another speaks."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, faded
from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction, Control
from gamehost.controller.view import Player
from gamehost.games.exception.controller.view import (
    ExceptionAction,
    ExceptionView,
)
from gamehost.games.exception.rules.state import HAND_SIZE
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.scene import GAP, Scene


def add_hand(scene: Scene, box: Box, view: ExceptionView) -> None:
    if view.pitcher and view.pitcher.reachable and not view.paper:
        scene.add(box, pieces.paint_choosing, view.pitcher, motion=motion.deal())
        return
    *cells, last = box.columns(2, GAP) if view.paper else box.grid(HAND_SIZE + 1, 3, GAP)
    if view.paper:
        own = view.control(CommonAction.NEXT)
        scene.deal_face_down(cells.pop(), "exception", tr("One from your hand"), 0, own)
    for place, cell in enumerate(cells):
        control = view.control(CommonAction.CARD, index=place)
        if view.hand:
            scene.deal(cell, view.hand[place], 0.05 * place, control)
        else:
            scene.deal_face_down(cell, "exception", "", 0.05 * place, control)
        scene.key_cap(cell, place + 1, 52)
    flip = view.control(ExceptionAction.FLIP)
    scene.deal_face_down(last, "exception", tr("Flip: couldn’t be any worse"), 0.25, flip)
    scene.key_cap(last, "F", 52)


def add_next_hand(scene: Scene, box: Box, view: ExceptionView, pitcher: Player) -> Box:
    """In plain words at the edge, to leave the eye on the speaker. Returns the room left."""
    if view.hand:
        panel, rest = box.cut_right(380, 24)
        heading, choices = panel.inset(10).cut_top(76, 4)
        *cells, last = choices.rows(HAND_SIZE + 1, 4)
    elif pitcher.reachable:
        panel, rest = box.cut_bottom(72, GAP)
        scene.add(panel, Canvas.fill, scene.theme.panel, pieces.RADIUS)
        scene.add(panel.inset(10, 6), _paint_next, pitcher)
        return rest
    else:
        panel, rest = box.cut_bottom(72, GAP)
        last, heading = panel.inset(10, 6).cut_right(400, GAP)
        numbers, heading = heading.cut_right(0 if view.paper else 60 * HAND_SIZE, GAP)
        cells = [] if view.paper else numbers.columns(HAND_SIZE)
    scene.add(panel, Canvas.fill, scene.theme.panel, pieces.RADIUS)
    scene.add(heading, _paint_next, pitcher)
    for place, cell in enumerate(cells):
        words = view.hand[place].text if view.hand else ""
        _add_choice(scene, cell, place + 1, words, view.control(CommonAction.CARD, index=place))
    if flip := view.control(ExceptionAction.FLIP):
        _add_choice(scene, last, "F", flip.label, flip)
    return rest


def _paint_next(canvas: Canvas, box: Box, pitcher: Player) -> None:
    face, words = box.cut_left(52, 12)
    pieces.paint_avatar(canvas, face, pitcher)
    canvas.write(words, tr("Up next: {name}", name=pitcher.name), 34)


def _add_choice(
    scene: Scene, box: Box, key: str | int, words: str, control: Control | None
) -> None:
    scene.add(box, _paint_choice, words, control=control)
    scene.key_cap(box.middle(box.w, 60).moved(-4, 0), key, 40)


def _paint_choice(canvas: Canvas, box: Box, words: str) -> None:
    if words:
        canvas.fill(box, faded(canvas.theme.raised, 0.3), 8)
        pieces.paint_label(canvas, box.cut_left(58)[1].cut_right(6)[1], words, 34)
