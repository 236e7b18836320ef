from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.errors import BadFile
from gamehost.base.text import tr
from gamehost.decks.checks import contents
from gamehost.decks.deck import Card
from gamehost.decks.deckfile import BadSyntax, read_deck
from gamehost.registry.game import GAMES, default_game
from gamehost.ui.editor import pixmaps
from gamehost.ui.editor.preview import paint_face, paint_poker_back
from gamehost.ui.tiles import TileView, write_line


@dataclass(frozen=True)
class DeckSummary:
    """What a deck's tile shows. `fan` is a card for the back, and then some faces."""

    path: Path
    name: str
    label: str
    contents: str
    fan: tuple[Card, ...] = ()
    built_in: bool = False


def summarise(path: Path, built_in: bool = False) -> DeckSummary:
    try:
        deck = read_deck(path)[0]
    except BadFile as error:
        name = path.parent.name if path.stem == "deck" else path.name
        label = tr("Edit to mend it") if isinstance(error, BadSyntax) else tr("Cannot be opened")
        return DeckSummary(path, name, label, str(error.cause))
    game = GAMES.get(deck.game) or default_game()
    kinds = game.kind_keys[:2]
    firsts = (next((c for c in deck.cards if c.kind == kind), None) for kind in reversed(kinds))
    fan = (Card(kinds[0], accent=deck.accent, back=deck.back), *filter(None, firsts))
    label = tr("{game} · built in", game=game.title) if built_in else game.title
    return DeckSummary(path, deck.name, label, contents(deck) or tr("No cards yet"), fan, built_in)


class DeckTiles(TileView[DeckSummary]):
    """The library's grid of decks, each as a fan of its cards."""

    def __init__(self) -> None:
        super().__init__(tr("Decks"), 290, 232)

    def describe(self, deck: DeckSummary) -> str:
        return f"{deck.name}. {deck.label}. {deck.contents}"

    def paint_tile(self, canvas: Canvas, rect: QRect, deck: DeckSummary) -> None:
        unit, theme = rect.height() / 256, canvas.theme

        def band(top: int, height: int) -> QRect:
            edge, y = round(16 * unit), rect.y() + round(top * unit)
            return QRect(rect.x() + edge, y, rect.width() - 2 * edge, round(height * unit))

        paint = partial(_paint_fan, deck.fan)
        pixmaps.draw(self, canvas.painter, band(8, 166), deck.fan, paint, 700)
        write_line(canvas, band(176, 18), deck.label, 14 * unit, theme.accent, bold=True)
        write_line(canvas, band(194, 28), deck.name, 21 * unit, theme.text, bold=True)
        write_line(canvas, band(222, 22), deck.contents, 14 * unit, theme.dim)


def _paint_fan(fan: tuple[Card, ...], canvas: Canvas, box: Box) -> None:
    if not fan:
        canvas.emoji(box.middle(380), "⚠️")
    for place, card in enumerate(fan):
        side = (len(fan) - 1) / 2 - place
        spot = box.middle(430, 602).moved(side * 265, abs(side) * 22 - 12)
        paint = paint_face if place else paint_poker_back
        with canvas.turned(spot, side * 9):
            paint(card, canvas, spot)
