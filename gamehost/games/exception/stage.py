"""The layout of each step of Exception!."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from gamehost.art.box import Box
from gamehost.art.canvas import STAGE_FLOOR, Canvas
from gamehost.art.card import is_wide, paint_card
from gamehost.art.suggest import pictures_for
from gamehost.base.text import Text, tr, tr_plural
from gamehost.controller.actions import CommonAction
from gamehost.controller.view import CommonStep, Tally
from gamehost.decks.deck import Card
from gamehost.games.exception.cards import RULE
from gamehost.games.exception.controller.view import (
    ExceptionAction,
    ExceptionView,
    MemberView,
    Role,
    Step,
)
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.chrome import add_chrome, add_flying_point
from gamehost.ui.stage.front_page import add_front_page
from gamehost.ui.stage.scene import GAP, Scene

_ROLES = {
    Role.ACTIVE: Text("JUDGING"),
    Role.PITCHING: Text("PITCHING"),
    Role.PITCHED: Text("pitched"),
}
_POINT_LANDS = 1.1


def compose(scene: Scene, view: ExceptionView) -> None:
    name = tr("Prove it! round") if view.prove_it else tr("Round {number}", number=view.round)
    title = tr("{round} · first to {target}", round=name, target=view.target)
    add_chrome(scene, view, tr("Game over") if view.front_page else title)
    if view.front_page:
        add_front_page(scene, view.front_page)
    else:
        _SCREENS[view.step](scene, view)


def _add_scoreboard(scene: Scene, view: ExceptionView) -> tuple[Box, dict[str, Box]]:
    """Adds the scoreboard. Returns the room left, and each player's row."""
    rail, main = scene.scoreboard()
    heading, rail = rail.cut_top(34, 4)
    scene.add(heading, pieces.paint_label, tr("RULES WON"))
    rows = {}
    for row, member in zip(rail.rows(len(view.members), 8), view.members, strict=True):
        rows[member.player.name] = row
        scene.add(row, _paint_member, member, view.target)
        if view.step is Step.AWARDED and member.player == view.focus:
            before = replace(member, won=member.won[:-1])
            scene.add(row, _paint_member, before, view.target, motion=motion.until(_POINT_LANDS))
    return main, rows


def _paint_member(canvas: Canvas, box: Box, member: MemberView, target: int) -> None:
    theme = canvas.theme
    _, top, bottom = pieces.paint_row(canvas, box, member.player, member.role is Role.PITCHING)
    score, name = top.cut_right(36, 4)
    canvas.write(name, member.player.name, min(48, top.h * 0.86))
    size = min(52, top.h * 0.92)
    canvas.write(score, str(len(member.won)), size, theme.accent, theme.faces.display, "right")
    role, won_rules = bottom.cut_right(124, 6)
    colour = theme.dim if member.role is Role.PITCHED else theme.accent
    canvas.write(role, str(_ROLES[member.role]) if member.role else "", 30, colour, align="right")
    for place, slot in enumerate(won_rules.columns(4, 5)[:target]):
        if place < len(member.won):
            canvas.fill(slot, RULE.frame.paper, 6)
            canvas.emoji(slot, pictures_for(member.won[place])[0])
        else:
            canvas.outline(slot, theme.dim, 1.5, 6)


def _rule_banner(scene: Scene, box: Box, view: ExceptionView, height: float = 140) -> Box:
    """Adds the picked Rule, and what is to be done with it. Returns the room left."""
    banner, rest = box.cut_top(height, GAP)
    if view.countdown:
        scene.dial, banner = banner.cut_right(height, GAP)
    aim, banner = banner.cut_right(min(260, banner.w / 4), 8)
    scene.add(banner, paint_card, view.rule)
    scene.add(aim, _paint_aim, view.prove_it)
    return rest


def _paint_aim(canvas: Canvas, box: Box, prove_it: bool) -> None:
    theme, word = canvas.theme, tr("PROVE IT!") if prove_it else tr("BREAK IT")
    canvas.fill(box, theme.good if prove_it else theme.brand, 14)
    canvas.outline(box.inset(6), theme.paper, 3, 9)
    pieces.write_display(canvas, box.inset(18, 10), word, 60, theme.text)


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
    main, _ = _add_scoreboard(scene, view)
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
            corner = Box(cell.right - 200, cell.y + 10, 190, 52)
            if is_wide(cell, STAGE_FLOOR):  # the picture is at the side: keep the words clear
                corner = Box(cell.x + 10, cell.bottom - 62, 190, 52)
            look = tr("Swap"), swap.key, scene.theme.panel, scene.theme.text
            scene.add(corner, pieces.paint_button, *look, control=swap)


def _add_paper_table(scene: Scene, box: Box, view: ExceptionView) -> None:
    if proof := view.control(ExceptionAction.PROVE_IT):
        row, box = box.cut_bottom(96, GAP)
        scene.button(row, proof, scene.theme.good)
    scene.deal(box, Card("rule", tr("The four Rules are on the table."), art="📜🦉"))


