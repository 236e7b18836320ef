"""People who come and go, and the host's other moves."""

import pytest

from gamehost.engine.reason import Refused
from tests.support.games import Debate, Spicey


def refused(table, why, *move, **details):
    before = table.state
    with pytest.raises(Refused, match=why):
        table.play(*move, **details)
    assert table.state is before


class TestSpicey:
    def test_a_spoke_who_leaves_drops_out(self):
        table = Spicey(6).play("leave", "Bo")
        assert (table.spokes, table.phase, table.judges) == (
            ["Ann", "Cy"],
            "incident",
            ["Di", "Ed", "Flo"],
        )
        refused(table, "Bo has left", "volunteer", "Bo", card=0)

    def test_the_last_spoke_left_wins_the_round_at_once(self):
        table = Spicey().play("volunteer", "Ann", card=0).play("leave", "Bo")
        assert (table.round_winners, table.phase, table.judges) == (["Ann"], "briefing", ["Ann"])

    def test_a_speaker_who_leaves_takes_the_answer_along(self):
        table = (
            Spicey(6).play("volunteer", "Ann", card=0).play("call_vote").play("vote", "Di", up=True)
        )
        assert (table.play("leave", "Ann").phase, table.approval) == ("incident", 40)
        assert table.answer("Bo", 0).benched == []  # a first Answer, so no bench

    def test_a_follow_up_is_skipped_when_its_last_candidate_leaves(self):
        table = Spicey(6).answer("Ann", True).answer("Bo", True).play("leave", "Cy")
        assert (table.phase, table.reader) == ("incident", "Ed")

    def test_benches_lift_when_only_the_benched_remain(self):
        table = Spicey(6).answer("Ann", True).answer("Bo", 0).answer("Cy", 0)
        assert table.benched == ["Bo", "Cy"]
        assert table.play("leave", "Ann").benched == []

    def test_a_judge_who_leaves_passes_on_the_lead_the_reading_and_the_first_criteria(self):
        table = Spicey(6)
        assert (table.lead, table.reader, table.criteria["Di"]) == ("Di", "Di", 1)
        table.play("leave", "Di")
        assert (table.lead, table.reader, table.criteria) == ("Ed", "Ed", {"Ed": 1, "Flo": 3})

    def test_a_leavers_criteria_go_to_a_judge_who_was_sharing(self):
        table = Spicey(10, line={"spokes": ["Ann", "Bo"]}, single_round=True).play("leave", "Gus")
        assert set(table.criteria.values()) == {1, 2, 3, 4, 5}

    def test_an_open_vote_is_settled_among_those_who_remain(self):
        table = Spicey(6).play("volunteer", "Ann", card=0).play("call_vote")
        table.play("vote", "Di", up=False).play("vote", "Ed", up=True).play("leave", "Di")
        assert table.phase == "vote"
        assert table.play("leave", "Flo").points["Ann"] == 3

    def test_a_finalist_who_leaves_forfeits(self):
        table = Spicey().win_round("Ann").win_round("Cy").play("leave", "Ann")
        assert (table.phase, table.winner) == ("over", "Cy")

    def test_a_final_with_one_finalist_is_a_walkover(self):
        table = Spicey().win_round("Ann").play("leave", "Ann").win_round("Di")
        assert (table.round_winners, table.winner) == (["Ann", "Di", "Di"], "Di")

    def test_a_winner_who_left_does_not_take_the_game(self):
        table = Spicey().win_round("Ann").play("leave", "Ann").lose_round()
        assert (table.phase, table.winner) == ("over", None)

    def test_a_round_with_one_spoke_is_a_walkover(self):
        table = Spicey().play("leave", "Di").win_round("Ann")
        assert (table.round, table.spokes, table.round_winners) == (3, ["Ann", "Cy"], ["Ann", "Cy"])

    def test_a_round_with_no_spoke_has_no_winner(self):
        table = Spicey(5, line={"judges_only": ["Ed"]}).play("leave", "Cy").play("leave", "Di")
        assert (table.win_round("Bo").round_winners, table.winner) == (["Bo", None], "Bo")

    def test_a_newcomer_judges_from_the_next_turn_and_speaks_in_round_two(self):
        table = Spicey().play("join", "Zed").play("volunteer", "Ann", card=0).play("call_vote")
        refused(table, "only just arrived", "vote", "Zed", up=True)
        table.play("vote", "Cy", up=True).play("vote", "Di", up=True).play("timeout")
        assert (table.judges, table.criteria["Zed"]) == (["Cy", "Di", "Zed"], 3)
        assert table.win_round("Ann").spokes == ["Cy", "Di", "Zed"]

    def test_a_later_newcomer_only_judges(self):
        table = Spicey().win_round("Ann").play("join", "Zed")
        assert (table.spokes, table.judges) == (["Cy", "Di"], ["Ann", "Bo", "Zed"])

    def test_a_newcomer_judges_on_when_the_responses_do_not_suffice(self):
        table = Spicey(sizes={"response": 10}).play("join", "Zed").win_round("Ann")
        assert (table.spokes, table.judges) == (["Cy", "Di"], ["Ann", "Bo", "Zed"])

    def test_with_no_judge_the_game_waits_for_someone(self):
        table = (
            Spicey()
            .play("volunteer", "Ann", card=0)
            .play("call_vote")
            .play("leave", "Cy")
            .play("leave", "Di")
        )
        assert (table.waiting, table.lead) == (True, None)
        refused(table, "Too few players", "timeout")
        table.play("join", "Zed")
        assert (table.lead, table.criteria) == ("Zed", {"Zed": 1})
        assert table.play("vote", "Zed", up=True).points["Ann"] == 3

    def test_ending_on_the_present_scores(self):
        assert Spicey().play("end").winner is None
        assert Spicey().turn("Bo", True).play("end").winner == "Bo"
        second = Spicey().win_round("Ann").play("begin").turn("Cy", True)
        assert second.play("end").winner == "Ann"
        final = Spicey().win_round("Ann").win_round("Cy").play("begin").turn("Cy", True)
        assert final.play("end").winner == "Cy"

    def test_a_corrected_score_counts(self):
        table = Spicey().play("score", "Bo", points=4)
        refused(table, "1 to 4", "score", "Bo", points=5)
        refused(table, "no score", "score", "Cy", points=1)
        assert table.answer("Bo", True).round_winners == ["Bo"]

    def test_a_new_name_may_be_any_text_even_a_phase(self):
        table = (
            Spicey().play("volunteer", "Ann", card=0).play("call_vote").play("vote", "Cy", up=True)
        )
        table.play("rename", "Ann", name="vote").play("rename", "vote", name="Al").play(
            "rename", "Cy", name="Si"
        )
        assert table.play("vote", "Di", up=False).points == {"Al": 3, "Bo": 2}
        assert (table.lead, table.criteria) == ("Si", {"Si": 1, "Di": 2})
        assert table.state.names_of(table.state.outcome.verdict.votes) == ("Si", "Di")


