"""The controller's clocks and narration."""

import pytest

from gamehost.controller.actions import Action, Request
from gamehost.controller.invitation import Invitation
from gamehost.controller.tutorial import Tutorial
from gamehost.engine.move import Rename
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from tests.support.games import new_log
from tests.support.voice import LINE_SECONDS


class Room:
    def __init__(self, services, game="spicey", *args, **options):
        self.clock, self.controller = (
            services.clock,
            front_end(game).controller(services, new_log(game, *args, **options)),
        )
        self.controller.start()

    def press(self, name="next", player=None, index=None, wait=0.5):
        self.clock.advance(wait)
        assert self.controller.press(Action(name, player, index), name)
        return self

    def wait(self, seconds):
        self.clock.advance(seconds)
        return self

    def to_countdown(self):
        return self.press().press().wait(LINE_SECONDS)

    def to_vote(self, name="Ann"):
        return self.press("claim", name).press("card", index=0).press().wait(3)

    @property
    def step(self):
        return self.controller.step

    @property
    def left(self):
        return self.controller.view().countdown.left_at(self.clock.now())

    @property
    def moves(self):
        return [move.kind for move in self.controller.log.moves]


@pytest.fixture
def room(services):
    return Room(services)


def test_the_countdown_starts_when_the_reading_ends(room, speaker):
    room.press().press().wait(LINE_SECONDS - 0.1)
    assert (room.step, room.controller.view().countdown) == ("reading", None)
    assert speaker.said == [room.controller.view().incident.text]
    assert not room.controller.press(Action("claim", "Ann"))
    assert room.wait(0.1).left == pytest.approx(10)


def test_an_unattended_game_loses_only_one_point(room):
    assert room.to_countdown().wait(9.9).step == "countdown"
    assert (room.wait(3600).step, room.moves) == ("silence", ["begin", "timeout"])


def test_a_reading_can_be_cut_short_or_repeated(room, speaker):
    assert room.press().press().press().left == 10
    assert room.wait(6).press("read_again").step == "reading"
    assert (room.wait(LINE_SECONDS).left, len(speaker.said)) == (10, 2)


def test_a_swap_is_a_move_and_the_new_incident_is_read(room, speaker):
    assert room.press().press().press("swap")
    assert (room.step, room.moves[-1], len(set(speaker.said))) == ("reading", "swap", 2)


def test_no_swap_dodges_the_penalty_for_silence(room):
    room.to_countdown()
    assert room.controller.view().control("swap") is None
    assert room.press("read_again").controller.view().control("swap") is None
    for count in (0, 1):
        room.controller.jump(count)
    room.controller.resume()
    assert room.controller.view().control("swap") is None


def test_a_pause_holds_the_clock(room):
    room.to_countdown().press("pause", wait=4).wait(600)
    assert room.press().left == pytest.approx(6)
    assert room.wait(6).step == "silence"


def test_the_claim_plays_the_highlighted_card_at_zero(room):
    hand = room.controller.log.state.hands[room.controller.log.state.id_of("Bo")]
    room.to_countdown().press("claim", "Bo").press("following").wait(4.5)
    assert (room.step, room.controller.log.state.answers[0].response) == ("answer", hand[1])


def test_a_cancelled_claim_is_no_move_and_gives_time_back(room):
    room.to_countdown().press("claim", "Bo", wait=9).press("cancel")
    assert (room.moves, room.left) == (["begin"], 3)


def test_the_vote_takes_three_seconds_and_the_follow_up_five(room):
    assert room.to_countdown().press("claim", "Ann").press().press().left == 3
    assert room.wait(3).press("vote_up").wait(7.9).step == "verdict"
    assert room.wait(0.1).left == pytest.approx(5)
    assert (room.wait(5).step, room.controller.log.state.public()["points"]) == (
        "between",
        {"Ann": 3, "Bo": 2},
    )


