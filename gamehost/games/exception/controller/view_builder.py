"""Builds the view of Exception!, and its words, from the log and the step that the room is on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from gamehost.controller.crowd import Crowd
from gamehost.controller.view import Caption, Player, Whose
from gamehost.decks.deck import Card
from gamehost.decks.phrases import listed, plural
from gamehost.engine.move import Move
from gamehost.games.exception.controller.front_page import front_page
from gamehost.games.exception.controller.view import ExceptionView, MemberView, PitchView
from gamehost.games.exception.rules.state import ExceptionState
from gamehost.storage.game_log import GameLog

_RULE_ON_PAPER = Card("rule", "A Rule from the table", art="📜")


@dataclass(frozen=True)
class ViewBuilder:
    log: GameLog
    step: str
    hides: Callable[[str], bool]  # whether a hand is secret from the room

    @cached_property
    def state(self) -> ExceptionState:
        """While a round's winner is shown, the room still sees the round as it was."""
        return cast(ExceptionState, self.log.states[-2 if self.step == "awarded" else -1])

    @property
    def won(self) -> dict[str, tuple[int, ...]]:
        return cast(ExceptionState, self.log.state).won

    @property
    def focus(self) -> str | None:
        if self.step == "awarded":
            return self.log.moves[-1].player
        return self.state.active if self.step == "draw" else None

    def cue(self, unheard: bool, crowd: Crowd) -> Caption:
        state, name = self.state, self.focus
        aim = "proves" if state.prove_it else "breaks"
        how = crowd.prompt(state.active, "Tap it on your phone.", "Press its number, or click it.")
        match self.step:
            case "draw":
                return Caption(f"{name} goes first.", "That card comes first in the alphabet.")
            case "pick" if state.options.paper and state.round == 1:
                rules = ", and turn up four Rules" * state.options.all_on_paper
                return Caption(
                    f"{state.active}, pick a Rule.", f"First deal five Exceptions each{rules}."
                )
            case "pick" if state.prove_it:
                return Caption(
                    f"Prove it! {state.active}, pick a Rule.",
                    "This round, everyone argues that their card proves the Rule.",
                )
            case "pick" if state.options.all_on_paper:
                return Caption(
                    f"{state.active}, pick a Rule.",
                    "First turn up a card, so that four Rules show.",
                )
            case "pick":
                return Caption(f"{state.active}, pick a Rule.", how)
            case "reading":
                headline = f"{state.active}, read this aloud." if unheard else "Listen to the Rule."
                return Caption(headline, f"{state.pitcher} pitches first.")
            case "choose":
                prompt = f"Play a card that {aim} the Rule, or flip one and take your chances."
                return Caption(
                    f"{state.pitcher}, your pitch.", crowd.prompt(state.pitcher, prompt, prompt)
                )
            case "argue":
                return Caption(
                    f"{state.pitches[-1].player}, tell us how this {aim} the Rule.",
                    f"{state.pitcher} is next." if state.pitcher else "This is the last pitch.",
                )
            case "award":
                return Caption(f"{state.active}, name the best pitch.", how)
            case "awarded":
                more = state.options.target - len(self.won[name or ""])
                prompt = f"{plural(more, 'more Rule')} to win." if more else "That wins the game."
                return Caption(
                    f"{name} wins the Rule!",
                    f"{prompt} {self._who_draws() if more else ''}".strip(),
                )
        return Caption(f"{state.winner or 'Nobody'} wins the game!", "Play again?")

    def _who_draws(self) -> str:
        pitches = self.state.pitches
        played = [pitch.player for pitch in pitches if not pitch.flipped]
        if not self.state.options.paper or not played:
            return ""
        names = listed(played)
        return f"Draw one: {names if len(names) <= 40 else 'all who played from their hand'}."

    def view(self, **common: Any) -> ExceptionView:
        state = self.state
        if self.step == "draw":
            shown = [(name, card, False) for name, card in state.drawn.items()]
        else:
            shown = [(pitch.player, pitch.card, pitch.flipped) for pitch in state.pitches]
        return ExceptionView(
            round=state.round,
            target=state.options.target,
            prove_it=state.prove_it and self.step != "over",
            paper=state.options.paper,
            members=tuple(
                MemberView(self._player(name), self._rules(self.won[name]), self._role(name))
                for name in state.playing
            ),
            table=() if state.options.all_on_paper else self._rules(state.table),
            rule=None if state.picked is None else self._rules(state.table)[state.picked],
            pitches=tuple(
                PitchView(self._player(name), self.pitched(name, card), flipped)
                for name, card, flipped in shown
            ),
            pitcher=self._player(state.pitcher) if state.pitcher else None,
            hand=self._hand(state.pitcher) if state.pitcher else (),
            focus=self._player(self.focus) if self.focus else None,
            front_page=front_page(self.log) if self.step == "over" else None,
            **common,
        )

    def pitched(self, name: str, card: int) -> Card:
        face = self.log.card(card, "exception")
        return replace(face, text=f"{name}’s card", art="🗣️💬") if face.blank else face

    def _rules(self, rules: tuple[int, ...]) -> tuple[Card, ...]:
        cards = (self.log.card(rule, "rule") for rule in rules)
        return tuple(_RULE_ON_PAPER if card.blank else card for card in cards)

    def _hand(self, name: str) -> tuple[Card, ...]:
        return (
            ()
            if self.hides(name)
            else tuple(self.log.cards.dealt[c] for c in self.state.hands[name])
        )

    def _player(self, name: str) -> Player:
        return Player(name, self.state.players.index(name))

    def _role(self, name: str) -> str:
        pitched = [pitch.player for pitch in self.state.pitches]
        if name == self.state.active:
            return "active"
        if name == (pitched[-1] if self.step == "argue" else self.state.pitcher):
            return "pitching"
        return "pitched" if name in pitched and self.step != "awarded" else ""


def name_of(move: Move, after: ExceptionState, whose: Whose) -> str:
    return {
        "pick": f"{whose(after.active)} pick",
        "prove_it": "the Prove it!",
        "swap": "the swap",
        "pitch": f"{whose(move.player)} pitch",
        "flip": f"{whose(move.player)} flip",
        "award": f"{whose(move.player)} win",
    }[move.kind]
