"""The saved video, as ffmpeg reads it."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QProgressBar

from gamehost.base import paths
from gamehost.controller.reel import reading_seconds
from gamehost.listening.phrase import Phrase
from gamehost.listening.reel import mp4
from gamehost.ui.reel.film import OPENING_SECONDS, Film
from tests.support.disk import full_disk
from tests.support.listening import tone
from tests.support.reel import (
    RATE,
    finished_game,
    picture_in,
    quiet,
    record,
    record_some,
    save_video,
    sound_in,
    streams_of,
)
from tests.support.widgets import click, find, words

pytestmark = pytest.mark.linux


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "Vidéos -y %d").mkdir()
    monkeypatch.setattr(paths, "videos_folder", lambda: folder)
    return folder


@pytest.fixture
def host(window, folder):
    return finished_game(window, "exception")


@pytest.fixture
def without_h264(monkeypatch):
    """As on a computer whose graphics card has no encoder."""
    monkeypatch.setattr(mp4, "has_encoder", lambda codec: False)


def finish(qtbot, window):
    """Returns what the host is told."""
    qtbot.waitUntil(lambda: not window.sheets(), timeout=120_000)
    return words(window)


def wait_for_progress(qtbot, window, share):
    bar = find(window, QProgressBar, "Saving the video")
    qtbot.waitUntil(lambda: bar.value() > share * bar.maximum(), timeout=120_000)


def caption_width(path, seconds):
    """Of the light letters in the band at the picture's foot."""
    image = QImage.fromData(picture_in(path, seconds))
    spots = ((x, y) for x in range(60, 1220, 2) for y in range(600, 680, 2))
    light = [x for x, y in spots if image.pixelColor(x, y).lightness() > 200]
    return max(light) - min(light)


def test_it_is_h264_and_aac_with_sound_and_captions_in_time(artwork, host, window, folder, qtbot):
    turns = window.session.game.judged_turns()
    phrases = (
        Phrase(3, 4, "The goose did it."),
        Phrase(4, 5, "And then it ate all of the evidence."),
    )
    far = quiet(3) + tone(2, 0.02) + quiet(3)
    said = (
        record(window, turns[0], far, phrases),
        record(window, turns[1], tone(2, 0.9, rate=44_000), rate=44_000),
    )
    silent = record(window, turns[2], quiet(1))
    host.key("R")
    film = Film("exception", window.theme, window.session.controller.highlights)
    host.key("S")
    told = finish(qtbot, window)
    (path,) = folder.iterdir()
    assert f"Saved as {path}" in told
    assert "H.264" not in told
    assert [recording.kept for recording in (*said, silent)] == [True, True, False]

    video, audio = (streams_of(path)[kind] for kind in ("video", "audio"))
    assert (video["codec_name"], video["pix_fmt"], audio["codec_name"]) == (
        "h264",
        "yuv420p",
        "aac",
    )
    assert (video["width"], video["height"], video["has_b_frames"]) == (1280, 720, 0)
    for stream in (video, audio):
        assert float(stream["duration"]) == pytest.approx(film.seconds, abs=0.15)

    sound, start = sound_in(path), OPENING_SECONDS
    for highlight in film.highlights:
        start += reading_seconds(highlight.entry.judged)
        before, during = (sound[round(t * RATE) :][: RATE // 2] for t in (start - 0.7, start + 0.5))
        assert max(before) < 50
        assert max(during) == pytest.approx(5800, rel=0.15)
        if highlight.captions:
            none, short, long = (caption_width(path, start + t) for t in (-0.3, 1.1, 1.5))
            assert none < 100 < short < long - 200
        start += highlight.clip.seconds + 2.8


@pytest.mark.parametrize("ffmpeg", ["", "#!/bin/sh\nexit 1\n"], ids=["missing", "broken"])
def test_with_no_h264_it_is_still_saved_and_the_host_is_told(
    without_h264, host, window, folder, qtbot, tmp_path, monkeypatch, ffmpeg
):
    record_some(window, 1)
    if ffmpeg:
        (tmp_path / "ffmpeg").write_text(ffmpeg)
        (tmp_path / "ffmpeg").chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        host.key("R", "S")
        assert "Install ffmpeg" in finish(qtbot, window)
    (path,) = folder.iterdir()
    assert streams_of(path)["video"]["codec_name"] == "mpeg4"


@pytest.mark.parametrize("share", [0, 0.2, 0.549], ids=["at once", "recording", "converting"])
def test_cancel_leaves_nothing(without_h264, host, window, folder, qtbot, share):
    import psutil

    recordings, children = record_some(window, 1), psutil.Process().children()
    host.key("R", "S")
    if share:
        wait_for_progress(qtbot, window, share)
    click(window, "Cancel")
    assert (window.sheets(), [*folder.iterdir()], recordings[0].kept) == ([], [], False)
    assert {*psutil.Process().children()} <= {*children}


def test_closing_the_window_leaves_nothing(host, window, folder, qtbot):
    record_some(window, 1)
    host.key("R", "S")
    wait_for_progress(qtbot, window, 0.1)
    assert window.close()
    assert not [*folder.iterdir()]


def test_a_clip_that_is_deleted_meanwhile_is_not_saved(host, window, folder, qtbot):
    recordings = record_some(window, 2)
    host.key("R", "S")
    wait_for_progress(qtbot, window, 0.1)
    window.services.listener.delete(recordings[:1])
    assert "A clip was deleted" in finish(qtbot, window)
    assert not [*folder.iterdir()]


def test_a_full_disk_gets_one_line_and_then_another_folder(
    host, window, folder, qtbot, tmp_path, monkeypatch
):
    (recording,) = record_some(window, 1)
    host.key("R")
    with full_disk(10_000):
        host.key("S")
        told = finish(qtbot, window)
    assert "could not be saved (File too large). Save again to choose another folder." in told
    assert ([*folder.iterdir()], recording.kept) == ([], False)
    answers = iter(["", str(tmp_path)])
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: next(answers))
    host.key("S")
    assert not window.sheets()
    host.key("S")
    finish(qtbot, window)
    assert len([*tmp_path.glob("*.mp4")]) == 1


def test_an_encoder_that_is_listed_but_fails_is_passed_over_and_no_file_is_replaced(
    host, window, folder, monkeypatch
):
    monkeypatch.setattr(mp4, "has_encoder", lambda codec: True)
    record_some(window, 1)
    host.key("R")
    film = Film("exception", window.theme, window.session.controller.highlights)
    first = save_video(film, folder)
    assert streams_of(first)["video"]["codec_name"] == "h264"
    first.write_text("the host's own")
    assert save_video(film, folder) != first
    assert first.read_text() == "the host's own"
