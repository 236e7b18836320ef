"""The speech process. pyttsx3 can hang, crash or print, so it runs nowhere else."""

import contextlib
import gc
import os
import signal
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gamehost.audio import piper_voice
from gamehost.audio.clip import Clip
from gamehost.audio.job import Job, Rendered, Reply, Request
from gamehost.audio.voices import Voice, choose_voice
from gamehost.audio.wording import speakable
from gamehost.base import paths
from gamehost.base.errors import UserError
from gamehost.base.text import Joined, Text

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

WORDS_A_MINUTE = 165


class SystemVoice:
    """The operating system's speech engine, through pyttsx3."""

    def __init__(self) -> None:
        self._engine: Any = None  # pyttsx3 has no types
        self.voices = [
            Voice(str(voice.id), str(voice.name), str(next(iter(voice.languages or ()), "")))
            for voice in self._fresh_engine().getProperty("voices")
        ]

    def _fresh_engine(self) -> Any:
        """Replaces the engine, because on Windows one speaks only once."""
        import pyttsx3

        # A dying espeak engine unhooks the callback of any newer one, so it has to go first.
        self._engine = None
        gc.collect()
        self._engine = pyttsx3.Engine()
        return self._engine

    def write(self, text: str, job: Job, path: Path) -> None:
        rate = WORDS_A_MINUTE * job.speed // 100
        for _ in range(4):  # on a busy machine espeak can drop the change of speed
            self._write_once(text, job, rate, path)
            if self._engine.driver_name != "espeak" or self._engine.getProperty("rate") == rate:
                return

    def _write_once(self, text: str, job: Job, rate: int, path: Path) -> None:
        engine, finished = self._fresh_engine(), threading.Event()
        engine.connect("finished-utterance", lambda **_: finished.set())
        if voice := choose_voice(self.voices, job.voice, job.language):
            engine.setProperty("voice", voice.id)
        engine.setProperty("rate", rate)
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        if engine.driver_name == "espeak":
            finished.wait()  # it works on in a thread; the parent's watchdog bounds the wait
            time.sleep(0.002)  # and that thread still uses the engine just after it reports


def _render(system: SystemVoice | None, job: Job, path: Path) -> Rendered:
    text, warning = speakable(job.text, job.language), None
    if not text:
        raise UserError(Text("the card has no words to say"))
    path.touch()  # pyttsx3 would hang on a path that cannot be written
    try:
        written = piper_voice.write(job.voice, job.language, text, job.speed, path)
    except Exception as error:
        written = False
        warning = Text("The Piper voice failed ({why}), so the usual one reads.", why=str(error))
    if not written:
        if system is None:
            raise UserError(Text("no speech engine is installed"))
        system.write(text, job, path)
    clip = Clip.read(path).trimmed()
    if not clip.samples:
        raise UserError(Text("the voice made no sound"))
    if job.chime:
        clip = clip.preceded_by(Clip.read(paths.RESOURCES / "sounds" / "chime.wav"))
    clip.write(path)
    return Rendered(path, clip.seconds, warning)


def serve(parent: "Connection[Reply, Request]") -> None:
    """Sends the list of voices, then answers each request with a Rendered or why there is none."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    if (paths.RESOURCES / "espeak-ng-data").is_dir():  # the packaged Linux app brings its own
        os.chdir(paths.RESOURCES)  # espeak has room for only a short path
        os.environ["ESPEAK_DATA_PATH"] = "."
    system = None
    with contextlib.suppress(Exception):  # each driver fails in its own way when it is missing
        system = SystemVoice()
    gc.freeze()  # keeps the collection before each line short
    with contextlib.suppress(EOFError, OSError):
        parent.send(system.voices if system else [])
        while True:
            job, path = parent.recv()
            try:
                parent.send(_render(system, job, path))
            except UserError as error:
                parent.send(error.reason)  # translated by the parent, which has the catalogue
            except Exception as error:
                parent.send(Joined([str(error) or type(error).__name__]))
