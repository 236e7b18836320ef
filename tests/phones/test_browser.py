"""The real page in Chromium, against the real window."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from gamehost.engine.move import Score
from gamehost.storage.game_log import GameLog
from tests.support.full_tables import longest_cards
from tests.support.games import new_log
from tests.support.phone import until
from tests.support.phone_browser import FAULTS, Handset, play
from tests.support.widgets import click

pytestmark = [pytest.mark.linux, pytest.mark.usefixtures("blank_stage")]

MARKUP = "<img src=x>&amp;"


@pytest.fixture
def handset(browser, room):
    made = []

    def handset(url=room.url):
        made.append(Handset(browser, url))
        return made[-1]

    yield handset
    for each in made:
        each.close()
        assert [fault for fault in each.faults if "net::ERR" not in fault] == []


def test_a_guest_who_claims_a_seat_keeps_the_avatar_chosen_at_the_laptop(room, handset):
    room.window.set_up("spicey", ("Ann", "Bo"))
    room.hub.seats.choose_avatar(room.hub.seats.seat_named("Ann"), "🤖")
    phone = handset(room.url)
    robot = phone.page.get_by_role("radio", name="Robot")
    phone.tap("Ann")
    assert robot.is_checked()
    phone.tap("Bo")
    assert (robot.is_checked(), robot.is_enabled()) == (False, False)
    phone.join("ann").sees("Ann")
    until(lambda: room.player("Ann").on_phone)
    assert room.player("Ann").avatar == "🤖"


def test_the_lobby_takes_a_typed_code_a_name_an_avatar_and_a_card_as_text(room, handset):
    room.window.set_up("spicey", ("Ann",))
    address, _, code = room.url.rpartition("/")
    phone = handset(address)
    phone.type("Room code", "AAAAA")
    phone.tap("Join")
    phone.sees("That is not the code")
    phone.type("Room code", code.lower())
    phone.tap("Join")
    phone.tap("Join the game")
    phone.sees("Type your name first.")
    phone.tap("Ann")
    assert phone.page.get_by_label("Your name").input_value() == "Ann"
    phone.page.get_by_alt_text("Robot").tap()
    assert phone.page.get_by_role("radio", name="Robot").is_checked()
    assert phone.page.evaluate(FAULTS) == []
    phone.join(MARKUP).sees(MARKUP)
    assert room.window.services.seats.names == ("Ann", MARKUP)
    assert room.guest(MARKUP).avatar == "🤖"
    phone.tap("Write a card")
    phone.type("Something absurd", MARKUP + "W" * 100)
    phone.tap("Send it in")
    phone.sees(f"With the host\n{MARKUP}")
    assert phone.page.evaluate(FAULTS) == []
    room.window.go_to("phones")
    click(room.window, "Players")
    click(room.window, f"Remove: {MARKUP}")
    phone.sees("You have left the room")


def test_the_page_finds_the_server_again_and_speaks_to_a_screen_reader(room, handset):
    room.window.session.play(new_log("spicey"))
    ann = handset().join("Ann")
    room.hub.close()
    ann.sees("Finding the game")
    room.reach("countdown")
    room.window.session.phones.hub.turn_on("127.0.0.1")
    ann.sees("Buzz in to answer!")
    assert "Finding the game" not in ann.text
    tree = ann.page.locator("body").aria_snapshot()
    for part in (
        'heading "Buzz in to answer!"',
        'button "Buzz!"',
        "Buzz in to answer! If nobody",
        'img "2 of 5 points"',
    ):
        assert part in tree
    ann.page.get_by_role("button", name="Buzz!").press("Enter")
    until(lambda: room.clock.advance(0.01) or room.view.step == "claim")
    ann.sees("You have the floor!")
    assert ann.page.evaluate("document.activeElement.tagName") == "H1"


def test_a_second_tap_never_lands_on_the_next_screen(room, handset):
    def twice(phone, words, step):
        room.clock.advance(1)
        room.controller.changed.connect(settle := lambda: QTimer.singleShot(0, pass_time))
        phone.tap_twice(words)
        room.controller.changed.disconnect(settle)
        QTest.qWait(200)  # time for a stray tap to arrive
        assert room.view.step == step

    def pass_time():
        room.clock.advance(0.35)  # past the game's own short guard, so that only the page's is left

    line = {"spokes": ["Ann", "Bo"]}
    room.window.session.play(new_log("spicey", mercy=True, single_round=True, line=line))
    ann, cy = handset().join("Ann"), handset().join("Cy")
    play(room, cy, "criteria 0")
    twice(cy, "Begin the round", "between")
    room.reach("countdown")
    play(room, ann, "Buzz!")
    room.clock.advance(0.2)
    ann.sees("You have the floor!")
    twice(ann, ann.hand[4].strip(), "answer")
    play(room, ann, "Done")
    room.key("Space", "0")
    twice(cy, "Thumbs up", "verdict")
    twice(cy, "Any more excuses?", "countdown")
    room.controller.make_host_move(Score("Bo", points=4))
    room.controller.resume()
    room.reach("countdown")
    room.key("L", "1", "Space", "Space", "Shift+Up")
    twice(cy, "See the front page", "over")
    assert room.log.state.over


def test_phones_are_told_of_full_teams_and_of_being_turned_off(room, handset):
    room.window.set_up("exception")
    with room.hub.seats.arranging() as lobby:
        lobby.add_names([f"Guest {number}" for number in range(59)])
    sixtieth, phone = room.join("Yan"), handset().join("Zed")
    phone.sees("The teams are full")
    sixtieth.join("Yan", play=False)
    phone.sees("You’re in Team")
    room.hub.turn_off()
    phone.sees("Phones are off")
    assert "Finding the game" not in phone.text


def test_a_card_marked_in_the_reading_is_played_by_the_buzzer(room, handset):
    cards = longest_cards("spicey", "en", honoured=False)
    room.window.session.play(GameLog(new_log("spicey").setup, cards))
    ann = handset().join("Ann")
    ann.page.set_viewport_size({"width": 320, "height": 480})  # too short for the whole hand
    room.reach("reading")
    ann.sees("Tap the card that you want to buzz with.")
    until(ann.page.locator("#play .more").is_visible)
    card = ann.hand[4].strip()
    ann.touch(ann.page.locator("#tiles button").nth(4))
    until(ann.page.locator("#play .more").is_hidden)
    room.reach("countdown")
    play(room, ann, "Buzz with it!")
    room.clock.advance(0.2)
    assert (room.view.step, room.view.response.text) == ("answer", card)
    ann.sees("Open with this")
    assert ann.text.index(room.view.incident.question) < ann.text.index("OPEN WITH THIS")


def test_help_is_a_tap_away_and_gives_way_to_ones_turn(room, handset):
    room.window.session.play(new_log("spicey"))
    ann = handset().join("Ann")
    ann.tap("How to play")
    ann.sees("Half or more up is GREAT")
    assert ann.page.evaluate(FAULTS) == []
    room.reach("reading")
    assert "Half or more" in ann.text
    room.reach("countdown")
    ann.sees("Buzz in to answer!")


def test_a_page_that_is_put_away_lets_go_and_returns_with_the_back_button(room, handset):
    turn = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    room.window.session.play(new_log("spicey"))
    ann = handset("about:blank")
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1000)  # no timer runs in a frozen page
    ann.page.goto(room.url)
    ann.join("Ann").evaluate(turn, "pagehide")
    until(lambda: not room.reaches("Ann"))
    room.reach("countdown")
    ann.evaluate(turn, "pageshow")
    ann.sees("Buzz in to answer!")
