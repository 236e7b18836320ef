"""A game is its set-up plus its moves."""

from collections.abc import Iterator, Sequence

from gamehost.engine.move import Move
from gamehost.engine.setup import Setup
from gamehost.engine.state import CardFace, State


class MoveLog:
    """The moves of one game and the state after each, with undo and redo."""

    def __init__(self, setup: Setup, faces: Sequence[CardFace]) -> None:
        self.setup = setup
        self.moves: list[Move] = []
        self.undone: list[Move] = []  # the next to be redone comes first
        self.states: list[State] = [setup.start(faces)]  # states[n] precedes moves[n]

    @property
    def state(self) -> State:
        return self.states[-1]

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

    def transitions(self) -> Iterator[tuple[State, Move, State]]:
        """Each move, between the state before it and the state after."""
        return zip(self.states, self.moves, self.states[1:], strict=False)
