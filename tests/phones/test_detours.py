"""Secret hands stay secret, whatever the host does in between."""

from gamehost.engine.move import Move
from gamehost.phones.listener import CannotListen
from gamehost.ui.window import Window
from tests.support.games import new_log
from tests.support.player import start_game


def test_a_look_at_another_game_unseats_nobody(room):
    room.play("spicey", "Ann Bo")
    window, ours = room.window, room.window.autosaver.latest_unfinished().id
    window.play(new_log("spicey", line={"players": ["Ann", "X", "Y", "Z"]}), paused=True)
    window.go_to_title()
    window.reopen(ours)
    assert room.show.secret == {"Ann", "Bo"}


def test_history_across_an_arrival_and_a_new_name_keeps_the_seat(room):
    room.play("exception", "Ed")
    room.hub.seat(guest := room.guest("Ed"))
    room.hub.rename(guest, "Eddie")
    for count in (0, 1, 2):
        room.show.jump(count)
    assert room.show.secret == {"Eddie"}
    room.show.jump(0)
    room.show.amend(Move("join", "Fay"))
    assert room.show.secret == set()


def test_the_next_set_up_has_the_table_as_it_ended(room):
    start_game(room.window, "spicey")
    room.join("Ann"), room.join("Di")
    for move in (Move("rename", "Ann", name="Anne"), Move("leave", "Di"), Move("join", "Ed")):
        room.show.amend(move)
    room.window.go_to_title()
    room.window.set_up("exception")
    assert room.window.setup_page.roster.names() == ("Anne", "Bo", "Cy", "Ed")


def test_hands_stay_hidden_if_phones_cannot_come_back(room, qtbot, services, monkeypatch):
    def refuse(*_):
        raise CannotListen("No port is free.")

    room.play("spicey", "Ann")
    log = room.log
    room.window.close()
    qtbot.addWidget(window := Window(services))
    monkeypatch.setattr(window.phones, "turn_on", refuse)
    window.play(log, paused=True)
    assert window.controller.secret == {"Ann"}
