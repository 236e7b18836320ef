"""What the server gives out, to whom, and how much."""

import asyncio
import errno
import gc
import json
import re
import socket
import threading
from contextlib import ExitStack, suppress

import pytest
from PySide6.QtGui import QColor, QImage

from gamehost.base import paths
from gamehost.base.text import in_language, languages
from gamehost.decks.deck import Card, GameCards
from gamehost.phones.limits import LIMITS, Allowance, Rate
from gamehost.phones.site import page_files
from gamehost.storage.game_log import GameLog
from tests.support.games import new_log
from tests.support.phone import BINARY, ask, dial, fetch, frame, is_closed, until, upgrade
from tests.support.phone_party import limited


@pytest.mark.parametrize("code", languages())
def test_the_page_is_small_and_names_nothing_outside(code):
    with in_language(code):
        files = page_files(LIMITS)
    assert set(files) == {
        "words.js",
        *(path.name for path in (paths.RESOURCES / "phone").iterdir()),
    }
    assert sum(len(file.body) for file in files.values()) < 100_000
    for name, file in files.items():
        if name.endswith((".html", ".css", ".js")):
            assert not re.search(rb"https?://|innerHTML|insertAdjacentHTML", file.body), name


def test_the_page_comes_with_a_strict_policy_whatever_the_code(room):
    status, headers, body = fetch(room.url, f"/{room.hub.saved.code}")
    assert (status, body) == (200, fetch(room.url, "/WRONG")[2])
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert room.hub.saved.code.encode() not in body


def test_only_the_pages_own_files_are_served(room):
    assert fetch(room.url, "/page/main.js")[1]["Content-Type"].startswith("text/javascript")
    for path in (
        "/page/../icon.png",
        "/page/..%2Ficon.png",
        "/page/..%5Cicon.png",
        "/page/",
        "/picture/0",
        "/picture/1F436.svg",
        "/decks/spicey.toml",
        "/seats.json",
    ):
        assert fetch(room.url, path)[0] == 404, path
    assert fetch(room.url, "/", method="POST")[0] == 405


def test_host_and_origin_are_checked(room):
    assert fetch(room.url, "/", Host="rebound.example")[0] == 403
    assert fetch(room.url, "/", Origin="http://other.example")[0] == 403
    for headers, status in (
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": None}, 200),  # the page, and no socket
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Upgrade": None}, 400),
        ({}, 101),
    ):
        with dial(room.url) as line:
            assert upgrade(line, room.url, **headers) == status, headers


def test_a_decks_own_picture_is_repainted_and_only_during_its_game(room, artwork, tmp_path):
    photo = QImage(900, 900, QImage.Format.Format_RGB32)
    photo.fill(QColor("#00c800"))
    photo.setText("Comment", "taken at home")
    photo.save(str(tmp_path / "photo.png"))
    log = new_log("exception")
    cards = tuple(Card(c.kind, c.text, image=tmp_path / "photo.png") for c in log.cards.cards)
    room.window.session.play(GameLog(log.setup, GameCards(cards)))
    phone = room.join("Bo")
    path = phone.screen["tiles"][0]["picture"]
    status, headers, body = fetch(room.url, path)
    assert (status, headers["Content-Type"]) == (200, "image/jpeg")
    assert QImage.fromData(body).pixelColor(9, 9).green() == pytest.approx(200, abs=3)
    assert b"taken at home" not in body
    assert "photo.png" not in "".join(phone.received)
    room.window.go_to_title()
    assert fetch(room.url, path)[0] == 404


@pytest.mark.usefixtures("either_line")
def test_guesses_at_the_code_are_slowed_for_that_address_alone(room):
    ann, guesser = room.join("Ann"), room.phone()
    guesser.code = "AAAAA"
    for expected in ["wrong"] * 5 + ["patience"]:
        assert guesser.connect().goodbye == expected
        assert guesser.received[-1] == json.dumps({"goodbye": expected})
        guesser.close()
    assert room.phone().connect().goodbye == "patience"  # even with the right code
    assert room.phone(source="127.0.0.2").connect().state["join"]
    ann.close()
    assert ann.connect().state["you"]["name"] == "Ann"
    room.clock.advance(10)
    assert room.phone().connect().state["join"]


@pytest.mark.usefixtures("either_line")
def test_a_made_up_token_opens_no_seat(room, home):
    ann, stranger = room.join("Ann"), room.phone()
    assert len(ann.token) >= 32
    stranger.token, stranger.code = room.guest("Ann").phone, ""
    assert stranger.connect().goodbye == "code"
    room.hub.close()
    assert ann.token not in (home / "seats.json").read_text()


@pytest.mark.parametrize(
    "data",
    [
        frame(json.dumps({"say": "x" * 4090}).encode()),
        frame(b"not JSON"),
        frame(b"[1]"),
        frame(b"[" * 4000),
        frame(b"{}", BINARY),
        frame(b"\xff\xfe"),
    ],
    ids=["long", "garbled", "list", "deep", "binary", "not-utf8"],
)
def test_a_bad_message_costs_only_that_connection(room, data):
    ann, bo = room.play("spicey", "Ann Bo")
    hand = bo.hand
    bo.line.sendall(data)
    until(lambda: bo.listen() or bo.cut_off)
    assert len(ann.hand) == 5
    bo.close()
    assert bo.connect().hand == hand


