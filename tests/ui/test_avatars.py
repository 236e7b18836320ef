"""Choosing an avatar at the laptop, and keeping it."""

import pytest
from PySide6.QtWidgets import QPushButton

from gamehost.engine.move import End, Join, Rename, Score
from tests.support.player import Host, start_game
from tests.support.widgets import click, find


def faces(window):
    return {player.name: player.avatar for player in window.services.seats.players()}


def pick(window, face, avatar):
    click(window, face)
    click(window, avatar)


def robot_game(window):
    return start_game(
        window, "exception", before=lambda: pick(window, "Avatar of player 1", "Robot")
    )


def let_ann_win(window):
    for move in (Score("Ann", 2), End()):
        window.session.game.make_host_move(move)


def test_the_keyboard_steps_over_those_that_are_taken(window):
    window.set_up("spicey", ("Ann", "Bo"))
    usual = faces(window)
    pick(window, "Avatar of player 1", "Ghost")
    find(window, QPushButton, "Avatar of player 2").setFocus()
    Host(window).key("Space", "Left", "Up", "Return")
    assert faces(window) == {"Ann": "👻", "Bo": "🦀"}
    assert window.focusWidget().accessibleName() == "Avatar of player 2"
    pick(window, "Avatar of player 1", "The usual")
    assert faces(window)["Ann"] == usual["Ann"]


def test_a_choice_lasts_through_a_rematch_the_other_game_and_the_next_night(launch):
    host = robot_game(window := launch())
    for key in ("Space", "O"):
        let_ann_win(window)
        host.key(key)
        assert faces(window)["Ann"] == "🤖"
    window.close()
    window = launch()
    for button in ("Play SPICEY", "Same as last time"):
        click(window, button)
    assert faces(window)["Ann"] == "🤖"


@pytest.mark.parametrize("then", ["resume", "rematch"])
def test_a_choice_during_a_game_is_saved_at_once(launch, then):
    host = robot_game(window := launch())
    for move in (Join("Ed"), Rename("Bo", "Bob")):
        window.session.game.make_host_move(move)
    window.go_to("people")
    pick(window, "Avatar of Bob", "Crab")
    pick(window, "Avatar of Ed", "Whale")
    assert "🦀" in repr(host.view)
    before = faces(window)
    click(window := launch(), "Resume")
    if then == "rematch":
        let_ann_win(window)
        Host(window).key("Space")
    assert before.items() >= {"Ann": "🤖", "Bob": "🦀", "Ed": "🐳"}.items()
    assert faces(window) == before


def test_an_old_front_page_keeps_its_faces_and_changes_nobody_s(launch):
    host = robot_game(window := launch())
    let_ann_win(window)
    window.set_up("exception")
    pick(window, "Avatar of player 1", "Hen")
    pick(window, "Avatar of player 2", "Robot")
    window.go_to_title()
    for button in ("Past games", "Front page"):
        click(window, button)
    assert host.view.front_page.winner.avatar == "🤖"
    assert len({*faces(window).values()}) == 4
    window.set_up("exception")
    assert (faces(window)["Ann"], faces(window)["Bo"]) == ("🐔", "🤖")


def test_whoever_comes_back_does_not_share_one(window):
    robot_game(window)
    window.go_to("people")
    click(window, "Ann leaves")
    pick(window, "Avatar of Bo", "Robot")
    click(window, "Undo")
    assert (faces(window)["Bo"], len({*faces(window).values()})) == ("🤖", 4)


@pytest.mark.parametrize("stored", ["7", '{"Ann": null, "Bo": "no emoji"}'])
def test_stored_avatars_that_make_no_sense_are_passed_over(launch, stored):
    start_game(window := launch(), "exception")
    usual = faces(window)
    with window.session.autosaver.database.writing() as db:
        db.execute("UPDATE games SET setup = json_set(setup, '$.avatars', json(?))", [stored])
    click(window := launch(), "Resume")
    assert faces(window) == usual
