"""The layout of each step of SPICEY."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_back, paint_card
from gamehost.art.theme import Theme
from gamehost.base.text import tr, tr_plural
from gamehost.controller.actions import CommonAction
from gamehost.controller.view import Caption, CommonStep, Player
from gamehost.decks.deck import Card
from gamehost.games.spicey.controller.view import Note, SpiceyAction, SpiceyView, Step
from gamehost.games.spicey.rules.records import FINAL, HAND_SIZE
from gamehost.games.spicey.stage.approval import add_approval
from gamehost.games.spicey.stage.hands import add_hands
from gamehost.games.spicey.stage.judging import add_ballot, add_verdict
from gamehost.games.spicey.stage.scoreboard import SCORE_CHANGES, add_scoreboard
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.chrome import add_chrome, add_confetti, add_flying_point
from gamehost.ui.stage.front_page import add_front_page
from gamehost.ui.stage.scene import GAP, Scene, Sprite, hidden_copies

BANNER = 200


def compose(scene: Scene, view: SpiceyView) -> None:
    title = tr("{round} · first to {target}", round=view.round_name, target=view.target)
    add_chrome(scene, view, tr("Game over") if view.front_page else title)
    if view.front_page:
        add_front_page(scene, view.front_page)
    else:
        _SCREENS[view.step](scene, view)


def _add_scores(scene: Scene, view: SpiceyView) -> tuple[Box, dict[str, Box]]:
    """Adds the scoreboard and the approval track. Returns the room left, and the Spokes' rows."""
    rail, main = scene.scoreboard()
    track, main = main.cut_bottom(76, GAP)
    add_approval(scene, track, view.approval)
    return main, add_scoreboard(scene, rail, view)


def _banner(scene: Scene, view: SpiceyView) -> Box:
    """Adds the Incident and the clock. Returns the room left."""
    banner, rest = scene.body.cut_top(BANNER, GAP)
    if view.countdown:
        scene.dial, banner = banner.cut_right(BANNER, GAP)
    scene.add(banner, paint_card, view.incident)
    return rest


def _briefing(scene: Scene, view: SpiceyView) -> None:
    main, _ = _add_scores(scene, view)
    title, main = main.cut_top(170, GAP)
    stakes = tr_plural(
        "Spokes start on {count} point. The first to {target} wins.",
        "Spokes start on {count} points. The first to {target} wins.",
        view.spokes[0].points,
        target=view.target,
    )
    scene.add(title, pieces.paint_title, view.round_name.upper(), stakes, 104, motion=motion.pop())
    count = len(view.criteria)
    if not count:
        scene.add(main, pieces.paint_picture, ("🎙️", "📸", "📰"), motion=motion.deal())
        return
    upright = main.w / count >= (330 if scene.theme.high_contrast else 250)
    cells = main.columns(count, GAP) if upright else main.grid(count, math.ceil(count / 6), 8)
    for index, (cell, card) in enumerate(zip(cells, view.criteria, strict=True)):
        control = view.control(SpiceyAction.CRITERIA, index=index)
        holders = tuple(judge.player for judge in view.judges if judge.criteria == card)
        seats, face = cell.cut_bottom(54, 8) if upright else cell.cut_right(min(170, cell.w / 4), 8)
        scene.deal(face, card, 0.06 * index, control)
        scene.key_cap(face, index + 1, min(56, face.h - 20))
        scene.add(seats, _paint_takers, holders, index == 0, motion=motion.pop())


def _paint_takers(canvas: Canvas, box: Box, holders: tuple[Player, ...], compulsory: bool) -> None:
    if not holders:
        words = tr("Compulsory") if compulsory else tr("Free")
        canvas.write(box.middle(box.w, min(box.h, 40)), words, 30, canvas.theme.dim, align="centre")
        return
    side = min(box.h, 72, box.w / len(holders))
    seats = box.middle(side * len(holders), side).columns(len(holders))
    for seat, player in zip(seats, holders, strict=True):
        pieces.paint_avatar(canvas, seat.inset(1), player)


