"""Teams on phones: one hand, one speaker, one thumb and one Next between several people."""

import json
from contextlib import closing
from random import Random

import pytest

from gamehost.controller.actions import Action, CommonAction
from gamehost.engine.move import JoinTeam, PassFloor, StepAway
from gamehost.phones.screen import Ballot
from gamehost.phones.team_votes import result
from tests.support.phone import until
from tests.support.phone_party import Room
from tests.support.phone_teams import TEAMS, join_as, join_team, members_of, team_log

UP, DOWN, THIRD = (Action(CommonAction.THUMB, index=place) for place in range(3))
LATE = "Just too late: the game has moved on."


@pytest.mark.parametrize(
    ("votes", "to_come", "expected"),
    [
        ([], 0, None),
        ([DOWN], 0, DOWN),
        ([DOWN, UP], 0, UP),
        ([UP, UP], 2, UP),
        ([DOWN, DOWN], 2, None),
        ([DOWN, DOWN], 1, DOWN),
        ([UP, UP], 3, None),
    ],
)
def test_a_thumb_is_settled_once_it_cannot_change_and_a_tie_is_up(votes, to_come, expected):
    assert result(Ballot((UP, DOWN), tie_goes_to=UP), votes, to_come) == expected


@pytest.mark.parametrize(
    ("votes", "to_come", "expected"),
    [
        ([THIRD, UP, UP, THIRD], 0, THIRD),
        ([THIRD, UP, UP], 0, UP),
        ([THIRD, UP, UP], 1, None),
        ([UP, THIRD, UP], 1, UP),
        ([DOWN], 1, DOWN),
        ([DOWN], 2, None),
    ],
)
def test_the_most_votes_win_and_a_tie_goes_to_the_earliest(votes, to_come, expected):
    assert result(Ballot((UP, DOWN, THIRD)), votes, to_come) == expected


@pytest.fixture
def spicey(room):
    """The Reds and the Blues speak, and the Greens and the Golds judge."""
    room.window.session.play(team_log("spicey", 3, 2, 5, 2))
    return room


def pointers(phone):
    screen = phone.screen
    return [card.get("pointers", []) for card in screen["tiles"] or screen["folded_hand"]]


def with_next(phones):
    return [p for p in phones if "next:None:None" in p.choices().values()]


def to_the_vote(room):
    room.answer(join_as(room, "Red 1"))
    room.reach("vote")


def thumb_of(room, team):
    return room.log.state.votes.get(room.log.state.id_of(team))


def sleep(room, phone):
    awake = len(room.hub.seats.online)
    phone.close()
    until(lambda: len(room.hub.seats.online) < awake)


def test_members_share_a_hand_and_only_they_see_who_points_at_what(spicey):
    one, two, three = join_team(spicey, "Reds")
    blue, green = join_as(spicey, "Blue 1"), join_as(spicey, "Green 1")
    you = two.look()["you"]
    assert (you["name"], you["team"]) == ("Red 2", "Reds")
    assert you["colour"] == spicey.player("Reds").colour != blue.look()["you"]["colour"]
    assert one.hand == two.hand == three.hand and not {*one.hand} & {*blue.hand}
    before = [json.dumps(phone.screen) for phone in (blue, green)], spicey.text()
    one.say(say="point", place=3)
    two.say(say="point", place=3)
    until(lambda: three.listen() or '["Red 1","Red 2"]' in three.received[-1])  # unasked
    one.say(say="point", place=0)
    assert pointers(three) == [["Red 1"], [], [], ["Red 2"], []]
    assert ([json.dumps(phone.screen) for phone in (blue, green)], spicey.text()) == before
    for nonsense in (-1, 99, "2", None, 1.5):
        assert one.say(say="point", place=nonsense) == ""
        assert pointers(three) == [[], [], [], ["Red 2"], []]
    spicey.reach("countdown")
    assert pointers(three)[3] == ["Red 2"]
    spicey.clock.advance(11)
    spicey.reach("between")
    assert not any(pointers(three))


