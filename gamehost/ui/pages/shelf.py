"""The shelf of past games. Front pages are made one at a time, and only for those in sight."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas, Drawing, faded
from gamehost.art.theme import theme_for
from gamehost.base.text import isolated, tr
from gamehost.registry.game import GAMES
from gamehost.storage.database import Database
from gamehost.storage.pastgames import PastGame
from gamehost.ui import kit
from gamehost.ui.formatting import format_time
from gamehost.ui.pages.covers import COVER, front_page_of, paint_plain, paint_unfinished
from gamehost.ui.tiles import TileView, write_line

MOST_KEPT = 36  # front pages, unless more than that are in sight
_REST_MS = 30  # after the last repaint, so that scrolling never waits for one
_TILE = Box(0, 0, 280, 238)
_PAPER = Box(12, 10, 256, 160)


def players_of(game: PastGame) -> str:
    return ", ".join(map(isolated, game.players))


def result_of(game: PastGame) -> str:
    if not game.finished:
        return tr("Not finished")
    return tr("{name} won", name=game.winner) if game.winner else tr("Nobody won")


class Shelf(TileView[PastGame]):
    """A grid of saved games, each with its date and players."""

    def __init__(self, database: Database) -> None:
        super().__init__(tr("Games"), round(_TILE.w), round(_TILE.h))
        self._database = database
        self.front_pages: dict[PastGame, QPixmap] = {}  # the one seen longest ago first
        self._made_for: object = None
        self._making = QTimer(self, singleShot=True, interval=_REST_MS)
        self._making.timeout.connect(self._make_one)

    def describe(self, game: PastGame) -> str:
        return tr(
            "{game}, {when}. {players}. {result}.",
            game=GAMES[game.game].title,
            when=format_time(game.played),
            players=players_of(game),
            result=result_of(game),
        )

    def in_sight(self) -> Sequence[PastGame]:
        size, top = self.tile_size, self.verticalScrollBar().value()
        across = max(1, self.viewport().width() // size.width())
        first, last = top // size.height(), (top + self.viewport().height() - 1) // size.height()
        return self.items[first * across : (last + 1) * across]

    def paint_tile(self, canvas: Canvas, rect: QRect, game: PastGame) -> None:
        theme, unit = canvas.theme, rect.width() / _TILE.w
        if self._made_for != (made_for := (rect.size(), theme, self.devicePixelRatioF())):
            self._made_for = made_for
            self.front_pages.clear()

        def place(x: float, y: float, w: float, h: float) -> QRect:
            return QRect(*(round(unit * n) for n in (x, y, w, h))).translated(rect.topLeft())

        board = Box.of(place(0, _PAPER.bottom, _TILE.w, 7))
        canvas.fill(board.moved(0, 3 * unit), faded("#000000", 0.35))
        canvas.fill(board, theme.dim if theme.high_contrast else "#b9854f")
        self._paint_cover(canvas.painter, place(_PAPER.x, _PAPER.y, _PAPER.w, _PAPER.h), game)
        heading = tr("{when} · {result}", when=format_time(game.played), result=result_of(game))
        colour = theme.text if game.finished else theme.accent
        write_line(canvas, place(_PAPER.x, 184, _PAPER.w, 24), heading, 17 * unit, colour, True)
        write_line(
            canvas, place(_PAPER.x, 207, _PAPER.w, 22), players_of(game), 15 * unit, theme.dim
        )

    def _paint_cover(self, painter: QPainter, rect: QRect, game: PastGame) -> None:
        if game in self.front_pages:
            self.front_pages[game] = pixmap = self.front_pages.pop(game)
            painter.drawPixmap(rect.topLeft(), pixmap)
        elif game.finished:
            self._paint(painter, rect, game, partial(paint_plain, game))
            self._making.start()
        else:
            self._paint(painter, rect, game, partial(paint_unfinished, game))

    def _paint(self, painter: QPainter, rect: QRect, game: PastGame, drawing: Drawing) -> None:
        canvas = Canvas(painter, theme_for(game.game, kit.theme_of(self).high_contrast))
        with canvas.saved():
            painter.translate(rect.topLeft())
            painter.scale(rect.width() / COVER.w, rect.height() / COVER.h)
            drawing(canvas, COVER)

    def _make_one(self) -> None:
        in_sight = self.in_sight()
        game = next((g for g in in_sight if g.finished and g not in self.front_pages), None)
        if game is None or not self.isVisible():
            return
        unit, ratio = self.tile_size.width() / _TILE.w, self.devicePixelRatioF()
        rect = QRect(0, 0, round(_PAPER.w * unit), round(_PAPER.h * unit))
        pixmap = QPixmap(rect.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self._paint(painter, rect, game, front_page_of(self._database, game))
        self.front_pages[game] = pixmap
        unseen = [other for other in self.front_pages if other not in in_sight]
        for other in unseen[: max(0, len(self.front_pages) - MOST_KEPT)]:
            del self.front_pages[other]
        self.viewport().update()  # which asks for the next
