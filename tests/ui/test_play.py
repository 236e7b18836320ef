"""Whole games through the real window, on the injected clock."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QListWidget

from gamehost.controller.actions import Action
from gamehost.games.spicey.rules.moves import Begin, Volunteer
from gamehost.registry.game import GAMES
from tests.support.games import Spicey, new_log
from tests.support.player import Host, start_game
from tests.support.widgets import choose, click, find, type_text, words


@pytest.mark.parametrize(("game", "tabs"), [("spicey", 0), ("exception", 3)])
def test_a_game_by_keys_alone(window, game, tabs):
    host = Host(window)
    host.key(*["Tab"] * tabs, "Return")
    type_text("Ann\nBo\nCy\nDi\n\n")
    assert host.skip_practice().log.setup.game == game
    host.play_out(lambda control: host.key(host.key_for(control)))
    assert host.log.state.public()["winner"].upper() in host.text()
    host.key("Space")
    assert (host.log.moves, host.log.setup.players) == ([], ("Ann", "Bo", "Cy", "Di"))


@pytest.mark.parametrize("cards", ["On screen", "Printed hands", "All printed"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_by_clicks_alone(window, game, cards):
    host = start_game(window, game, before=lambda: choose(window, "Cards", cards))
    assert host.log.setup.options.paper == (cards != "On screen")
    host.play_out(host.click)
    assert host.log.state.public()["winner"].upper() in host.text()
    host.click(host.view.control("other_game"))
    assert window.game != game
    assert window.services.seats.names == ("Ann", "Bo", "Cy", "Di")


def test_a_printed_card_is_shown_by_its_code(window, speaker):
    host = start_game(window, "spicey", before=lambda: choose(window, "Cards", "All printed"))
    cards = {card.code: card for card in host.log.cards.cards}
    assert "Deal five fresh Responses" in host.text()
    host.key("Space", "C")
    type_text("999\n")
    assert "No Incident in this game’s decks has that code." in words(window)
    find(window, QLineEdit, "Code").clear()
    type_text("spi n7\n")
    assert speaker.said[-1] == cards["SPI-N7"].spoken
    host.key("Space", "A", "C")
    type_text("12\n")
    assert cards["SPI-R12"].text in host.text()
    host.key("Space", "Space", "Shift+Up")
    assert "Ann gains a point and draws a Response" in host.text()


def test_undo_goes_back_out_of_a_finished_game_and_redo_returns(window):
    host = Host(window)
    window.session.play(new_log("exception", target=3))
    host.play_out(host.click)
    winner = host.log.state.public()["winner"]
    assert f"Undo {winner}’s win" in host.text()
    host.key("Ctrl+Z")
    assert (host.view.step, host.view.paused) == ("award", True)
    host.key("Ctrl+Y")
    assert host.view.front_page.winner.name == winner


def test_the_history_jumps_to_a_move(window):
    host = Host(window)
    window.session.play(new_log("spicey"))
    host.key("Space", "Space", "Space", "L", "1", "Space", "Space", "Shift+Down", "Esc")
    click(window, "History")
    moves = find(window, QListWidget, "Moves")
    said = host.log.card(host.log.states[2].answers[0].response, "response").text
    assert [moves.item(row).text() for row in (0, 2, 5)] == [
        "0.  The deal",
        f"2.  Bo’s Answer  ·  “{said}”",
        "5.  Bo’s SAD  (now)",
    ]
    host.key("Up", "Up", "Up", "Return")
    assert (window.sheets(), host.view.step, host.view.paused) == ([], "answer", True)


def test_people_come_go_and_are_corrected(window):
    host = Host(window)
    window.session.play(new_log("spicey"))
    host.key("Space", "Esc")
    click(window, "Players and scores")
    choose(window, "Score of Ann", "4 points")
    name = find(window, QLineEdit, "Name of Bo")
    QTest.keyClicks(name, "<b>")
    QTest.keyClick(name, Qt.Key.Key_Return)
    click(window, "Cy leaves")
    type_text("ann\n")
    assert "Someone else is called ann" in words(window)
    QApplication.focusWidget().clear()
    host.clock.advance(1)
    click(window, "Di leaves")
    click(window, "Done")
    click(window, "Back to the game")
    assert "Too few players remain." in host.text()
    host.key("Space")
    type_text("Zed")
    click(window, "Done")
    state = host.log.state
    assert (state.public()["points"], state.names_of(state.judges), host.view.paused) == (
        {"Ann": 4, "Bo<b>": 2},
        ("Zed",),
        True,
    )


def test_a_game_can_be_ended_on_its_scores(window):
    host = Host(window)
    window.session.play(new_log("exception"))
    host.key("Esc")
    for button in ("Players and scores", "End on these scores", "End it"):
        click(window, button)
    assert window.sheets() == []
    assert "NOBODY HAS THE LAST WORD" in host.text()


def test_with_no_sound_device_the_game_says_so_once_and_goes_on(window, speaker):
    speaker.name, told, host = None, [], Host(window)
    window.services.narrator.trouble.connect(told.append)
    window.session.play(new_log("spicey"))
    host.key("Space", "Space")
    assert "Cy, read this aloud." in host.text()
    assert "No sound device" in words(window)
    host.play_out(host.click)
    assert len(told) == 1


def test_a_clicker_is_next_and_f11_is_full_screen(window):
    host = Host(window)
    window.session.play(new_log("spicey"))
    host.key("PgDown", "F11")
    assert (host.view.step, window.isFullScreen()) == ("between", True)


def test_a_click_on_a_card_buzzes_its_owner_in_with_that_card(window, clock):
    host = Host(window)
    window.session.play(new_log("spicey"))
    host.play_out(host.click, until="countdown")
    claim = host.view.control("claim", "Bo")
    host.click(replace(claim, action=Action("claim", "Bo", 3)))
    assert (host.view.step, host.log.moves[-1]) == ("answer", Volunteer("Bo", card=3))


@pytest.fixture
def people(window):
    host = Host(window)
    window.session.play(new_log("spicey", 6))
    host.key("Space", "Esc")
    click(window, "Players and scores")
    return host


def test_a_double_click_sends_one_player_home_and_undo_brings_them_back(window, people):
    seated, leaves = people.log.state.seated, find(window, QAbstractButton, "Cy leaves")
    spot = leaves.mapTo(window, leaves.rect().center())
    for _ in range(2):  # the next row slides up in between
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot, delay=10)
        QTest.qWait(20)
    assert set(seated) - set(people.log.state.seated) == {people.log.state.id_of("Cy")}
    people.key("Ctrl+Z", "Ctrl+Z")
    assert people.log.moves == [Begin()]


def test_the_wheel_changes_no_score(window, people):
    box = find(window, QComboBox, "Score of Ann")
    QTest.wheelEvent(window.windowHandle(), box.mapTo(window, QPoint(9, 9)), QPoint(0, -120))
    assert people.log.moves == [Begin()]


def test_a_refused_name_is_explained_before_the_sheet_closes(window, people):
    find(window, QLineEdit, "Name of Ann").setText("Cy")
    click(window, "Done")
    assert "Someone else is called Cy" in words(window)
    QApplication.focusWidget().setText("Anna")
    click(window, "Done")
    people.key("Space")
    assert (people.log.state.names[0], people.view.paused) == ("Anna", False)


def test_the_front_page_is_saved_as_a_picture(window, tmp_path, monkeypatch):
    monkeypatch.setattr("gamehost.base.paths.pictures_folder", lambda: tmp_path)
    host = Host(window)
    window.session.play(new_log("exception", target=3))
    host.play_out(lambda control: host.key(host.key_for(control)))
    host.key("S", "S")
    assert [path.read_bytes()[:4] for path in tmp_path.glob("*.png")] == [b"\x89PNG"] * 2


def staleness(window):
    """The most that any pixel on the screen differs from a fresh painting, out of 255."""
    QApplication.processEvents()
    shown = window.screen().grabWindow(window.winId()).toImage()
    with QPainter(shown) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawPixmap(0, 0, window.grab())
    colours = shown.convertToFormat(QImage.Format.Format_RGB888)
    return max(bytes(colours.constBits()).translate(None, b"\0"), default=0)


def test_the_dial_sweeps_down_without_leaving_a_trail(artwork, window, clock):
    host = Host(window)
    window.resize(960, 540)
    window.session.play(new_log("spicey"))
    host.play_out(host.click, until="countdown")
    host.stage.skip()
    for frame in range(115):
        clock.advance(1 / 12)
        host.stage.advance()
        assert staleness(window) < 64, frame  # the ring's edge is smoothed a little differently
    assert host.view.step == "countdown"


@pytest.mark.parametrize("game", GAMES)
def test_repainting_only_what_changed_leaves_nothing_behind(artwork, window, game):
    def look():
        if len(host.log.moves) < 25:
            host.stage.skip()
            assert staleness(window) == 0, host.view.step

    host = Host(window)
    window.resize(640, 360)
    window.session.play(new_log(game))
    host.play_out(lambda control: host.key(host.key_for(control)), look=look)


def test_a_rematch_after_someone_left_keeps_the_variants(window):
    host = Host(window)
    window.session.play(Spicey(5, paper=True, mercy=True).play("leave", "Ed").play("end").log)
    host.key("Space")
    assert (
        len(host.log.setup.players),
        host.log.setup.options.all_on_paper,
        host.log.setup.options.mercy,
    ) == (4, True, True)
