"""The scoreboard: the Spokes with their points, and the Judges with their Criteria."""

from dataclasses import replace

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.text import Text, tr, tr_plural
from gamehost.games.spicey.controller.view import (
    JudgeView,
    SpiceyAction,
    SpiceyView,
    SpokeView,
    Status,
)
from gamehost.ui.stage import motion
from gamehost.ui.stage.pieces import paint_key, paint_label, paint_pips, paint_row
from gamehost.ui.stage.scene import Scene

_STATUS_WORDS = {Status.BENCHED: Text("BENCHED"), Status.OUT: Text("OUT")}
SCORE_CHANGES = 1.5  # when a flying point lands


def add_scoreboard(scene: Scene, rail: Box, view: SpiceyView) -> dict[str, Box]:
    """Returns where each Spoke's row is."""
    height = (rail.h + 6 - 2 * 38) / (len(view.spokes) + len(view.judges))
    rows = {}
    heading, rail = rail.cut_top(34, 4)
    scene.add(heading, paint_label, tr("SPOKES"))
    for spoke in view.spokes:
        row, rail = rail.cut_top(height - 6, 6)
        rows[spoke.player.name] = row
        focused = spoke.player == view.focus
        scene.add(row, _paint_spoke, spoke, view.target, focused)
        if spoke.gained:
            before = replace(spoke, points=spoke.points - spoke.gained, status=None)
            until_scored = motion.until(SCORE_CHANGES)
            scene.add(row, _paint_spoke, before, view.target, focused, motion=until_scored)
    heading, rail = rail.cut_top(34, 4)
    scene.add(heading, paint_label, tr("JUDGES WANT") if view.criteria else tr("JUDGES"))
    for judge in view.judges:
        row, rail = rail.cut_top(height - 6, 6)
        name = judge.player.name
        picker = view.control(SpiceyAction.PICKER, name)
        control = picker or view.control(SpiceyAction.TALK_BACK, name)
        focused = judge.player == view.focus or judge.talked_back
        unvoted = replace(judge, has_voted=False, thumb_up=None)  # so that a vote repaints no row
        key = control.key if control else ""
        scene.add(row, _paint_judge, unvoted, key, focused, control=control)
    return rows


def _paint_spoke(canvas: Canvas, box: Box, spoke: SpokeView, target: int, focused: bool) -> None:
    theme, out = canvas.theme, spoke.status is Status.OUT
    _, top, bottom = paint_row(canvas, box, spoke.player, focused, faded=out)
    score, name = top.cut_right(36, 4)
    canvas.write(name, spoke.player.name, top.h * 0.86, theme.dim if out else None)
    canvas.write(score, str(spoke.points), top.h * 0.92, theme.accent, theme.faces.display, "right")
    note, pips = bottom.cut_right(112, 8)
    pips = pips.middle(pips.w, min(20, pips.h * 0.5))
    paint_pips(canvas, pips, spoke.points, target, theme.accent, theme.dim)
    if spoke.status in _STATUS_WORDS:
        canvas.write(note, str(_STATUS_WORDS[spoke.status]), 30, theme.accent, align="right")
    else:
        count = tr_plural("{count} card", "{count} cards", spoke.cards)
        paint_label(canvas, note, count, align="right")


def _paint_judge(canvas: Canvas, box: Box, judge: JudgeView, key: str, focused: bool) -> None:
    theme = canvas.theme
    face, top, bottom = paint_row(canvas, box, judge.player, focused)
    if key:
        paint_key(canvas, Box(face.x - 4, min(box.bottom - 44, face.centre.y() + 12), 40, 40), key)
    roles = " · ".join([tr("LEAD")] * judge.lead + [tr("READS")] * judge.reader)
    if judge.criteria:
        canvas.write(bottom, judge.criteria.text, 34, theme.dim)
        # The second line is taken, so the roles go beside the name: in words if there is room.
        if roles and len(judge.player.name) <= 10:
            tag, top = top.cut_right(165 if "·" in roles else 85, 4)
            canvas.write(tag, roles, 30, theme.accent, align="right")
        else:
            for emoji in ["📣"] * judge.reader + ["⭐"] * judge.lead:
                badge, top = top.cut_right(34)
                canvas.emoji(badge, emoji)
    else:
        canvas.write(bottom, roles or tr("Judge"), 30, theme.accent if roles else theme.dim)
    canvas.write(top, judge.player.name, top.h * 0.86)