def _reading(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    if view.rule:
        scene.deal(main, view.rule)


def _add_hand(scene: Scene, box: Box, view: ExceptionView) -> None:
    *cells, last = box.columns(2, GAP) if view.paper else box.grid(6, 3, GAP)
    if view.paper:
        own = view.control(CommonAction.NEXT)
        scene.deal_face_down(cells.pop(), "exception", tr("One from your hand"), 0, own)
    for place, cell in enumerate(cells):
        _deal_held(scene, cell, view, place)
        scene.key_cap(cell, place + 1, 52)
    flip = view.control(ExceptionAction.FLIP)
    scene.deal_face_down(last, "exception", tr("Couldn’t be any worse"), 0.25, flip)
    scene.key_cap(last, "F", 52)


def _add_small_hand(scene: Scene, box: Box, view: ExceptionView) -> None:
    *cells, last = box.columns(2, GAP) if view.paper else box.grid(6, 3, 8)
    if view.paper:
        scene.add(cells.pop(), pieces.paint_label, tr("Play a card, or:"), 40, "right")
    for place, cell in enumerate(cells):
        key, card = cell.cut_left(52)
        scene.key_cap(key.middle(52, 46).moved(-10, -10), place + 1, 46)
        _deal_held(scene, card, view, place)
    if flip := view.control(ExceptionAction.FLIP):
        scene.button(last, flip, scene.theme.panel)


def _deal_held(scene: Scene, box: Box, view: ExceptionView, place: int) -> None:
    control = view.control(CommonAction.CARD, index=place)
    if view.hand:
        scene.deal(box, view.hand[place], 0.05 * place, control)
    else:
        scene.deal_face_down(box, "exception", "", 0.05 * place, control)


def _choose(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    _add_hand(scene, _rule_banner(scene, main, view), view)


def _argue(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    main, pitch = _rule_banner(scene, main, view), view.pitches[-1]
    if view.pitcher:
        hand, main = main.cut_bottom(116 if view.paper else 190, GAP)
        label, hand = hand.cut_top(36, 4)
        scene.add(label, pieces.paint_label, tr("Up next: {name}", name=view.pitcher.name), 32)
        _add_small_hand(scene, hand, view)
    plate, card = main.cut_bottom(64, 8)
    if pitch.flipped:
        scene.turn_up(card, pitch.card, 0.35)
    else:
        scene.deal(card, pitch.card)
    words = tr("{name} flipped this one, unseen", name=pitch.player.name) if pitch.flipped else ""
    scene.add(plate, pieces.paint_nameplate, pitch.player, "", words)


def _award(scene: Scene, view: ExceptionView) -> None:
    cells = _side_by_side(_rule_banner(scene, scene.body, view, 110), len(view.pitches))
    for place, (cell, pitch) in enumerate(zip(cells, view.pitches, strict=True)):
        control = view.control(ExceptionAction.AWARD, pitch.player.name)
        plate, card = cell.cut_bottom(56, 6)
        scene.deal(card, pitch.card, 0.06 * place, control)
        scene.add(plate, pieces.paint_nameplate, pitch.player, str(place + 1), control=control)


def _awarded(scene: Scene, view: ExceptionView) -> None:
    main, rows = _add_scoreboard(scene, view)
    pitch = next(pitch for pitch in view.pitches if pitch.player == view.focus)
    won = next(member.won for member in view.members if member.player == view.focus)
    title, main = main.cut_top(130, GAP)
    headline = tr("{name} wins it", name=pitch.player.name)
    scene.add(title, pieces.paint_title, headline, "", 110, motion=motion.pop())
    if view.audience_votes:
        strip, main = main.cut_bottom(pieces.POLL_HEIGHT, 10)
        scene.add(strip, _paint_favourite, view.audience_votes, motion=motion.deal(_POINT_LANDS))
    card, won_rules = main.cut_left(main.w * 0.4, GAP)
    scene.deal(card, pitch.card)
    slots = won_rules.rows(view.target, 10)
    for place, slot in enumerate(slots):
        if place < len(won):
            newest = motion.stamp(0.3) if place == len(won) - 1 else None
            scene.add(slot, paint_card, won[place], motion=newest)
        else:
            scene.add(slot, _paint_empty_slot, place + 1)
    add_flying_point(scene, slots[len(won) - 1], rows[pitch.player.name], "📜", _POINT_LANDS)


def _paint_favourite(canvas: Canvas, box: Box, tally: Tally) -> None:
    most, total = max(votes for _, votes in tally), sum(votes for _, votes in tally)
    names = [name for name, votes in tally if votes == most]
    words = tr("chose {name}: {votes} of {total}", name=names[0], votes=most, total=total)
    if len(names) > 1:
        words = tr_plural("was split {count} way", "was split {count} ways", len(names))
    canvas.write(pieces.paint_poll_strip(canvas, box), words, 38)


def _paint_empty_slot(canvas: Canvas, box: Box, number: int) -> None:
    canvas.fill(box, canvas.theme.panel, 14)
    canvas.write(box, tr("Rule {number}", number=number), 40, canvas.theme.dim, align="centre")


_SCREENS: dict[StrEnum, Callable[[Scene, ExceptionView], None]] = {
    Step.DRAW: _draw,
    Step.PICK: _pick,
    CommonStep.READING: _reading,
    Step.CHOOSE: _choose,
    Step.ARGUE: _argue,
    Step.AWARD: _award,
    Step.AWARDED: _awarded,
}
