"""Three players, taking turns, stepping away and a judging audience, from phones."""

import random
import re

import pytest

from gamehost.engine.move import StepAway
from tests.support.games import NAMES, bot_choice, new_log

RACE_WORDS = re.compile("buzz|countdown|time runs out", re.IGNORECASE)


def words_on(phone):
    screen = phone.screen
    parts = screen["buttons"], screen["tiles"], screen["cards"]
    said = [part.get(key, "") for each in parts for part in each for key in ("label", "note")]
    return " ".join([screen["headline"], screen["prompt"], screen["remark"], *said])


def test_of_three_players_the_one_judge_decides(room):
    phones = dict(zip(NAMES, room.play("spicey", "Ann Bo Cy", 3), strict=False))
    (name,), spoke = (j.player.name for j in room.view.judges), room.view.spokes[0].player.name
    judge = phones[name]
    assert judge.look()["you"]["role"] == "Judge"
    room.answer(phones[spoke])
    room.reach("vote")
    assert judge.screen["prompt"] == "You are the only Judge: your thumb decides."
    assert phones[spoke].screen["headline"] == f"{name} is deciding"
    room.tap(judge, "Thumbs up")
    assert phones[spoke].screen["headline"] == "GREAT!"


def test_the_offered_spoke_answers_or_passes_and_nobody_does_it_for_them(room):
    ann, bo, cy, di = room.play("spicey", "Ann Bo Cy Di", take_turns=True)
    room.reach("offer")
    assert list(ann.choices()) == [*ann.hand, "Pass", "Answer"]
    for other in (bo, cy, di):
        assert (other.screen["headline"], other.choices()) == ("It is Ann’s turn", {})
    stolen = {"say": "move", "action": "next:None:None", "epoch": cy.state["epoch"]}
    assert cy.say(**stolen) == "That is not open to you now."
    room.tap(ann, "Pass")
    assert (ann.screen["headline"], ann.screen["prompt"]) == ("You have passed", "It is Bo’s turn")
    room.tap(bo, "Answer")
    room.tap(bo, "Not after all")
    room.tap(bo, card := bo.hand[2])
    assert (room.view.step, room.view.response.text) == ("answer", card)


@pytest.mark.usefixtures("blank_stage")
def test_taking_turns_no_phone_speaks_of_buzzers_or_countdowns(room):
    phones = room.play("spicey", "Ann Bo Cy Di", take_turns=True)
    phones.append(room.join("Fan", play=False))
    assert phones[0].look()["look"]["help"]["Buzz in"][0] == "Take turns"
    chance, steps = random.Random(2), set()
    while room.view.step != "over":
        steps.add(room.view.step)
        assert [said for said in map(words_on, phones) if RACE_WORDS.search(said)] == []
        room.clock.advance(0.5)
        if control := bot_choice(room.view, chance):
            room.controller.press(control.action)
    assert {"reading", "offer", "claim", "verdict"} <= steps


@pytest.mark.parametrize("game", ["spicey", "exception"])
def test_a_player_steps_away_and_comes_back_to_their_hand_and_score(room, game):
    (bo,) = room.play(game, "Bo", 6)
    hand, score = bo.hand, bo.look()["you"]["score"]
    assert bo.say(say="away") == ""
    assert room.log.moves == [StepAway("Bo")] and not room.controller.paused
    assert bo.screen["prompt"] == "Play goes round you. Your hand and score are kept."
    assert (bo.hand, bo.state["you"]["score"], "away" in bo.state) == (hand, score, False)
    back = bo.aim("I’m back")
    room.key("Space" if game == "spicey" else "1", "P")
    assert list(bo.choices()) == ["I’m back"]
    assert bo.say(**back) == ""  # though the game has moved on, and is paused
    assert (room.log.state.away, bo.hand, bo.state["away"]) == ((), hand, True)
    assert room.controller.paused


def test_a_game_that_is_too_small_without_them_says_so_and_goes_on_at_their_tap(room):
    ann, bo = room.play("exception", "Ann Bo", 3)
    assert bo.say(say="away") == ""
    assert bo.screen["prompt"] == "Everything is kept, and the game is waiting for you."
    assert ann.screen["headline"] == "Waiting for Bo."
    room.tap(bo, "I’m back")
    assert (room.view.step, room.controller.paused) == ("pick", False)


def test_a_judge_who_steps_away_holds_up_neither_the_vote_nor_next(room):
    ann, di, ed, flo = room.play("spicey", "Ann Di Ed Flo", 6)
    room.answer(ann)
    room.reach("vote")
    room.tap(ed, "Thumbs up")
    room.tap(flo, "Thumbs up")
    assert di.say(say="away") == ""
    assert room.view.step == "verdict"
    assert [len(phone.choices()) for phone in (ed, flo)].count(1) == 1


def test_stepping_away_in_the_practice_turn(room):
    room.window.session.play(new_log("spicey", 6), teaching=True)
    bo = room.join("Bo")
    assert bo.say(say="away") == ""
    room.skip_practice()
    room.tap(bo, "I’m back")
    assert (room.view.step, room.log.state.away) == ("briefing", ())


def test_only_a_player_in_a_game_can_step_away(room):
    room.window.set_up("spicey")
    ann = room.join("Ann")
    assert "away" not in ann.look()
    assert ann.say(say="away") == "That cannot be done just now."
    room.window.session.play(new_log("spicey"))
    assert room.join("Fan", play=False).say(say="away") == "That cannot be done just now."
    assert [ann.say(say="away") for _ in "12"] == ["", "Ann has already stepped away."]


def test_the_audience_is_told_that_it_counts_and_its_last_vote_does(room):
    ann, cy, di = room.play("spicey", "Ann Cy Di", audience_judge=True)
    fan = room.join("Fan", play=False)
    room.answer(ann)
    room.reach("vote")
    assert fan.screen["prompt"].startswith("Your vote counts")
    room.tap(cy, "Thumbs up")
    room.tap(fan, "Thumbs down")
    room.tap(di, "Thumbs down")
    assert (room.view.thumbs, room.view.great) == ((1, 3), False)
    assert "That counted as one thumb down" in fan.screen["notes"]
