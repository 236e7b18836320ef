"""What the title screen does without, so that it is up quickly."""

import gc
import subprocess
import sys

import pytest

from gamehost.base.garbage import collector_paused
from tests.support.command import environment

PROGRAM = """
import sys, time
import gamehost.cli
from gamehost.app.qt_start import start_qt
start_qt("never")
from PySide6.QtWidgets import QApplication
from gamehost.app.main import open_window
window = open_window()
time.sleep(0.3)  # as on a slow machine
QApplication.processEvents()
print(*sys.modules)
while "gamehost.audio.child" not in sys.modules:  # the voice then starts by itself
    QApplication.processEvents()
window.services.narrator.close()
"""
LATE = {
    "gamehost.audio.child",
    "gamehost.controller.view",
    "gamehost.decks.deck",
    "gamehost.engine.move",
    "gamehost.engine.state",
    "gamehost.ui.stage.widget",
}


def test_the_title_is_painted_before_the_rules_the_stage_or_the_voice_are_loaded():
    command = [sys.executable, "-c", PROGRAM]
    loaded = subprocess.check_output(command, text=True, env=environment(), timeout=60).split()
    assert "gamehost.ui.pages.title" in loaded
    assert LATE & set(loaded) == set()


def test_the_collector_runs_again_after_a_pause_even_if_the_work_fails():
    gc.enable()
    with collector_paused():
        assert not gc.isenabled()
    with pytest.raises(ValueError, match="damaged"), collector_paused():
        raise ValueError("damaged")
    assert (gc.isenabled(), gc.get_freeze_count()) == (True, 0)
