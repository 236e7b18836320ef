"""The screen of a won round: the winner, their card, and the Rule that it took."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.text_layout import width_of
from gamehost.base.text import tr, tr_plural
from gamehost.controller.view import Tally
from gamehost.games.exception.controller.view import (
    ExceptionView,
)
from gamehost.games.exception.stage.banner import add_won_rule
from gamehost.games.exception.stage.scoreboard import POINT_LANDS, add_scoreboard
from gamehost.ui.stage import motion, pieces
from gamehost.ui.stage.chrome import add_flying_point
from gamehost.ui.stage.scene import GAP, Scene


def add_win(scene: Scene, view: ExceptionView) -> None:
    main, rows = add_scoreboard(scene, view)
    pitch = next(pitch for pitch in view.pitches if pitch.player == view.focus)
    won = next(member.won for member in view.members if member.player == view.focus)
    title, main = main.cut_top(104, 10)
    headline = tr("{name} wins it", name=pitch.player.name)
    title = title.middle(
        min(title.w, width_of(headline, scene.theme.faces.display, 98) + 8), title.h
    )
    scene.add(title, pieces.paint_title, headline, "", 98, motion=motion.pop())
    if view.audience_votes:
        strip, main = main.cut_bottom(pieces.POLL_HEIGHT, 10)
        scene.add(strip, _paint_favourite, view.audience_votes, motion=motion.deal(POINT_LANDS))
    rule, main = main.cut_bottom(130, GAP)
    winner, card = main.cut_left(max(340, main.w * 0.36), GAP)
    progress, portrait = winner.cut_bottom(76, 8)
    scene.add(portrait, pieces.paint_portrait, pitch.player, motion=motion.deal())
    scene.add(progress, _paint_progress, len(won), view.target, motion=motion.pop(POINT_LANDS))
    scene.deal(card, pitch.card, 0.05)
    add_won_rule(scene, rule, view)
    add_flying_point(scene, rule, rows[pitch.player.name], "📜", POINT_LANDS)
    _add_stars(scene, portrait)


def _add_stars(scene: Scene, box: Box) -> None:
    """They fall over the winner. Confetti is kept for the front page, which may come next."""
    for place, cell in enumerate(box.cut_top(56)[0].columns(7)):
        fall = motion.flutter(box.h, 16 * (-1) ** place, 0.2 + place * 3 % 7 * 0.12, 1.3)
        scene.add(cell.square(), Canvas.emoji, "⭐", motion=fall)


def _paint_progress(canvas: Canvas, box: Box, won: int, target: int) -> None:
    """A brass plate, with a medal for each Rule won."""
    theme = canvas.theme
    canvas.fill(box, theme.accent, pieces.RADIUS)
    canvas.outline(box.inset(5), theme.ink, 2, 9)
    inner = box.inset(14, 9)
    size = min(inner.h, inner.w * 0.45 / won)
    medals, words = inner.cut_left(size * won, 4)
    for medal in medals.columns(won):
        canvas.emoji(medal, "🏅")
    count = tr_plural("{won} of {count} Rule", "{won} of {count} Rules", target, won=won)
    pieces.write_display(canvas, words, count, 48, theme.ink)


def _paint_favourite(canvas: Canvas, box: Box, tally: Tally) -> None:
    most, total = max(votes for _, votes in tally), sum(votes for _, votes in tally)
    names = [name for name, votes in tally if votes == most]
    words = tr("chose {name}: {votes} of {total}", name=names[0], votes=most, total=total)
    if len(names) > 1:
        words = tr_plural("was split {count} way", "was split {count} ways", len(names))
    canvas.write(pieces.paint_poll_strip(canvas, box), words, 38)
