"""Check the room: screens, sound, voice and network, each with a test and a cure."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from gamehost.audio.child import Job, Rendered
from gamehost.audio.narrator import Utterance
from gamehost.controller.controller import Services
from gamehost.ui import doctor, kit
from gamehost.ui.projector import Projector
from gamehost.ui.sheet import Sheet


class _Report(QFrame):
    def __init__(self, part: str, test: str, action: Callable[[], None]) -> None:
        super().__init__()
        kit.with_role(self, "inset")
        self._heading, self._state = kit.label(part, "heading"), kit.label("Checking…")
        self._cure = kit.label(role="hint")
        words = kit.column(self._heading, self._state, self._cure, gap=2)
        self.setLayout(kit.row((words, 3), (kit.button(test, action), 1), gap=16, margin=14))

    def tell(self, finding: doctor.Finding) -> None:
        self._heading.setText(f"{finding.part}: {'ready' if finding.ok else 'needs a look'}")
        self._state.setText(finding.state)
        self._cure.setText(finding.cure)
        kit.with_role(self._cure, "hint" if finding.ok else "fault")


class RoomSheet(Sheet):
    def __init__(
        self, services: Services, projector: Projector, phones: Callable[[], None]
    ) -> None:
        self._services, narrator = services, services.narrator
        self._trial = doctor.voice_trial(services.settings)
        self._screens = _Report("Screens", "Identify screens", projector.identify)
        self._sound = _Report("Sound", "Play a sound", partial(narrator.effect, "fanfare"))
        self._voice = _Report("Voice", "Say something", self._speak)
        self._network = _Report("Network", "Phones", phones)
        reports = kit.column(self._screens, self._sound, self._voice, self._network, gap=6)
        super().__init__("Check the room", kit.scrolling(reports), width=1000, tall=True)
        self._network.tell(doctor.check_network())
        narrator.synth.finished.connect(self._on_rendered)
        self.closed.connect(narrator.stop)
        watch = QTimer(self, interval=1000)  # cables get plugged in while this is open
        watch.timeout.connect(self._look)
        watch.start()
        self._look()
        narrator.synth.retry()
        narrator.synth.render(self._trial)

    def _look(self) -> None:
        self._screens.tell(doctor.check_screens(self._services.settings))
        self._sound.tell(
            doctor.check_sound(self._services.settings, self._services.narrator.speaker)
        )

    def _speak(self) -> None:
        self._services.narrator.speak(Utterance(self._trial.text, chime=True))

    def _on_rendered(self, job: Job, result: Rendered | str) -> None:
        if job.text == self._trial.text:
            self._voice.tell(doctor.judge_voice(result, self._services.narrator.synth))