def _between(scene: Scene, view: SpiceyView) -> None:
    top, hands = scene.body.cut_top(BANNER, GAP)
    pile, top = top.cut_left(BANNER * 1.2, GAP)
    turn = tr("TURN {number}", number=view.turn)
    scene.add(pile, paint_back, Card("incident"), turn, control=view.control(CommonAction.NEXT))
    track, wants = top.cut_top(76, GAP)
    add_approval(scene, track, view.approval)
    _add_wants(scene, wants, view)
    add_hands(scene, hands, view)


def _add_wants(scene: Scene, box: Box, view: SpiceyView) -> None:
    wants = dict.fromkeys(judge.criteria.text for judge in view.judges if judge.criteria)
    if view.warning:
        scene.add(box, _paint_list, tr("CAREFUL"), (view.warning,), scene.theme.bad)
    else:
        anything = (tr("No Criteria: the Judges vote as they please"),)
        scene.add(box, _paint_list, tr("JUDGES WANT"), tuple(wants) or anything, scene.theme.panel)


def _paint_list(canvas: Canvas, box: Box, title: str, entries: tuple[str, ...], fill: str) -> None:
    theme = canvas.theme
    canvas.fill(box, fill, pieces.RADIUS)
    label, words = box.inset(18, 6).cut_left(130 if box.h > 76 else 190, 12)
    canvas.write(label, title, 32, theme.text, theme.faces.display)
    canvas.write(words, "  ·  ".join(entries), 44)


def _reading(scene: Scene, view: SpiceyView) -> None:
    main, _ = _add_scores(scene, view)
    if view.incident:
        scene.turn_up(main, view.incident, 0)


def _countdown(scene: Scene, view: SpiceyView) -> None:
    add_hands(scene, _banner(scene, view), view)


def _claim(scene: Scene, view: SpiceyView) -> None:
    spoke = next(spoke for spoke in view.spokes if spoke.player == view.focus)
    row, cards = _banner(scene, view).cut_top(84, GAP + 8)
    plate, wants = row.cut_left(400, GAP)
    scene.add(plate, pieces.paint_nameplate, spoke.player, motion=motion.pop())
    _add_reminder(scene, wants, view, most=2)
    cards = cards.inset(10, 0).cut_bottom(10)[1]
    cards = cards.middle(cards.w * spoke.cards / HAND_SIZE, cards.h)
    for place, cell in enumerate(cards.columns(spoke.cards, 22)):
        control = view.control(CommonAction.CARD, index=place)
        if place == view.highlighted:
            scene.add(cell.inset(-10), pieces.paint_highlight)
        if spoke.hand:
            scene.deal(cell, spoke.hand[place], 0.03 * place, control)
        else:
            scene.deal_face_down(cell, "response", "", 0.03 * place, control)
        scene.key_cap(cell, place + 1)


def _add_reminder(scene: Scene, box: Box, view: SpiceyView, most: int) -> None:
    """The turn's earlier Responses or, if there are none, what the Judges want."""
    if not view.earlier:
        _add_wants(scene, box, view)
        return
    said = [tr("“{quotation}”", quotation=card.text) for card in view.earlier[-most:]]
    if len(view.earlier) > most:
        said.append(tr_plural("{count} more", "{count} more", len(view.earlier) - most))
    scene.add(box, _paint_list, tr("ALREADY SAID"), tuple(said), scene.theme.panel)


def _answer(scene: Scene, view: SpiceyView) -> None:
    main, _ = _add_scores(scene, view)
    banner, main = main.cut_top(BANNER if main.w > 1100 else 240, GAP)
    scene.add(banner, paint_card, view.incident)
    if view.earlier:
        most = 6 if main.w > 1100 else 3
        earlier, main = main.cut_bottom(84 if len(view.earlier) == 1 else 150, GAP)
        _add_reminder(scene, earlier, view, most)
    if view.response:
        scene.deal(main, view.response)


