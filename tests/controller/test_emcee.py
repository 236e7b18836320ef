"""The emcee's tips, jokes and nudges, and the music."""

import re
from collections import Counter

import pytest

from gamehost.games.exception.controller import remarks as club
from gamehost.games.exception.controller import script as brock
from gamehost.games.spicey.cards import RESPONSE
from gamehost.games.spicey.controller import script as scoop
from gamehost.games.spicey.controller.moments import moments
from gamehost.games.spicey.practice import nudges_for
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from tests.controller.test_pacing import Room
from tests.support.games import NAMES, Debate, Spicey
from tests.support.walk import log_for, main_cards, views_in_play

SCRIPTS = {"spicey": scoop, "exception": brock}
ANY_NAME = re.compile("|".join(NAMES))


def remarks_in(services, log, teaching=False, restart=False):
    """With `restart`, the game is closed and resumed every few steps."""
    heard, over = [], False
    while not over:
        controller, last = front_end(log.setup.game).controller(services, log), ""
        controller.emcee.teaching, resumed_at = teaching, len(log.moves)
        controller.start(paused=bool(log.moves))
        controller.resume()
        for view in views_in_play(controller):
            if view.caption.remark != last and (last := view.caption.remark):
                heard.append((view.step, ANY_NAME.sub("{name}", last)))
            if restart and len(log.moves) > resumed_at + 25:
                break
        else:
            over = True
        controller.close()
    return heard


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_no_joke_is_told_twice_in_a_game(services, settings, game, restart):
    settings.emcee = True
    jokes = {joke.message for jokes in SCRIPTS[game].JOKES.values() for joke in jokes}
    for seed in range(3):
        log = log_for(game, seed=seed, names=NAMES)
        told = Counter(remark for _, remark in remarks_in(services, log, restart=restart))
        assert len(told) > 8
        assert set(told) <= jokes
        assert set(told.values()) == {1}


def test_each_idea_is_explained_once_when_it_first_matters(services):
    def tips(game, seed):
        log = log_for(game, seed=seed, names=NAMES)
        heard = remarks_in(services, log, teaching=True)
        assert len(heard) == len({tip for _, tip in heard})
        return {tip: step for step, tip in heard}

    told = tips("spicey", 1)
    assert told == {
        str(scoop.APPROVAL_TIP): "between",
        str(scoop.CRITERIA_TIP): "briefing",
        str(scoop.FOLLOW_UP_TIP): "verdict",
        str(scoop.BENCH_TIP): "verdict",
    }
    assert tips("exception", 2) == {str(brock.FLIP_TIP): "choose", str(brock.PROVE_IT_TIP): "pick"}


@pytest.mark.parametrize("game", GAMES)
def test_old_hands_with_the_emcee_off_hear_nothing_extra(services, game):
    assert remarks_in(services, log_for(game, full=False, names=NAMES)) == []


def test_a_tip_that_undo_cuts_short_is_given_again(services):
    room = Room(services).to_countdown().to_vote()
    room.controller.emcee.teaching = True
    room.press("count", index=0).press("undo").press().press("count", index=2)
    assert room.controller.view().caption.remark == str(scoop.FOLLOW_UP_TIP)


def test_what_is_noticed_in_spicey():
    table = Spicey(6, mercy=True).turn("Ann", True).turn("Ann", True)
    table.play("timeout").turn("Bo", True).turn("Bo", True).turn("Bo", True)
    table.turn("Cy", 0).turn("Cy", 0).turn("Cy", 0).play("volunteer", "Ann", card=0).play("mercy")
    assert [moment.name for moment in moments(table.log)] == [
        *("GREAT", "MATCH_POINT", "SILENCE", "GREAT", "COMEBACK", "STREAK"),
        *("SAD", "SAD", "SLUMP", "MERCY"),
    ]


def test_what_is_noticed_in_exception():
    table = Debate(5)
    for winner in ("Ed", "Ed", "Ann", "Ann", "Ann"):
        table.round(winner)
    noticed = [moment.name for moment in club.moments(table.log)]
    assert noticed == ["WIN", "STREAK", "WIN", "COMEBACK", "MATCH_POINT"]


def test_a_long_silence_gets_one_prod(services, settings, speaker):
    settings.emcee = True
    room = Room(services, "exception").wait(3600)
    prods = [joke.filled(name="Ann") for joke in brock.JOKES[brock.Moment.SILENCE]]
    assert [line in prods for line in speaker.said] == [False, True]
    assert (room.controller.view().caption.remark, room.moves) == (speaker.said[-1], [])


def test_a_joke_names_someone_only_when_there_is_someone_to_name():
    nameless = ("OPENING", "NEXT_ROUND", "ADORED", "DESPISED", "PROVE_IT")
    for script in SCRIPTS.values():
        for moment, jokes in script.JOKES.items():
            named = moment.name not in nameless and moment is not scoop.Moment.SILENCE
            for joke in jokes:
                assert len(joke.filled(**({"name": "Ann"} if named else {}))) <= 90


def test_a_nudge_suits_the_family_and_is_written_and_spoken(services, settings, speaker):
    by_family = {card.family: nudges_for(card) for card in main_cards("spicey").cards}
    assert len(set(by_family.values())) == len(RESPONSE.families) + 1
    settings.emcee = True
    room = Room(services).to_countdown().press("claim", "Ann", 0)
    nudges = [room.press("nudge").wait(0.1).controller.view().caption.remark for _ in range(4)]
    assert sorted(nudges) == sorted(map(str, by_family[""])) == sorted(speaker.said[-4:])
    assert (room.step, room.moves) == ("answer", ["begin", "volunteer"])


def test_music_plays_for_a_countdown_and_a_win_and_never_over_a_speaker(
    services, settings, speaker
):
    settings.emcee = True
    controller = front_end("spicey").controller(services, log_for("spicey", full=False))
    controller.start()
    heard = set()
    for view in views_in_play(controller):
        heard.add((view.step, services.narrator.track))
        assert not (speaker.playing and services.narrator.speaking)
    assert {pair for pair in heard if pair[1]} == {
        ("countdown", "countdown"),
        ("round_over", "win"),
        ("over", "win"),
    }
    controller.close()
    assert speaker.playing is None


def test_a_pause_stops_the_music(services, speaker):
    room = Room(services).to_countdown()
    assert [speaker.playing, room.press("pause") and speaker.playing] == ["countdown", None]
