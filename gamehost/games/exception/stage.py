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
from gamehost.ui.stage import motion
from gamehost.ui.stage.audience_poll import POLL_HEIGHT, paint_poll_strip
from gamehost.ui.stage.chrome import add_chrome, add_flying_point, add_key
from gamehost.ui.stage.front_page import add_front_page
from gamehost.ui.stage.pieces import (
    paint_button,
    paint_highlight,
    paint_label,
    paint_nameplate,
    paint_row,
    paint_stamp,
    paint_title,
)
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
    scene.add(heading, paint_label, tr("RULES WON"))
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
    _, top, bottom = paint_row(canvas, box, member.player, member.role is Role.PITCHING)
    score, name = top.cut_right(36, 4)
    canvas.write(name, member.player.name, min(48, top.h * 0.86))
    canvas.write(
        score,
        str(len(member.won)),
        min(52, top.h * 0.92),
        theme.accent,
        theme.faces.display,
        "right",
    )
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
    word, colour = (
        (tr("PROVE IT!"), scene.theme.good)
        if view.prove_it
        else (tr("BREAK IT"), scene.theme.brand)
    )
    scene.add(aim, _paint_aim, word, colour)
    return rest


def _paint_aim(canvas: Canvas, box: Box, word: str, colour: str) -> None:
    canvas.fill(box, colour, 14)
    canvas.outline(box.inset(6), canvas.theme.paper, 3, 9)
    canvas.write(
        box.inset(18, 10), word, 60, canvas.theme.text, canvas.theme.faces.display, "centre"
    )


def _side_by_side(box: Box, count: int) -> list[Box]:
    columns = count if count <= 4 else math.ceil(count / 2)
    return box.middle(min(box.w, 540 * columns), box.h).grid(count, columns, GAP)


def _draw(scene: Scene, view: ExceptionView) -> None:
    title, rest = scene.body.inset(10).cut_top(110, GAP)
    scene.add(title, paint_title, tr("WHO GOES FIRST?"), "", 96)
    for place, (cell, drawn) in enumerate(
        zip(_side_by_side(rest, len(view.pitches)), view.pitches, strict=True)
    ):
        plate, card = cell.cut_bottom(56, 6)
        scene.turn_up(card, drawn.card, 0.1 + 0.1 * place)
        scene.add(
            plate,
            paint_nameplate,
            drawn.player,
            "",
            tr("{name} starts", name=drawn.player.name) if drawn.player == view.focus else "",
        )
        if drawn.player == view.focus:
            scene.add(cell.inset(-9), paint_highlight, motion=motion.pop(1.2))