def _speaker_banner(scene: Scene, view: SpiceyView) -> Box:
    banner, rest = scene.body.cut_top(130, GAP)
    plate, banner = banner.cut_left(420, GAP)
    scene.add(plate.middle(plate.w, 96), pieces.paint_nameplate, view.focus)
    scene.add(banner, paint_card, view.response)
    return rest


def _calling(scene: Scene, view: SpiceyView) -> None:
    height = 108 if len(view.earlier) < 3 else 150
    wants, rest = _speaker_banner(scene, view).cut_bottom(height, GAP)
    _add_reminder(scene, wants, view, most=6)
    left, dial, right = rest.middle(min(rest.w, 1400), 400).columns(3, 40)
    scene.dial = dial.square()
    scene.add(left.square().inset(30), pieces.paint_picture, ("👍",), motion=motion.pop())
    scene.add(right.square().inset(30), pieces.paint_picture, ("👎",), motion=motion.pop())
    _prepare_verdict(scene, view)


def _vote(scene: Scene, view: SpiceyView) -> None:
    add_ballot(scene, _speaker_banner(scene, view), view)
    _prepare_verdict(scene, view)


def _prepare_verdict(scene: Scene, view: SpiceyView) -> None:
    """Paints the Verdict ahead of time, so that the last phone's tap is answered at once."""
    if any(judge.player.on_phone for judge in view.judges):
        judges = tuple(replace(judge, has_voted=False) for judge in view.judges)
        blank = Caption("", "")
        unvoted = replace(view, judges=judges, caption=blank, controls=(), audience_votes=())
        scene.sprites += _likely_verdict(scene.width, scene.theme, unvoted)


@lru_cache(maxsize=2)
def _likely_verdict(width: float, theme: Theme, view: SpiceyView) -> tuple[Sprite, ...]:
    hidden = Scene(width, theme)
    main, _ = _add_scores(hidden, view)
    for up, count in ((True, 1), (False, 2)):  # each thumb, and each likely number of notes
        judges = tuple(replace(judge, thumb_up=up) for judge in view.judges)
        add_verdict(hidden, main, replace(view, judges=judges, notes=(Note("", ""),) * count))
    # A screen reader is told every sprite's words, so the stamp is left out.
    return hidden_copies(
        sprite for sprite in hidden.sprites if sprite.paint is not pieces.paint_stamp
    )


def _verdict(scene: Scene, view: SpiceyView) -> None:
    main, rows = _add_scores(scene, view)
    stamp = add_verdict(scene, main, view)
    if view.great and view.focus:
        add_flying_point(scene, stamp, rows[view.focus.name], "⭐", lands=SCORE_CHANGES)


def _round_over(scene: Scene, view: SpiceyView) -> None:
    main, _ = _add_scores(scene, view)
    title, portrait = main.cut_bottom(220, GAP)
    scene.add(portrait, pieces.paint_portrait, view.focus, motion=motion.deal())
    name = view.focus.name if view.focus else tr("Nobody")
    line = tr("wins Round {number}", number=view.round) if view.round else tr("wins the round")
    line = tr("wins the final") if view.round == FINAL else line
    scene.add(title, pieces.paint_title, name, line, 130, motion=motion.pop(0.2))
    if view.focus:
        add_confetti(scene)


_SCREENS: dict[StrEnum, Callable[[Scene, SpiceyView], None]] = {
    Step.BRIEFING: _briefing,
    Step.BETWEEN: _between,
    CommonStep.READING: _reading,
    Step.COUNTDOWN: _countdown,
    Step.CLAIM: _claim,
    Step.ANSWER: _answer,
    Step.CALLING: _calling,
    Step.VOTE: _vote,
    Step.VERDICT: _verdict,
    Step.SILENCE: _verdict,
    Step.ROUND_OVER: _round_over,
}
