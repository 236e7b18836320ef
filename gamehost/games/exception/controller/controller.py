"""The steps of Exception! as the room lives them, and what can be pressed at each."""

from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from gamehost.controller.controller import Offer, offer, offer_next, reading_of
from gamehost.controller.front_page import FrontPage
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import Caption, View, Whose, whose
from gamehost.decks.deck import Card
from gamehost.engine.move import Move
from gamehost.engine.state import State
from gamehost.games.exception.controller.front_page import front_page
from gamehost.games.exception.controller.view_builder import ViewBuilder, name_of
from gamehost.games.exception.rules.state import ExceptionState

PITCH_SECONDS = 30
SWAP_KEYS = "QWER"  # each lies under its Rule's number


class ExceptionController(GameController):
    @property
    def _state(self) -> ExceptionState:
        return cast(ExceptionState, self.log.state)

    @property
    def _board(self) -> ViewBuilder:
        return ViewBuilder(self.log, self.step, self._hides)

    def _card(self, rule: int) -> Card:
        return self.log.card(rule, "rule")

    @property
    def _rule(self) -> Card:
        return self._card(self._state.table[self._state.picked or 0])

    def front_page(self) -> FrontPage:
        return front_page(self.log)

    def wanted_code(self) -> str | None:
        if self.step == "choose" and self._state.options.all_on_paper:
            return "rule"
        return "exception" if self.step == "argue" and self._state.options.paper else None

    def _name_of(self, move: Move, after: State, whose: Whose) -> str:
        return name_of(move, cast(ExceptionState, after), whose)

    def _context_of(self, move: Move, before: State, after: State) -> str:
        state = cast(ExceptionState, after if move.kind == "pick" else before)
        if move.kind in ("pick", "award") and state.picked is not None:
            return self._card(state.table[state.picked]).text
        return ""

    def _cue(self) -> Caption:
        return self._board.cue(self.unheard, self.crowd)

    def _view(self, **common: Any) -> View:
        return self._board.view(**common)

    # Steps

    def _land(self) -> None:
        if self.log.undone:  # back to where that move was chosen
            self._go_on()
        else:
            self._show_last_move()

    def _show_last_move(self) -> None:
        last = self.log.moves[-1].kind if self.log.moves else None
        if last == "reveal":  # as though that card had just been played
            last = "pitch" if self._state.pitches else "pick"
        match last:
            case None if self._state.drawn:
                self._enter("draw", "card")
                self._announce(delay=1.2)
            case "pick" if not self._rule.blank:
                self._read_rule()
            case "pitch" | "flip":
                self._enter("argue", "card")
                if self._state.options.pitch_clock:
                    buzz = partial(self.services.narrator.effect, "time")
                    self._count_down(self._stretched(PITCH_SECONDS), buzz)
            case "award" if self._state.phase != "over":
                self._show_award()
            case _:
                self._go_on()

    def _go_on(self) -> None:
        state = self._state
        if state.phase == "over":
            self._end()
            return
        proving = state.phase == "pick" and state.prove_it
        self._enter(
            "choose" if state.phase == "pitch" else state.phase, "surprise" if proving else "card"
        )
        self._announce(delay=1.0 if proving else 0.2)
        for rule in state.table if state.phase == "pick" and not state.options.all_on_paper else ():
            self.services.narrator.prepare(reading_of(self._card(rule)))

    def _make(self, move: Move) -> None:
        self._play(move)
        if move.kind == "award":
            self._show_award()
        else:
            self._show_last_move()

    def _read_rule(self) -> None:
        self._enter("reading")
        self._read(reading_of(self._rule), then=self._go_on)

    def _show_award(self) -> None:
        self._enter("awarded", "point")
        self._announce(delay=0.9)

    # What can be pressed

    def _offers(self) -> Iterator[Offer]:
        state = self._state
        match self.step:
            case "draw":
                yield offer_next("Begin", self._go_on)
            case "pick" if state.options.all_on_paper:
                yield offer_next("A Rule is picked", partial(self._make, Move("pick")))
                if state.allows(proof := Move("prove_it")):
                    yield offer("prove_it", "A Prove it! came up", "I", partial(self._make, proof))
            case "pick":
                yield from self._table_offers()
            case "reading":
                yield offer_next("First pitch", self._go_on)
            case "choose":
                yield from self._hand_offers()
            case "argue" if state.pitcher and state.options.paper:
                yield from self._hand_offers()
            case "argue":
                yield offer_next("Next pitch" if state.pitcher else "See all pitches", self._go_on)
                yield from self._hand_offers()
            case "award":
                for number, pitch in enumerate(state.pitches, 1):
                    award = partial(self._make, Move("award", pitch.player))
                    label = f"{pitch.player}: {self._board.pitched(pitch.player, pitch.card).text}"
                    yield offer("award", label, str(number), award, player=pitch.player)
            case "awarded":
                label = "See the front page" if state.phase == "over" else "Next round"
                yield offer_next(label, self._go_on)
            case "over":
                yield from self._closing_offers()
        if self.step in ("reading", "choose", "argue", "award") and not self._rule.blank:
            repeat = partial(self.services.narrator.speak, reading_of(self._rule))
            again = self._read_rule if self.step == "reading" else repeat
            yield offer("read_again", "Read again", "R", again)
            if state.allows(swap := Move("swap", rule=state.picked)):
                yield offer("swap", "Swap it", "X", partial(self._make, swap))

    def _table_offers(self) -> Iterator[Offer]:
        for place, rule in enumerate(self._state.table):
            pick = partial(self._make, Move("pick", rule=place))
            yield offer("rule", self._card(rule).text, str(place + 1), pick, index=place)
            if self._state.allows(swap := Move("swap", rule=place)):
                label, deed = f"Swap Rule {place + 1}", partial(self._make, swap)
                yield offer("swap", label, SWAP_KEYS[place], deed, index=place)

    def _hand_offers(self) -> Iterator[Offer]:
        if name := self._state.pitcher:
            if self._state.options.paper:
                yield offer_next(f"{whose(name)} pitch", partial(self._make, Move("pitch", name)))
            else:
                for place, card in enumerate(self._state.hands[name]):
                    label = self._label_of(card, place, name)
                    pitch = partial(self._make, Move("pitch", name, card=place))
                    yield offer("card", label, str(place + 1), pitch, index=place)
            flip = partial(self._make, Move("flip", name))
            yield offer("flip", "Couldn’t be any worse", "F", flip)
