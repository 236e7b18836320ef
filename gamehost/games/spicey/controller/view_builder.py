"""Builds SPICEY's view from the log and the step that the room is on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from gamehost.controller.view import Player
from gamehost.decks.deck import Card
from gamehost.decks.phrases import listed
from gamehost.games.spicey.controller.front_page import front_page
from gamehost.games.spicey.controller.view import (
    BUZZER_KEYS,
    JudgeView,
    Note,
    SpiceyView,
    SpokeView,
)
from gamehost.games.spicey.rules.records import FINAL, Answer, Outcome, Verdict
from gamehost.games.spicey.rules.state import SpiceyState
from gamehost.storage.game_log import GameLog

# The rules have moved on by these steps, but the room is still looking at what just happened.
_LOOKING_BACK = ("verdict", "silence", "round_over")
_ANSWERING = ("answer", "calling", "vote", "verdict")
_INCIDENT_ON_PAPER = Card("incident", "The Incident is on the table.", art="📰📸")


@dataclass(frozen=True)
class ViewBuilder:
    log: GameLog
    step: str
    chosen: str | None  # the Judge picking Criteria, or the Spoke who buzzed
    hides: Callable[[str], bool]  # whether a hand is secret from the room

    @cached_property
    def outcome(self) -> Outcome | None:
        return cast(SpiceyState, self.log.state).outcome if self.step in _LOOKING_BACK else None

    @cached_property
    def state(self) -> SpiceyState:
        return cast(SpiceyState, self.log.states[-2 if self.outcome else -1])

    @property
    def verdict(self) -> Verdict | None:
        return self.outcome.verdict if self.outcome else None

    @property
    def focus(self) -> str | None:
        if self.step == "round_over":
            return cast(SpiceyState, self.log.state).round_winners[self.state.round - 1]
        return self.state.answers[-1].speaker if self.step in _ANSWERING else self.chosen

    @property
    def round_name(self) -> str:
        if self.state.options.single_round:
            return "Single round"
        return "The final" if self.state.round == FINAL else f"Round {self.state.round}"

    @property
    def warning(self) -> str:
        """Given when one silence would put every Spoke out."""
        state = self.state
        if state.phase != "incident" or self.outcome or max(state.scores().values()) > 1:
            return ""
        stake = "game" if state.round == FINAL or state.options.single_round else "round"
        return f"If nobody answers, the {stake} ends with no winner!"

    def view(self, highlighted: int, **common: Any) -> SpiceyView:
        state, verdict = self.state, self.verdict
        said = list(map(self._said, state.answers))
        response = said.pop() if self.step in _ANSWERING else None
        face_down = self.step in ("briefing", "between")
        return SpiceyView(
            round_name=self.round_name,
            target=state.target,
            turn=state.turn + 1,
            spokes=tuple(
                self._spoke(name)
                for name in state.starters
                if name in self.log.state.seated or name in state.spokes
            ),
            judges=tuple(map(self._judge, state.judges)),
            criteria=tuple(
                self.criteria(number + 1) for number in range(len(state.criteria_cards))
            ),
            approval=self._approval(),
            incident=None if face_down else self._incident(),
            focus=self._player(self.focus) if self.focus else None,
            highlighted=highlighted,
            response=response,
            earlier=tuple(said),
            great=bool(verdict and verdict.great),
            notes=tuple(self._notes()),
            warning=self.warning,
            front_page=front_page(self.log) if self.step == "over" else None,
            **common,
        )

    def _card(self, card: int) -> Card:
        return self.log.cards.dealt[card]

    def criteria(self, number: int) -> Card:
        if self.state.options.all_on_paper:  # theirs may be the published game's
            return Card("criteria", f"Criteria #{number}", art="🧐")
        return self._card(self.state.criteria_cards[number - 1])

    def _incident(self) -> Card:
        card = self.log.card(self.state.incident, "incident")
        return _INCIDENT_ON_PAPER if card.blank else card

    def _said(self, answer: Answer) -> Card:
        card = self.log.card(answer.response, "response")
        return (
            replace(card, text=f"{answer.speaker}’s Response", art="🎤💬") if card.blank else card
        )

    def _player(self, name: str) -> Player:
        return Player(name, self.state.players.index(name))

    def _approval(self) -> tuple[int, ...]:
        if not self.outcome:
            return (self.state.approval,)
        if not self.verdict or self.step != "verdict":
            return (self.outcome.approval,)
        stops = self.state.approval, self.verdict.approval_touched, self.outcome.approval
        return tuple(dict.fromkeys(stops))

    def _spoke(self, name: str) -> SpokeView:
        state, outcome = self.state, self.outcome
        said = next((self._said(a) for a in state.answers if a.speaker == name), None)
        points = (outcome or state).points[name]
        gone = name not in self.log.state.seated
        if gone or name not in state.spokes or (outcome and name in outcome.dropped):
            status = "out"
        else:
            status = "benched" if name in state.benched else "answered" if said else ""
        return SpokeView(
            player=self._player(name),
            key=BUZZER_KEYS[state.starters.index(name)],
            points=points,
            gained=0 if self.step == "round_over" else points - state.points[name],
            cards=outcome.cards[name] if outcome else len(state.hands[name]),
            hand=() if self.hides(name) else tuple(map(self._card, state.hands[name])),
            status=status,
            said=said,
        )

    def _judge(self, name: str) -> JudgeView:
        state, number = self.state, self.state.criteria.get(name)
        return JudgeView(
            player=self._player(name),
            criteria=self.criteria(number) if number else None,
            lead=name == state.lead,
            reader=name == state.reader,
            talked_back=self.step == "answer" and name in state.talked_back,
            has_voted=self.step == "vote" and name in state.votes,
            thumb_up=self.verdict.votes.get(name) if self.verdict else None,
        )

    def _notes(self) -> Iterator[Note]:
        outcome, verdict = self.outcome, self.verdict
        if not outcome:
            return
        if verdict:
            speaker, touched = verdict.answer.speaker, verdict.approval_touched
            if verdict.great:
                card = "draws a Response" if self.state.options.paper else "a new card"
                yield Note("⭐", f"{speaker} gains a point and {card}")
            elif verdict.benched and not outcome.ended_round and not outcome.dropped:
                yield Note("🪑", f"{speaker} is benched for the next turn")
            else:
                yield Note("🥀", "No point, and no new card")
            if touched != outcome.approval:
                art = "🚀" if touched else "💥"
                yield Note(art, f"Approval hits {touched}% and resets to {outcome.approval}%")
            if verdict.sip:
                yield Note("🥤", f"Take a sip: {_few(verdict.sip, 'all the other Spokes')}")
            if verdict.finish:
                everyone = "all the Spokes" if touched else "all the Judges"
                yield Note("🍻", f"Finish your drinks: {_few(verdict.finish, everyone)}")
        elif outcome.silence:
            yield Note("💔", "Every Spoke loses a point")
        if outcome.dropped:
            names = _few(outcome.dropped, f"{len(outcome.dropped)} Spokes")
            yield Note("🚪", f"Out of {'cards' if verdict else 'points'}: {names}")


def _few(names: tuple[str, ...], otherwise: str) -> str:
    """The names, unless they are too many to take in at a glance."""
    return listed(names) if len(names) == 1 or len(listed(names)) <= 48 else otherwise
