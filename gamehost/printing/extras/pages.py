"""Gathers the extras that were asked for."""

from collections.abc import Iterator, Sequence
from functools import partial

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing
from gamehost.decks.deck import Deck
from gamehost.printing.credits import credit_line, games_of
from gamehost.printing.extras.letterhead import accent_of, paint_letterhead
from gamehost.printing.extras.prose import paint_credits, paint_rules
from gamehost.printing.extras.scores import paint_scores
from gamehost.printing.extras.tuckbox import box_pages
from gamehost.printing.options import PAPERS, Options
from gamehost.printing.page import Page


def extra_pages(boxed: Sequence[tuple[Deck, int]], options: Options) -> list[Page]:
    """`boxed` pairs each deck with how many cards its box must hold."""
    pages: list[Page] = []
    for page in _extras(boxed, options):
        if pages and options.duplex:  # each needs a sheet to itself
            pages.append(Page(pages[-1].box, lambda canvas, box: None, "Left empty"))
        pages.append(page)
    return pages


def _extras(boxed: Sequence[tuple[Deck, int]], options: Options) -> Iterator[Page]:
    decks, paper = [deck for deck, _ in boxed], PAPERS[options.paper]
    games = games_of(decks)

    def headed(game: str, title: str, body: Drawing) -> Page:
        def draw(canvas: Canvas, page: Box) -> None:
            body(
                canvas, paint_letterhead(canvas, page, game, title, options.ink, credit_line(decks))
            )

        return Page(Box(0, 0, paper.width, paper.height), draw, title)

    if "rules" in options.extras:
        for game in games:
            yield headed(game, "Rules", partial(paint_rules, game=game, accent=accent_of(game)))
    if "scores" in options.extras and "spicey" in games:
        yield headed("spicey", "Score sheet", partial(paint_scores, ink=options.ink))
    if "box" in options.extras:
        for deck, count in boxed:
            yield from box_pages(deck, count, options)
    if "credits" in options.extras:
        credits = partial(paint_credits, decks=decks, accent=accent_of(games[0]))
        yield headed(games[0], "Credits", credits)
