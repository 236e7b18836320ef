"""The approval track."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import WHITE
from gamehost.base.text import tr
from gamehost.games.spicey.rules.records import APPROVAL_STEP
from gamehost.ui.stage import motion
from gamehost.ui.stage.pieces import least_width, paint_label
from gamehost.ui.stage.scene import Scene

# For each rating: unlit, and lit.
_COLOURS = (
    ("#661a22", "#ff7a70"),
    ("#6b2f1c", "#ff9a57"),
    ("#664814", "#ffc53d"),
    ("#4d5518", "#d9e05a"),
    ("#2b5a28", "#9be070"),
    ("#14573c", "#5fe0a0"),
)
MARKER_STARTS = 0.9


def add_approval(scene: Scene, box: Box, ratings: tuple[int, ...]) -> None:
    words = tr("APPROVAL")
    label, track = box.cut_left(max(136, least_width(words, scene.theme)), 8)
    scene.add(label.middle(label.w, 40), paint_label, words, 34)
    cells = track.columns(len(_COLOURS), 6)
    for place, cell in enumerate(cells):
        scene.add(cell.inset(0, 8), _paint_rating, place, False)
    first, *_, last = (rating // APPROVAL_STEP for rating in (ratings[0], *ratings))
    if len(ratings) == 1:
        scene.add(cells[last], _paint_rating, last, True)
        return
    stops = [cells[rating // APPROVAL_STEP].x - cells[last].x for rating in ratings]
    trip = motion.travel(stops, MARKER_STARTS)
    scene.add(cells[first], _paint_rating, first, True, motion=motion.until(MARKER_STARTS))
    scene.add(cells[last], _paint_marker, motion=trip)
    scene.add(cells[last], _paint_rating, last, True, motion=motion.pop(trip.end - 0.5))


def _paint_rating(canvas: Canvas, box: Box, place: int, lit: bool) -> None:
    theme, rating = canvas.theme, f"{place * APPROVAL_STEP}%"
    canvas.fill(box, _COLOURS[place][lit], 14)
    if lit:
        _paint_marker(canvas, box)
    ink, face = (theme.ink, theme.faces.display) if lit else (WHITE, theme.faces.narrow)
    canvas.write(box.inset(8, 4), rating, 54 if lit else 34, ink, face, "centre")


def _paint_marker(canvas: Canvas, box: Box) -> None:
    canvas.outline(box, WHITE, 6, 14)