def _pick(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    if view.prove_it:
        banner, main = main.cut_top(180, GAP)
        stamp, banner = banner.cut_right(min(420, banner.w * 0.36), 8)
        scene.turn_up(banner, Card("prove_it"))
        scene.add(stamp, paint_stamp, tr("PROVE IT!"), scene.theme.good, motion=motion.stamp(0.3))
    if not view.table:
        _add_paper_table(scene, main, view)
    for place, (cell, rule) in enumerate(zip(main.grid(4, 2, GAP), view.table, strict=False)):
        control, swap = (
            view.control(ExceptionAction.RULE, index=place),
            view.control(CommonAction.SWAP, index=place),
        )
        scene.deal(cell, rule, 0.06 * place, control)
        add_key(scene, cell, place + 1)
        if swap and scene.for_host:
            theme = scene.theme
            corner = Box(cell.right - 152, cell.y + 10, 142, 52)
            if is_wide(
                cell, STAGE_FLOOR
            ):  # the picture is at the side, and the words must stay clear
                corner = Box(cell.x + 10, cell.bottom - 62, 142, 52)
            scene.add(
                corner, paint_button, tr("Swap"), swap.key, theme.panel, theme.text, control=swap
            )


def _add_paper_table(scene: Scene, box: Box, view: ExceptionView) -> None:
    if proof := view.control(ExceptionAction.PROVE_IT):
        row, box = box.cut_bottom(96, GAP)
        theme = scene.theme
        scene.add(row, paint_button, proof.label, proof.key, theme.good, theme.text, control=proof)
    scene.deal(box, Card("rule", tr("The four Rules are on the table."), art="📜🦉"))


def _reading(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    if view.rule:
        scene.deal(main, view.rule)


def _add_hand(scene: Scene, box: Box, view: ExceptionView, small: bool) -> None:
    flip, theme = view.control(ExceptionAction.FLIP), scene.theme
    if view.paper:
        *cells, last = box.columns(2, GAP)
        if small:
            scene.add(cells[0], paint_label, tr("Play a card, or:"), 40, "right")
        else:
            scene.deal_face_down(
                cells[0], "exception", tr("One from your hand"), 0, view.control(CommonAction.NEXT)
            )
        cells = []
    else:
        *cells, last = box.grid(6, 3, 8 if small else GAP)
    for place, cell in enumerate(cells):
        control = view.control(CommonAction.CARD, index=place)
        if small:
            key, cell = cell.cut_left(52)
            add_key(scene, key.middle(52, 46).moved(-10, -10), place + 1, 46)
        if view.hand:
            scene.deal(cell, view.hand[place], 0.05 * place, control)
        else:
            scene.deal_face_down(cell, "exception", "", 0.05 * place, control)
        if not small:
            add_key(scene, cell, place + 1, 52)
    if small and flip:
        scene.add(last, paint_button, flip.label, flip.key, theme.panel, theme.text, control=flip)
    elif not small:
        scene.deal_face_down(last, "exception", tr("Couldn’t be any worse"), 0.25, flip)
        add_key(scene, last, "F", 52)


def _choose(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    _add_hand(scene, _rule_banner(scene, main, view), view, small=False)


def _argue(scene: Scene, view: ExceptionView) -> None:
    main, _ = _add_scoreboard(scene, view)
    main, pitch = _rule_banner(scene, main, view), view.pitches[-1]
    if view.pitcher:
        hand, main = main.cut_bottom(116 if view.paper else 190, GAP)
        label, hand = hand.cut_top(36, 4)
        scene.add(label, paint_label, tr("Up next: {name}", name=view.pitcher.name), 32)
        _add_hand(scene, hand, view, small=True)
    plate, card = main.cut_bottom(64, 8)
    if pitch.flipped:
        scene.turn_up(card, pitch.card, 0.35)
    else:
        scene.deal(card, pitch.card)
    words = tr("{name} flipped this one, unseen", name=pitch.player.name) if pitch.flipped else ""
    scene.add(plate, paint_nameplate, pitch.player, "", words)


def _award(scene: Scene, view: ExceptionView) -> None:
    cells = _side_by_side(_rule_banner(scene, scene.body, view, 110), len(view.pitches))
    for place, (cell, pitch) in enumerate(zip(cells, view.pitches, strict=True)):
        control = view.control(ExceptionAction.AWARD, pitch.player.name)
        plate, card = cell.cut_bottom(56, 6)
        scene.deal(card, pitch.card, 0.06 * place, control)
        scene.add(plate, paint_nameplate, pitch.player, str(place + 1), control=control)


def _awarded(scene: Scene, view: ExceptionView) -> None:
    main, rows = _add_scoreboard(scene, view)
    pitch = next(pitch for pitch in view.pitches if pitch.player == view.focus)
    won = next(member.won for member in view.members if member.player == view.focus)
    title, main = main.cut_top(130, GAP)
    scene.add(
        title,
        paint_title,
        tr("{name} wins it", name=pitch.player.name),
        "",
        110,
        motion=motion.pop(),
    )
    if view.audience_votes:
        strip, main = main.cut_bottom(POLL_HEIGHT, 10)
        scene.add(strip, _paint_favourite, view.audience_votes, motion=motion.deal(_POINT_LANDS))
    card, won_rules = main.cut_left(main.w * 0.4, GAP)
    scene.deal(card, pitch.card)
    slots = won_rules.rows(view.target, 10)
    for place, slot in enumerate(slots):
        if place < len(won):
            scene.add(
                slot,
                paint_card,
                won[place],
                motion=motion.stamp(0.3) if place == len(won) - 1 else None,
            )
        else:
            scene.add(slot, _paint_empty_slot, place + 1)
    add_flying_point(scene, slots[len(won) - 1], rows[pitch.player.name], "📜", _POINT_LANDS)


def _paint_favourite(canvas: Canvas, box: Box, tally: Tally) -> None:
    most, total = max(votes for _, votes in tally), sum(votes for _, votes in tally)
    names = [name for name, votes in tally if votes == most]
    words = tr("chose {name}: {votes} of {total}", name=names[0], votes=most, total=total)
    if len(names) > 1:
        words = tr_plural("was split {count} way", "was split {count} ways", len(names))
    canvas.write(paint_poll_strip(canvas, box), words, 38)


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
