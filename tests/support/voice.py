"""A voice on the injected clock. tests/audio covers the real one."""

from pathlib import Path

from gamehost.audio.job import Rendered
from gamehost.audio.narrator import Narrator
from gamehost.audio.speaker import Speaker
from gamehost.audio.synth import Synth
from gamehost.audio.voices import Voice
from gamehost.controller.clock import ManualClock
from gamehost.controller.services import Services
from gamehost.storage.settings import Settings

LINE_SECONDS = 4.0


class InstantSynth(Synth):
    def start(self):
        self.voices = [Voice("en", "English", "en"), Voice("fr", "French", "fr")]

    def render(self, job, urgent=False):
        self.finished.emit(job, Rendered(Path(job.text), LINE_SECONDS))


class TimedSpeaker(Speaker):
    def __init__(self, clock):
        super().__init__()
        self.name, self.said, self.effects = "test speaker", [], []
        self.playing, self.music_volume = None, 0  # the track that can be heard
        self._clock, self._cancel = clock, lambda: None

    def device(self):
        return self.name

    def warm_up(self):
        pass

    def play(self, path, seconds, done):
        self.said.append(str(path))
        self._cancel = self._clock.after(seconds, lambda: done(True))

    def stop(self):
        self._cancel()

    def effect(self, name, volume):
        self.effects.append(name)

    def music(self, track, volume):
        self.playing, self.music_volume = track if volume else None, volume


def quiet_services(**settings):
    """For where there are no fixtures."""
    clock, chosen = ManualClock(), Settings(**settings)
    return Services(clock, Narrator(chosen, InstantSynth(), TimedSpeaker(clock)), chosen)
