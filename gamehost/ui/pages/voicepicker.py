from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.audio import piper_voice
from gamehost.audio.voices import Rank, suitable_voices
from gamehost.base.text import language, tr
from gamehost.controller.services import Services
from gamehost.ui import kit
from gamehost.ui.pages.voice_offer import VoiceOffer, sample_line


class VoicePicker(QWidget):
    """The part of Settings that chooses, previews and downloads voices."""

    def __init__(self, services: Services, apply: Callable[[], None]) -> None:
        super().__init__()
        self._narrator, self._settings, self._apply = services.narrator, services.settings, apply
        self._offer = VoiceOffer(services, apply, always=True)
        self._offer.chosen.connect(self._list)
        self._voices = kit.chooser(tr("Voice"))
        self._voices.activated.connect(lambda: self._choose(self._voices.currentData()))
        self._note = kit.label(role="hint")
        buttons = kit.row(kit.small_button(tr("Hear it"), self.preview), gap=4)
        if piper_voice.installed():
            buttons.addWidget(kit.small_button(tr("From a folder…"), self._browse))
        title = kit.label(tr("Voice"), "strong")
        # The list has a row to itself, since voices have long names.
        self.setLayout(kit.column(title, self._voices, buttons, self._offer, self._note, gap=4))
        self._narrator.synth.ready.connect(self._list)
        self._narrator.synth.start()
        self._list()

    def preview(self) -> None:
        voice = next((v for v in self._narrator.voices() if v.id == self._settings.voice), None)
        self._narrator.synth.retry()
        self._narrator.speak(sample_line(voice.language if voice else language()), self._previewed)

    def stop(self) -> None:
        self._narrator.stop()

    def _previewed(self, heard: bool) -> None:
        if not heard:
            silent = tr("Nothing played. Try “Check the room”.")
            kit.report(self._note, tr("Unmute to hear it.") if self._settings.muted else silent)

    def _list(self) -> None:
        voices = self._narrator.voices()
        fitting = set(suitable_voices(voices, "", language()))
        voices.sort(key=lambda voice: (voice.rank is Rank.NOVELTY, voice not in fitting))
        choices = [(tr("Automatic"), ""), *((voice.name, voice.id) for voice in voices)]
        kit.refill(self._voices, choices, self._settings.voice)

    def _choose(self, voice: str) -> None:
        self._settings.voice = voice
        self._apply()
        self._list()
        self._offer.refresh()
        self.preview()

    def _browse(self) -> None:
        folder = QFileDialog.getExistingDirectory(self, tr("The folder with a Piper voice"))
        if not folder:
            return
        voices = list(piper_voice.voices_in(Path(folder)))
        if not voices:
            kit.report(self._note, tr("No .onnx voice with its .onnx.json is there."))
            return
        self._settings.piper_folder = folder
        kit.report(self._note, tr("Piper is ready."))
        self._choose((suitable_voices(voices, "", language()) or voices)[0].id)
