"""The reel and the quoted front page, with the longest cards, names and words."""

import pytest

from gamehost.base.text import language
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.ui.stage.compose import compose
from tests.support.full_tables import TABLES, longest_cards
from tests.support.legibility import composers, walk
from tests.support.reel import finished_game, record_some
from tests.support.walk import LONG_NAMES

SPEECH = (
    "Whom among the many members whom we moved somewhere warmer would want the government, "
    "meanwhile, to remember what management recommended?"
)
SIZES = [(1024, 768), (1280, 720)]


def views_at(window, table):
    game, players, line, options = TABLES[table]
    setup = {"players": LONG_NAMES[:players], "seed": 1, "options": options, **line}
    cards = longest_cards(game, language(), "honoured" in table)
    host = finished_game(window, game, GameLog(GAMES[game].setup.from_json(setup), cards))
    record_some(window, 12, [SPEECH])
    views = [host.view]
    assert host.view.front_page.quote == SPEECH
    window.session.show_reel()
    while host.view.step != "decision":
        host.clock.advance(0.2)
        views += [host.view] if host.view.shot != getattr(views[-1], "shot", None) else []
    host.reach("over")
    return [*views, host.view]


@pytest.mark.parametrize("table", ["honoured-60", "exception-60", "spicey-paper"])
def test_it_is_legible(stage, window, table):
    views = views_at(window, table)
    walk(stage, composers(views), SIZES)
    walk(stage, composers(views, high_contrast=True), SIZES[1:])
    on_a_call = [(v.step, lambda w, v=v: compose(v, False, 0, False, w, True)) for v in views]
    walk(stage, on_a_call, SIZES[1:])


def test_it_is_legible_in_longer_words(pseudo_language, stage, window):
    walk(stage, composers(views_at(window, "exception-60")), SIZES[1:])
