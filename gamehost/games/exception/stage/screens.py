"""The layout of each step of Exception!."""

import math
from collections.abc import Callable
from enum import StrEnum

from gamehost.art.box import Box
from gamehost.art.canvas import STAGE_FLOOR
from gamehost.art.card import is_wide
from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction
from gamehost.controller.view import CommonStep
from gamehost.decks.deck import Card
from gamehost.games.exception.controller.view import (
    ExceptionAction,
    ExceptionView,
    Step,
)
from gamehost.games.exception.stage.banner import add_rule_banner
from gamehost.games.exception.stage.hands import add_hand
from gamehost.games.exception.stage.pitch import add_pitch
from gamehost.games.exception.stage.scoreboard import add_scoreboard
from gamehost.games.exception.stage.win import add_win
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.chrome import add_chrome
from gamehost.ui.stage.front_page import add_front_page
from gamehost.ui.stage.scene import GAP, Scene


def compose(scene: Scene, view: ExceptionView) -> None:
    name = tr("Prove it! round") if view.prove_it else tr("Round {number}", number=view.round)
    title = tr("{round} · first to {target}", round=name, target=view.target)
    add_chrome(scene, view, tr("Game over") if view.front_page else title)
    if view.front_page:
        add_front_page(scene, view.front_page)
    else:
        _SCREENS[view.step](scene, view)


def _side_by_side(box: Box, count: int) -> list[Box]:
    columns = count if count <= 4 else math.ceil(count / 2)
    return box.middle(min(box.w, 540 * columns), box.h).grid(count, columns, GAP)


def _draw(scene: Scene, view: ExceptionView) -> None:
    title, rest = scene.body.inset(10).cut_top(110, GAP)
    scene.add(title, pieces.paint_title, tr("WHO GOES FIRST?"), "", 96)
    for place, cell in enumerate(_side_by_side(rest, len(view.pitches))):
        drawn, (plate, card) = view.pitches[place], cell.cut_bottom(56, 6)
        scene.turn_up(card, drawn.card, 0.1 + 0.1 * place)
        words = tr("{name} starts", name=drawn.player.name) if drawn.player == view.focus else ""
        scene.add(plate, pieces.paint_nameplate, drawn.player, "", words)
        if drawn.player == view.focus:
            scene.add(cell.inset(-9), pieces.paint_highlight, motion=motion.pop(1.2))


def _pick(scene: Scene, view: ExceptionView) -> None:
    main, _ = add_scoreboard(scene, view)
    if view.prove_it:
        banner, main = main.cut_top(180, GAP)
        stamp, banner = banner.cut_right(min(420, banner.w * 0.36), 8)
        scene.turn_up(banner, Card("prove_it"))
        scene.add(
            stamp, pieces.paint_stamp, tr("PROVE IT!"), scene.theme.good, motion=motion.stamp(0.3)
        )
    if not view.table:
        _add_paper_table(scene, main, view)
    for place, (cell, rule) in enumerate(zip(main.grid(4, 2, GAP), view.table, strict=False)):
        scene.deal(cell, rule, 0.06 * place, view.control(ExceptionAction.RULE, index=place))
        scene.key_cap(cell, place + 1)
        if scene.for_host and (swap := view.control(CommonAction.SWAP, index=place)):
            key = pieces.key_width(swap.key, 38, scene.theme)
            width = max(190, key + 26 + pieces.least_width(tr("Swap"), scene.theme))
            corner = Box(cell.right - 10 - width, cell.y + 10, width, 52)
            if is_wide(cell, STAGE_FLOOR):  # the picture is at the side: keep the words clear
                corner = Box(cell.x + 10, cell.bottom - 62, width, 52)
            look = tr("Swap"), swap.key, scene.theme.panel, scene.theme.text
            scene.add(corner, pieces.paint_button, *look, control=swap)


def _add_paper_table(scene: Scene, box: Box, view: ExceptionView) -> None:
    if proof := view.control(ExceptionAction.PROVE_IT):
        row, box = box.cut_bottom(96, GAP)
        scene.button(row, proof, scene.theme.good)
    scene.deal(box, Card("rule", tr("The four Rules are on the table."), art="📜🦉"))


def _reading(scene: Scene, view: ExceptionView) -> None:
    main, _ = add_scoreboard(scene, view)
    if view.rule:
        scene.deal(main, view.rule)


def _choose(scene: Scene, view: ExceptionView) -> None:
    main, _ = add_scoreboard(scene, view)
    add_hand(scene, add_rule_banner(scene, main, view), view)


def _award(scene: Scene, view: ExceptionView) -> None:
    cells = _side_by_side(add_rule_banner(scene, scene.body, view, 110), len(view.pitches))
    for place, (cell, pitch) in enumerate(zip(cells, view.pitches, strict=True)):
        control = view.control(ExceptionAction.AWARD, pitch.player.name)
        plate, card = cell.cut_bottom(56, 6)
        scene.deal(card, pitch.card, 0.06 * place, control)
        scene.key_cap(card, place + 1, 52)
        scene.add(plate, pieces.paint_nameplate, pitch.player, control=control)


_SCREENS: dict[StrEnum, Callable[[Scene, ExceptionView], None]] = {
    Step.DRAW: _draw,
    Step.PICK: _pick,
    CommonStep.READING: _reading,
    Step.CHOOSE: _choose,
    Step.ARGUE: add_pitch,
    Step.AWARD: _award,
    Step.AWARDED: add_win,
}
