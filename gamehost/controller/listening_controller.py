"""What a game's controller does while listening is on: the notice, the mark and the replay."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import ClassVar

from gamehost.audio.narrator import Utterance
from gamehost.base.text import all_of, shortened, tr
from gamehost.controller.actions import CommonAction, Request
from gamehost.controller.controller import Controller, Offer, offer, offer_aside, offer_next
from gamehost.controller.judged import Judged
from gamehost.controller.services import Services
from gamehost.controller.view import Caption, Listening, Player, Said, ViewFields
from gamehost.listening.recordings import Recording
from gamehost.listening.reel.sound import find_speech, tidied
from gamehost.listening.turn import Turn

FRESH_SECONDS = 5  # for which a punchline stays, when its words come after the next press
LATECOMER_SECONDS = 6  # for which the stage must have told them, before they are recorded
_LATECOMERS_AT_ONCE, _LATECOMER_LETTERS = 2, 12
REPLAY_KEY, DISCARD_KEY = "Ctrl+R", "Ctrl+D"


class ListeningController(Controller):
    """Tells the evening's `Listener` who has the floor, and the screens what it heard."""

    # Steps in which the last of `_turns` is being spoken.
    speaking_steps: ClassVar[tuple[StrEnum, ...]] = ()
    # Steps whose stage has no room for the emcee's bubble.
    crowded_steps: ClassVar[tuple[StrEnum, ...]] = ()

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services, game)
        self._listener = services.listener  # a copy that is pressed ahead only reads it
        self._telling = False  # the room, and the game is paused for that
        self._was_on = self._listener.on
        self._last_turn: Turn | None = None
        self._replaying = False
        self._fresh: tuple[Recording, str] | None = None
        self._cancel_fresh: Callable[[], None] = lambda: None
        self._latecomers: list[str] = []  # whom the stage is telling, while play goes on
        self._cancel_latecomers: Callable[[], None] = lambda: None
        self.changed.connect(self._follow_floor)
        self.changed.connect(self._follow_latecomers)
        self._listener.changed.connect(self._follow_listener)
        self._listener.worded.connect(self._follow_words)

    # What each game provides

    def _turns(self) -> Sequence[Turn]:
        """The replies to the present card so far, in order."""
        return ()

    def judged_turns(self) -> Sequence[Judged]:
        return ()

    def _at_table(self) -> Sequence[Player]:
        raise NotImplementedError

    def _after_notice(self) -> None:
        self.resume()

    # What the window uses

    def resume(self) -> None:
        """Closing a menu does not count as having read the notice."""
        if not self._telling:
            super().resume()

    def close(self) -> None:
        super().close()
        self._cancel_fresh()
        self._cancel_latecomers()
        self._listener.changed.disconnect(self._follow_listener)
        self._listener.worded.disconnect(self._follow_words)
        self._listener.follow(None)

    # What the game's controller uses

    def _must_tell_the_room(self) -> bool:
        self._telling = self._telling or bool(self._untold)
        return self._telling

    def _speak_notice(self) -> None:
        if self._telling and self.services.settings.emcee:
            words = tr("Tonight I record each speaker’s turn, on this computer. Anyone may say no.")
            self.services.narrator.speak(Utterance(words))

    def _notice_offers(self) -> Iterator[Offer]:
        yield offer_next(tr("Got it"), self._end_notice)
        for player in self._at_table():
            if not player.team:
                allowed = self._listener.consent.allows(player.name)
                toggle = partial(self._listener.allow, player.name, not allowed)
                label = tr("Do not record {name}", name=player.name)
                label = label if allowed else tr("Record {name}", name=player.name)
                yield offer(CommonAction.OPT_OUT, label, "", toggle, player.name)
        yield self._request(Request.LISTENING, tr("Listening"), "L")
        yield self._escape_offer()

    def _listening_offers(self) -> Iterator[Offer]:
        if not self._listener.used or self.paused:
            return
        if turn := self._recorded_turn:
            discard = partial(self._discard, turn)
            label = tr("Delete this clip")
            yield offer_aside(CommonAction.DISCARD, label, DISCARD_KEY, discard, tr("Delete"))
        elif self._replaying:
            yield offer_aside(CommonAction.REPLAY, tr("Stop"), REPLAY_KEY, self._stop_replay)
        elif recording := self._to_replay:
            replay = partial(self._replay, recording)
            yield offer_aside(CommonAction.REPLAY, tr("Replay"), REPLAY_KEY, replay)

    def _common_fields(self, caption: Caption) -> ViewFields:
        fields = super()._common_fields(self._notice_caption() if self._telling else caption)
        if self._latecomers and self._can_tell_latecomers:
            fields["caption"] = replace(fields["caption"], remark=self._latecomers_notice())
        if self._listener.on or self._fresh:
            fields["listening"] = self._listening()
        return fields

    # The machinery

    @property
    def _untold(self) -> list[str]:
        return self._listener.consent.untold if self._listener.on else []

    @property
    def _can_tell_latecomers(self) -> bool:
        """Not while one of them is speaking, nor in place of a speaker's nudge."""
        if (turn := self._turn_on_floor) and (self.remark or turn.speaker in self._untold):
            return False
        return not (self.paused or self.finished or self.step in self.crowded_steps)

    @property
    def _turn_on_floor(self) -> Turn | None:
        speaking = self._listener.used and self.step in self.speaking_steps and not self.paused
        return next(reversed(self._turns()), None) if speaking else None

    @property
    def _recorded_turn(self) -> Turn | None:
        turn = self._turn_on_floor
        return turn if turn and self._listener.would_record(turn) else None

    @property
    def _to_replay(self) -> Recording | None:
        """Not over a speaker, a reading or a clock."""
        busy = self.step in self.speaking_steps or self.runs_by_itself or self.finished
        if busy or not self._last_turn or self.services.settings.muted:
            return None
        return self._listener.recordings.of(self._last_turn)

    def _listening(self) -> Listening:
        listener, turn = self._listener, self._recorded_turn
        said = (
            Said(each.speaker, clip.words if (clip := listener.recordings.of(each)) else "")
            for each in self._turns()
        )
        seats = self._at_table() if self._telling else ()
        return Listening(
            notice=tuple((p, bool(p.team) or listener.consent.allows(p.name)) for p in seats),
            recording=turn.speaker if turn else "",
            captions=listener.transcriber.ready,
            said=tuple(said),
            fresh=self._fresh and Said(self._fresh[0].turn.speaker, self._fresh[1]),
        )

    def _notice_caption(self) -> Caption:
        if any(player.on_phone for player in self._at_table()):
            how = tr("Say so on your phone, or tell the host.")
        else:
            how = tr("Tell the host, who will switch you off.")
        return Caption(tr("Rather not be recorded?"), how)

    def _end_notice(self) -> None:
        self.services.narrator.stop()
        self._listener.consent.note_told(self._listener.consent.untold)
        self._telling = False
        self._after_notice()

    def _latecomers_notice(self) -> str:
        names = all_of(shortened(name, _LATECOMER_LETTERS) for name in self._latecomers)
        return tr("{names}: turns are recorded tonight. To opt out, tell the host.", names=names)

    def _follow_latecomers(self) -> None:
        """Joining a team pauses nothing, so the bubble tells them in place of the notice."""
        untold = self._untold if self._steps_entered and not self._closed else []
        names = untold[:_LATECOMERS_AT_ONCE] if untold and self._can_tell_latecomers else []
        if names != self._latecomers:
            self._cancel_latecomers()
            self._latecomers = names
            if names:
                clock = self.services.clock
                self._cancel_latecomers = clock.after(LATECOMER_SECONDS, self._end_latecomers)

    def _end_latecomers(self) -> None:
        self._listener.consent.note_told(self._latecomers)
        self.changed.emit()

    def _discard(self, turn: Turn) -> None:
        if recording := self._listener.recordings.of(turn):
            self._listener.delete([recording])

    def _follow_floor(self) -> None:
        if self._closed or not self._listener.used:
            return
        turn, hints = self._turn_on_floor, []
        if turn:
            self._last_turn = turn
            names = [n for p in self._at_table() for n in (p.team.members if p.team else [p.name])]
            hints = [*names, turn.prompt.text, turn.reply.text]
        self._listener.follow(turn, hints, ended=not self.paused)

    def _follow_listener(self) -> None:
        listener, was_on = self._listener, self._was_on
        self._was_on, self._telling = listener.on, self._telling and listener.on
        if self._fresh and not listener.recordings.of(self._fresh[0].turn):
            self._stop_replay()  # its speaker has deleted it
        if not self._steps_entered or not listener.used:
            return
        if listener.on and not was_on and not self.finished and self._must_tell_the_room():
            self.pause()
            self._speak_notice()
        self.changed.emit()

    def _follow_words(self, recording: Recording) -> None:
        if recording.turn != self._recorded_turn and not self._replaying and recording.phrases:
            self._show_fresh(recording, recording.phrases[-1].text)
            self._cancel_fresh = self.services.clock.after(FRESH_SECONDS, self._drop_fresh)
        elif self._steps_entered:
            self.changed.emit()

    def _show_fresh(self, recording: Recording, words: str) -> None:
        self._cancel_fresh()
        self._fresh = recording, words
        if self._steps_entered:
            self.changed.emit()

    def _drop_fresh(self) -> None:
        self._cancel_fresh()
        self._fresh, self._replaying = None, False
        if self._steps_entered:
            self.changed.emit()

    def _replay(self, recording: Recording) -> None:
        with suppress(OSError):
            clip, phrases = self._listener.recordings.clip(recording), recording.phrases
            if (speech := find_speech(clip)).spans:
                clip, phrases = tidied(clip, speech), [*speech.retimed(phrases)]
            self._cancel_alarms()  # the emcee's line, which would cut it short
            self._cancel_fresh()
            self._start_alarms()
            self._replaying, self._fresh = True, (recording, "")
            for phrase in phrases:
                show = partial(self._show_replayed, recording, phrase.text)
                self._alarms.append(self.services.clock.after(phrase.start, show))
            self.services.narrator.play(clip, lambda _heard: self._drop_fresh())

    def _show_replayed(self, recording: Recording, words: str) -> None:
        if self._replaying:
            self._show_fresh(recording, words)

    def _stop_replay(self) -> None:
        if self._replaying:
            self.services.narrator.stop()
        self._drop_fresh()

    def _cancel_alarms(self) -> None:
        super()._cancel_alarms()
        if self._replaying:
            self._fresh, self._replaying = None, False
