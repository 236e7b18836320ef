"""What has to run in a process of its own, because Qt takes its screens from the environment."""

import json
import os
import subprocess
import sys

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gamehost.ui.keys import key_label
from gamehost.ui.projector import SETTLE_MS
from gamehost.ui.repeats import REPEAT_MS
from gamehost.ui.window import Window
from tests.support.games import new_log
from tests.support.phone import until
from tests.support.player import Host
from tests.support.voice import quiet_services
from tests.support.widgets import click, words


def quiet_window(saves=None):
    return Window(quiet_services(), saves=saves)


def game_in_a_window(width, height, saves=None):
    window = quiet_window(saves)
    window.resize(width, height)
    window.show()
    QTest.qWaitForWindowExposed(window)
    window.session.play(new_log("spicey"))
    return window


def xrandr(*arguments):
    subprocess.run(["xrandr", *arguments], check=True, capture_output=True)


def cable():
    def plug():
        xrandr("--setmonitor", "projector", "1920/500x1080/280+1280+0", "none")

    def look(screens):
        for _ in range(500):
            if len(app.screens()) == screens:
                break
            QTest.qWait(20)
        QTest.qWait(2 * SETTLE_MS)
        stage = window.projector.stage
        return {
            "stage": stage.geometry().getRect() if stage.isVisible() else None,
            "console": window.play_page.stage.model is not None,
            "paused": window.session.controller.paused,
        }

    xrandr("--setmonitor", "*laptop", "1280/300x720/170+0+0", "screen")
    app = QApplication()
    window = game_in_a_window(1280, 720)
    seen = {"alone": look(1)}
    plug()
    seen["plugged"] = look(2)
    xrandr("--delmonitor", "projector")
    QTest.qWait(30)
    plug()
    seen["wobbled"] = look(2)
    xrandr("--delmonitor", "projector")
    return seen | {"unplugged": look(1)}


def scaled():
    ratio = QApplication().devicePixelRatio()
    host = Host(game_in_a_window(round(1920 / ratio), round(1080 / ratio)))
    host.click(host.view.control("next"))
    host.stage.skip()
    right = max(text.rect.right() for _, text in host.stage.written())
    return {
        "pixels": host.stage.grab().size().toTuple(),
        "text_reaches_the_margin": 1800 < right <= 1920 * 0.97,
        "after_click": host.view.step,
    }


def keyboard():
    """Presses real keys, by X's key codes, which stand for places on the keyboard."""

    def press(*codes):
        for code in codes:
            host.clock.advance(1)
            before = host.view
            subprocess.run(["xdotool", "key", code], check=True)
            until(lambda before=before: host.clock.advance(0.01) or host.view != before)

    QApplication()
    host = Host(window := game_in_a_window(1280, 720))
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    caps = " ".join(map(key_label, ("KeyA", "KeyZ", "KeyQ", "P", "M")))
    host.reach("countdown")
    press("38", "10")  # where a US keyboard has A and 1
    host.reach("vote")
    z = {"fr": "25", "de": "29"}.get(os.environ["LAYOUT"], "52")
    QTest.qWait(REPEAT_MS)
    press("10")  # 1
    press(f"37+{z}")  # Ctrl and the key marked Z
    paused = [host.view.paused]
    press("33")
    return {
        "caps": caps,
        "moves": [move.kind for move in host.log.moves],
        "undone": [move.ups for move in host.log.undone],
        "paused": [*paused, host.view.paused],
    }


def quitting():
    """`quit` asks Qt just what a Mac's Quit does. Returns what showed after each answer."""

    def answer():
        seen.append(["Quit now?" in words(window), window.projector.stage.isVisible()])
        click(window, next(answers))
        if window.isVisible():
            quit_and_answer()

    def quit_and_answer():
        app.quit()
        QTimer.singleShot(0, answer)

    app, seen, answers = QApplication(), [], iter(["Stay", "Quit"])
    window = game_in_a_window(1280, 720)
    until(lambda: window.projector.active)
    QTimer.singleShot(0, quit_and_answer)
    return {"code": app.exec(), "seen": seen}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
