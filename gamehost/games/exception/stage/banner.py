"""The picked Rule, in a strip."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_card
from gamehost.base.text import tr
from gamehost.games.exception.controller.view import (
    ExceptionView,
)
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.scene import GAP, Scene


def add_rule_banner(scene: Scene, box: Box, view: ExceptionView, height: float = 130) -> Box:
    """Adds the picked Rule, and what is to be done with it. Returns the room left."""
    banner, rest = box.cut_top(height, GAP)
    if view.countdown:
        scene.dial, banner = banner.cut_right(height, GAP)
    aim, banner = banner.cut_right(min(260, banner.w / 4), 8)
    word = tr("PROVE IT!") if view.prove_it else tr("BREAK IT")
    scene.add(banner, paint_card, view.rule)
    scene.add(aim, _paint_aim, word, view.prove_it)
    return rest


def add_won_rule(scene: Scene, box: Box, view: ExceptionView) -> None:
    result, rule = box.cut_right(min(260, box.w / 4), 8)
    word = tr("PROVED!") if view.prove_it else tr("BROKEN!")
    scene.add(rule, paint_card, view.rule, motion=motion.deal(0.1))
    scene.add(result, _paint_aim, word, view.prove_it, motion=motion.stamp(0.45))


def _paint_aim(canvas: Canvas, box: Box, word: str, prove_it: bool) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.good if prove_it else theme.brand, 14)
    canvas.outline(box.inset(6), theme.paper, 3, 9)
    pieces.write_display(canvas, box.inset(18, 10), word, 60, theme.text)
