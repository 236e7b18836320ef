"""From the command to the first painted window, beside a bare PySide6 window."""

import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import gamehost
from tests.benchmarks.bench_saves import store_games
from tests.benchmarks.report import report
from tests.support.command import environment
from tests.support.xserver import x_server

LAUNCHES = 21
# Both programs end once their event loop has painted the window and the X server has it.
UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication
def until_painted():
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sync()
    os._exit(0)
QApplication.exec = until_painted
"""
BARE = """
from PySide6.QtWidgets import QLabel
app = QApplication()
window = QLabel("Hello")
window.resize(window.screen().availableSize())
window.show()
QApplication.exec()
"""
APP = "from gamehost.cli import main; main([])"


def seconds(program, display, home):
    began = time.perf_counter()
    env = environment(DISPLAY=display, GAMEHOST_HOME=home)
    subprocess.run([sys.executable, "-c", UNTIL_PAINTED + program], env=env, check=True)
    return time.perf_counter() - began


def main():
    compileall.compile_dir(Path(gamehost.__file__).parent, quiet=1)
    with (
        x_server(1920, 1080) as display,
        tempfile.TemporaryDirectory() as new,
        tempfile.TemporaryDirectory() as old,
    ):
        store_games(Path(old, "games.sqlite"), 1000)
        cases = (BARE, new), (APP, new), (APP, old)
        in_turn = [
            [seconds(program, display, home) for program, home in cases] for _ in range(LAUNCHES)
        ]
    bare, fresh, stocked = map(median, zip(*in_turn, strict=True))
    report("bare PySide6 window, median", 1000 * bare, "ms")
    report("title screen, median", 1000 * fresh, "ms")
    report("title screen over bare window", fresh / bare, "times", 1.8)
    report("with 1,000 stored games, over none", stocked / fresh, "times", 1.05)


if __name__ == "__main__":
    main()