def test_any_member_plays_but_only_the_one_whose_turn_it_is_speaks_and_may_pass(spicey):
    reds, blue = join_team(spicey, "Reds"), join_as(spicey, "Blue 1")
    news = [phone.look()["you"]["team_news"] for phone in reds]
    assert news == ["You speak next", "Red 1 speaks next", "Red 1 speaks next"]
    spicey.answer(reds[2])
    assert reds[0].screen["headline"].startswith("Speak up!")
    assert (reds[2].screen["headline"], reds[2].choices()) == ("Red 1 speaks for your team", {})
    assert blue.screen["headline"] == "Eyes on Red 1 (Reds)"
    passing = reds[0].aim("Pass")
    assert reds[1].say(**passing) == "That is not open to you now."
    spicey.tap(reds[0], "Pass")
    assert spicey.log.moves[-1] == PassFloor("Reds")
    assert with_next(reds) == [reds[1]]
    assert reds[1].say(say="away") == ""
    assert with_next(reds) == [reds[2]]
    assert reds[1].screen["prompt"].startswith("Your team plays on.")


def test_two_team_mates_tapping_at_once_play_one_card_and_skip_nothing(spicey):
    one, two, _ = join_team(spicey, "Reds")
    spicey.reach("countdown")
    hand = one.hand
    assert [p.say(**p.aim(hand[place])) for place, p in enumerate((two, one))] == ["", ""]
    spicey.clock.advance(0.2)
    assert (spicey.view.response.text, one.screen["featured"]["text"]) == (hand[0], hand[0])
    assert two.hand == hand[1:]
    assert one.tap("Done") != ""  # it came up under their thumb
    assert spicey.view.step == "answer"


def test_the_same_when_pitching(room):
    room.window.session.play(team_log("exception", 2, 2, 2))
    one, two = join_team(room, "Blues")
    room.key("1")
    room.reach("choose")
    room.clock.advance(1)
    taps = [phone.aim(card) for phone, card in zip((two, one), one.hand, strict=False)]
    assert [two.say(**taps[0]), one.say(**taps[1])] == ["", LATE]
    assert one.tap("Done") != ""
    assert (room.view.step, len(room.view.pitches)) == ("argue", 1)


def test_one_phone_of_a_team_has_next_and_it_passes_from_one_that_sleeps_or_steps_away(spicey):
    first, second, third = greens = join_team(spicey, "Greens", 3)
    gold = join_as(spicey, "Gold 1")
    assert with_next([*greens, gold]) == [first]
    sleep(spicey, first)
    until(lambda: second.listen() or "next:" in second.received[-1])  # unasked
    second.say(say="away")
    assert with_next([second, third, gold]) == [third]
    third.say(say="away")
    assert with_next([second, third, gold]) == [gold]


def test_a_majority_settles_a_teams_thumb_and_no_other_team_learns_of_it(spicey):
    greens, gold = join_team(spicey, "Greens"), join_as(spicey, "Gold 1")
    to_the_vote(spicey)
    before = gold.screen
    for phone in greens[:2]:
        spicey.tap(phone, "Thumbs down")
    assert thumb_of(spicey, "Greens") is None
    assert greens[0].screen["prompt"] == "Waiting for Green 3, Green 4 and Green 5."
    assert not any(button["mine"] for button in greens[2].screen["buttons"])
    spicey.tap(greens[2], "Thumbs down")
    assert thumb_of(spicey, "Greens") is False
    assert greens[4].screen["headline"] == "Your team’s vote is in"
    assert "Waiting for Golds." in spicey.text()
    made = len(spicey.log.moves)
    spicey.tap(greens[4], "Thumbs up")
    assert (len(spicey.log.moves), gold.screen) == (made, before)
    spicey.tap(gold, "Thumbs up")  # Gold 2 has no phone
    assert (spicey.view.step, spicey.view.thumbs) == ("verdict", (1, 2))


@pytest.mark.parametrize(
    "goes", [sleep, lambda _, phone: phone.say(say="away")], ids=["sleep", "away"]
)
def test_a_vote_never_waits_for_a_phone_that_has_gone(spicey, goes):
    voter, other = join_team(spicey, "Golds")
    to_the_vote(spicey)
    spicey.tap(voter, "Thumbs down")
    assert thumb_of(spicey, "Golds") is None
    goes(spicey, other)
    until(lambda: thumb_of(spicey, "Golds") is False)


