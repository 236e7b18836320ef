"""Getting a speech model through the window. A stand-in for its host serves the real files."""

import os
import shutil

import pytest
from PySide6.QtWidgets import QFileDialog

from gamehost.listening import fetch
from gamehost.listening.models import BASE, MODELS, TINY, WEIGHTS
from gamehost.ui.listening.model_row import ModelRow
from gamehost.ui.routes import Route
from tests.support import speech
from tests.support.hub import serving
from tests.support.widgets import click, words

pytestmark = pytest.mark.linux


@pytest.fixture
def hub(monkeypatch):
    with serving({file.name: file.read_bytes() for file in speech.hub_folder().iterdir()}) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield hub


@pytest.fixture
def shows(qtbot, window):
    """Opens the sheet with listening on. Waits for some words to be there."""

    def wait_for(text):
        qtbot.waitUntil(lambda: text in words(window), timeout=120_000)

    window.go_to(Route.LISTENING)
    click(window, "Listen tonight")
    wait_for("152 MB, from huggingface.co.")
    yield wait_for
    window.services.listener.end_evening()


def left():
    """`rglob` would fail on a folder that is deleted meanwhile."""
    return [name for _, _, names in os.walk(TINY.path.parent) for name in names]


def test_timing_the_machine_needs_no_model():
    assert fetch.suited_model() in MODELS
    assert not left()


def test_one_click_fetches_it_and_a_damaged_copy_is_refused(hub, shows, window):
    assert not hub.asked
    hub.sent["config.json"] = bytes(len(hub.files["config.json"]))
    click(window, "Get captions")
    shows("sent the wrong file")
    assert left() == []
    hub.sent.clear()
    BASE.path.write_bytes(b"an earlier choice")
    click(window, "Get captions")
    shows("Captions are ready, with whisper-tiny.")
    assert (left(), window.services.listener.transcriber.ready) == ([TINY.path.name], True)


def test_closing_the_sheet_halfway_leaves_nothing(qtbot, hub, shows, window):
    hub.flowing.clear()
    click(window, "Get captions")
    qtbot.waitUntil(lambda: bool(left()), timeout=30_000)
    click(window, "Done")
    hub.flowing.set()
    qtbot.waitUntil(lambda: not left(), timeout=30_000)


def test_it_is_taken_from_a_folder(shows, window, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "Modèle"))
    (tmp_path / "Modèle").mkdir()
    click(window, "Use a model from a folder…")
    shows("That folder has no Whisper model.")
    shutil.copytree(speech.hub_folder(), tmp_path / "Modèle", dirs_exist_ok=True)
    click(window, "Use a model from a folder…")
    shows("Captions are ready, with Modèle.")
    assert window.services.listener.transcriber.ready
    assert not window.findChild(ModelRow).download.isVisible()
    assert (tmp_path / "Modèle" / WEIGHTS).exists()
