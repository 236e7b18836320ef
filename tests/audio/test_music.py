import json
import struct
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path

import numpy
import pytest

from gamehost.audio.clip import Clip
from gamehost.audio.narrator import Utterance
from gamehost.audio.sounds import Track
from gamehost.base import paths
from make_music import play
from score import PIECES
from tests.audio.listening import RATE, null_sink
from tests.support.command import environment
from tests.support.voice import LINE_SECONDS

FOLDER = paths.RESOURCES / "music"
LAG = RATE // 2  # the most that the recording may be behind


def run(*arguments, **env):
    env = environment(PIPEWIRE_REMOTE=str(FOLDER / "no-pipewire"), **env)
    done = subprocess.run([sys.executable, *arguments], env=env, capture_output=True, timeout=120)
    assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr
    return done.stdout


def perform():
    """What the room heard at each stage. The line is silent, so that any sound is the music."""
    with tempfile.TemporaryDirectory() as name:  # short enough for a socket
        line, recording = Path(name, "line.wav"), Path(name, "heard.raw")
        Clip(array("h", bytes(8 * RATE)), RATE).write(line)
        with null_sink(Path(name)) as env:
            stages = json.loads(run("-m", "tests.audio.performing", recording, line, **env))
        samples = numpy.fromfile(recording, "int16").astype(float)
    return {stage: samples[start:end] for stage, (start, end) in stages.items()}


def without_gaps(samples):
    """A busy machine leaves gaps in the sound, and one bar would then be taken for the next."""
    silent = numpy.convolve(samples != 0, numpy.ones(32), "valid") == 0
    return samples[numpy.convolve(silent, numpy.ones(32)) == 0]


def place(part, whole):
    """Where, in seconds, the whole is most like the part."""
    size = len(whole) + len(part)
    match = numpy.fft.irfft(numpy.fft.rfft(whole, size) * numpy.fft.rfft(part, size).conj())
    return match.argmax() / RATE


@pytest.mark.linux
def test_the_room_hears_each_track_and_the_music_makes_way_for_the_voice():
    heard = perform()
    for stage in ("lobby", "whole countdown", "before the line", "after the line", "win"):
        assert heard[stage][-LAG:].std() > 500, stage
    for stage in ("turned down", "no track", "line", "fanfare"):
        assert not heard[stage][LAG:].any(), stage
    whole, before, after = (
        without_gaps(numpy.trim_zeros(heard[stage], "f"))
        for stage in ("whole countdown", "before the line", "after the line")
    )
    assert place(before[LAG : LAG + RATE], whole) < 1, "each countdown starts afresh"
    assert 1.5 < place(after[-RATE:], whole) - (len(after) - RATE) / RATE < 3, "it kept its place"
    assert after[: RATE // 4].std() < after[-LAG:].std() / 4, "it fades in"


@pytest.mark.linux
def test_with_no_sound_device_music_is_no_trouble(tmp_path):
    script = """
from PySide6.QtCore import QCoreApplication, QTimer
from gamehost.audio.sounds import Track
from gamehost.audio.speaker import Speaker
app, speaker = QCoreApplication(), Speaker()
speaker.music(Track.COUNTDOWN, 1)
QTimer.singleShot(100, app.quit)
app.exec()
speaker.close()
print(speaker.device())
"""
    assert run("-c", script, PULSE_SERVER=f"unix:{tmp_path}/no-server").strip() == b"None"


def test_music_waits_for_each_line_and_outlasts_a_stop(services, speaker, clock):
    narrator = services.narrator
    narrator.music(Track.WIN)
    narrator.stop()
    assert speaker.playing is Track.WIN
    narrator.speak(Utterance("One"))
    narrator.music(Track.COUNTDOWN)
    clock.advance(LINE_SECONDS - 0.1)
    assert speaker.playing is None
    clock.advance(0.2)
    assert speaker.playing is Track.COUNTDOWN


def test_the_music_is_small():
    assert sorted(file.name for file in FOLDER.iterdir()) == sorted(f"{t}.ogg" for t in Track)
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 2_000_000


@pytest.mark.parametrize("track", [Track.LOBBY, Track.COUNTDOWN])
def test_a_loop_is_exactly_as_long_as_its_score(track):
    data, piece = (FOLDER / f"{track}.ogg").read_bytes(), PIECES[track]
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)
    assert samples / 44_100 == play(piece)[1] * 60 / piece.tempo
