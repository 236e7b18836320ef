"""SPICEY's score sheet and approval track, to be played on with coins."""

from PySide6.QtCore import QLineF

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, faded
from gamehost.games.spicey.rules.records import APPROVAL_RESETS, APPROVAL_START, APPROVAL_STEP
from gamehost.printing.options import MM, PT
from gamehost.printing.page import FACES, FAINT, INK
from gamehost.registry.game import KINDS

# Each round's name, its most Spokes, the points that they start on, and the points that win.
_ROUNDS = (("Round 1", 5, 2, 5), ("Round 2", 5, 2, 5), ("The final", 2, 1, 3))
_MOODS = "😡😟😐🙂😃🤩"
_RED, _BLUE = KINDS["incident"].frame.accent, KINDS["response"].frame.accent
_HEADING = 9 * MM


def paint_scores(canvas: Canvas, body: Box, ink: str) -> None:
    track, rest = body.cut_top(46 * MM, 4 * MM)
    _paint_track(canvas, track, ink)
    row = (rest.h - len(_ROUNDS) * (_HEADING + 2 * MM)) / sum(entry[1] for entry in _ROUNDS)
    for name, spokes, start, target in _ROUNDS:
        table, rest = rest.cut_top(_HEADING + spokes * row, 2 * MM)
        table = _headed(canvas, table, name, f"Start on {start}. Reach {target} to win; 0 is out.")
        for line in table.rows(spokes):
            _paint_spoke(canvas, line, start, target)


def _headed(canvas: Canvas, box: Box, name: str, hint: str) -> Box:
    heading, rest = box.cut_top(_HEADING)
    canvas.write(heading, name, 18 * PT, _RED, FACES.display)
    canvas.write(heading, hint, 10 * PT, INK, FACES.plain, "right")
    return rest


def _paint_track(canvas: Canvas, box: Box, ink: str) -> None:
    hint = f"A GREAT adds {APPROVAL_STEP}, and a SAD takes {APPROVAL_STEP} away."
    stops = _headed(canvas, box, "Approval", hint).columns(len(_MOODS), 2 * MM)
    for stop, rating, mood in zip(stops, range(0, 101, APPROVAL_STEP), _MOODS, strict=True):
        start = rating == APPROVAL_START
        if ink == "colour":
            canvas.fill(stop, faded(_BLUE, 0.04 + rating / 500), 3 * MM)
        canvas.outline(stop, _RED if start else _BLUE, 10 if start else 3, 3 * MM)
        note, rest = stop.inset(2 * MM).cut_bottom(5 * MM)
        if ink != "text":
            face, rest = rest.cut_top(16 * MM)
            canvas.emoji(face, mood)
        canvas.write(rest, f"{rating}%", 28 * PT, INK, FACES.display, "centre")
        if start or rating in APPROVAL_RESETS:
            words = "Start here" if start else f"Go to {APPROVAL_RESETS[rating]}%"
            canvas.write(note, words, 11 * PT, _RED, align="centre")


def _paint_spoke(canvas: Canvas, line: Box, start: int, target: int) -> None:
    name, rest = line.inset(0, 0.8 * MM).cut_left(58 * MM, 4 * MM)
    bench, points = rest.cut_right(22 * MM, 4 * MM)
    canvas.stroking(FAINT, 3).drawLine(QLineF(name.x, name.bottom, name.right, name.bottom))
    canvas.write(name.cut_bottom(4.5 * MM)[0], "Spoke", 8 * PT, FAINT)
    for score, cell in enumerate(points.columns(6)[: target + 1]):
        spot, colour = cell.square(), _RED if score == start else _BLUE
        canvas.outline(spot, colour, 10 if score in (start, target) else 3, spot.h / 2)
        words = {0: "OUT", target: "WIN"}.get(score, str(score))
        canvas.write(
            spot, words, (15 if words.isdigit() else 11) * PT, colour, FACES.display, "centre"
        )
    canvas.outline(bench, FAINT, 3, 2 * MM)
    canvas.write(bench, "Bench", 11 * PT, INK, align="centre")
