"""The host admits each guest on a public address, and each typed name in a class."""

import re

import pytest
from PySide6.QtWidgets import QPushButton

from gamehost.controller.services import Services
from gamehost.ui.window import Window
from tests.support.games import NAMES, new_log
from tests.support.phone import fetch, until
from tests.support.phone_party import Room
from tests.support.phone_teams import team_log
from tests.support.public_phone import (
    ForwardedPhone,
    ForwardedPollingPhone,
    all_heard,
    forwarded,
    go_public,
    visitor,
)
from tests.support.widgets import click, find, words

WAITING = "Waiting for the host"


@pytest.fixture
def public_room(quiet_room):
    return go_public(quiet_room)


@pytest.fixture
def classroom(room):
    room.window.set_up("spicey")
    room.hub.seats.set_for_a_class(True)
    return room


def admit_all(room):
    room.hub.admission.admit(room.hub.admission.waiting)


def names(room):
    return [person.name for person in room.hub.seats.by_phone.values()]


@pytest.mark.parametrize("kind", [ForwardedPhone, ForwardedPollingPhone])
@pytest.mark.parametrize("play", [True, False], ids=["player", "audience"])
def test_until_admitted_a_guest_and_the_room_know_nothing_of_each_other(public_room, kind, play):
    room = public_room
    room.window.session.play(new_log("spicey"))
    ann = visitor(room)
    ann.join("Ann")
    admit_all(room)
    room.reach("countdown")
    stranger = visitor(room, kind)
    assert stranger.join("Quentin", play=play) == ""
    assert stranger.screen["headline"] == WAITING
    assert (room.view.paused, "1 to approve" in room.text()) == (False, True)
    assert "Quentin" not in room.text() + words(room.window) + str(ann.look()) + all_heard(ann)
    for said in (ann.aim("Buzz!"), {"say": "card", "kind": "response", "text": "Boo."}):
        assert stranger.say(**said) == "That cannot be done just now."
    headers = forwarded(X_Token=stranger.token)
    assert fetch(room.url, "/photo/", method="POST", body=b"{}", **headers)[0] == 403
    room.answer(ann)
    stranger.look()
    secrets = "|".join([*room.hub.seats.names, "spicey", "incident", "response"])
    assert re.findall(rf"(?i)[\"\s]({secrets})\b(?![-\w])", all_heard(stranger)) == []
    room.window.go_to("phones")
    click(room.window, "Admit: Quentin")
    assert (stranger.look()["look"]["game"], stranger.state["you"]["asking"]) == ("spicey", play)
    assert room.hub.seats.to_approve == 0


def test_the_host_is_told_whose_seat_a_name_would_take(public_room):
    public_room.window.session.play(new_log("spicey"))
    phone = visitor(public_room)
    phone.join("ann")
    public_room.window.go_to("phones")
    assert "takes Ann’s seat" in words(public_room.window)
    assert not public_room.secret
    click(public_room.window, "Admit: ann")
    assert public_room.secret == {"Ann"}


def test_a_guest_who_is_turned_away_is_told_and_may_ask_again(public_room):
    phone, window = visitor(public_room), public_room.window
    phone.join("xX")
    window.go_to("phones")
    click(window, "Turn away: xX")
    assert (phone.screen["headline"], names(public_room)) == ("Not this time", [])
    phone.join("Bo")
    assert phone.screen["headline"] == WAITING
    public_room.hub.lock(True)
    click(window, "Admit: Bo")
    assert names(public_room) == ["Bo"]


def test_a_removed_guest_must_be_admitted_again(public_room):
    phone = visitor(public_room)
    phone.join("Ann")
    admit_all(public_room)
    public_room.hub.remove(public_room.guest("Ann"))
    until(lambda: phone.listen() or phone.goodbye)
    phone.close()
    phone.connect().join("Ann")
    assert phone.screen["headline"] == WAITING


def test_only_the_name_that_the_host_saw_is_admitted(public_room):
    phone, admission = visitor(public_room), public_room.hub.admission
    phone.join("Ann")
    seen = list(admission.waiting)
    phone.join("Rude")
    admission.admit(seen)
    assert (names(public_room), [guest.name for guest in admission.waiting]) == ([], ["Rude"])


def test_those_who_knocked_and_left_give_way(public_room, monkeypatch):
    monkeypatch.setattr("gamehost.phones.admission.MOST_WAITING", 2)
    ann, gone, bo = (visitor(public_room) for _ in range(3))
    ann.join("Ann")
    gone.join("Gone")
    assert bo.join("Bo") == "The room is full."
    gone.close()
    until(lambda: len(public_room.hub.seats.online) == 2)
    assert bo.join("Bo") == ""
    assert [guest.name for guest in public_room.hub.admission.waiting] == ["Ann", "Bo"]


def test_the_link_the_admitted_and_the_waiting_survive_a_restart(public_room, qtbot):
    room, services = public_room, public_room.window.services
    room.window.session.play(new_log("spicey"))
    ann, bo = visitor(room), visitor(room)
    ann.join("Ann")
    admit_all(room)
    bo.join("Bo")
    room.reach("between")
    hand, log = ann.hand, room.log
    room.window.close()
    qtbot.addWidget(window := Window(Services(room.clock, services.narrator, services.settings)))
    window.show()
    again = Room(window)
    window.session.play(log, paused=True)
    assert (again.hub.seats.invitation.url, again.hub.seats.to_approve) == (room.link, 1)
    ann.close()
    bo.close()
    assert (ann.connect().hand, bo.connect().screen["headline"]) == (hand, WAITING)
    admit_all(again)
    assert again.secret == {"Ann", "Bo"}
    again.close()