class TestException:
    def test_a_leavers_hand_is_discarded_and_their_turn_skipped(self):
        table = Debate().play("pick", rule=0)
        hand = table.state.hands[table.state.id_of("Bo")]
        assert (table.play("leave", "Bo").pitcher, list(table.cards)) == ("Cy", ["Ann", "Cy", "Di"])
        assert tuple(table.state.exceptions.discards) == hand

    def test_the_award_comes_when_the_last_pitcher_leaves(self):
        table = (
            Debate(5).play("pick", rule=0).play("flip", "Bo").play("flip", "Cy").play("flip", "Di")
        )
        assert table.play("leave", "Ed").play("leave", "Bo").phase == "award"
        refused(table, "Bo has left", "award", "Bo")

    def test_when_the_active_player_leaves_pitches_go_back_and_the_round_restarts(self):
        table = Debate()
        hand, rules = set(table.state.hands[table.state.id_of("Bo")]), table.table
        table.play("pick", rule=0).play("pitch", "Bo", card=2).play("flip", "Cy").play(
            "leave", "Ann"
        )
        assert (table.phase, table.active, table.table) == ("pick", "Bo", rules)
        assert (set(table.state.hands[table.state.id_of("Bo")]), table.cards["Cy"]) == (hand, 5)

    def test_a_newcomer_is_dealt_in_at_the_next_round(self):
        table = Debate().play("join", "Zed")
        assert "Zed" not in table.cards
        assert (table.round().cards["Zed"], table.points["Zed"]) == (5, 0)

    @pytest.mark.parametrize("sizes", [{"rule": 18}, {"exception": 28}])
    def test_a_newcomer_needs_enough_cards(self, sizes):
        refused(Debate(sizes=sizes), "too few", "join", "Zed")

    def test_someone_who_comes_back_keeps_their_rules(self):
        table = Debate().round("Di").play("leave", "Di").play("join", "di").round("Cy")
        assert table.points == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 1}

    def test_with_two_left_the_game_waits(self):
        table = Debate().round("Bo").pitch_all().play("leave", "Cy").play("leave", "Di")
        refused(table, "Too few players", "award", "Ann")
        assert table.state.after(table.state.legal_moves()[0]).public()["winner"] == "Bo"
        assert (table.play("join", "Zed").pitcher, table.cards["Zed"]) == ("Zed", 5)

    def test_a_corrected_score_counts(self):
        table = Debate().round("Cy").play("score", "Cy", points=0).play("score", "Di", points=3)
        assert table.points == {"Ann": 0, "Bo": 0, "Cy": 0, "Di": 3}
        assert table.round("Di").winner == "Di"


@pytest.mark.parametrize(("game", "most"), [(Spicey, 10), (Debate, 8)])
def test_names_and_seats_are_checked(game, most):
    refused(game(most), "table is full", "join", "Zed")
    refused(game(), "Someone else is called", "join", "ann")
    refused(game(), "Someone else is called", "rename", "Bo", name="ANN")
    refused(game(), "needs a name", "rename", "Bo", name=" ")
    refused(game(), "Nobody called Zed", "leave", "Zed")
