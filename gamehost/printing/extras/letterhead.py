"""The heading and the footer that the extra pages share."""

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import WHITE
from gamehost.printing.options import MM, PT, SMALLEST_TEXT
from gamehost.printing.page import FACES, INK
from gamehost.registry.game import GAMES, KINDS


def accent_of(game: str) -> str:
    return KINDS[GAMES[game].kind_keys[0]].frame.accent


def paint_letterhead(
    canvas: Canvas, page: Box, game: str, title: str, ink: str, credit: str
) -> Box:
    """Returns the room that is left."""
    accent = accent_of(game)
    head, rest = page.inset(14 * MM, 12 * MM).cut_top(20 * MM, 6 * MM)
    foot, body = rest.cut_bottom(4 * MM, 4 * MM)
    if ink == "colour":
        canvas.fill(head, accent, 3 * MM)
    else:
        canvas.outline(head, accent, 6, 3 * MM)
    colour, words = WHITE if ink == "colour" else accent, head.inset(6 * MM, 0)
    canvas.write(words, GAMES[game].title, 36 * PT, colour, FACES.display)
    canvas.write(words, title, 22 * PT, colour, FACES.narrow, "right")
    canvas.write(foot, credit, SMALLEST_TEXT, INK, align="centre")
    return body
