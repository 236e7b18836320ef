"""The evening's listening. It is off at every start, and then loads nothing."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gamehost.audio.narrator import Narrator
from gamehost.base.text import Text
from gamehost.controller.clock import Clock
from gamehost.controller.seat import Person
from gamehost.controller.seats import Seats
from gamehost.engine.names import same_name
from gamehost.storage.seats import EVENING_SECONDS
from gamehost.storage.settings import Settings
from gamehost.storage.was_listening import mark_listening, remove_listening_mark

if TYPE_CHECKING:
    from gamehost.controller.consent import Consent
    from gamehost.listening.microphone import Microphone
    from gamehost.listening.recorder import Recorder
    from gamehost.listening.recordings import Recording, Recordings
    from gamehost.listening.transcriber import Transcriber
    from gamehost.listening.turn import Turn

_CHECK_SECONDS = 600  # for the end of the evening, which may come while the machine sleeps
_CUT_OFF = Text("The restart turned Listening off, and its clips are gone. Turn it on in the menu.")


class Listener(QObject):
    """Decides whether a turn is recorded, and owns all that was."""

    changed = Signal()
    worded = Signal(object)  # a recording whose words have changed
    trouble = Signal(str)  # a message for the host, once for each kind of fault

    def __init__(self, clock: Clock, narrator: Narrator, settings: Settings, seats: Seats) -> None:
        super().__init__()
        self._clock, self._narrator, self._settings, self._seats = clock, narrator, settings, seats
        self.on = False
        self.used = False  # it has been on tonight
        self._evening_ends = 0.0
        self._cancel_check: Callable[[], None] = lambda: None
        self._turn: Turn | None = None  # that is being recorded
        self._skipped: set[Turn] = set()
        self._speakers: dict[Turn, Person | None] = {}  # so that a rename leaves clips theirs
        self._warned: set[str] = set()

    @cached_property
    def microphone(self) -> "Microphone":
        from gamehost.listening.microphone import Microphone

        return Microphone()

    @cached_property
    def transcriber(self) -> "Transcriber":
        from gamehost.listening.transcriber import Transcriber

        transcriber = Transcriber(self._settings)
        transcriber.trouble.connect(self.trouble)
        transcriber.changed.connect(self.changed)
        return transcriber

    @cached_property
    def recordings(self) -> "Recordings":
        from gamehost.listening.recordings import Recordings

        return Recordings()

    @cached_property
    def consent(self) -> "Consent":
        from gamehost.controller.consent import Consent

        return Consent(self._seats, self._clock)

    @cached_property
    def _recorder(self) -> "Recorder":
        from gamehost.listening.recorder import Recorder

        recorder = Recorder(
            self.microphone, self.transcriber, self.recordings, lambda: self._narrator.speaking
        )
        recorder.gave_up.connect(self._skip)
        recorder.worded.connect(self.worded)
        recorder.trouble.connect(self._warn)
        return recorder

    # The host

    def turn_on(self) -> None:
        if self.on:
            return
        self.on = self.used = True
        mark_listening()
        self._warned.clear()
        self.consent.forget_told()
        self.microphone.ask_permission(lambda: None, self)
        self.transcriber.start()
        self._evening_ends = self._clock.wall() + EVENING_SECONDS
        self._check_evening()
        self.changed.emit()

    def turn_off(self) -> None:
        """The clips stay until the evening ends."""
        if self.on:
            remove_listening_mark()
        self.on = False
        self.follow(None)
        if "transcriber" in vars(self):  # a test of the microphone starts it too
            self.transcriber.close()
        self.changed.emit()

    def report_if_cut_off(self) -> None:
        """Or the host would find out only when there was no reel."""
        if not self.on and remove_listening_mark():
            self._warn(_CUT_OFF)

    def end_evening(self) -> None:
        self._cancel_check()
        self.turn_off()
        if self.used:
            self.delete([*self.recordings])
        self.used = False
        self._skipped.clear()
        self._speakers.clear()

    @property
    def unkept(self) -> int:
        """How many clips the end of the evening would take with it."""
        return sum(not recording.kept for recording in self.recordings) if self.used else 0

    # The players

    def allow(self, name: str, allowed: bool) -> None:
        """Opting out also deletes what they have said so far."""
        self.consent.set(name, allowed)
        self.delete([] if allowed else self.recordings_of(name))

    def recordings_of(self, name: str) -> "list[Recording]":
        return [each for each in self.recordings if same_name(self._speaker_of(each.turn), name)]

    def _speaker_of(self, turn: "Turn") -> str:
        """Their name now, since another may have taken the one that they had then."""
        person = self._speakers.get(turn)
        return person.name if person and person in self._seats.people else turn.speaker

    def delete(self, recordings: "Sequence[Recording]") -> None:
        """One that is being made is not taken up again."""
        for recording in recordings:
            if recording.turn == self._turn:
                self._skipped.add(recording.turn)
                self.follow(None)
            self.recordings.delete(recording)
        self.changed.emit()

    # The game

    def would_record(self, turn: "Turn") -> bool:
        if not self.on or turn in self._skipped:
            return False
        begun = self.recordings.of(turn) is not None  # perhaps under the name that they had
        return (begun or self.consent.was_told(turn.speaker)) and self.consent.allows(turn.speaker)

    def follow(self, turn: "Turn | None", hints: Sequence[str] = (), ended: bool = False) -> None:
        """Tells it who has the floor now. `ended` is for a turn that play has gone on from."""
        if not self.used:
            return
        wanted = turn if turn and self.would_record(turn) else None
        earlier = wanted and self.recordings.of(wanted)
        if wanted and earlier and wanted != self._turn and wanted.replaces(earlier.turn):
            self.recordings.delete(earlier)
        elif wanted and earlier:
            earlier.turn = wanted  # a printed card may have been typed in since
        before, self._turn = self._turn, wanted
        if wanted and wanted != before:
            self._speakers[wanted] = self._seats.person_named(wanted.speaker)
            self._recorder.start(wanted, self._settings.microphone, hints)
        elif not wanted and (turn or not ended):
            self._recorder.stop()
        elif not wanted and before:
            self._recorder.stop(measure=True)

    def _skip(self, turn: "Turn") -> None:
        self._skipped.add(turn)
        self._turn = None
        self.changed.emit()

    def _warn(self, fault: Text) -> None:
        if fault.message not in self._warned:
            self._warned.add(fault.message)
            self.trouble.emit(str(fault))

    def _check_evening(self) -> None:
        self._cancel_check()
        if self._clock.wall() >= self._evening_ends:
            self.end_evening()
        else:
            self._cancel_check = self._clock.after(_CHECK_SECONDS, self._check_evening)
