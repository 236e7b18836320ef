"""The steps of SPICEY as the room lives them."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any, cast

from gamehost.controller.controller import reading_of
from gamehost.controller.front_page import FrontPage
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import Caption, View, Whose
from gamehost.decks.deck import Card
from gamehost.engine.move import Move
from gamehost.engine.state import HOST_MOVES, State
from gamehost.games.spicey.controller.captions import cue_for, name_of
from gamehost.games.spicey.controller.front_page import front_page
from gamehost.games.spicey.controller.view_builder import ViewBuilder
from gamehost.games.spicey.rules.state import SpiceyState

INCIDENT_SECONDS = 10
FOLLOW_UP_SECONDS = 5
CLAIM_SECONDS = 5
CALL_SECONDS = 3
TIE_SECONDS = 0.15  # with phones, Wi-Fi decides a closer race than this, and not the players
AFTER_CANCEL_SECONDS = 3  # the least time that a cancelled claim gives back


class Steps(GameController):
    eager = ("claim", "vote_up", "vote_down")
    shared = ("briefing",)

    _chosen: str | None = None
    _highlighted = 0
    _left_at_claim = 0.0
    _racers: tuple[tuple[str, int], ...] = ()  # each buzz, while a tie is still possible
    _first_buzz = 0.0

    @property
    def _state(self) -> SpiceyState:
        return cast(SpiceyState, self.log.state)

    @property
    def _incident(self) -> Card:
        return self.log.card(self._state.incident, "incident")

    @property
    def _board(self) -> ViewBuilder:
        return ViewBuilder(self.log, self.step, self._chosen, self._hides)

    def peek(self) -> Card | None:
        coming = self.step in ("briefing", "between") and not self._incident.blank
        return self._incident if coming else None

    def front_page(self) -> FrontPage:
        return front_page(self.log)

    def wanted_code(self) -> str | None:
        if self.step == "reading" and self._state.options.all_on_paper:
            return "incident"
        return "response" if self.step == "answer" and self._state.options.paper else None

    def pause(self) -> None:
        if self._racers:
            self._end_race()
        super().pause()

    def _name_of(self, move: Move, after: State, whose: Whose) -> str:
        return name_of(move, cast(SpiceyState, after), whose)

    def _context_of(self, move: Move, before: State, after: State) -> str:
        before, after = cast(SpiceyState, before), cast(SpiceyState, after)
        if move.kind == "volunteer":
            return self.log.card(after.answers[-1].response, "response").text
        if move.kind == "timeout" and after.outcome:
            return self.log.card(before.incident, "incident").text
        return ""

    def _cue(self) -> Caption:
        return cue_for(self._board, self.unheard, self.crowd)

    def _view(self, **common: Any) -> View:
        return self._board.view(self._highlighted, **common)

    # Steps

    def _enter(self, step: str, sound: str = "", chosen: str | None = None) -> None:
        super()._enter(step, sound)
        self._chosen, self._highlighted, self._racers = chosen, 0, ()

    def _land(self) -> None:
        if self._interrupted_race():
            self._open_buzzers()
        elif self._state.outcome and self._state.phase != "over":
            self._show_outcome()
        else:
            self._go_on()

    def _interrupted_race(self) -> bool:
        """Whether the room has heard this Incident, and was counting down when it was stopped."""
        log, state = self.log, self._state
        if state.phase not in ("incident", "follow_up"):
            return False
        if log.undone:
            return log.undone[0].kind in ("volunteer", "timeout")
        amended = bool(log.moves) and log.moves[-1].kind in HOST_MOVES
        same_turn = amended and cast(SpiceyState, log.states[-2]).turn == state.turn
        return same_turn and self.step in ("countdown", "claim")

    def _go_on(self) -> None:
        match self._state.phase:
            case "briefing":
                self._offer_criteria()
                self._announce(delay=0.3)
            case "incident" if self._state.options.all_on_paper:
                self._read_incident()
            case "incident":
                self._enter("between", "card")
                self.services.narrator.prepare(reading_of(self._incident))
            case "follow_up":
                self._open_buzzers()
            case "answer":
                self._enter("answer", "card")
            case "vote":
                self._enter("vote", "vote")
            case _:
                self._end()

    def _make(self, move: Move) -> None:
        self._play(move)
        if self._state.outcome:
            self._show_outcome()
        else:
            self._go_on()

    def _offer_criteria(self, judge: str | None = None) -> None:
        state = self._state
        waiting = [name for name in state.judges if name not in state.criteria]
        waiting.sort(key=self.crowd.reaches)  # those with phones need no turn at the laptop
        picker = judge or next(iter(waiting), None) if state.criteria_cards else None
        self._enter("briefing", "card", chosen=picker)

    def _take_criteria(self, move: Move) -> None:
        self._play(move)
        self._offer_criteria()

    def _read_incident(self) -> None:
        self._enter("reading")
        if self._incident.blank:
            self.unheard = True
        else:
            self._read(reading_of(self._incident), then=self._open_buzzers)

    def _swap(self) -> None:
        self._play(Move("swap"))
        if self.peek():
            self._enter(self.step, "card", self._chosen)
            self.services.narrator.prepare(reading_of(self._incident))
        else:
            self._read_incident()

    def _open_buzzers(self, left: float | None = None) -> None:
        self._enter("countdown", "tick")
        seconds = FOLLOW_UP_SECONDS if self._state.phase == "follow_up" else INCIDENT_SECONDS
        self._count_down(self._stretched(seconds), self._nobody_buzzes, left)

    def _nobody_buzzes(self) -> None:
        if self._racers:
            self._end_race()
        else:
            self._make(Move("timeout"))

    def _buzz(self, name: str, place: int = 0) -> None:
        """`place` is the card that was pointed at."""
        clock = self.services.clock
        if not self.secret:
            self._claim(name, place)
        elif not self._racers:
            self._racers, self._first_buzz = ((name, place),), clock.now()
            self._alarms.append(clock.after(TIE_SECONDS, partial(self._by_itself, self._end_race)))
        elif clock.now() - self._first_buzz <= TIE_SECONDS:
            self._racers += ((name, place),)

    def _end_race(self) -> None:
        spoken = Counter(move.player for _, move, _ in self.log.story() if move.kind == "volunteer")
        self._claim(*min(self._racers, key=lambda buzz: spoken[buzz[0]]))

    def _claim(self, name: str, place: int) -> None:
        if self._state.options.paper:  # the card is picked at the table
            self._make(Move("volunteer", name))
            return
        self._left_at_claim = self._time_left()
        self._enter("claim", "buzz", chosen=name)
        self._highlighted = place
        self._count_down(self._stretched(CLAIM_SECONDS), self._pick)

    def _cancel_claim(self) -> None:
        self._open_buzzers(max(self._left_at_claim, AFTER_CANCEL_SECONDS))

    def _highlight(self, place: int) -> None:
        self._highlighted = place

    def _pick(self, place: int | None = None) -> None:
        card = self._highlighted if place is None else place
        self._make(Move("volunteer", self._chosen, card=card))

    def _repeat_incident(self) -> None:
        self.services.narrator.speak(reading_of(self._incident))

    def _call_vote(self) -> None:
        self._play(Move("call_vote"))
        self._enter("calling", "urgent")
        self._count_down(CALL_SECONDS, self._go_on)

    def _vote(self, judges: list[str], up: bool) -> None:
        self._play_together([Move("vote", judge, up=up) for judge in judges])
        if self._state.outcome:
            self._show_outcome()
        else:
            self.services.narrator.effect("tick")

    def _show_outcome(self) -> None:
        outcome = self._state.outcome
        assert outcome
        if outcome.verdict:
            self._enter("verdict", "success" if outcome.verdict.great else "failure")
            self._announce(delay=1.4)
        elif outcome.silence:
            self._enter("silence", "time")
            self._announce(delay=0.8)
        else:
            self._crown_round()

    def _round_winner(self) -> str | None:
        return replace(self._board, step="round_over").focus

    def _crown_round(self) -> None:
        self._enter("round_over", "fanfare" if self._round_winner() else "failure")
        self._announce(delay=1.6)
