"""Plays music with the real parts, and reports how far the recording had got at each stage."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from gamehost.audio.narrator import Narrator, Utterance
from gamehost.audio.sounds import Track
from gamehost.audio.speaker import Speaker
from gamehost.storage.settings import Settings
from tests.audio.listening import RATE
from tests.support.voice import InstantSynth


def main(recording, line):
    app, settings, stages = QCoreApplication(), Settings(music_volume=100), {}
    narrator = Narrator(settings, InstantSynth(), Speaker())

    def samples():
        return Path(recording).stat().st_size // 2

    def listen(name, seconds):
        loop, start = QEventLoop(), samples()
        poll = QTimer(interval=10)
        poll.timeout.connect(lambda: samples() > start + seconds * RATE and loop.quit())
        poll.start()
        loop.exec()
        stages[name] = start, samples()

    narrator.music(Track.LOBBY)
    listen("lobby", 2)
    settings.music_volume = 0
    narrator.update_music()
    listen("turned down", 1)
    settings.music_volume = 100
    narrator.music(Track.COUNTDOWN)
    listen("whole countdown", 5)
    narrator.music(None)
    listen("no track", 1)
    narrator.music(Track.COUNTDOWN)
    listen("before the line", 2)
    narrator.speak(Utterance(line))  # to this synth, a line is the name of its file
    listen("line", 1.5)
    narrator.stop()
    narrator.music(Track.COUNTDOWN)
    listen("after the line", 2)
    narrator.music(Track.WIN)
    listen("fanfare", 1.6)
    listen("win", 2)
    narrator.close()
    print(json.dumps(stages))
    app.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
