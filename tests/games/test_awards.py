"""Awards are shared out, and are true by a count that the test keeps as it plays."""

import random
import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from gamehost.controller.awards import feat, record, share_out
from gamehost.controller.view import Player
from gamehost.engine.move import End, Leave
from gamehost.games.exception.controller.front_page import front_page as exception_page
from gamehost.games.spicey.controller.front_page import front_page as spicey_page
from tests.support.games import NAMES, Debate, Spicey

SEEDS = range(60)
RECORDS = {
    "Joint runner-up": "Runner-up",
    "Joint toughest Judge": "Toughest Judge",
    "Joint softest touch": "Softest touch",
    "Joint keenest": "Keenest volunteer",
}
LEANINGS = {"Hard to please": "Toughest Judge", "Easy to please": "Softest touch"}


def player_of(state):
    return lambda player: Player(state.name(player), "#ffffff", "🦊")


def mishap(table, chance):
    """Now and then somebody leaves, or the host ends the game."""
    if table.state.waiting or chance.random() < 0.01:
        table.log.play(End())
    elif chance.random() < 0.02:
        table.log.play(Leave(table.state.name(chance.choice(table.state.seated))))
    else:
        return False
    return True


def play_exception(seed, players, messy):
    chance, did = random.Random(seed), defaultdict(Counter)
    table = Debate(players, seed, {"prove_it": 4}, target=3 + seed % 2)
    wins, flipped = [], {}
    while not table.state.over:
        if messy and mishap(table, chance):
            continue
        if table.phase == "pick":
            table.play("pick", rule=0)
            flipped = {}
        elif name := table.pitcher:
            flipped[name] = chance.random() < seed % 3 / 6
            did["Daredevil"][name] += flipped[name]
            table.play("flip", name) if flipped[name] else table.play("pitch", name, card=0)
        else:
            pitchers = [name for name in flipped if name in table.points]
            best = chance.choice(pitchers)
            wins.append((best, table.active))
            did["Lucky flip"][best] += flipped[best]
            did["Living proof" if table.prove_it else "Rule breaker"][best] += 1
            did["Unsung genius"].update(set(pitchers) - {best})
            did["Voice of reason"][table.active] += 1
            table.play("award", best)
    run = 0
    for place, (best, judge) in enumerate(wins):
        run = run + 1 if place and wins[place - 1][0] == best else 1
        did["On a roll"][best] = max(run, did["On a roll"][best])
        did["Kingmaker"][judge] += best == table.winner
        did["Quick off the mark"][best] += not place
    if table.winner:
        did["Runner-up"].update({n: won for n, won in table.points.items() if n != table.winner})
    return table, exception_page(table.log, player_of(table.state)), did


