"""A game is its set-up plus its moves."""

from collections.abc import Iterator
from dataclasses import replace

from gamehost.decks.deck import Card
from gamehost.decks.game_cards import GameCards
from gamehost.engine.chance import ON_PAPER
from gamehost.engine.move import Move
from gamehost.engine.setup import Setup
from gamehost.engine.state import State


class GameLog:
    def __init__(self, setup: Setup, stock: GameCards) -> None:
        self.setup = setup
        self.cards = stock
        self.moves: list[Move] = []
        self.undone: list[Move] = []  # the next to be redone comes first
        self.states: list[State] = [setup.start(stock.dealt)]  # states[n] precedes moves[n]

    @property
    def state(self) -> State:
        return self.states[-1]

    def card(self, card: int, kind: str) -> Card:
        """A card that is only on paper comes back blank."""
        return Card(kind) if card == ON_PAPER else self.cards.dealt[card]

    def play(self, move: Move) -> None:
        """Raises Refused, and then has changed nothing."""
        self.states.append(self.state.after(move))
        self.moves.append(move)
        self.undone = self.undone[1:] if self.undone[:1] == [move] else []

    def jump(self, count: int) -> None:
        """Undoes or redoes, until `count` moves stand."""
        self.undone = self.moves[count:] + self.undone
        del self.moves[count:], self.states[count + 1 :]
        for move in self.undone[: count - len(self.moves)]:
            self.play(move)

    def story(self) -> Iterator[tuple[State, Move, State]]:
        """Each move between its two states, with everyone under the name that they have now."""
        for before, move, after in zip(self.states, self.moves, self.states[1:], strict=False):
            seats = zip(before.players, self.state.players, strict=False)
            if names := {old: new for old, new in seats if old != new}:
                move = replace(move, player=names.get(move.player or "", move.player))
                before, after = before.renamed(names), after.renamed(names)
            yield before, move, after
