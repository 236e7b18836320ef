"""Moves, undo, arrivals, departures and restarts in any order: there is always a way on."""

import random
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from gamehost.controller.shows import SHOWS
from gamehost.engine.chance import ON_PAPER
from gamehost.engine.move import Move, Refused
from gamehost.storage.database import Database
from gamehost.storage.savedgame import SavedGame
from gamehost.ui import bot
from gamehost.ui.stage.compose import compose
from tests.support.games import NAMES, every_card, new_log

names = st.sampled_from([*NAMES, "Zed", "Yan", "Xi"])


class Party(RuleBasedStateMachine):
    def __init__(self, services):
        super().__init__()
        self.services, self.folder = services, tempfile.TemporaryDirectory()
        self.database = Database(Path(self.folder.name, "games.sqlite"))
        self.show = None

    @initialize(
        game=st.sampled_from(list(SHOWS)),
        players=st.integers(4, 8),
        seed=st.integers(0, 99),
        paper=st.booleans(),
    )
    def deal(self, game, players, seed, paper):
        sizes = (
            {"response": 20} if game == "spicey" else {"rule": 28, "exception": 47, "prove_it": 4}
        )
        self.chance = random.Random(seed)
        self.open(SavedGame(self.database, new_log(game, players, seed, sizes, paper=paper)))
        self.saved.catch_up()

    def open(self, saved):
        self.saved, self.log = saved, saved.log
        self.show = SHOWS[saved.log.setup.game](self.services, saved.log)
        self.show.moved.connect(saved.catch_up)
        self.show.start(paused=True)

    @rule(presses=st.integers(1, 30))
    def play(self, presses):
        for _ in range(presses):
            self.services.clock.advance(0.5)
            view = self.show.view()
            if view.step == "waiting" and not view.paused:
                return
            control = view.control("next") if view.paused else bot.choose(view, self.chance)
            if control:
                self.show.press(control.action)
            else:
                assert view.countdown or view.step == "reading"

    @rule(
        kind=st.sampled_from(["join", "leave", "leave", "rename", "score"]),
        name=names,
        other=names,
        points=st.integers(0, 4),
    )
    def amend(self, kind, name, other, points):
        with suppress(Refused):
            self.show.amend(Move(kind, name, name=other, points=points))

    @rule(steps=st.integers(-12, 6))
    def undo_or_redo(self, steps):
        states, made = self.log.states[:], len(self.log.moves)
        self.show.jump(max(0, made + steps))
        self.show.jump(made)
        assert self.log.states == states
        self.show.jump(max(0, made + steps))
        assert len([*self.show.history()]) == len(self.log.moves + self.log.undone)

    @rule()
    def restart(self):
        self.show.close()
        self.database.close()
        before = self.log
        self.open(SavedGame.load(self.database, self.saved.id))
        assert (self.log.states, self.log.undone) == (before.states, before.undone)

    @invariant()
    def it_can_be_shown_and_played_out(self):
        assert compose(self.show.view(), False, 0, True, 1920).sprites
        state = self.log.state
        if not state.options.paper:
            assert every_card(state) == every_card(self.log.states[0])
        assert ON_PAPER not in state.in_sight() or state.options.paper
        assert state.phase == "over" or state.legal_moves()
        if state.waiting and state.allows(Move("join", "Newcomer")):
            assert "Newcomer" in state.after(Move("join", "Newcomer")).playing

    def teardown(self):
        if self.show:
            self.show.close()
            while self.log.state.phase != "over":
                assert len(self.log.moves) < 5000
                moves = self.log.state.legal_moves()
                kind = self.chance.choice(sorted({move.kind for move in moves}))
                self.log.play(self.chance.choice([move for move in moves if move.kind == kind]))
            assert self.show.front_page().headline
        self.database.close()
        self.folder.cleanup()


def test_no_party_is_too_messy(services):
    run_state_machine_as_test(
        lambda: Party(services),
        settings=settings(max_examples=40, stateful_step_count=40, phases=[Phase.generate]),
    )
