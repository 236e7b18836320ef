"""The Judges' thumbs: entering them, and the Verdict that they make."""

import math

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.card import paint_card
from gamehost.art.text_layout import Align
from gamehost.art.theme import WHITE
from gamehost.base.text import tr
from gamehost.controller.view import Tally
from gamehost.games.spicey.controller.view import JudgeView, Note, SpiceyAction, SpiceyView
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.scene import GAP, Scene

STAMP_LANDS = 0.6  # the sounds in resources/ are timed to this
_VOTES = {True: SpiceyAction.VOTE_UP, False: SpiceyAction.VOTE_DOWN}
_THUMBS = {True: "👍", False: "👎"}


def add_ballot(scene: Scene, box: Box, view: SpiceyView) -> None:
    theme, count = scene.theme, len(view.judges)
    shortcuts, box = box.cut_bottom(76, GAP)
    for button, up in zip(shortcuts.middle(860, 76).columns(2, GAP), (True, False), strict=True):
        if control := view.control(_VOTES[up]):
            scene.button(button, control, theme.good if up else theme.bad, WHITE)
    columns = count if count <= 4 else math.ceil(count / 2)
    box = box.middle(min(box.w, columns * 620), box.h)
    for tile, judge in zip(box.grid(count, columns, GAP), view.judges, strict=True):
        scene.add(tile, _paint_voter, judge)
        buttons = tile.inset(12).cut_bottom(_button_height(tile))[0].columns(2, 10)
        for button, up in zip(buttons, (True, False), strict=True):
            control = view.control(_VOTES[up], judge.player.name)
            key = control.key if control else ""
            scene.add(button, _paint_thumb_button, up, key, control=control)


def _button_height(tile: Box) -> float:
    return tile.h * 0.4


def _paint_voter(canvas: Canvas, box: Box, judge: JudgeView) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.raised if judge.has_voted else theme.panel, pieces.RADIUS)
    top = box.inset(12).cut_bottom(_button_height(box), 8)[1]
    if top.h > 200:
        face, top = top.cut_top(top.h - 130, 6)
        align: Align = "centre"
    else:
        face, top = top.cut_left(70 if top.w > 380 else 0, 10 if top.w > 380 else 0)
        align = "left"
    if face.w:
        pieces.paint_avatar(canvas, face, judge.player)
    name, rest = top.cut_top(top.h * 0.4)
    wants, state = rest.rows(2)
    canvas.write(name, judge.player.name, 48, align=align)
    canvas.write(wants, judge.criteria.text if judge.criteria else "", 34, theme.dim, align=align)
    news = tr("VOTE IS IN") if judge.has_voted else tr("PHONE ASLEEP") if judge.player.away else ""
    canvas.write(state, news, 32, theme.accent, theme.faces.display, align)
    if judge.has_voted:
        canvas.outline(box, theme.accent, 4, pieces.RADIUS)


def _paint_thumb_button(canvas: Canvas, box: Box, up: bool, key: str) -> None:
    """With no key it cannot be pressed, as in a pause."""
    canvas.painter.setOpacity(1 if key else 0.35)
    canvas.fill(box, canvas.theme.good if up else canvas.theme.bad, pieces.RADIUS)
    cap, thumb = box.inset(8).cut_left(min(56, box.w * 0.32))
    canvas.emoji(thumb, _THUMBS[up])
    if key:
        pieces.paint_key(canvas, cap.square(), key)


def add_verdict(scene: Scene, box: Box, view: SpiceyView) -> Box:
    """Returns where the stamp is."""
    theme = scene.theme
    voters = [judge for judge in view.judges if judge.thumb_up is not None]
    notes, box = box.cut_bottom(min(210, 62 * len(view.notes)), GAP)
    if voters:
        row, box = box.cut_top(170, GAP)
        for tile, judge in zip(row.columns(len(voters), 8), voters, strict=True):
            scene.add(tile, _paint_thumb, judge, motion=motion.stamp(0.2))
    stamp, card = box.cut_right(box.w * 0.42, 8)
    if view.audience_votes:
        strip, stamp = stamp.cut_bottom(pieces.POLL_HEIGHT, 4)
        late = motion.deal(STAMP_LANDS + 0.4)
        scene.add(strip, _paint_audience_thumbs, view.audience_votes, motion=late)
    if view.response:
        scene.add(card, paint_card, view.response)
    else:
        scene.add(card, pieces.paint_picture, ("🦗", "🎤"), motion=motion.deal())
    word = tr("GREAT") if view.great else tr("SAD") if view.response else tr("SILENCE")
    lands = STAMP_LANDS if view.response else 0.2
    colour = theme.good if view.great else theme.bad
    scene.add(stamp, pieces.paint_stamp, word, colour, motion=motion.stamp(lands))
    for place, row in enumerate(notes.rows(len(view.notes), 4)):
        delay = lands + 0.2 + 0.15 * place
        scene.add(row, _paint_note, view.notes[place], motion=motion.deal(delay))
    return stamp


def _paint_thumb(canvas: Canvas, box: Box, judge: JudgeView) -> None:
    canvas.fill(box, canvas.theme.good if judge.thumb_up else canvas.theme.bad, pieces.RADIUS)
    who, thumb = box.inset(6).cut_bottom(52)
    canvas.emoji(thumb.middle(min(thumb.w, thumb.h) * 1.12), _THUMBS[bool(judge.thumb_up)])
    if who.w > (380 if canvas.theme.high_contrast else 220):
        canvas.write(who.inset(4, 0), judge.player.name, 40, WHITE, align="centre")
    else:
        pieces.paint_avatar(canvas, who, judge.player)


def _paint_audience_thumbs(canvas: Canvas, box: Box, tally: Tally) -> None:
    sides = ("👍", canvas.theme.good), ("👎", canvas.theme.bad)
    cells = pieces.paint_poll_strip(canvas, box).columns(2, 6)
    for cell, (thumb, fill), (_, votes) in zip(cells, sides, tally, strict=True):
        canvas.fill(cell, fill, 9)
        picture, figure = cell.middle(min(cell.w - 4, 120), cell.h).cut_left(cell.h - 6)
        canvas.emoji(picture, thumb)
        pieces.write_display(canvas, figure, str(votes), 38, WHITE)


def _paint_note(canvas: Canvas, box: Box, note: Note) -> None:
    canvas.fill(box, canvas.theme.panel, 10)
    picture, words = box.inset(8, 2).cut_left(box.h, 10)
    canvas.oval(picture.square(), canvas.theme.paper)
    canvas.emoji(picture.inset(3), note.art)
    canvas.write(words, note.text, 42)
