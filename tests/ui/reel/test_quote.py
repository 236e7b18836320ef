"""The front page's quotation."""

import pytest
from PySide6.QtWidgets import QLineEdit, QListWidget

from gamehost.base import paths
from gamehost.engine.move import End
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from tests.support.reel import LINES, finished_game, record, record_some
from tests.support.widgets import click, find, type_text

GOOSE, BUDGET = "That goose was a paid consultant!", "Nobody has ever seen the budget alive."


def with_two_turns(window, game="spicey"):
    host = finished_game(window, game)
    turns = sorted(window.session.game.judged_turns(), key=lambda judged: judged.support)
    record(window, turns[-2], reaction=0.3)  # the best, but no words were heard
    host.best = record(window, turns[-1], words=LINES[0], reaction=0.1)
    host.other = record(window, turns[0], words=LINES[1])
    return host


def retype(window, words):
    find(window, QLineEdit, "Quotation").clear()
    type_text(words)


@pytest.mark.parametrize("game", GAMES)
def test_it_is_from_the_best_turn_with_words(window, game):
    host = with_two_turns(window, game)
    turn = host.best.turn
    assert f"{turn.prompt.text}\n“{GOOSE}”\n— {turn.speaker}, playing" in host.text()


@pytest.mark.parametrize("game", GAMES)
def test_with_no_words_the_page_is_as_ever(window, game):
    host = finished_game(window, game)
    record_some(window, lines=())
    assert host.view.front_page == front_end(game).front_page(host.log, window.session.game.player)


def test_an_undone_turn_is_not_quoted_or_played(window):
    host = finished_game(window, "exception")
    record_some(window, 1)
    assert host.view.front_page.quote == GOOSE
    host.key("Ctrl+Z")
    window.session.game.make_host_move(End())
    assert not (host.view.front_page.quote or host.view.control("reel"))


def test_a_speech_with_no_full_stop_is_cut_short(window):
    host = finished_game(window, "spicey")
    record_some(window, 1, ["so what we did was " * 30])
    assert host.view.front_page.quote.endswith("…")
    assert len(host.view.front_page.quote) <= 140


def test_a_long_line_is_shown_from_its_start(window):
    host = finished_game(window, "spicey")
    record_some(window, 1, ["so what we did was " * 30])
    host.key("Q")
    field = find(window, QLineEdit, "Quotation")
    field.grab()  # it scrolls when it is painted
    assert field.cursorPositionAt(field.rect().topLeft()) == 0


def test_the_host_corrects_it_chooses_another_and_removes_it(window):
    host = with_two_turns(window)
    host.key("Q")
    retype(window, "Never mind")
    host.key("Esc")
    assert host.view.front_page.quote == GOOSE
    host.key("Q")
    retype(window, ' "That moose  was <b>paid</b> {twice}!" \n')
    assert "“That moose was <b>paid</b> {twice}!”" in host.text()
    host.key("Q")
    lines = find(window, QListWidget, "All that was heard")
    lines.setCurrentRow(next(r for r in range(lines.count()) if BUDGET in lines.item(r).text()))
    click(window, "Use this")
    assert f"“{BUDGET}”\n— {host.other.turn.speaker}" in host.text()
    host.key("Q")
    click(window, "No quotation")
    window.services.listener.delete([host.best])
    assert "LINE OF THE NIGHT" not in host.text()
    host.key("Q", "Return")
    assert host.view.front_page.quote == BUDGET
    host.key("Q")
    retype(window, "  \n")
    assert not host.view.front_page.quote


def test_it_goes_with_its_clip_even_from_the_open_sheet(window):
    host, listener = with_two_turns(window), window.services.listener
    host.key("Q")
    retype(window, "A goose, corrected.\n")
    host.key("Q")
    listener.delete([host.best])
    lines = find(window, QListWidget, "All that was heard")
    assert "goose" not in host.text() + "".join(lines.item(r).text() for r in range(lines.count()))
    assert find(window, QLineEdit, "Quotation").text() == BUDGET
    listener.allow(host.other.turn.speaker, False)
    assert not (window.sheets() or host.view.front_page.quote or host.view.control("quote"))


def test_it_is_in_the_saved_picture_and_in_no_other_file(launch, home, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "pictures_folder", lambda: tmp_path)
    host = with_two_turns(window := launch())
    host.key("S", "Q")
    retype(window, "The goose has resigned.\n")
    host.key("S")
    assert host.view.front_page.quote == "The goose has resigned."
    host.key("Ctrl+Z", "Ctrl+Y")  # so that the game is saved
    window.close()
    first, second = (picture.read_bytes() for picture in tmp_path.glob("*.png"))
    assert first != second
    assert b"response" in (home / "games.sqlite").read_bytes()
    assert not [
        file for file in home.rglob("*") if file.is_file() and b"goose" in file.read_bytes()
    ]
