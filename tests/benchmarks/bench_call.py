"""What a video call makes of the stage: real frames through H.264, in each look.

It needs ffmpeg. To keep the videos, name a folder: python -m tests.benchmarks.bench_call FOLDER
"""

import math
import random
import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from gamehost.app.demo import demo_game
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.compose import compose
from gamehost.ui.stage.widget import Stage
from tests.benchmarks.report import percentile, report
from tests.support.games import bot_choice
from tests.support.voice import quiet_services

WIDTH, HEIGHT, FPS, KILOBITS = 1280, 720, 15, 600
SECONDS, BETWEEN_PRESSES = 60, 3
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
# As for a call: no looking ahead, no later frames to lean on, and a buffer of half a second.
LIVE = "-c:v libx264 -preset veryfast -tune zerolatency -profile:v baseline -g 9999 -threads 1"
CAPPED = f"-b:v {KILOBITS}k -maxrate {KILOBITS}k -bufsize {KILOBITS // 2}k"


def frames(game, on_a_call):
    """The stage at each frame of a full table's first minute, which is the same in both looks."""
    services, chance = quiet_services(), random.Random(1)
    clock, settings = services.clock, services.settings
    log = demo_game(game, None, GAMES[game].player_counts[-1], seed=1)
    controller, stage = front_end(game).controller(services, log), Stage(clock, settings)
    stage.on_a_call = on_a_call
    stage.resize(WIDTH, HEIGHT)
    stage.show()

    def present():
        view = controller.view()
        stage.present(partial(compose, view, False, 0, False), view.countdown)

    controller.changed.connect(present)
    controller.start()
    for frame in range(1, SECONDS * FPS + 1):
        stage.advance()
        yield stage
        clock.advance(1 / FPS)
        if not frame % (BETWEEN_PRESSES * FPS) and (press := bot_choice(controller.view(), chance)):
            controller.press(press.action)
    controller.close()
    stage.close()


def record(game, on_a_call, path):
    """Without loss. Returns the smallest type in pixels, and how many frames were new."""
    raw = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {FPS} -i -"
    lossless = "-pix_fmt yuv420p -c:v libx264 -preset ultrafast -qp 0"
    smallest, changes, before = math.inf, 0, b""
    command = [*FFMPEG, *raw.split(), *lossless.split(), path]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        for stage in frames(game, on_a_call):
            image = stage.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
            encoder.stdin.write(pixels := bytes(image.constBits()))
            changes, before = changes + (pixels != before), pixels
            sizes = (text.size * HEIGHT / stage.scene.height for _, text in stage.written())
            smallest = min(smallest, *sizes)
    return smallest, changes


def encode(source, rate, name):
    path = source.with_name(f"{source.stem}-{name}.mp4")
    subprocess.run([*FFMPEG, "-i", source, *LIVE.split(), *rate.split(), path], check=True)
    return path


def likeness(source, encoded):
    """Each frame's SSIM."""
    compare = ["-lavfi", "ssim=stats_file=-", "-f", "null", "-"]
    lines = subprocess.check_output([*FFMPEG, "-i", encoded, "-i", source, *compare], text=True)
    return [float(value) for value in re.findall(r"All:([\d.]+)", lines)]


def main(folder):
    for game in GAMES:
        for look in ("usual", "call"):
            source, name = Path(folder, f"{game}-{look}.mp4"), f"{game}, {look} look"
            smallest, changes = record(game, look == "call", source)
            ssim = likeness(source, encode(source, CAPPED, "capped"))
            steady = encode(source, "-qp 26", "steady").stat().st_size
            report(f"{name}: smallest type", smallest, "px")
            report(f"{name}: frames that change, of {len(ssim)}", changes)
            report(f"{name}: SSIM at {KILOBITS} kbit/s, mean", 100 * mean(ssim), "%")
            report(f"{name}: the same, worst 1% of frames", 100 * percentile(ssim, 0.01), "%")
            report(f"{name}: rate at a steady quality (QP 26)", steady / 125 / SECONDS, "kbit/s")


if __name__ == "__main__":
    app = QApplication()
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else scratch)