def test_a_class_of_sixty_is_read_through_and_admitted_at_once(classroom):
    room, pupils = classroom, [f"Pupil {n}" for n in range(60)]
    phones = [room.phone(source=f"127.0.0.{n + 1}").connect() for n in range(61)]
    for phone, name in zip(phones, [*pupils, "Rude"], strict=True):
        assert phone.join(name) == ""
    assert (names(room), room.hub.seats.names) == ([], ())
    room.window.go_to("phones")
    assert {*pupils, "Rude"} <= set(words(room.window).split("\n"))
    click(room.window, "Turn away: Rude")
    click(room.window, "Admit all")
    assert names(room) == pupils
    assert phones[0].screen["headline"] != WAITING


def test_after_admitting_everyone_the_keyboard_is_on_done(classroom):
    for name in ("Ann", "Bo"):
        classroom.join(name)
    classroom.window.go_to("phones")
    find(classroom.window, QPushButton, "Admit all").setFocus()
    click(classroom.window, "Admit all")
    assert classroom.window.focusWidget().text() == "Done"


def test_pupils_find_their_names_in_order_and_may_type_them_without_accents(classroom):
    listed = ("Sofía", "René", "Álvaro", "Rene", "Bo")
    classroom.window.set_up("spicey", listed)
    free = classroom.phone().connect().state["join"]["free"]
    assert free == ["Álvaro", "Bo", "René", "Rene", "Sofía"]
    for typed in ("sofia", "Rene", "Bö"):
        classroom.join(typed)
    assert (names(classroom), classroom.hub.seats.names) == (["Sofía", "Rene"], listed)


def test_in_a_class_a_new_name_waits_and_a_new_avatar_does_not(classroom):
    ann = classroom.join("Ann")
    admit_all(classroom)
    assert (ann.join("Ann", "🤖"), classroom.guest("Ann").avatar) == ("", "🤖")
    assert (ann.join("Rude"), ann.look()["you"]["role"]) == ("", "New name waiting")
    assert (ann.look()["you"]["name"], classroom.hub.seats.names) == ("Ann", ("Ann",))
    classroom.window.go_to("phones")
    assert "new name for Ann" in words(classroom.window)
    click(classroom.window, "Turn away: Rude")
    assert ann.screen["headline"] == "You’re in!"
    ann.join("Annie")
    click(classroom.window, "Admit: Annie")
    assert classroom.hub.seats.names == ("Annie",)


def test_a_name_from_the_hosts_own_list_needs_no_approval(classroom):
    classroom.hub.seats.set_names(["Ann", "Bo"])
    classroom.join("ANN")
    classroom.join("Ann")
    assert (names(classroom), len(classroom.hub.admission.waiting)) == (["Ann"], 1)


def test_a_name_that_still_waits_when_the_game_begins_is_changed_by_a_move(classroom):
    ann = classroom.join(NAMES[0])
    admit_all(classroom)
    ann.join("Annie")
    classroom.window.session.play(new_log("spicey"))
    classroom.reach("between")
    assert ann.hand
    admit_all(classroom)
    assert classroom.log.state.names[0] == "Annie"


def test_a_name_that_cannot_be_given_keeps_nobody_else_waiting(classroom):
    ann, _ = classroom.join("Ann"), classroom.join("Bo")
    admit_all(classroom)
    ann.join("Bo")
    classroom.join("Cy")
    classroom.window.go_to("phones")
    click(classroom.window, "Admit all")
    assert names(classroom) == ["Ann", "Bo", "Cy"]
    assert find(classroom.window, QPushButton, "Turn away: Bo")
    assert "Someone else is called Bo" in words(classroom.window)


@pytest.fixture
def lesson(classroom):
    """A game in teams, each of which has a phone."""
    classroom.window.session.play(team_log("spicey", 1, 1, 1, 1))
    classroom.pupils = [classroom.join(person.name) for person in classroom.hub.seats.people]
    return classroom


def test_one_press_moves_a_seat_to_a_new_phone(lesson):
    old, new = lesson.pupils[0], lesson.join("Red 1")
    lesson.window.go_to("phones")
    click(lesson.window, "Move it here: Red 1")
    assert (new.look()["you"]["team"], lesson.hub.admission.waiting) == ("Reds", [])
    until(lambda: old.listen() or old.goodbye)


def test_admitting_everyone_takes_no_seat_from_a_phone(lesson):
    holder = lesson.guest("Red 1")
    lesson.join("Red 1")
    admit_all(lesson)
    assert lesson.hub.seats.holder_of("Red 1") is holder


@pytest.mark.parametrize("two_screens", [True, False])
def test_admitting_a_latecomer_stops_play_only_while_the_stage_is_covered(lesson, two_screens):
    lesson.window.services.settings.two_screens = two_screens
    lesson.window.projector.arrange()
    zoe = lesson.join("Zoe")
    lesson.window.play_page.presenter.click(lesson.view.control("phones"))
    click(lesson.window, "Admit: Zoe")
    assert (zoe.look()["you"]["team"], lesson.view.paused) == ("Reds", not two_screens)
    click(lesson.window, "Done")
    assert not lesson.view.paused


def test_at_a_party_on_wifi_nobody_waits(room):
    room.join("Ann")
    room.window.go_to("phones")
    assert (names(room), "Waiting" in words(room.window)) == (["Ann"], False)
