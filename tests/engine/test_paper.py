"""Games whose cards are on the table."""

from dataclasses import replace

import pytest

from gamehost.engine.reason import Refused
from gamehost.storage.game_log import GameLog
from tests.support.games import Debate, Spicey, face_down, new_log


def test_spicey_counts_hands_that_it_cannot_see():
    table = Spicey(paper=True, sizes={"incident": 0, "response": 0})
    table.play("volunteer", "Ann").play("call_vote").play("vote", "Cy", up=False)
    assert table.play("vote", "Di", up=False).cards == {"Ann": 4, "Bo": 5}
    assert table.answer("Bo", True).cards == {"Ann": 4, "Bo": 5}
    for _ in range(4):
        table.turn("Ann", 0)
    assert table.round_winners == ["Bo"]


def test_exception_needs_no_deck_and_is_told_of_a_prove_it():
    table = Debate(paper=True, sizes={"rule": 0, "exception": 0})
    with pytest.raises(Refused, match="Round 1 is never"):
        table.play("prove_it")
    table.play("pick").play("pitch", "Bo").play("flip", "Cy").play("pitch", "Di")
    assert (table.table, table.cards) == ([], {"Ann": 5, "Bo": 4, "Cy": 5, "Di": 4})
    assert table.play("award", "Cy").play("prove_it").prove_it
    assert (table.round("Cy").prove_it, table.points["Cy"], table.cards["Di"]) == (False, 2, 5)


def test_the_app_can_still_deal_the_rules():
    table = Debate(paper=True, app_deals=True, sizes={"exception": 0})
    assert len(table.table) == 4
    with pytest.raises(Refused, match="Gamehost turns up the Rules"):
        table.round().play("prove_it")


def test_a_code_names_the_card_that_was_just_played():
    table = Spicey(paper=True)
    cards = tuple(replace(card, code=card.text) for card in table.log.cards.cards)
    table.log = GameLog(table.log.setup, replace(table.log.cards, cards=cards))
    with pytest.raises(Refused, match="cannot be the card"):
        table.play("begin").play("reveal", code="response 3")
    table.play("volunteer", "Ann").play("reveal", code="response 3")
    assert cards[table.state.answers[-1].response].text == "response 3"
    with pytest.raises(Refused, match="No card"):
        table.play("reveal", code="nonsense")


def test_unseen_cards_come_first_and_prove_it_cards_stay_mixed_in():
    seen = [list(range(20, 30)), list(range(10))]
    state = new_log("exception", sizes={"prove_it": 10}, line={"seen": seen}).state
    order = [card for card in state.table + face_down(state.rules) if card < 30]
    assert [set(order[:10]), set(order[10:20]), set(order[20:])] == [
        set(range(10, 20)),
        *map(set, seen),
    ]
    assert max(face_down(state.rules)[-18:]) >= 80


def test_a_rule_shown_by_its_code_goes_when_the_round_restarts():
    table = Debate(5, paper=True)
    cards = tuple(replace(card, code=card.text) for card in table.log.cards.cards)
    table.log = GameLog(table.log.setup, replace(table.log.cards, cards=cards))
    assert table.play("pick").play("reveal", code="rule 3").table == ["rule 3"]
    assert table.play("leave", "Ann").table == []
