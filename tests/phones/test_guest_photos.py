"""Guests send photos for their cards, and selfies. Nobody else sees one until it is approved."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QPushButton

from gamehost.engine.move import End
from gamehost.phones.limits import LIMITS, Rate
from gamehost.storage.seats import EVENING_SECONDS
from gamehost.ui.routes import Route
from tests.support.games import NAMES, new_log
from tests.support.phone import fetch, until
from tests.support.phone_party import Room, limited
from tests.support.photos_sent import GREEN, PINK, TAKEN, photo, send_card, send_selfie, shows
from tests.support.widgets import click, find


@pytest.fixture
def limits(limits):
    return replace(limits, photos=Rate(100, 1))


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def kept(home):
    return lambda: list(home.glob("guest-photos/*"))


def picture_at(room, path):
    status, _, body = fetch(room.url, path)
    assert status == 200
    return body


def on_stage(room, colour):
    room.stage.skip()
    return shows(room.stage, colour)


@pytest.mark.usefixtures("either_line")
def test_a_cards_photo_is_cleaned_and_is_its_senders_alone_until_approved(room, kept):
    room.window.set_up("spicey", tuple(NAMES[:4]))
    ann, bo, phones = room.join("Ann"), room.join("Bo"), room.window.session.phones
    sent = photo(size=(1600, 1200)) + b"and a trailer"
    assert b"taken at home" in sent
    assert ann.upload(sent, say="card", kind="incident", text="{defendant} fell.") == TAKEN
    (file,) = kept()
    assert QImage(str(file)).size().toTuple() == (1280, 960)
    assert b"taken at home" not in file.read_bytes()
    assert file.read_bytes().endswith(b"\xff\xd9")
    address = ann.look()["write"]["written"][0]["photo"]
    assert shows(picture_at(room, address))
    bo.look()
    assert address not in "".join(bo.received)
    assert phones.guest_cards() == []

    click(room.window, "Phones: 1 to answer")
    click(room.window, "Approve: {defendant} fell.")
    (card,) = phones.guest_cards()
    assert (card.text, card.writer, card.template) == ("{defendant} fell.", "Ann", ())
    assert card.image.read_bytes() == file.read_bytes()


def test_the_host_can_take_back_an_approval_or_drop_just_the_photo(room, kept):
    ann, phones = room.join("Ann"), room.window.session.phones
    send_card(ann, "First")
    send_card(ann, "Second", PINK)
    address = ann.look()["write"]["written"][0]["photo"]
    room.window.go_to(Route.PHONES)
    for button in ("Approve: Second", "Approve: First"):
        click(room.window, button)
    assert [card.text for card in phones.guest_cards()] == ["Second", "First"]
    click(room.window, "Take back: Second")
    click(room.window, "Drop the photo: First")
    assert [(card.text, card.image) for card in phones.guest_cards()] == [("First", None)]
    until(lambda: len(kept()) == 1)
    assert fetch(room.url, address)[0] == 404
    click(room.window, "Discard: Second")
    until(lambda: not kept())


@pytest.mark.parametrize("button", ["Drop the photo", "Take back", "Discard"])
@pytest.mark.parametrize("on_show", [False, True])
def test_a_withdrawn_photo_leaves_a_game_that_has_its_card(artwork, room, button, on_show):
    send_card(room.join("Fan", play=False), "Regretted")
    room.hub.review.approve(room.hub.review.cards[0])
    room.window.session.deal(new_log("spicey"))
    room.skip_practice().reach("countdown" if on_show else "between")
    assert on_stage(room, GREEN) == on_show
    room.window.go_to(Route.PHONES)
    for each in ("Inbox", f"{button}: Regretted", "Done"):
        click(room.window, each)
    room.controller.resume()
    room.reach("countdown")
    assert "Regretted" in room.text()
    assert not on_stage(room, GREEN)


def test_a_dropped_photo_does_not_come_back_with_a_resumed_game(artwork, room, launch):
    send_card(room.join("Fan", play=False), "Regretted")
    room.hub.review.approve(card := room.hub.review.cards[0])
    room.window.session.deal(new_log("spicey"))
    room.skip_practice().reach("between")
    room.hub.review.drop_photo(card)
    room.window.close()
    click(window := launch(), "Resume")
    (again := Room(window)).controller.resume()
    again.reach("countdown")
    assert "Regretted" in again.text()
    assert not on_stage(again, GREEN)


def test_on_a_screen_that_the_room_may_see_a_waiting_photo_shows_only_when_asked(artwork, room):
    window, ann = room.window, room.join("Ann")
    send_card(ann, "Look")
    send_selfie(ann)
    window.go_to(Route.PHONES)
    for about, colour in (("Look", GREEN), ("Ann’s selfie", PINK)):
        assert not shows(window, colour)
        click(window, name := f"Look at the photo: {about}")
        assert shows(window, colour)
        QApplication.sendEvent(find(window, QPushButton, name), QEvent(QEvent.Type.Leave))
        assert not shows(window, colour)
    click(window, "Players")
    assert not shows(window, PINK)


def test_what_arrives_while_the_host_is_looking_moves_no_button(room):
    send_card(ann := room.join("Ann"), "First")
    room.window.go_to(Route.PHONES)

    def place():
        for _ in range(5):  # the rows are made, shown and laid out in turn
            QApplication.processEvents()
        return find(room.window, QPushButton, "Approve: First").mapTo(room.window, QPoint())

    before = place()
    send_selfie(ann)
    assert place().y() == before.y()
    click(room.window, "Approve: Ann’s selfie")


def test_with_a_stage_of_its_own_the_host_sees_waiting_photos_and_the_room_does_not(artwork, room):
    window, ann = room.window, room.join("Ann")
    window.services.settings.two_screens = True
    window.projector.arrange()
    send_selfie(ann)
    window.go_to(Route.PHONES)
    QApplication.processEvents()
    assert shows(window, PINK)
    window.projector.stage.skip()
    assert not shows(window.projector.stage, PINK)
    click(window, "Approve: Ann’s selfie")
    window.projector.stage.skip()
    assert shows(window.projector.stage, PINK)


@pytest.mark.usefixtures("either_line")
@pytest.mark.parametrize("game", ["spicey", "exception"])
def test_a_selfie_sent_in_mid_game_waits_quietly_and_then_is_an_avatar(artwork, room, game):
    (ann,) = room.play(game, "Ann")
    told, step = [], room.view.step
    room.window.session.message.connect(told.append)
    send_selfie(ann)
    assert (told, room.view.paused, room.view.step) == ([], False, step)
    assert "1 to approve" in room.text()
    assert not on_stage(room, PINK)
    assert not shows(picture_at(room, ann.look()["you"]["face"]), PINK)

    room.key("Ctrl+P")
    click(room.window, "Approve: Ann’s selfie")
    click(room.window, "Done")
    assert "to approve" not in room.text()
    assert on_stage(room, PINK)
    assert shows(picture_at(room, ann.look()["you"]["face"]), PINK)

    room.window.go_to(Route.PHONES)
    click(room.window, "Inbox")
    click(room.window, "Take back: Ann’s selfie")
    click(room.window, "Done")
    assert not on_stage(room, PINK)
    assert room.log.avatars[0] == "🐶"


def test_a_second_selfie_does_not_pass_on_the_approval_of_the_first(room):
    ann, review = room.join("Ann"), room.hub.review
    send_selfie(ann)
    seen = (person := room.guest("Ann")).selfie
    review.approve_selfie(person, seen)
    assert QImage(str(room.player("Ann").selfie)).width() == 512
    send_selfie(ann, GREEN)
    review.approve_selfie(person, seen)
    assert room.player("Ann").selfie is None
    assert ann.say(say="selfie") == ""
    assert ann.state["selfie"] == {"photo": "", "approved": False}


def test_a_selfie_moves_with_its_seat_and_goes_when_an_avatar_is_chosen(room):
    (ann,) = room.play("spicey", "Ann")
    send_selfie(ann)
    room.hub.review.approve_selfie(old := room.guest("Ann"), old.selfie)
    room.join("Ann")
    room.hub.seat(room.hub.seats.asking_the_host()[0])
    assert room.player("Ann").selfie
    room.hub.seats.choose_avatar(seat := room.hub.seats.seat_named("Ann"), seat.avatar)
    assert room.player("Ann").selfie is None


def test_photos_survive_a_restart_and_only_a_saved_game_has_them_next_day(
    artwork, room, launch, kept
):
    (ann,) = room.play("exception", "Ann")
    send_selfie(ann)
    send_card(ann, "Waiting", kind="rule")
    room.hub.review.approve_selfie(person := room.guest("Ann"), person.selfie)
    copy = room.player("Ann").selfie
    room.window.close()
    copy.unlink()  # as it is when the app exits

    again = Room(launch())
    click(again.window, "Resume")
    ann.close()
    assert ann.connect().look()["selfie"]["approved"]
    assert shows(picture_at(room, ann.state["write"]["written"][0]["photo"]))
    assert on_stage(again, PINK)
    assert len(kept()) == 2
    again.window.close()
    copy.unlink()

    room.clock.advance(EVENING_SECONDS + 1)
    next_day = Room(launch())
    assert kept() == []
    click(next_day.window, "Resume")
    assert not next_day.window.session.phones.on
    assert on_stage(next_day, PINK)
    next_day.controller.make_host_move(End())
    assert next_day.log.avatars[0] == copy.name


def test_a_photo_that_a_power_cut_spoilt_costs_only_the_photo(room, launch, kept):
    send_card(room.join("Ann"), "Kept", colour="#123456")
    room.hub.review.approve(room.hub.review.cards[0])
    (card,) = room.window.session.phones.guest_cards()
    room.window.close()
    card.image.unlink()
    kept()[0].write_bytes(b"")
    assert launch().session.phones.guest_cards() == [replace(card, image=None)]


@pytest.mark.qt_log_ignore("JPEG datastream contains no image", extend=True)
@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (lambda: b"", 400, "not a picture"),
        (lambda: photo(file_type=b"png"), 400, "not a picture"),
        (lambda: photo()[:30], 400, "not a picture"),
        (lambda: photo() + b"\xff\xda" * 40, 400, "not a picture"),
        (lambda: photo(size=(2000, 1500)), 400, "3 megapixels"),
        (lambda: photo() + bytes(LIMITS.photo_bytes), 413, "too large"),
    ],
    ids=["empty", "png", "cut", "scans", "pixels", "bytes"],
)
def test_a_bad_photo_is_refused_with_the_cause(room, kept, sent, status, words):
    ann = room.join("Ann")
    reply = ann.upload(sent(), say="card", kind="rule", text="Geese")
    assert (reply[0], words in reply[1]) == (status, True)
    assert (kept(), ann.look()["write"]["written"]) == ([], [])


def test_only_guests_send_photos_and_only_with_a_card_or_as_a_players_selfie(room, kept):
    stranger, fan = room.phone().connect(), room.join("Fan", play=False)
    assert stranger.upload(photo(), say="selfie") == (403, "Join the game first.")
    assert fan.upload(photo(), say="selfie") == (200, "Take a seat first.")
    assert fan.upload(photo(), say="card", kind="rule") == (200, "Type a card first.")
    assert "cannot be done" in fan.upload(photo(), say="join", name="Al", avatar="🐶")[1]
    assert fetch(room.url, "/photo/", method="POST", body=b"{}", X_Token=fan.token)[0] == 405
    assert fan.say(say="card", kind="rule", text="Geese", photo="../seats.json") == ""
    assert (kept(), room.hub.review.cards[0].photo) == ([], "")


@limited(photos=Rate(2, 0.001))
def test_one_phone_cannot_send_photos_without_end(room):
    ann, bo = room.join("Ann"), room.join("Bo")
    assert [ann.upload(photo(), say="selfie")[0] for _ in range(3)] == [200, 200, 429]
    assert bo.upload(photo(), say="selfie") == TAKEN


def test_a_photo_that_cannot_be_kept_is_refused(room, home):
    ann = room.join("Ann")
    home.mkdir(exist_ok=True)
    (home / "guest-photos").write_text("in the way")
    assert "could not keep the photo" in ann.upload(photo(), say="selfie")[1]
    assert not room.guest("Ann").selfie


def test_a_phone_may_write_only_while_it_has_no_turn_and_no_vote(room):
    room.window.session.play(new_log("spicey"))
    room.reach("between")
    spoke, other = (room.join(each.player.name) for each in room.view.spokes[:2])
    judge, fan = room.join(room.view.judges[0].player.name), room.join("Fan", play=False)

    def may_write():
        return ["write" in phone.look() for phone in (spoke, other, judge, fan)]

    assert may_write() == [True, True, True, True]
    room.reach("countdown")
    assert may_write() == [False, False, True, True]
    room.answer(spoke)
    assert may_write() == [False, True, True, False]
    room.tap(fan, "Thumbs up")
    room.reach("vote")
    assert may_write() == [True, True, False, True]
