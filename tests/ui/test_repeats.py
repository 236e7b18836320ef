"""A second press never does a second thing."""

from random import Random

import pytest

from gamehost.storage.transcript import whole_transcript
from tests.support.games import NAMES, new_log
from tests.support.hand import Hand
from tests.support.widgets import type_text

SHORT = {"spicey": {"mercy": True}, "exception": {"target": 3}}


@pytest.mark.parametrize(("by", "seed"), [("key", 2), ("held key", 1), ("mouse", 2)])
def test_a_game_with_every_input_doubled_gives_the_same_transcript(
    window, settings, any_game, by, seed
):
    settings.reduced_motion, hand = True, Hand(window)

    def transcript(doubled):
        def press(control):
            key = hand.key_for(control)
            place = by == "mouse" and hand.stage.mapTo(window, hand.spot(control))
            hand.poke(place) if place else hand.strike(key)
            hand.clock.advance(min(0.7, chance.uniform(0.02, 0.9)) + (by == "held key"))
            if doubled:
                hand.poke(place) if place else hand.strike(key, by == "held key")
            hand.clock.advance(chance.uniform(0.8, 0.9))

        chance = Random(seed)
        window.session.play(log := new_log(any_game, seed=seed, **SHORT.get(any_game, {})))
        hand.clock.advance(1)
        hand.play_out(press, seed)
        assert hand.log is log  # no rematch has begun
        return whole_transcript(log)

    assert transcript(doubled=True) == transcript(doubled=False)


def test_a_double_click_on_remove_takes_one_player(window):
    window.set_up("spicey", tuple(NAMES[:6]))
    Hand(window).poke_twice("Remove player 2")
    assert len(window.services.seats.names) == 5


def test_a_double_click_on_leaves_takes_one_player(window):
    window.session.play(log := new_log("exception", 6))
    window.go_to("people")
    Hand(window).poke_twice("Bo leaves", gap=0.65)
    assert len(log.state.seated) == 5


def test_a_double_enter_in_set_up_does_not_begin_the_round(window):
    window.set_up("spicey")
    type_text("Ann\nBo\nCy\nDi\n")
    (hand := Hand(window)).strike("Return")
    hand.clock.advance(0.6)
    hand.strike("Return")
    assert (hand.log.moves, hand.view.step) == ([], "offer")


def test_a_buzz_just_after_next_or_just_after_an_early_one_is_not_held_up(window):
    window.session.play(new_log("spicey"))
    (hand := Hand(window)).reach("reading")
    hand.clock.advance(1)
    hand.strike("KeyA")  # too early, so it does nothing
    hand.strike("Space")
    hand.clock.advance(0.05)
    hand.strike("KeyA")
    hand.clock.advance(0.2)
    assert hand.view.step == "claim"


def test_undo_is_no_repeat_of_the_buzzer_on_the_same_key(window):
    window.session.play(new_log("spicey", 8))
    (hand := Hand(window)).reach("countdown")
    hand.strike("KeyZ")
    hand.clock.advance(0.5)
    assert hand.view.step == "claim"
    hand.strike("Ctrl+Z")
    assert hand.view.step == "countdown"


def test_a_third_press_is_dropped_but_steady_pressing_gets_through(window):
    window.session.play(new_log("spicey"))
    hand, steps = Hand(window), []
    for _ in range(4):
        hand.strike("Space")
        steps.append(hand.view.step)
        hand.clock.advance(0.6)
    assert steps == ["between", "between", "between", "reading"]
