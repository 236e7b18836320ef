"""Makes the extra pages that were asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.theme import WHITE
from gamehost.base.text import Text, tr
from gamehost.decks.deck import Deck
from gamehost.printing.credits import credit_line, games_of
from gamehost.printing.extras.prose import paint_credits, paint_rules
from gamehost.printing.extras.tuckbox import box_pages
from gamehost.printing.options import MM, PT, SMALLEST_TEXT, Extra, Ink, Options
from gamehost.printing.page import FACES, INK, Page
from gamehost.registry.game import GAMES


@dataclass(frozen=True)
class PrintExtras:
    """A game's own printed pages. It is `PRINT_EXTRAS` in the game's `print_extras`."""

    score_sheet: Callable[[Canvas, Box, Ink], None] | None = None  # paints under the page's header
    score_sheet_label: Text = Extra.SCORES.label  # in the print dialog


def print_extras(game: str) -> PrintExtras:
    return GAMES[game].part("print_extras", PrintExtras)


def extra_pages(boxed: Sequence[tuple[Deck, int]], options: Options) -> list[Page]:
    """`boxed` pairs each deck with how many cards its box must hold."""
    pages: list[Page] = []
    for page in _extras(boxed, options):
        if pages and options.duplex:  # each needs a sheet to itself
            pages.append(Page(pages[-1].box, lambda canvas, box: None, tr("Left empty")))
        pages.append(page)
    return pages


def _extras(boxed: Sequence[tuple[Deck, int]], options: Options) -> Iterator[Page]:
    decks, ink = [deck for deck, _ in boxed], options.ink
    games, paper = games_of(decks), Box(0, 0, options.paper.width, options.paper.height)
    accents = {game: GAMES[game].kinds[0].frame.accent for game in games}

    def headed(game: str, title: str, body: Callable[[Canvas, Box, Ink], None]) -> Page:
        def draw(canvas: Canvas, page: Box) -> None:
            head, rest = page.inset(14 * MM, 12 * MM).cut_top(20 * MM, 6 * MM)
            foot, room = rest.cut_bottom(4 * MM, 4 * MM)
            _paint_header(canvas, head, game, title, accents[game], ink)
            canvas.write(foot, credit_line(decks), SMALLEST_TEXT, INK, align="centre")
            body(canvas, room, ink)

        return Page(paper, draw, title)

    if Extra.RULES in options.extras:
        for game in games:
            yield headed(game, tr("Rules"), partial(paint_rules, game, accents[game]))
    for game in games:
        if Extra.SCORES in options.extras and (score_sheet := print_extras(game).score_sheet):
            yield headed(game, tr("Score sheet"), score_sheet)
    if Extra.BOX in options.extras:
        for deck, count in boxed:
            yield from box_pages(deck, count, options)
    if Extra.CREDITS in options.extras:
        yield headed(games[0], tr("Credits"), partial(paint_credits, decks, accents[games[0]]))


def _paint_header(canvas: Canvas, box: Box, game: str, title: str, accent: str, ink: Ink) -> None:
    if ink is Ink.COLOUR:
        canvas.fill(box, accent, 3 * MM)
    else:
        canvas.outline(box, accent, 6, 3 * MM)
    colour = WHITE if ink is Ink.COLOUR else accent
    left, right = box.inset(6 * MM, 0).columns(2)
    canvas.write(left, GAMES[game].title, 36 * PT, colour, FACES.display)
    canvas.write(right, title, 22 * PT, colour, FACES.narrow, "right")
