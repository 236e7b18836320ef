"""How often the host must touch the keyboard."""

import pytest

from tests.support.games import NAMES, new_log
from tests.support.player import Host


class CountingHost(Host):
    """Presses a key only when the game cannot go on without one."""

    presses = 0

    def press(self, key):
        self.clock.advance(2)
        self.key(key)
        self.presses += 1

    def wait_for(self, step):
        for _ in range(60):
            if self.view.step == step:
                return
            self.clock.advance(0.5)
        raise AssertionError(f"the game is waiting at {self.view.step}")

    def answer(self, name, ups):
        self.press(self.view.control("claim", name).key)
        self.press("2")
        self.press("Space")
        self.wait_for("vote")
        self.press(str(ups))
        assert self.view.step == "verdict"


def table(window, spokes, judges):
    line = {"spokes": NAMES[:spokes]}
    window.session.play(new_log("spicey", spokes + judges, single_round=True, line=line))
    (host := CountingHost(window)).reach("between")
    host.press("Space")
    host.wait_for("countdown")
    return host


@pytest.mark.parametrize("judges", range(1, 8))
def test_a_turn_takes_five_presses_and_a_follow_up_four(window, judges):
    host = table(window, 3, judges)
    host.answer("Ann", ups=judges // 2 + 1)
    assert host.presses == 5
    host.answer("Bo", ups=0)
    host.wait_for("between")
    assert host.presses == 5 + 4
    assert host.log.state.public()["points"] == {"Ann": 3, "Bo": 2, "Cy": 2}


def test_with_nobody_left_to_follow_up_the_turn_takes_a_sixth(window):
    host = table(window, 2, 8)
    host.answer("Ann", ups=5)
    host.wait_for("countdown")  # Bo takes his time, which costs no press
    host.answer("Bo", ups=3)
    host.press("Space")
    assert (host.view.step, host.presses) == ("between", 6 + 4)


def test_approvals_moment_costs_no_press(window):
    host = table(window, 3, 2)
    host.answer("Ann", ups=0)
    host.answer("Bo", ups=0)
    assert host.view.control("claim", "Cy") is None
    host.wait_for("approval")
    assert {"0%", "ROCK BOTTOM"} <= set(host.text().split("\n"))
    assert host.view.control("claim", "Cy")
    host.wait_for("between")
    assert host.presses == 5 + 4
