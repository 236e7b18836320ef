"""Two screens under a real window manager and a real compositor, with real keys and clicks."""

import subprocess
import sys

import pytest

from tests.support.command import environment
from tests.support.xserver import x_server

pytestmark = pytest.mark.linux

CASES = [
    "there_at_launch",
    "launched_on_the_projector",
    "unplugged",
    "swapped_and_unplugged",
    "full_screen",
    "stage_clicked",
    "dialogs",
]
# Weston in an X window cannot gain an output, and has no key that closes a window.
ONLY_OPENBOX = ["plugged_in", "closed"]


@pytest.mark.parametrize(
    ("desktop", "case"),
    [("openbox", case) for case in CASES + ONLY_OPENBOX] + [("weston", case) for case in CASES],
)
def test_an_evening_with_a_projector(desktop, case, tmp_path):
    """If it fails, what both screens last showed is left in `tmp_path`."""
    command = [sys.executable, "-m", "tests.support.desktop_cases", desktop, case, tmp_path]
    with x_server(2304, 800, "-fbdir", tmp_path) as display:
        env = environment(DISPLAY=display, PYTHONWARNINGS="error", PYTHONFAULTHANDLER="1")
        result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=240)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