@pytest.mark.usefixtures("either_line")
def test_values_of_the_wrong_type_are_refused(room):
    ann = room.join("Ann")
    for value in (None, 7, 1e400, True, [], {"a": []}, ""):
        for say in ("join", "move", "card", value):
            fields = ("name", "avatar", "play", "epoch", "action", "kind", "text", "question")
            assert ann.say(say=say, **dict.fromkeys(fields, value))
    assert ann.state["you"]["name"] == "Ann"


@limited(messages=Rate(30, 0))
def test_a_flood_is_cut_off_and_the_countdown_runs_on(room):
    (ann,) = room.play("spicey", "Ann")
    room.reach("countdown")
    heard = []
    room.hub.bridge.received.connect(lambda *message: heard.append(message))
    with suppress(ConnectionError):
        ann.line.sendall(frame(b'{"say":"move"}') * 5000)
    until(lambda: not room.reaches("Ann"))
    assert len(heard) == 28  # its hello and its name were the other two
    room.clock.advance(9.9)
    assert room.view.step == "countdown"
    room.clock.advance(0.1)
    assert room.view.step == "silence"


def test_a_phone_that_stops_reading_holds_nothing_up_and_is_owed_only_the_latest(room):
    ann, bo = room.play("spicey", "Ann Bo")
    room.reach("countdown")
    ann.line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    for number in range(60):
        padded = json.dumps({"number": number, "padding": "x" * 500_000})
        room.hub.bridge.send({room.guest("Ann").phone: padded})
        bo.look()
    room.tap(bo, "Buzz!")
    room.clock.advance(0.2)
    assert room.view.focus.name == "Bo"
    assert ann.screen["headline"] == "Eyes on Bo"
    assert sum("padding" in text for text in ann.received) < 30


@limited(silence_seconds=0.3)
@pytest.mark.usefixtures("either_line")
def test_a_silent_phone_is_marked_away(room):
    room.window.session.play(new_log("spicey"))
    room.join("Ann")
    until(lambda: room.view.spokes[0].player.asleep)


@pytest.mark.usefixtures("either_line")
def test_a_heartbeat_is_answered(room):
    ann = room.join("Ann")
    ann.send({})
    until(lambda: ann.listen() or ann.received[-1] == "{}")


@limited(phones=2)
@pytest.mark.usefixtures("either_line")
def test_a_full_room_still_lets_its_guests_back(room):
    ann, _ = room.join("Ann"), room.join("Bo")
    assert room.phone().connect().goodbye == "full"
    again = room.phone()
    again.token = ann.token
    assert again.connect().state["you"]["name"] == "Ann"


@limited(connections_each=3, connections=5)
def test_connections_are_counted_for_each_address_and_in_all(room):
    with ExitStack() as held:
        lines = [
            held.enter_context(dial(room.url, f"127.0.0.{host}")) for host in (1, 1, 1, 1, 2, 2, 3)
        ]
        assert is_closed(lines[3])
        assert is_closed(lines[6])
        assert ask(lines[5], room.url, "/")[0] == 200


@limited(requests=Rate(3, 0))
def test_requests_are_rationed(room):
    assert [fetch(room.url, "/")[0] for _ in range(3)] == [200] * 3
    with dial(room.url) as line:
        assert is_closed(line)


@limited(request_seconds=0.2)
def test_a_connection_that_asks_nothing_is_closed(room):
    with dial(room.url) as line:
        assert is_closed(line)


def test_a_phone_that_gives_up_before_it_is_accepted_shuts_nobody_out(quiet_room, monkeypatch):
    failures = [ConnectionResetError(), OSError(errno.EINVAL, "The network name is gone")]

    def failing(accept):
        def attempt(*arguments):
            if failures and threading.current_thread().name.startswith("phones"):
                raise failures.pop()
            return accept(*arguments)

        return attempt

    room = quiet_room.turn_on()
    room.join("Ann")
    monkeypatch.setattr(socket.socket, "accept", failing(socket.socket.accept))
    if proactor := getattr(asyncio, "IocpProactor", None):  # how asyncio would accept on Windows
        monkeypatch.setattr(proactor, "accept", failing(proactor.accept))
    for name in ("Bo", "Cy"):
        room.join(name)
    assert failures == []


def test_stopping_leaves_no_connection_open(room):
    for _ in range(20):
        with dial(room.url) as line:
            room.hub.close()
            assert is_closed(line)
        room.turn_on()
    gc.collect()  # a socket that was dropped unclosed would warn here


def test_an_allowance_refills_up_to_its_burst(clock):
    allowance = Allowance(Rate(2, 0.5), clock.now)
    assert [allowance.spend() for _ in range(3)] == [True, True, False]
    clock.advance(2)
    assert [allowance.spend() for _ in range(2)] == [True, False]
    clock.advance(1000)
    assert allowance.left == 2
