"""The house formats at the laptop, through the window."""

from gamehost.engine.move import Leave, StepAway
from tests.support.games import new_log
from tests.support.player import Host

TEAMS = {"Ann": ["Abe", "Ari"], "Bo": ["Bea"], "Cy": ["Cal"], "Di": ["Dev"]}


def hosting(window, *args, **kwargs):
    window.session.play(new_log(*args, **kwargs))
    return Host(window)


def test_three_play_to_a_front_page(window):
    host, judges = hosting(window, "spicey", 3), {}
    host.play_out(host.click, look=lambda: judges.update({host.view.round: host.view.judges}))
    assert [judges[number][0].player.name for number in (1, 2)] == ["Cy", "Ann"]
    assert host.view.front_page.winner


def test_four_who_lose_one_are_offered_to_go_on_as_three(window):
    host = hosting(window, "spicey")
    window.session.game.make_host_move(Leave("Di"))
    assert "Go on as three" in host.text()
    host.key("Ctrl+T")
    assert host.log.state.as_three
    assert "Go on as three" not in host.text()
    host.key("Ctrl+Z")
    assert not host.log.state.as_three


def test_turns_are_taken_by_keys_with_no_clock(window):
    host = hosting(window, "spicey", take_turns=True)
    host.reach("offer")
    host.clock.advance(120)
    assert "Ann, answer or pass?" in host.text()
    host.key("KeyL", "X")
    assert "Bo, answer or pass?" in host.text()
    host.key("Ctrl+Z", "P")
    assert "Ann, answer or pass?" in host.text()
    host.key("X", "Space")
    host.clock.advance(120)
    assert (host.view.step, host.view.focus.name) == ("claim", "Bo")
    host.key("Backspace", "X")
    assert host.view.step == "silence"


def test_stepping_away_stops_no_clock_and_b_brings_them_back(window):
    host = hosting(window, "spicey", 6)
    host.reach("countdown")
    host.clock.advance(2)
    window.session.game.make_host_move(StepAway("Bo"))
    assert "Back in five minutes" in host.text()
    assert (host.view.paused, host.view.countdown.left_at(host.clock.now())) == (False, 8)
    host.key("B")  # a clicker's blank button
    assert host.view.paused
    host.key("B", "Ctrl+B", "KeyL")
    assert (host.view.step, host.view.focus.name) == ("claim", "Bo")
    window.session.game.make_host_move(StepAway("Bo"))
    assert host.view.step == "countdown"


def test_three_wait_for_one_who_steps_away(window):
    host = hosting(window, "exception", 3)
    window.session.game.make_host_move(StepAway("Cy"))
    assert "Waiting for Cy." in host.text()
    host.key("Space")
    assert (host.view.step, host.log.state.away) == ("pick", ())


def test_the_stage_names_the_speaker_who_may_pass_and_the_front_page_credits_people(window):
    host = hosting(window, "spicey", line={"teams": TEAMS})
    host.reach("countdown")
    host.key("KeyA", "1")
    assert "Abe (Ann)" in host.text()
    host.key("T")
    assert {"Ari (Ann)", "Ari, make the President look good."} <= {*host.text().split("\n")}
    host.play_out(host.click)
    winners = " and ".join(TEAMS[host.view.front_page.winner.name])
    assert f"The winning team: {winners}" in host.text()


def test_the_audience_breaks_a_tie_and_is_undone_with_the_vote(window):
    host = hosting(window, "spicey", audience_judge=True)
    host.play_out(host.click, until="vote")
    window.session.game.audience_votes = ("up", 3), ("down", 4)
    host.key("1")
    assert (host.view.thumbs, host.view.great) == ((1, 3), False)
    assert "Audience" in host.text()
    host.key("Ctrl+Z")
    assert host.log.moves[-1].kind == "call_vote"
