"""Past games, as a shelf of front pages."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gamehost.engine.move import End, Score
from gamehost.storage.savedgame import SavedGame
from gamehost.ui.pages import covers
from gamehost.ui.pages.shelf import Shelf
from tests.support.games import new_log
from tests.support.player import Host
from tests.support.widgets import click, find, words


def store(window, count=1, game="exception", finished=True):
    log = new_log(game)
    log.avatars = ("🤖", "", "", "")
    if finished:
        log.play(Score("Ann", 3 if game == "spicey" else 1))
        log.play(End())
    for _ in range(count):
        SavedGame(window.session.autosaver.database, log).save()


def open_shelf(window):
    window.go_to("past")
    return find(window, Shelf, "Games")


def wait_for_covers(qtbot, shelf):
    qtbot.waitUntil(lambda: {*shelf.in_sight()} <= {*shelf.front_pages}, timeout=30_000)


@pytest.fixture
def painted(monkeypatch):
    """Each front page that is painted for the shelf."""
    pages, paint = [], covers.paint_front_page

    def noted(canvas, box, page):
        pages.append(page)
        paint(canvas, box, page)

    monkeypatch.setattr(covers, "paint_front_page", noted)
    return pages


def test_a_cover_is_the_game_s_front_page_and_disturbs_nothing(any_game, window, qtbot, painted):
    store(window, game=any_game)
    window.services.seats.set_up(any_game, ["Ann", "Zed"])
    with qtbot.assertNotEmitted(window.services.seats.changed):
        wait_for_covers(qtbot, open_shelf(window))
    assert window.session.controller is None
    Host(window).key("Return")
    assert painted == [Host(window).view.front_page]


def test_only_those_in_sight_are_made_and_few_are_kept(window, qtbot, painted, monkeypatch):
    monkeypatch.setattr("gamehost.ui.pages.shelf.MOST_KEPT", 10)
    store(window, 100)
    shelf = open_shelf(window)
    window.grab()
    assert (len(shelf.items), painted) == (100, [])
    wait_for_covers(qtbot, shelf)
    Host(window).key("End")
    assert shelf.items[-1] in shelf.in_sight()
    wait_for_covers(qtbot, shelf)
    assert len(shelf.front_pages) <= 10 <= len(painted) <= 18
    assert painted[0].winner.avatar == "🤖"


def test_the_keyboard_reaches_an_unfinished_game_and_a_screen_reader_is_told(window):
    store(window, game="spicey", finished=False)
    store(window)
    model = (shelf := open_shelf(window)).model()
    told = [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in (0, 1)]
    assert told[0].startswith("Exception!, today")
    assert told[0].endswith("Ann, Bo, Cy, Di. Ann won.")
    assert told[1].endswith("Not finished.")
    Host(window).key("Right")
    assert f"gamehost export {shelf.items[1].id}" in words(window)
    Host(window).key("Return")
    assert (Host(window).view.game, Host(window).view.paused) == ("spicey", True)


def test_the_buttons_keep_to_a_game_until_the_last_is_deleted(window, qtbot):
    store(window, 2)
    shelf = open_shelf(window)
    qtbot.wait(1)
    first, blank = shelf.items[0], shelf.viewport().rect().bottomRight()
    Host(window).key("Right")
    QTest.mouseClick(shelf.viewport(), Qt.MouseButton.LeftButton, pos=blank)
    assert shelf.selected() == [1]
    for left in ([first], []):
        click(window, "Delete…")
        click(window, "Delete it")
        assert shelf.items == left
    assert "Nothing yet" in words(window)
    Host(window).key("Return")
    assert window.sheets() == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET line = '?' WHERE game = ?",
        "UPDATE games SET setup = '[]', players = '{', played = 'never' WHERE id = ?",
        "UPDATE games SET cards = 'gone', played = 1e300, winner = x'ff' WHERE id = ?",
    ],
)
def test_a_damaged_game_gets_a_plain_cover_and_hides_no_other(launch, qtbot, painted, damage):
    store(window := launch(), 2)
    with window.session.autosaver.database.writing() as db:
        db.execute(damage, [db.execute("SELECT id FROM games").fetchone()[0]])
    wait_for_covers(qtbot, shelf := open_shelf(window))
    assert (len(shelf.front_pages), len(painted), len(window.sheets())) == (2, 1, 1)