def play_spicey(seed, players, messy, counted):
    """Every Judge has a thumb, though the game may be told only how many were up."""
    chance, did = random.Random(seed), defaultdict(Counter)
    line = {"spokes": NAMES[: players // 2]}
    table = Spicey(players, seed, line=line, mercy=True, single_round=seed % 3 == 0)
    while not table.state.over:
        state = table.state
        if messy and mishap(table, chance):
            continue
        if table.phase == "briefing":
            table.play("begin")
        elif chance.random() < (0.5 if state.answers else 0.05):
            table.play("timeout")
        else:
            name = state.name(chance.choice(state.eligible))
            did["Keenest volunteer"][name] += not state.answers
            table.play("volunteer", name, card=0)
            thumbs = {judge: chance.random() < 0.55 for judge in table.judges}
            if chance.random() < 0.05:
                thumbs = {}
            vote(table, thumbs, chance.randrange(players) if chance.random() < counted else None)
            great = any(thumbs.values()) and 2 * sum(thumbs.values()) >= len(thumbs)
            did["Silver tongue" if great else "Brave face"][name] += 1
            did["Second opinion" if great else "Kept digging"][name] += bool(state.answers)
            did["Miracle worker"][name] += great and state.approval == 80
            did["Crowd pleaser"][name] += len(thumbs) > 1 and all(thumbs.values())
            did["Front-row seat" if great else "Long-suffering"].update(list(thumbs))
            did["Good listener"].update(list(thumbs))
            for judge, up in thumbs.items():
                did["Softest touch" if up else "Toughest Judge"][judge] += 1
    return table, spicey_page(table.log, player_of(table.state)), did


def vote(table, thumbs, counted):
    """The last few Judges are only counted, unless `counted` is None."""
    if not thumbs:
        table.play("mercy")
        return
    table.play("call_vote")
    named = len(thumbs) if counted is None else max(0, len(thumbs) - counted - 2)
    for judge, up in list(thumbs.items())[:named]:
        table.play("vote", judge, up=up)
    if counted is not None:
        table.play("count_thumbs", ups=sum(list(thumbs.values())[named:]))


@cache
def games(kind, messy=False):
    if kind == "exception":
        return [play_exception(seed, 4 + seed % 2 * (seed % 5), messy) for seed in SEEDS]
    counted = {"votes": 0, "some counts": 0.4, "counts": 1}[kind]
    return [play_spicey(seed, 4 + seed % 2 * (seed % 7), messy, counted) for seed in SEEDS]


each_kind = pytest.mark.parametrize("kind", ["exception", "votes", "some counts", "counts"])


@each_kind
@pytest.mark.parametrize("messy", [False, True])
def test_every_award_is_true_and_nobody_has_two(kind, messy):
    for table, page, did in games(kind, messy):
        names = [award.player.name for award in page.awards]
        assert len(names) == len(set(names)) == len({award.title for award in page.awards})
        assert set(names) <= set(table.state.names_of(table.state.seated))
        for name, award in zip(names, page.awards, strict=True):
            title = RECORDS.get(award.title, award.title)
            counts = did[LEANINGS.get(title, title)]
            said = int((re.findall(r"\d+\b(?!%)", award.reason) or [1])[0])
            if title in LEANINGS:
                assert award.reason.startswith("at least")
                assert did["Good listener"][name] / 2 < said <= counts[name]
            else:
                assert 0 < said == counts[name]
            if title in RECORDS.values():
                assert said == max(counts.values())
                assert (list(counts.values()).count(said) > 1) == (award.title in RECORDS)


@each_kind
def test_three_people_other_than_the_winner_nearly_always_have_one(kind):
    pages = [page for _, page, _ in games(kind)]
    shared = [p for p in pages if len({a.player for a in p.awards} - {p.winner}) == 3]
    assert len(shared) >= 0.95 * len(pages)
    assert len({award.title for page in pages for award in page.awards}) >= 7


def shared_out(*feats):
    table = Debate(target=3)
    while not table.state.over:
        table.round("Bo" if table.active != "Bo" else "Cy")
    awards = share_out(feats, table.state, player_of(table.state))
    return {award.title: award.player.name for award in awards}


ANN, WINNER, CY, DI = 1, 2, 3, 4


def test_the_winner_gives_way_but_has_what_nobody_else_can():
    first, second = feat("a", [WINNER, WINNER, ANN], str), feat("b", [WINNER, CY], str)
    assert shared_out(first) == {"a": "Ann"}
    assert shared_out(first, second, feat("c", [WINNER], str)) == {"a": "Ann", "b": "Cy", "c": "Bo"}
    assert "c" not in shared_out(feat("c", [WINNER], str), first, second, feat("d", [DI], str))


def test_a_leader_takes_another_award_if_that_lets_someone_else_have_one():
    assert shared_out(feat("a", [ANN, ANN, CY], str), feat("b", [ANN], str)) == {
        "a": "Cy",
        "b": "Ann",
    }


def test_a_record_never_passes_to_the_second_best():
    most = record("most", "joint most", [ANN, ANN, CY], str)
    assert shared_out(feat("a", [ANN], str), most) == {"a": "Ann"}
    assert shared_out(record("most", "joint most", [ANN, CY], str)) == {"joint most": "Ann"}
    assert shared_out(record("most", "joint most", [], str)) == {}