def test_a_phone_that_falls_asleep_in_a_pause_is_counted_out_when_play_resumes(spicey):
    voter, other = join_team(spicey, "Golds")
    to_the_vote(spicey)
    spicey.tap(voter, "Thumbs down")
    spicey.key("P")
    sleep(spicey, other)
    assert voter.screen["headline"] == "Paused" and thumb_of(spicey, "Golds") is None
    spicey.key("P")
    until(lambda: spicey.clock.advance(0.1) or thumb_of(spicey, "Golds") is False)


def test_a_team_whose_only_phone_has_stepped_away_is_played_at_the_laptop(spicey):
    join_team(spicey, "Reds", 1)
    until(lambda: spicey.view.spokes[0].player.reachable)
    spicey.controller.make_host_move(StepAway(member="Red 1"))
    assert spicey.view.spokes[0].player.asleep


def test_the_hosts_entry_stands_and_undo_has_the_team_vote_again(spicey):
    voter, other = join_team(spicey, "Golds")
    to_the_vote(spicey)
    spicey.tap(voter, "Thumbs down")
    spicey.click(spicey.view.control("vote_up", "Golds"))
    sleep(spicey, other)
    assert (voter.screen["prompt"], thumb_of(spicey, "Golds")) == ("Thumbs up", True)
    spicey.key("Ctrl+Z", "Space")
    assert (voter.screen["mood"], thumb_of(spicey, "Golds")) == ("turn", None)


def test_a_team_names_the_best_pitch_by_most_votes_and_a_tie_by_the_earliest(room):
    room.window.session.play(team_log("exception", 4, 2, 2))
    reds = join_team(room, "Reds")
    reds[1].say(say="point", place=1)
    assert pointers(reds[0])[1] == ["Red 2"]
    room.key("1", "Space", "1", "1")
    room.reach("award")
    blues, greens = (pitch.card.text for pitch in room.view.pitches)
    for phone, card in zip(reds, (greens, blues, blues, greens), strict=True):
        assert room.view.step == "award"
        room.tap(phone, card)
    assert room.view.focus.name == "Greens"


def test_a_vote_in_the_first_instant_of_a_step_is_not_lost(room):
    room.window.session.play(team_log("exception", 1, 2, 2))
    (red,) = join_team(room, "Reds")
    room.key("1", "Space", "1", "1")
    room.tap(red, "See all pitches")
    assert red.tap(room.view.pitches[0].card.text) == ""
    room.clock.advance(0.5)
    assert room.view.step == "awarded"


def test_in_the_practice_turn_one_member_speaks_and_a_team_has_one_thumb(room):
    room.window.session.play(team_log("spicey", 2, 3, 1, 1), teaching=True)
    reds, blues = join_team(room, "Reds"), join_team(room, "Blues")
    room.reach("choose")
    room.tap(reds[1], reds[1].hand[0])
    assert [p.screen["headline"] for p in reds] == [
        "Say it out loud!",
        "Red 1 speaks for your team",
    ]
    room.tap(reds[0], "Done")
    room.tap(blues[0], "Thumbs down")
    assert room.controller.choice_of("Blues") is None
    room.tap(blues[1], "Thumbs down")
    assert room.controller.choice_of("Blues").index == 0


def test_a_latecomer_joins_the_smallest_team_while_the_clock_runs_on(room):
    room.window.session.play(team_log("spicey", 3, 2, 3, 3))
    room.reach("countdown")
    epoch = room.controller.input_epoch
    zoe = join_as(room, "Zoe")
    assert room.log.moves[-1] == JoinTeam("Blues", "Zoe")
    assert (room.controller.paused, room.controller.input_epoch) == (False, epoch)
    assert zoe.look()["you"]["team"] == "Blues" and "Buzz!" in zoe.choices()
    join_as(room, "Fan", play=False)
    assert members_of(room, "Blues") == ("Blue 1", "Blue 2", "Zoe")


