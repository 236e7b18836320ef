from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gamehost.audio.job import Job, Outcome
from gamehost.audio.narrator import Utterance
from gamehost.audio.sounds import Sound
from gamehost.base.text import Text, tr
from gamehost.controller.services import Services
from gamehost.ui import doctor, kit
from gamehost.ui.listening.microphone_row import MicrophoneRow
from gamehost.ui.pages.voice_offer import VoiceOffer
from gamehost.ui.projector import Projector
from gamehost.ui.sheet import Sheet


class _FindingRow(QFrame):
    def __init__(self, part: Text, test: str, action: Callable[[], None], *more: QWidget) -> None:
        super().__init__()
        kit.with_role(self, "inset")
        self._heading, self._state = kit.label(str(part), "heading"), kit.label(tr("Checking…"))
        self._cure = kit.label(role="hint")
        words = kit.column(self._heading, self._state, self._cure, *more, gap=2)
        self._test = kit.button(test, action)
        self.setLayout(kit.row((words, 3), (self._test, 1), gap=16, margin=14))

    def set_finding(self, finding: doctor.Finding) -> None:
        failed = tr("{part}: needs a look", part=finding.part)
        self._heading.setText(tr("{part}: ready", part=finding.part) if finding.ok else failed)
        self._state.setText(str(finding.state))
        self._cure.setText(str(finding.cure or ""))
        kit.with_role(self._cure, "hint" if finding.ok else "fault")
        labels = self._heading, self._state, self._cure
        self._test.setAccessibleDescription("\n".join(label.text() for label in labels).strip())


class RoomSheet(Sheet):
    """Check the room: screens, sound, voice, network and microphone, each with a test."""

    def __init__(
        self,
        services: Services,
        projector: Projector,
        phones: Callable[[], None],
        apply: Callable[[], None],
    ) -> None:
        self._services, narrator = services, services.narrator
        self._trial = doctor.voice_trial(services.settings)
        self._screens = _FindingRow(doctor.SCREENS, tr("Identify screens"), projector.identify)
        fanfare = partial(narrator.effect, Sound.FANFARE)
        self._sound = _FindingRow(doctor.SOUND, tr("Play a sound"), fanfare)
        speak = partial(narrator.speak, Utterance(self._trial.text, chime=True))
        offer = VoiceOffer(services, apply)
        offer.chosen.connect(self._try_voice)
        self._voice = _FindingRow(doctor.VOICE, tr("Say something"), speak, offer)
        self._network = _FindingRow(doctor.NETWORK, tr("Phones"), phones)
        only = kit.label(tr("Needed only if you turn Listening on."), "hint")
        words = kit.column(kit.label(tr("Microphone"), "heading"), only, kit.STRETCH, gap=2)
        test = kit.row((words, 1), (MicrophoneRow(services, apply), 2), gap=16, margin=14)
        findings = self._screens, self._sound, self._voice, self._network
        rows = kit.column(*findings, kit.framed(test, "inset"), gap=6)
        super().__init__(tr("Check the room"), kit.scrolling(rows), width=1000, tall=True)
        self._check_network()
        narrator.synth.finished.connect(self._on_rendered)
        self.closed.connect(narrator.stop)
        timer = QTimer(self, interval=1000)  # cables get plugged in while this is open
        timer.timeout.connect(self._refresh)
        timer.start()
        self._refresh()
        self._try_voice()

    def _check_network(self) -> None:
        self._invitation = self._services.seats.invitation
        self._network.set_finding(doctor.check_network(self._invitation))

    def _try_voice(self) -> None:
        self._trial = doctor.voice_trial(self._services.settings)
        self._services.narrator.synth.retry()
        self._services.narrator.synth.render(self._trial)

    def _refresh(self) -> None:
        settings, speaker = self._services.settings, self._services.narrator.speaker
        self._screens.set_finding(doctor.check_screens(settings))
        self._sound.set_finding(doctor.check_sound(settings, speaker))
        if self._invitation != self._services.seats.invitation:
            self._check_network()

    def _on_rendered(self, job: Job, result: Outcome) -> None:
        if job.text == self._trial.text:
            self._voice.set_finding(doctor.check_voice(result, self._services.narrator.synth))
