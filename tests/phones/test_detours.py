"""Secret hands stay secret, whatever the host does in between."""

from dataclasses import replace

from gamehost.controller.seats import Seats
from gamehost.engine.move import Join, Leave, Rename
from gamehost.phones.listener import CannotListen
from gamehost.ui.window import Window
from tests.support.games import new_log
from tests.support.phone_party import Room
from tests.support.player import start_game


def test_a_look_at_another_game_unseats_nobody(room):
    room.play("spicey", "Ann Bo")
    window, ours = room.window, room.window.session.autosaver.latest_unfinished().id
    window.session.play(new_log("spicey", line={"players": ["Ann", "X", "Y", "Z"]}), paused=True)
    window.go_to_title()
    window.session.reopen(ours)
    assert room.secret == {"Ann", "Bo"}


def test_history_across_an_arrival_and_a_new_name_keeps_the_seat(room):
    room.play("exception", "Ed")
    room.hub.seat(guest := room.guest("Ed"))
    room.hub.rename(guest, "Eddie")
    for count in (0, 1, 2):
        room.controller.jump(count)
    assert room.secret == {"Eddie"}
    room.controller.jump(0)
    room.controller.make_host_move(Join("Fay"))
    assert room.secret == set()


def test_the_next_set_up_has_the_table_as_it_ended(room):
    start_game(room.window, "spicey")
    room.join("Ann"), room.join("Di")
    for move in (Rename("Ann", "Anne"), Leave("Di"), Join("Ed")):
        room.controller.make_host_move(move)
    room.window.go_to_title()
    room.window.set_up("exception")
    assert room.window.services.seats.names == ("Anne", "Bo", "Cy", "Ed")


def test_hands_stay_hidden_if_phones_cannot_come_back(room, qtbot, services, monkeypatch):
    def refuse(*_):
        raise CannotListen("No port is free.")

    room.play("spicey", "Ann")
    log = room.log
    room.window.close()
    qtbot.addWidget(window := Window(replace(services, seats=Seats())))
    monkeypatch.setattr(window.session.phones.hub, "turn_on", refuse)
    window.session.play(log, paused=True)
    assert Room(window).secret == {"Ann"}
