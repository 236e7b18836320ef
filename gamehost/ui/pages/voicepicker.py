"""Choosing a voice, hearing it, and getting a better one."""

import http.client
import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.audio import piper_voice
from gamehost.audio.narrator import Utterance
from gamehost.base import paths
from gamehost.controller.controller import Services
from gamehost.ui import kit

SAMPLE = "Good evening. The President has some explaining to do."


class Download(threading.Thread):
    """Touches no widget: the picker looks in on it."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.share, self.error, self.cancelled = 0.0, "", False

    def run(self) -> None:
        try:
            for self.share in piper_voice.fetch(paths.user_voices()):
                if self.cancelled:
                    break
        except (OSError, http.client.HTTPException) as error:
            self.error = str(error)


class VoicePicker(QWidget):
    def __init__(self, services: Services, apply: Callable[[], None]) -> None:
        super().__init__()
        self._narrator, self._settings, self._apply = services.narrator, services.settings, apply
        self._download: Download | None = None
        self._watch = QTimer(self, interval=100)
        self._watch.timeout.connect(self._follow_download)
        self._voices = kit.chooser("Voice")
        self._voices.activated.connect(lambda: self._choose(self._voices.currentData()))
        self._note = kit.label(role="hint")
        layout = kit.column(
            kit.label("Voice", "strong"),
            kit.row((self._voices, 1), kit.button("Hear it", self.preview)),
            gap=4,
        )
        if piper_voice.installed():
            layout.addLayout(
                kit.row(
                    kit.button("Get Piper", self._fetch), kit.button("From a folder…", self._browse)
                )
            )
            self._note.setText("Piper is a clearer voice: 63 MB, from huggingface.co.")
        layout.addWidget(self._note)
        self.setLayout(layout)
        self._narrator.synth.ready.connect(self._list)
        self._narrator.synth.start()
        self._list()

    def preview(self) -> None:
        voice = next((v for v in self._narrator.voices() if v.id == self._settings.voice), None)
        self._narrator.synth.retry()
        self._narrator.speak(
            Utterance(SAMPLE, voice.language if voice else "en", chime=True), self._previewed
        )

    def stop(self) -> None:
        self._narrator.stop()
        if self._download:
            self._download.cancelled = True

    def _previewed(self, heard: bool) -> None:
        if not heard:
            self._note.setText(
                "Unmute to hear it."
                if self._settings.muted
                else "Nothing played. Try “Check the room”."
            )

    def _list(self) -> None:
        voices = sorted(
            self._narrator.voices(), key=lambda v: not v.language.lower().startswith("en")
        )
        choices = [("Automatic", ""), *((voice.name, voice.id) for voice in voices)]
        kit.refill(self._voices, choices, self._settings.voice)

    def _choose(self, voice: str) -> None:
        self._settings.voice = voice
        self._apply()
        self._list()
        self.preview()

    def _use_folder(self, folder: Path) -> None:
        voice = next(piper_voice.voices_in(folder), None)
        self._note.setText(
            "Piper is ready." if voice else "No .onnx voice with its .onnx.json is there."
        )
        if voice:
            self._choose(voice.id)

    def _browse(self) -> None:
        folder = QFileDialog.getExistingDirectory(self, "The folder with a Piper voice")
        if folder and any(piper_voice.voices_in(Path(folder))):
            self._settings.piper_folder = folder
        if folder:
            self._use_folder(Path(folder))

    def _fetch(self) -> None:
        if any(piper_voice.voices_in(paths.user_voices())):
            self._use_folder(paths.user_voices())
        elif not self._download:
            self._download = Download()
            self._download.start()
            self._watch.start()

    def _follow_download(self) -> None:
        assert self._download
        if self._download.is_alive():
            self._note.setText(f"Fetching Piper: {self._download.share:.0%}. Keep this open.")
            return
        error, self._download = self._download.error, None
        self._watch.stop()
        if error:
            self._note.setText(f"Piper could not be fetched: {error}")
        else:
            self._use_folder(paths.user_voices())
