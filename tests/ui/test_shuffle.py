import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.support.games import NAMES
from tests.support.player import Host
from tests.support.widgets import choose, click, find, words


def groups(window):
    table = window.setup_page.roster.roles.table()
    return {role: frozenset(name for name, own in table if own == role) for _, role in table}


def shuffle_button(window):
    return next(b for b in window.findChildren(QPushButton) if b.text() == "Shuffle")


@pytest.mark.parametrize("single", [False, True])
@pytest.mark.parametrize("count", [4, 5, 10])
def test_every_shuffle_makes_new_groups_that_can_start(window, count, single):
    window.set_up("spicey", tuple(NAMES[:count]))
    if single:
        click(window, "Single round")
    for _ in range(8):
        before = groups(window)
        click(window, "Shuffle")
        assert {*groups(window).values()} != {*before.values()}
        assert f"{count} players ready." in words(window)
    shown = groups(window)
    click(window, "Start the game")
    Host(window).skip_practice()
    setup = Host(window).log.setup
    assert (setup.players, {*setup.spokes}) == (tuple(NAMES[:count]), shown["first"])


def test_it_mends_uneven_groups_and_leaves_those_who_only_judge(window):
    window.set_up("spicey", tuple(NAMES[:6]))
    choose(window, "Role of player 2", "Only judges")
    for number in (1, 3, 4, 5):
        choose(window, f"Role of player {number}", "Round 1")
    assert "players ready" not in words(window)
    for _ in range(8):
        click(window, "Shuffle")
        assert (groups(window)["never"], "players ready" in words(window)) == ({"Bo"}, True)
    window.services.seats.remove_seat(0)
    assert "5 players ready." in words(window)


def test_it_is_offered_only_where_it_can_make_a_game(window):
    window.set_up("spicey", tuple(NAMES[:4]))
    choose(window, "Role of player 1", "Only judges")
    assert not shuffle_button(window).isEnabled()  # three cannot make two groups
    click(window, "Single round")
    assert not shuffle_button(window).isEnabled()  # all three speak
    window.set_up("exception")
    assert not shuffle_button(window).isVisible()


def test_quick_clicks_all_count(window, qtbot):
    window.set_up("spicey", tuple(NAMES[:4]))
    qtbot.wait(1)
    button = find(window, QPushButton, "Shuffle")
    spot = button.mapTo(window, button.rect().center())
    for _ in range(3):
        before = groups(window)
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        assert groups(window) != before
