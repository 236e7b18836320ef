"""Finished games with recorded turns, and ffmpeg's account of a saved reel."""

import json
import random
import subprocess
from array import array

from PySide6.QtCore import QCoreApplication

from gamehost.listening.phrase import Phrase
from gamehost.ui.front_end import front_end
from gamehost.ui.reel.video import Video
from tests.support.games import bot_choice, new_log
from tests.support.listening import Room, tone
from tests.support.player import Host

RATE = 32_000
LINES = [
    "Well, um, thank you for the question. That goose was a paid consultant!",
    "Let me be clear. Nobody has ever seen the budget alive.",
    "We did not lose the submarine. It is simply working from home.",
]


def quiet(seconds):
    return tone(seconds, 0.001)


def save_video(film, folder):
    """All its steps at once. Returns its path."""
    video = Video(film, folder)
    for _ in video.steps():
        QCoreApplication.processEvents()
    return video.path


def finished_game(window, game, log=None, seed=1):
    """Opens it at its front page, with listening on and nothing recorded."""
    services, chance = window.services, random.Random(seed)
    controller = front_end(game).controller(services, log := log or new_log(game))
    controller.start()
    while not controller.finished:
        services.clock.advance(0.5)
        if control := bot_choice(controller.view(), chance):
            controller.press(control.action)
    controller.close()
    Room(services).listener.turn_on()
    window.session.play(log, paused=True)
    return Host(window)


def record(window, judged, samples=None, words="", reaction=0.0, rate=RATE):
    """`words` may be phrases."""
    listener = window.services.listener
    recording = listener.recordings.add_take(judged.turn, rate)
    take = recording.takes[-1]
    listener.recordings.append(take, tone(1) if samples is None else samples)
    recording.reaction = reaction
    take.phrases = (Phrase(0, take.seconds, words),) if words and isinstance(words, str) else words
    take.phrases = tuple(take.phrases)
    listener.changed.emit()
    return recording


def record_some(window, count=3, lines=LINES):
    """The last turns of the game, each a second long."""
    turns = window.session.game.judged_turns()[-count:]
    return [
        record(window, judged, words=lines[place % len(lines)] if lines else "")
        for place, judged in enumerate(turns)
    ]


def _run(*command):
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


def streams_of(path):
    found = json.loads(_run("ffprobe", "-v", "error", "-show_streams", "-of", "json", path))
    return {stream["codec_type"]: stream for stream in found["streams"]}


def sound_in(path):
    line = f"-vn -ac 1 -ar {RATE} -f s16le -"
    return array("h", _run("ffmpeg", "-v", "error", "-i", path, *line.split()))


def picture_in(path, seconds):
    """As a PNG."""
    line = f"-ss {seconds} -frames:v 1 -c:v png -f image2pipe -"
    return _run("ffmpeg", "-v", "error", "-i", path, *line.split())
