"""The picture of a saved game on the shelf: its front page, or a plain cover."""

from functools import partial

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing, faded
from gamehost.base.errors import UserError
from gamehost.base.text import tr
from gamehost.controller.avatars import saved_player
from gamehost.registry.game import GAMES
from gamehost.storage.database import Database
from gamehost.storage.pastgames import PastGame
from gamehost.storage.savedgame import SavedGame
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.front_page import paint_front_page
from gamehost.ui.stage.pieces import write_display

COVER = Box(0, 0, 1440, 900)


def front_page_of(database: Database, game: PastGame) -> Drawing:
    """Replays a finished game, which is slow. One that cannot be read gets a plain cover."""
    try:
        log = SavedGame.load(database, game.id).log
    except UserError:
        return partial(paint_plain, game, note=tr("This one cannot be read."))
    if not log.state.over:
        return partial(paint_unfinished, game)
    page = front_end(log.setup.game).front_page(log, partial(saved_player, log))
    return partial(paint_front_page, page=page)


def paint_plain(game: PastGame, canvas: Canvas, box: Box, note: str = "") -> None:
    """A newspaper with nothing in it yet."""
    theme = canvas.theme
    canvas.fill(box, theme.paper, 8)
    masthead, rest = box.inset(60, 40).cut_top(190, 10)
    write_display(canvas, masthead, GAMES[game.game].title, 160, theme.ink)
    rule, rest = rest.cut_top(10, 50)
    canvas.fill(rule, theme.ink)
    if note:
        canvas.write(rest, note, 110, theme.ink, align="centre")
        return
    picture, text = rest.cut_left(rest.w / 3, 50)
    for block in (picture, *text.rows(6, 50)):
        canvas.fill(block, faded(theme.ink, 0.1), 12)


def paint_unfinished(game: PastGame, canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.wall, 40)
    canvas.dashing(theme.dim, 10, 44).drawRoundedRect(box.inset(5).rect, 40, 40)
    title, rest = box.inset(70, 60).cut_top(230)
    write_display(canvas, title, GAMES[game.game].title, 190, theme.text)
    words, rest = rest.cut_top(200, 40)
    canvas.write(words, tr("To be continued…"), 130, theme.text, theme.faces.aside, "centre")
    for bar in rest.middle(190, 220).columns(2, 50):  # the sign for a pause
        canvas.fill(bar, theme.accent, 16)