def test_a_thumb_is_secret_until_the_last_is_in(room):
    room.to_countdown().to_vote().press("vote_down", "Cy")
    assert [(j.has_voted, j.thumb_up) for j in room.controller.view().judges] == [
        (True, None),
        (False, None),
    ]
    assert [judge.thumb_up for judge in room.press("vote_up", "Di").controller.view().judges] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("late", "step"), [(-0.001, "claim"), (0.001, "silence")])
def test_a_press_as_the_clock_runs_out_has_one_outcome(room, late, step):
    room.to_countdown().wait(9.5).clock.advance(0.5 + late, ring=False)
    room.controller.press(Action("claim", "Ann"))
    assert (room.wait(1).step, room.moves.count("timeout")) == (step, int(step == "silence"))


def test_a_double_press_plays_once(room):
    room.press().clock.advance(0.1)
    assert not room.controller.press(Action("next"), "next")
    assert room.step == "between"


def test_when_muted_the_judge_reads_and_the_countdown_waits(room, settings):
    settings.muted = True
    assert (
        room.press().press().wait(600).controller.view().caption.headline == "Cy, read this aloud."
    )
    assert room.press().left == 10


def test_countdowns_can_be_longer_or_off(room, settings):
    settings.countdowns = "long"
    assert room.to_countdown().left == 20
    settings.countdowns = "off"
    assert room.press("read_again").wait(600).step == "countdown"
    assert room.press().step == "silence"


def test_the_emcee_says_the_caption(room, settings, speaker):
    settings.emcee = True
    room.to_countdown().to_vote().press("vote_up").wait(2)
    caption = room.controller.view().caption
    assert (caption.headline, bool(caption.remark)) == ("GREAT! A point for Ann.", True)
    assert speaker.said[-1] == f"{caption.headline} {caption.remark}"


@pytest.mark.parametrize("clock_runs_on", [False, True])
def test_a_laptop_that_sleeps_in_a_countdown_wakes_paused(room, clock_runs_on):
    room.to_countdown().wait(9.5)
    if clock_runs_on:
        room.clock.advance(600, ring=False)
    else:
        room.clock.sleep(600)
    assert (room.wait(60).controller.paused, room.moves, room.left) == (True, ["begin"], 10)


def test_a_laptop_that_sleeps_in_a_reading_wakes_paused(room):
    room.press().press().clock.sleep(600)
    assert (room.wait(60).controller.paused, room.moves) == (True, ["begin"])


def test_undo_names_its_step_and_lands_paused(room):
    room.to_countdown().to_vote("Bo").press("vote_down", "Cy").press("vote_down", "Di")
    assert room.controller.view().control("undo").label == "Undo Bo’s SAD"
    assert (room.press("undo").step, room.controller.paused) == ("vote", True)
    assert room.controller.view().control("redo").label == "Redo Bo’s SAD"
    assert room.press().press("vote_up", "Di").controller.view().great
    assert room.controller.log.undone == []


def test_the_history_has_room_for_a_whole_name(room):
    room.to_countdown().to_vote("Bo").controller.make_host_move(Rename("Bo", "Bo Christophersen"))
    room.press().press("vote_down")
    assert room.controller.view().control("undo").label == "Undo Bo Christop…’s SAD"
    assert [*room.controller.history()][-1] == ("Bo Christophersen’s SAD", "")


def test_thumbs_entered_by_one_press_are_undone_by_one(services):
    room = (
        Room(services, "spicey", 8)
        .to_countdown()
        .to_vote()
        .press("vote_up", "Ed")
        .press("vote_down")
    )
    assert room.press("undo").controller.log.state.votes == {
        room.controller.log.state.id_of("Ed"): True
    }
    assert room.controller.view().control("redo").label == "Redo Ann’s SAD"
    assert room.press("redo").step == "verdict"


def test_an_undone_pitch_that_is_played_again_is_argued_again(services):
    room = Room(services, "exception").press("rule", index=0).press().press("flip").press("flip")
    assert room.press("undo").press("undo").press().press("flip").step == "argue"


