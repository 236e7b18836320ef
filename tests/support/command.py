"""Runs the real command in a process of its own."""

import ctypes
import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "gamehost"]
# Wine has no voice, so there the app has to say so and play on in silence.
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def environment(**changes):
    """As on a machine with no display, unless `changes` give it one."""
    dropped = (
        "QT_QPA_PLATFORM",
        "QT_QPA_FONTDIR",
        "QT_LOGGING_RULES",
        "DISPLAY",
        "WAYLAND_DISPLAY",
    )
    return {key: value for key, value in os.environ.items() if key not in dropped} | changes


def gamehost(*arguments, **changes):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment(**changes),
        timeout=240,
    )


def json_from(module, *arguments, timeout=120, **changes):
    command = [sys.executable, "-m", module, *arguments]
    result = subprocess.run(
        command, env=environment(**changes), capture_output=True, text=True, timeout=timeout
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def in_a_process(scenario, **changes):
    return json_from("tests.support.scenarios", scenario, **changes)