def test_in_a_class_a_latecomer_joins_a_team_once_the_host_admits_them(spicey):
    spicey.hub.seats.set_for_a_class(True)
    zoe = join_as(spicey, "Zoe")
    assert (zoe.screen["headline"], spicey.log.moves) == ("Waiting for the host", [])
    spicey.hub.admission.admit(spicey.hub.admission.waiting)
    assert (zoe.look()["you"]["team"], spicey.controller.paused) == ("Blues", False)


def test_whoever_finds_the_teams_full_in_a_vote_is_told_so_and_may_vote(room):
    room.window.session.play(team_log("spicey", 8, 8, 8, 8))
    to_the_vote(room)
    late = join_as(room, "Zoe")
    assert late.screen["notes"] == [
        "The teams are full, so you are in the audience. Glad you came!"
    ]
    room.tap(late, "Thumbs up")
    assert room.controller.audience_votes == (("Thumbs up", 1), ("Thumbs down", 0))


def test_the_lobby_names_a_guests_team_and_team_mates(room):
    room.window.set_up("spicey")
    phones = [join_as(room, f"Guest {number}") for number in range(12)]
    team = room.hub.seats.seat_of(room.guest("Guest 0"))
    assert phones[0].screen["headline"] == f"You’re in {team.name}!"
    assert team.people[1].name in phones[0].screen["notes"][0]
    assert "selfie" not in phones[0].state  # the stage would never show it


def test_after_a_restart_each_member_has_their_own_place_again(launch, limits, monkeypatch):
    monkeypatch.setattr("gamehost.phones.hub.LIMITS", limits)
    before = Room(launch()).turn_on()
    before.window.session.play(team_log("spicey", 2, 1, 2, 2))
    red, zoe = join_as(before, "Red 2"), join_as(before, "Zoe")
    red.say(say="away")
    hands = red.hand, zoe.hand
    before.window.close()
    before.close()
    with closing(Room(launch())) as room:
        room.phones = [red, zoe]
        room.key("Return")  # Resume
        assert (red.connect().hand, zoe.connect().hand) == hands
        assert (list(red.choices()), zoe.state["you"]["team"]) == (["I’m back"], "Blues")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["spicey", "exception"])
@pytest.mark.usefixtures("blank_stage")
def test_a_clumsy_crowd_is_never_left_waiting_for_a_vote_that_is_in(room, game, seed):
    chance = Random(seed)
    turns = {"take_turns": seed == 1} if game == "spicey" else {}
    room.window.session.play(team_log(game, 3, 2, 3, 2, seed=seed, **turns))
    awake = [phone for team in TEAMS[:4] for phone in join_team(room, team)]
    asleep, made = [], 0
    for number in range(400):
        if room.view.step == "over":
            break
        room.clock.advance(0.4)
        phone, luck = chance.choice(awake), chance.random()
        if luck < 0.03 and len(awake) > 6:
            sleep(room, phone)
            asleep.append(awake.pop(awake.index(phone)))
        elif luck < 0.06 and asleep:
            awake.append(asleep.pop().connect())
        elif luck < 0.09:
            phone.say(say="away")
        elif luck < 0.1:
            awake.append(join_as(room, f"Late {number}"))
        elif luck < 0.11 and room.log.moves:
            room.controller.jump(len(room.log.moves) - 1)
            room.controller.resume()
        elif luck < 0.2:
            phone.say(say="point", place=chance.randrange(6))
        elif able := [p for p in awake if p.listen() or p.choices(p.state["screen"])]:
            phone = chance.choice(able)
            if actions := list(phone.choices().values()):
                phone.say(say="move", action=chance.choice(actions), epoch=phone.state["epoch"])
        room.clock.advance(0.4)
        for answer in [phone.post() for phone in awake]:
            answer()
        for team in TEAMS[:4] if room.view.step in ("vote", "award") else ():
            screens = [p.state["screen"] for p in awake if p.state["you"]["team"] == team]
            headlines = {screen["headline"] for screen in screens} - {"You have stepped away"}
            assert headlines != {"Your vote is in"}
        made = max(made, len(room.log.moves))
    assert made > 20