def test_an_undone_silence_has_a_full_clock(room):
    room.to_countdown().wait(10).press("undo").wait(60)
    assert (room.step, room.left, room.controller.log.state.public()["points"]["Ann"]) == (
        "countdown",
        10,
        2,
    )


def test_the_pitch_clock_only_buzzes(services, speaker):
    room = (
        Room(services, "exception", pitch_clock=True).press("rule", index=0).press().press("flip")
    )
    assert (room.wait(31).step, speaker.effects[-1]) == ("argue", "time")


def test_a_secret_hand_is_nowhere_in_the_view(room):
    seats = room.controller.services.seats
    seats.join("a phone", "Ann", "🦖", to_play=True)
    seats.follow_server(Invitation("http://127.0.0.1/BCDFG"), ["a phone"])
    hand = [
        room.controller.log.card(card, "").text
        for card in room.controller.log.state.hands[room.controller.log.state.id_of("Ann")]
    ]
    seen = repr(room.to_countdown().press("claim", "Ann").wait(0.2).controller.view())
    assert not any(repr(text) in seen for text in hand)
    assert room.press("card", index=3).controller.view().response.text == hand[3]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_runs_by_itself_to_its_end(services, speaker, game):
    slides = front_end(game).slides()
    tutorial, requests = Tutorial(services, game, slides), []
    tutorial.requested.connect(requests.append)
    tutorial.start()
    services.clock.advance(90)
    assert (speaker.said, requests) == ([slide.text for slide in slides], [Request.LEAVE])


def test_the_answer_clock_only_buzzes_and_runs_on_through_a_talk_back(services, speaker):
    room = Room(services, answer_clock=True, chatty=True).to_countdown().press("claim", "Ann", 0)
    assert room.press("talk_back", "Cy", wait=2).left == pytest.approx(43)
    room.controller.make_host_move(Rename("Bo", "Bob"))
    assert room.press().left == pytest.approx(43)
    assert (room.wait(44).step, speaker.effects[-2:]) == ("answer", ["buzz", "time"])
    assert room.controller.view().caption.remark == "Time! Finish your sentence."
    assert room.press("talk_back", "Di").controller.view().countdown is None


def test_the_follow_up_clock_waits_for_the_emcee(services, settings, speaker, monkeypatch):
    settings.emcee = True
    monkeypatch.setattr("tests.support.voice.LINE_SECONDS", 10)
    room = Room(services).press().press().press().to_vote().press("count", index=2)
    assert (room.wait(12).step, room.wait(1).step) == ("verdict", "countdown")


def test_nothing_moves_on_while_people_finish_their_drinks(services):
    room = Room(services, "spicey", 6, drinking=True).to_countdown()
    room.to_vote("Ann").press("count", index=0).to_vote("Bo").press("count", index=0)
    view = room.wait(600).controller.view()
    assert (view.step, [player.name for player in view.drinkers]) == (
        "approval",
        ["Di", "Ed", "Flo"],
    )


def test_a_wrong_buzz_at_the_verdict_gives_the_whole_follow_up_clock(room):
    room.to_countdown().to_vote().press("count", index=1).press("claim", "Bo")
    assert room.press("cancel").left == 5


def test_a_laptop_that_sleeps_on_a_verdict_wakes_paused(room):
    room.to_countdown().to_vote().press("count", index=1).clock.sleep(600)
    assert (room.wait(60).step, room.controller.paused) == ("verdict", True)


@pytest.mark.parametrize(
    ("cut_throat", "why"),
    [(False, "A tie goes to the speaker"), (True, "Cut-Throat: a tie is SAD")],
)
def test_a_tied_vote_is_explained(services, cut_throat, why):
    room = Room(services, cut_throat=cut_throat).to_countdown().to_vote().press("count", index=1)
    assert why in [note.text for note in room.controller.view().notes]
