"""Where a game of SPICEY stands, and what follows by itself from a Verdict or a silence."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Any, ClassVar, Self

from gamehost.engine.chance import Pile
from gamehost.engine.state import HAND_SIZE, State
from gamehost.games.spicey.rules.records import (
    APPROVAL_RESETS,
    APPROVAL_START,
    APPROVAL_STEP,
    FINAL,
    Answer,
    Outcome,
    SpiceyOptions,
    Verdict,
)


@dataclass(kw_only=True)
class Position(State):
    most_players: ClassVar[int] = 10

    # The game
    groups: tuple[tuple[str, ...], ...]
    options: SpiceyOptions
    criteria_cards: tuple[int, ...]
    incidents: Pile
    responses: Pile
    incident: int  # this turn's; in a Briefing, the first turn's
    swapped: tuple[int, ...] = ()
    round_winners: tuple[str | None, ...] = ()
    # The round
    round: int = 0
    starters: tuple[str, ...] = ()
    spokes: tuple[str, ...] = ()
    points: dict[str, int] = field(default_factory=dict)
    lead: str | None = None  # like the reader, nobody while there is no Judge
    criteria: dict[str, int] = field(default_factory=dict)
    approval: int = APPROVAL_START
    # The turn
    turn: int = 0
    reader: str | None = None
    benched: tuple[str, ...] = ()
    benched_next: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()
    talked_back: tuple[str, ...] = ()
    votes: dict[str, bool] = field(default_factory=dict)
    # The last move
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, *, incidents: Pile, **game: Any) -> Self:
        state = cls(
            phase="briefing", hands={}, incident=incidents.draw(), incidents=incidents, **game
        )
        state._open_round(state.groups[0])
        return state

    @property
    def judges(self) -> tuple[str, ...]:
        return tuple(filterfalse(self.starters.__contains__, self.playing))  # asked at every move

    @property
    def waiting(self) -> bool:
        return self.phase != "over" and not self.judges

    @property
    def target(self) -> int:
        return 3 if self.round == FINAL else 5

    @property
    def eligible(self) -> tuple[str, ...]:
        """The Spokes who may still answer this Incident."""
        barred = {*self.benched, *(answer.speaker for answer in self.answers)}
        return tuple(name for name in self.spokes if name not in barred)

    def scores(self) -> dict[str, int]:
        return {name: self.points[name] for name in self.spokes}

    def score_range(self) -> range:
        return range(1, self.target)

    def in_sight(self) -> set[int]:
        held = {card for hand in self.hands.values() for card in hand}
        return held if self.phase == "briefing" else held | {self.incident}

    def public(self) -> dict[str, Any]:
        verdict = self.outcome.verdict if self.outcome else None
        return {
            "phase": self.phase,
            "round": self.round,
            "spokes": list(self.spokes),
            "judges": list(self.judges),
            "benched": [name for name in self.spokes if name in self.benched],
            "points": self.scores(),
            "cards": {name: len(self.hands[name]) for name in self.spokes},
            "lead": self.lead,
            "reader": self.reader,
            "criteria": {n: self.criteria[n] for n in self.judges if n in self.criteria},
            "approval": self.approval,
            "sip": list(verdict.sip) if verdict else [],
            "finish": list(verdict.finish) if verdict else [],
            "round_winners": list(self.round_winners),
            "winner": self.winner,
        } | ({"waiting": True} if self.waiting else {})

    def _copy(self) -> Self:
        twin = super()._copy()
        twin.outcome = None
        return twin

    def _fill_criteria(self) -> None:
        if self.criteria_cards and self.lead:
            if 1 not in self.criteria.values():
                self.criteria[self.lead] = 1
            for judge in self.judges:
                held = Counter(self.criteria.values())
                least = min(self._numbers(), key=held.__getitem__)
                # A card that a leaver has freed goes to someone who was sharing.
                freed = not held[least] and held[self.criteria.get(judge, 0)] > 1
                if judge not in self.criteria or freed:
                    self.criteria[judge] = least

    def _count_votes(self) -> None:
        if self.votes and len(self.votes) == len(self.judges):
            margin = 2 * sum(self.votes.values()) - len(self.votes)
            self._give_verdict(great=margin > 0 if self.options.cut_throat else margin >= 0)

    def _give_verdict(self, great: bool) -> None:
        answer = self.answers[-1]
        speaker = answer.speaker
        benched = not great and len(self.answers) > 1
        if great:
            self.points[speaker] += 1
            self.hands[speaker] += self.responses.deal(1)
        if benched:
            self.benched_next += (speaker,)
        touched = self.approval + (APPROVAL_STEP if great else -APPROVAL_STEP)
        self.approval = APPROVAL_RESETS.get(touched, touched)
        sip: tuple[str, ...] = ()
        finish: tuple[str, ...] = ()
        if self.options.drinking:
            sip = tuple(name for name in self.spokes if name != speaker) if great else (speaker,)
            finish = {0: self.judges, 100: self.spokes}.get(touched, ())
        votes = {name: self.votes[name] for name in self.judges if name in self.votes}
        self._settle(Verdict(answer, votes, great, benched, touched, sip, finish))

    def _settle(self, verdict: Verdict | None = None, silence: bool = False) -> None:
        """Drops those who are out, then ends the round, offers a Follow-Up or turns the page."""
        cards = {name: len(self.hands[name]) for name in self.starters}
        spent = (name for name in self.spokes if not self.points[name] or not cards[name])
        dropped = tuple(spent) if verdict or silence else ()  # else a speaker may be mid-Answer
        self._drop(dropped)
        finishers = [name for name in self.spokes if self.points[name] >= self.target]
        ended = bool(finishers) or len(self.spokes) <= 1
        points = dict(self.points)
        self.outcome = Outcome(verdict, silence, points, cards, self.approval, dropped, ended)
        if ended:
            self._end_round(next(iter(finishers or self.spokes), None))
        elif verdict:
            self._offer_follow_up()
        else:
            self._open_turn()

    def _drop(self, names: Container[str]) -> None:
        for name, hand in self.hands.items():
            if name in names:
                self.responses.discard(*hand)
                self.hands[name] = ()
        self.spokes = tuple(name for name in self.spokes if name not in names)

    def _offer_follow_up(self) -> None:
        limit = self.options.follow_up_limit
        if self.eligible and (limit is None or len(self.answers) <= limit):
            self.phase = "follow_up"
        else:
            self._open_turn()

    def _open_turn(self) -> None:
        self.benched, self.arriving = self.benched_next, ()
        self.turn += 1
        self.reader = self._judge_after(self.reader)
        self._fill_criteria()
        self._next_incident()
        self._await_volunteer()

    def _await_volunteer(self) -> None:
        self.phase = "incident"
        if not self.eligible:
            self.benched = ()

    def _end_round(self, winner: str | None) -> None:
        self.round_winners += (winner,)
        winners = tuple(name for name in self.players if name in self.round_winners)
        if self.round < len(self.groups):
            spokes = self.groups[self.round]
        elif self.round < FINAL and len(winners) == 2:
            spokes = winners
        else:
            self.winner = winner if self.round == FINAL else self._earlier_winner()
            self.phase = "over"
            return
        self._next_incident()
        self._open_round(spokes)

    def _earlier_winner(self) -> str | None:
        return next((name for name in self.round_winners if name in self.seated), None)

    def _open_round(self, group: tuple[str, ...]) -> None:
        self._drop(self.spokes)
        self.round += 1
        self.arriving = ()
        # Newcomers can swell a group past what the cards or the table allow. The last ones judge.
        most = min(self.most_players - 1, len(self.responses) // HAND_SIZE)
        self.starters = self.spokes = tuple(name for name in group if name not in self.gone)[:most]
        self.hands = {name: self.responses.deal(HAND_SIZE) for name in self.spokes}
        self.points = dict.fromkeys(self.spokes, 1 if self.round == FINAL else 2)
        self.lead = self.reader = self._judge_after(None)
        self.approval, self.turn, self.benched, self.criteria = APPROVAL_START, 0, (), {}
        self.phase = "briefing"
        if len(self.spokes) <= 1:  # a walkover
            self._end_round(next(iter(self.spokes), None))

    def _judge_after(self, name: str | None) -> str | None:
        return next(iter(self._after_in_seats(name, self.judges)), None)

    def _next_incident(self) -> None:
        self.incidents.discard(self.incident)
        self.incident = self.incidents.draw()
        self.answers, self.benched_next, self.talked_back, self.votes = (), (), (), {}

    def _numbers(self) -> range:
        return range(1, len(self.criteria_cards) + 1)
