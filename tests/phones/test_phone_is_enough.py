"""A guest who looks only at their phone knows what is going on, and nobody needs the laptop."""

import random

import pytest

from gamehost.games.spicey.rules.moves import CountThumbs, Volunteer, Vote
from tests.support.games import new_log


def texts(cards):
    return [card["text"] for card in cards]


@pytest.mark.parametrize(("game", "options"), [("spicey", {}), ("exception", {"target": 3})])
@pytest.mark.usefixtures("blank_stage")
def test_from_the_practice_to_the_rematch_takes_no_press_at_the_laptop(room, game, options):
    room.window.session.play(log := new_log(game, **options), teaching=True)
    phones, chance, steps = [room.join(name) for name in log.setup.players], random.Random(1), set()
    while room.log is log:
        room.clock.advance(0.8)
        steps.add(room.view.step)
        offers = [(p, w) for p in phones for w in p.choices() if w != "Skip the practice"]
        assert offers or room.view.countdown or room.view.step in ("reading", "listen")
        if offers:
            phone, words = chance.choice(offers)
            phone.tap(words)
    assert steps >= {"offer", "example", "speak", "judge", "result", "over"}


def test_a_spoke_sees_the_incident_and_one_tap_buzzes_with_a_card(room):
    (ann,) = room.play("spicey", "Ann")
    room.reach("reading")
    marking, hand, incident = ann.screen["marking"], ann.hand, room.view.incident.text
    assert (ann.choices(), texts(ann.screen["cards"])) == ({}, [incident])
    room.reach("countdown")
    assert (ann.screen["marking"], texts(ann.screen["cards"])) == (marking, [incident])
    room.tap(ann, hand[3])
    room.clock.advance(0.2)
    assert (room.view.step, room.log.moves[-1]) == ("answer", Volunteer("Ann", 3))
    screen = ann.screen
    assert (screen["headline"], screen["prompt"][:8]) == (
        "Speak up! Defend the President",
        "Out loud",
    )
    assert (screen["featured"]["note"], screen["featured"]["text"]) == ("Open with this", hand[3])


def test_the_card_that_the_clock_will_play_says_so(room):
    (ann,) = room.play("spicey", "Ann")
    room.reach("countdown")
    room.tap(ann, "Buzz!")
    room.clock.advance(0.2)
    assert [tile["note"] for tile in ann.screen["tiles"]] == ["Played if time runs out", *[""] * 4]


def test_a_tie_is_explained_on_the_stage_and_to_both(room):
    ann, bo = room.play("spicey", "Ann Bo", follow_up_limit=0)
    for words in (
        "Nearly a tie! Ann was ahead by a hair.",
        "A tie! It goes to Bo, who has answered",
    ):
        room.reach("countdown")
        assert [phone.tap(phone.hand[0]) for phone in (ann, bo)] == ["", ""]
        room.clock.advance(0.2)
        assert all(
            words in text for text in (room.text(), ann.screen["remark"], bo.screen["remark"])
        )
        room.reach("vote")
        room.key("1")


@pytest.mark.parametrize("when", ["before Next", "after Next", "after the wait"])
def test_a_buzz_from_the_verdict_counts_though_the_clock_starts_meanwhile(room, when):
    ann, bo = room.play("spicey", "Ann Bo")
    room.answer(ann)
    room.reach("vote")
    room.key("2")
    room.clock.advance(1)
    tap = bo.aim("Buzz!")
    if when == "before Next":
        assert bo.say(**tap) == ""
        room.key("Space", wait=0.05)
    else:
        room.key("Space") if when == "after Next" else room.clock.advance(7.05)
        assert (room.view.step, bo.say(**tap)) == ("countdown", "")
    room.clock.advance(0.2)
    assert (room.view.step, room.view.focus.name) == ("claim", "Bo")


def test_a_late_tap_on_the_verdicts_button_does_not_end_the_turn(room):
    ann, cy = room.play("spicey", "Ann Cy")
    room.answer(ann)
    room.reach("vote")
    room.key("Shift+Up")
    tap = cy.aim("Any more excuses?")
    room.clock.advance(8.5)
    assert (cy.say(**tap)[:13], room.view.step) == ("Just too late", "countdown")


def test_all_the_rest_leaves_out_those_who_were_counted(room):
    ann, _ = room.play("spicey", "Ann Di", 6)
    room.answer(ann)
    room.reach("vote")
    room.key("0", "Shift+Up")
    assert (room.view.great, room.view.thumbs) == (False, (1, 3))


def test_a_judge_has_all_that_they_need_and_may_change_their_vote(room):
    ann, bo, cy, di = room.play("spicey", "Ann Bo Cy Di", chatty=True)
    room.answer(ann)
    first = room.view.response.text
    room.tap(di, "Talk back")
    assert [phone.screen["headline"] for phone in (ann, bo, cy)] == ["Di talks back"] * 3
    room.reach("vote")
    room.key("Shift+Up")
    room.answer(bo)
    room.reach("vote")
    cards = cy.screen["cards"]
    assert texts(cards) == [room.view.incident.text, room.view.response.text, "criteria 0", first]
    assert "must differ" in cards[-1]["note"]
    for way, mine in (("up", [True, False]), ("down", [False, True])):
        room.tap(cy, f"Thumbs {way}")
        assert [button["mine"] for button in cy.screen["buttons"]] == mine
    room.tap(di, "Thumbs down")
    assert (room.view.great, room.view.thumbs) == (False, (0, 2))


def test_a_count_at_the_laptop_never_speaks_for_a_phone(room):
    ann, di = room.play("spicey", "Ann Di", 6)
    room.answer(ann)
    room.reach("vote")
    room.key("2", "Ctrl+Z", "0", "1")  # of Ed and Flo: undone, and then corrected
    assert (room.view.step, room.log.state.votes) == ("vote", {})
    room.tap(di, "Thumbs up")
    assert room.log.moves[-2:] == [Vote("Di", up=True), CountThumbs(ups=1)]
    assert room.view.thumbs == (2, 3)
