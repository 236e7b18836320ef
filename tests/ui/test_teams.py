"""Setting up for any group, and looking after its people during a game."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QListWidget

from gamehost.base.text import tr
from gamehost.controller.invitation import Invitation
from gamehost.controller.practice import Practice, PracticeStep
from gamehost.controller.seats import Seats
from gamehost.engine.move import End, JoinTeam, RenameMember
from gamehost.storage.pastgames import past_games, wins_table
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.compose import compose_invitation, compose_lobby
from tests.support.full_tables import started
from tests.support.games import PRESIDENT
from tests.support.legibility import SIZES, composers, walk
from tests.support.player import Host, start_game
from tests.support.pseudo_language import faults_in
from tests.support.walk import LONG_NAMES, deck_words, views_in_practice
from tests.support.widgets import choose, click, find, type_text, words

ELEVEN = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit"
CLASS = [f"{LONG_NAMES[number % 10][:17]} {number:02}" for number in range(62)]


def paste(names):
    QApplication.clipboard().setText("\n".join(names))
    QApplication.focusWidget().paste()
    QApplication.processEvents()


def pick(window, team, name):
    members = find(window, QListWidget, team)
    (line,) = members.findItems(name, Qt.MatchFlag.MatchStartsWith)
    spot = members.visualItemRect(line).center()
    QTest.mouseClick(members.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def retype(window, field_name, text):
    QApplication.processEvents()
    (field := find(window, QLineEdit, field_name)).setFocus()
    field.selectAll()
    type_text(text)


def teams_in_game(window):
    state = window.session.game.log.state
    return {state.name(player): team.members for player, team in state.teams.items()}


def test_two_people_are_offered_the_practice_and_come_back_to_their_names(window):
    click(window, "Play SPICEY")
    type_text("Ann\nBo")
    click(window, "Practise")
    assert isinstance(window.session.controller, Practice)
    Host(window).key("Esc")
    assert (window.setup_page.isVisible(), window.services.seats.names) == (True, ("Ann", "Bo"))


def test_three_are_told_their_format_and_may_choose_who_judges_first(window):
    def choices():
        assert "In this house format, each judges one round. About 45 minutes." in words(window)
        choose(window, "Role of player 1", "Judges first")

    setup = start_game(window, "spicey", "Ann Bo Cy", choices).log.setup
    assert (setup.groups[0], len(setup.groups)) == (("Bo", "Cy"), 3)


def test_an_eleventh_name_makes_teams_even_with_no_enter_after_it(window):
    start_game(window, "spicey", ELEVEN)
    assert teams_in_game(window) == {
        "Team Fox": ("Ann", "Ed", "Ivy"),
        "Team Frog": ("Bo", "Flo", "Jo"),
        "Team Panda": ("Cy", "Gus", "Kit"),
        "Team Octopus": ("Di", "Hal"),
    }


def test_nine_play_exception_in_teams_and_spicey_in_their_own_seats(window):
    window.set_up("spicey", nine := tuple(ELEVEN.split()[:9]))
    click(window, "Exception!")
    assert "9 people in 4 teams" in words(window)
    click(window, "Teams")
    assert "Exception! has 8 seats, so more people play in teams." in words(window)
    click(window, "SPICEY")
    assert window.services.seats.names == nine


def test_a_class_list_names_who_is_left_out_and_may_be_pasted_twice(window):
    click(window, "Play SPICEY")
    paste(CLASS[:30])
    paste(CLASS)
    assert sorted(person.name for person in window.services.seats.people) == sorted(CLASS[:60])
    assert f"Left out: {CLASS[60]}, {CLASS[61]}." in words(window)
    assert "60 people in 8 teams" in words(window)


def test_names_that_are_there_twice_are_mended_one_after_another(window):
    click(window, "Play SPICEY")
    paste([*ELEVEN.split(), "Ann", "Bo"])
    assert "Two people are called Ann: press Arrange" in words(window)
    click(window, "Arrange the teams")
    type_text(" K\n L\n")
    click(window, "Done")
    assert {"Ann", "Ann K", "Bo L"} <= {person.name for person in window.services.seats.people}
    assert "13 people in 4 teams" in words(window)


def test_the_host_arranges_the_teams(window):
    def choices():
        click(window, "Teams")
        click(window, "Arrange the teams")
        choose(window, "Number of teams", "4 teams")
        retype(window, "Name of Team Fox", "Team Frog\n")
        assert "Someone else is called Team Frog" in words(window)
        retype(window, "Name of Team Fox", "Vixens\n")
        pick(window, "Team Frog", "Bo")
        choose(window, "Team", "Vixens")
        pick(window, "Team Panda", "Flo")
        click(window, "Remove")
        pick(window, "Team Panda", "Cy")
        retype(window, "Name", "Cyrus")
        click(window, "Done")

    start_game(window, "spicey", "Ann Bo Cy Di Ed Flo Gus", choices)
    assert teams_in_game(window) == {
        "Vixens": ("Ann", "Di", "Bo"),
        "Team Frog": ("Ed",),
        "Team Panda": ("Cyrus",),
        "Team Octopus": ("Gus",),
    }


def test_a_person_is_moved_by_keyboard_or_by_a_drop(window):
    window.set_up("spicey")
    paste(ELEVEN.split())
    click(window, "Arrange the teams")
    press("Down", "Right", "Return", "Tab", "Up")
    assert window.services.seats.teams()["Team Fox"][-1] in ("Bo", "Flo")
    pick(window, "Team Panda", "Kit")
    data, button = QMimeData(), Qt.MouseButton.LeftButton
    drop = QDropEvent(QPointF(), Qt.DropAction.MoveAction, data, button, Qt.KeyboardModifier(0))
    find(window, QListWidget, "Team Octopus").dropEvent(drop)
    assert window.services.seats.teams()["Team Octopus"] == ("Di", "Hal", "Kit")


def test_a_reshuffle_keeps_everyone_and_removing_everyone_starts_afresh(window):
    window.set_up("spicey")
    paste(CLASS[:40])
    before, seats = window.services.seats.teams(), window.services.seats
    for button in ("Arrange the teams", "Reshuffle"):
        click(window, button)
    assert seats.teams() != before
    assert sorted(person.name for person in seats.people) == sorted(CLASS[:40])
    for button in ("Remove everyone", "Remove them"):
        click(window, button)
    type_text("Ann")
    assert (window.sheets(), seats.names) == ([], ("Ann",))


@pytest.mark.parametrize("way", ["Rematch", "Players", "Play Exception!", "Same as last time"])
def test_teams_last_as_the_game_left_them(launch, way):
    host = start_game(window := launch(), "spicey", ELEVEN)
    window.session.game.make_host_move(JoinTeam("Team Fox", "Bo"))
    window.session.game.make_host_move(End())
    teams = teams_in_game(window)
    if way == "Same as last time":
        window.close()
        click(window := launch(), "Play Exception!")
        click(window, way)
    else:
        host.key(next(control.key for control in host.view.controls if control.label == way))
    if way != "Rematch":
        click(window, "Start the game")
    assert (teams_in_game(window), window.session.game.log.moves) == (teams, [])


def test_people_and_not_teams_are_newcomers_and_winners(window):
    start_game(window, "exception", ELEVEN)
    window.session.game.make_host_move(End())
    wins = wins_table(past_games(window.session.autosaver.database))
    assert {name for name, _, _ in wins} == set(ELEVEN.split())
    for newcomers in ([], ["Zed"]):
        window.set_up("exception")
        with window.services.seats.arranging() as lobby:
            lobby.add_names(newcomers)
        click(window, "Start the game")
        assert isinstance(window.session.controller, Practice) == bool(newcomers)


def test_the_next_game_offers_no_practice_for_members_who_came_late_or_were_renamed(window):
    start_game(window, "exception", ELEVEN)
    game = window.session.game
    team, members = next(iter(game.log.setup.teams.items()))
    for move in (JoinTeam(team, "Zed"), RenameMember(team, members[0], "Yan"), End()):
        game.make_host_move(move)
    window.set_up("exception")
    assert {"Zed", "Yan"} <= {person.name for person in window.services.seats.people}
    click(window, "Start the game")
    assert not isinstance(window.session.controller, Practice)


def test_a_class_has_no_drinking_game(window):
    def choices():
        for name in ("Drinking (21+)", "Yes, all 21+", "The audience is a Judge", "For a class"):
            click(window, name)
        assert "drinks" not in words(window)

    options = start_game(window, "spicey", before=choices).log.setup.options
    assert (options.drinking, options.audience_judge) == (False, True)
    assert (window.services.seats.for_a_class, window.services.settings.for_a_class) == (True, True)


@pytest.mark.qt_log_ignore("This plugin does not support raise", extend=True)
def test_a_call_takes_turns_for_as_long_as_it_lasts(window):
    click(window, "Play SPICEY")
    turns = find(window, QCheckBox, "Take turns")
    click(window, "On a call")
    assert (turns.isChecked(), window.services.settings.on_a_call) == (True, True)
    window.projector.call.set(False)
    assert not turns.isChecked()
    assert not find(window, QCheckBox, "On a call").isChecked()


def test_a_player_steps_away_and_comes_back(window):
    host = start_game(window, "spicey", "Ann Bo Cy Di Ed Flo")
    window.go_to("people")
    click(window, "Bo steps away")
    assert host.log.state.names_of(host.log.state.away) == ("Bo",)
    click(window, "Bo is back")
    assert not host.log.state.away


def test_four_who_lose_one_can_go_on_as_three(window):
    host = start_game(window, "spicey")
    window.go_to("people")
    for button in ("Di leaves", "Go on as three"):
        click(window, button)
    assert host.log.state.as_three


def test_the_members_of_teams_come_go_and_move_during_a_game(window):
    host = start_game(window, "spicey", ELEVEN)
    window.go_to("people")
    type_text("Ann\n")
    assert "Someone else is called Ann" in words(window)
    retype(window, "Newcomer", "Lu\n")
    click(window, "Members…")
    pick(window, "Team Fox", "Ann")
    click(window, "Steps away")
    choose(window, "Team", "Team Frog")
    assert host.log.state.teams[2].away == ("Ann",)
    click(window, "Is back")
    retype(window, "Name", "Annie\n")
    pick(window, "Team Panda", "Cy")
    click(window, "Leaves")
    pick(window, "Team Fox", "Ed")
    retype(window, "Name", "Oops\n")
    for button in ("Undo", "Done"):
        click(window, button)
    assert teams_in_game(window) == {
        "Team Fox": ("Ed", "Ivy"),
        "Team Frog": ("Bo", "Flo", "Jo", "Annie"),
        "Team Panda": ("Gus", "Kit"),
        "Team Octopus": ("Di", "Hal", "Lu"),
    }


def test_a_newcomer_starts_a_team_if_too_few_are_left(window):
    host = start_game(window, "exception", ELEVEN)
    window.go_to("people")
    for team in ("Team Fox", "Team Frog"):
        click(window, f"{team} leaves")
    assert host.log.state.waiting
    type_text("Lu\n")
    assert (teams_in_game(window)["Team Owl"], host.log.state.waiting) == (("Lu",), False)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_teams_pages_are_translated(pseudo_language, settings, launch, high_contrast):
    settings.high_contrast = high_contrast
    (window := launch()).set_up("spicey")
    paste(CLASS[:60])
    faults = faults_in(window, [*CLASS, *deck_words()])
    click(window, tr("Arrange the teams"))
    press("Down")
    faults += faults_in(window.sheets()[-1], CLASS)
    for button in (tr("Done"), tr("Start the game")):
        click(window, button)
    window.go_to("people")
    faults += faults_in(window.sheets()[-1], CLASS)
    click(window, tr("Members…"))
    assert faults + faults_in(window.sheets()[-1], CLASS) == []


def seat_a_class(seats, game, people, teams):
    seats.set_up(game)
    with seats.arranging() as lobby:
        lobby.clear()
        lobby.add_names(CLASS[:people])
        if teams:
            lobby.set_team_count(teams)
            lobby.rename_team(lobby.table[0], LONG_NAMES[0])


@pytest.mark.parametrize(("people", "teams"), [(11, 3), (60, 8), (60, 10)])
@pytest.mark.parametrize("url", ["http://192.168.200.200:48765/WMWMW", "https://a.example/#secret"])
def test_the_lobby_lists_every_member_legibly(stage, services, people, teams, url):
    view = started(services, "spicey-4").view()
    seat_a_class(seats := Seats(), "spicey", people, teams)
    players, invitation = seats.players(), Invitation(url)
    for plain, sizes in ((True, SIZES[1:2]), (False, SIZES[2::-1])):
        in_game = partial(
            compose_invitation, replace(view, invitation=invitation), players, plain, True
        )
        lobbies = [partial(compose_lobby, "spicey", players, i, plain) for i in (invitation, None)]
        walk(stage, [*enumerate([in_game, *lobbies])], sizes)
    stage.resize(1280, 720)
    for lobby in lobbies:
        stage.present(lobby)
        stage.skip()
        written = [text.text for _, text in stage.written()]
        assert sum(text[:12] in {name[:12] for name in CLASS} for text in written) == people + 1
        assert not any("secret" in text for text in written)


@pytest.mark.parametrize("game", ["spicey", "exception"])
@pytest.mark.parametrize(("people", "teams"), [(3, 0), (60, 8)])
def test_the_practice_suits_three_and_teams(stage, services, game, people, teams):
    seat_a_class(services.seats, game, people, teams)
    views = list(views_in_practice(Practice(services, game, front_end(game).practice(PRESIDENT))))
    assert {view.step for view in views} == set(PracticeStep)
    speaking = next(view for view in views if view.step is PracticeStep.SPEAK)
    assert speaking.caption.headline.startswith(CLASS[0])
    walk(stage, composers(views), SIZES[:2])
