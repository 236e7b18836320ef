"""What a frame costs, beside one bare blit of the whole window."""

import random
import time
from functools import partial
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gamehost.app.demo import demo_game
from gamehost.registry.game import GAMES
from tests.benchmarks.report import percentile, report
from tests.support.games import bot_choice
from tests.support.scenarios import game_in_a_window

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
VISITS = 4  # to each kind of screen


class Bare(QWidget):
    def __init__(self, size):
        super().__init__()
        self.image = QImage(*size, QImage.Format.Format_RGB32)
        self.image.fill("navy")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(*size)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.image)


def milliseconds(change):
    """Until the X server has the pixels."""
    began = time.perf_counter()
    change()
    QApplication.processEvents()
    QApplication.sync()
    return 1000 * (time.perf_counter() - began)


def blit(size, between=lambda: None):
    bare = Bare(size)
    bare.show()
    QTest.qWaitForWindowExposed(bare)
    times = []
    for _ in range(200):
        times.append(milliseconds(bare.update))
        between()
    bare.close()
    return median(times)


def talk(stage):
    """The room talks for up to two seconds. Times each busy turn of the event loop."""
    turns, end = [], time.perf_counter() + 2
    while stage.preparing and (began := time.perf_counter()) < end:
        QApplication.processEvents()
        turns.append(1000 * (time.perf_counter() - began))
        time.sleep(0.001)
    return [turn for turn in turns if turn > 0.2]


def frames(size):
    """Plays both games with a full table. Times frames, presses, and the work between them."""
    window, chance = game_in_a_window(*size), random.Random(1)
    clock, stage = window.services.clock, window.play_page.stage
    ticking, moving, presses, pieces = [], {}, {}, []
    for game, setup in GAMES.items():
        window.session.play(demo_game(game, None, setup.player_counts[-1], seed=1))
        show, visits = window.session.controller, []
        while visits[-1:] != ["over"]:
            visits.append(step := show.step)
            if visits.count(step) <= VISITS:
                QApplication.processEvents()
                still = 0
                while stage.moving or (show.view().countdown and still < 150):
                    if not stage.moving:
                        pieces += talk(stage)
                    clock.advance(1 / 60)
                    frame, still = stage.moving, still + (not stage.moving)
                    times = moving.setdefault(f"{game} {step}", []) if frame else ticking
                    times.append(milliseconds(stage.advance))
            clock.advance(0.5)
            if show.step == step and (control := bot_choice(show.view(), chance)):
                stage.skip()
                QApplication.processEvents()
                pieces += talk(stage)
                press = milliseconds(partial(show.press, control.action))
                presses.setdefault(f"{game} {step} to {show.step}", []).append(press)
    window.close()
    return ticking, moving, presses, pieces


def main():
    for name, size in SIZES.items():
        bare, (ticking, moving, presses, pieces) = blit(size), frames(size)
        worst = max(moving, key=lambda step: percentile(moving[step], 0.99))
        everything = [time for times in moving.values() for time in times]
        report(f"{name}: bare blit, median", bare, "ms")
        report(
            f"{name}: countdown frame, p99 of {len(ticking)}",
            percentile(ticking, 0.99) / bare,
            "blits",
            1,
        )
        report(
            f"{name}: other frames, p99 of {len(everything)}",
            percentile(everything, 0.99) / bare,
            "blits",
            3,
        )
        report(
            f"{name}: the slowest screen ({worst}), p99",
            percentile(moving[worst], 0.99) / bare,
            "blits",
            3,
        )
        every_press = [time / bare for times in presses.values() for time in times]
        report(
            f"{name}: press to the next screen's first frame, median", median(every_press), "blits"
        )
        report(
            f"{name}: the same, p99 of {len(every_press)}",
            percentile(every_press, 0.99),
            "blits",
            8,
        )
        for step in sorted(presses, key=lambda step: -max(presses[step]))[:5]:
            report(f"  {step}, slowest of {len(presses[step])}", max(presses[step]) / bare, "blits")
        if pieces:
            report(
                f"{name}: a piece of preparing, p99 of {len(pieces)}",
                percentile(pieces, 0.99),
                "ms",
            )


if __name__ == "__main__":
    app = QApplication()
    main()
