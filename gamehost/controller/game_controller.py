"""A show that plays a game: its presses become moves in the log, and can be undone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial, reduce
from itertools import pairwise

from PySide6.QtCore import Signal

from gamehost.controller.controller import Controller, Offer, Services, offer, offer_next
from gamehost.controller.front_page import FrontPage
from gamehost.controller.view import Caption, Player, View, Whose, dressed, whose
from gamehost.decks.codes import cards_coded
from gamehost.decks.deck import Card
from gamehost.engine.move import Move, Refused
from gamehost.engine.state import HOST_MOVES, State
from gamehost.registry.game import KINDS, game_after
from gamehost.storage.game_log import GameLog

_HOST_MOVE_NAMES = {
    "join": "{} arrival",
    "leave": "{} leaving",
    "rename": "{} new name",
    "score": "{} new score",
    "end": "the early end",
    "reveal": "the card’s code",
}


@dataclass(frozen=True, kw_only=True)
class WaitingView(View):
    players: tuple[Player, ...]


class GameController(Controller):
    moved = Signal()  # the log has changed, and the room has yet to see it

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services)
        self.log = log
        self.game = log.setup.game
        self._runs: list[range] = []  # moves that one press made, and that one press undoes
        self.secret: frozenset[str] = frozenset()  # those whose hands the room may not see

    # What each game provides

    def front_page(self) -> FrontPage:
        raise NotImplementedError

    def wanted_code(self) -> str | None:
        """The kind of printed card whose code can be typed now."""
        raise NotImplementedError

    def _land(self) -> None:
        """Enters the step that follows the log's last move."""
        raise NotImplementedError

    def _name_of(self, move: Move, after: State, whose: Whose) -> str:
        """What the move is called, as in "Undo Bo's SAD"."""
        raise NotImplementedError

    def _context_of(self, move: Move, before: State, after: State) -> str:
        """Words of a card that the room has seen, by which the move will be remembered."""
        raise NotImplementedError

    # What the window uses

    def start(self, paused: bool = False) -> None:
        self.input_epoch += 1
        self.paused = paused and self.log.state.phase != "over"
        if self.log.state.waiting:
            self.paused = False  # nothing runs by itself here
            self._enter("waiting")
        else:
            self._land()
        self.changed.emit()

    def jump(self, count: int) -> None:
        """Goes to where `count` moves have been made, and waits there."""
        self.log.jump(count)
        self.moved.emit()
        self.start(paused=True)

    def amend(self, move: Move) -> None:
        """Makes one of the host's own moves. Raises Refused."""
        self._play(move)
        self.start(paused=move.kind != "reveal")

    def reveal(self, typed: str) -> None:
        """Shows the printed card with this code. Raises Refused."""
        kind = self.wanted_code() or ""
        cards = cards_coded(typed, (card for card in self.log.cards.cards if card.kind == kind))
        codes = sorted({card.code for card in cards})
        if not codes:
            raise Refused(f"No {KINDS[kind].name} in this game’s decks has that code.")
        if len(codes) > 1:
            raise Refused(f"Which one: {' or '.join(codes)}?")
        self.amend(Move("reveal", code=codes[0]))

    def history(self) -> Iterator[tuple[str, str]]:
        """The name and context of every move, the undone ones last."""
        states = list(self.log.states)
        for move in self.log.undone:
            states.append(states[-1].after(move))
        moves = self.log.moves + self.log.undone
        for move, (before, after) in zip(moves, pairwise(states), strict=True):
            name = self._called(move, after, "{}’s".format)  # there is room here for a whole name
            yield name, self._context_of(move, before, after)

    def view(self) -> View:
        if self.step != "waiting":
            return super().view()
        return WaitingView(
            game=self.game,
            step=self.step,
            cue=Caption("Too few players remain.", "Seat someone, or end on the present scores."),
            controls=tuple(control for control, _ in self._all_offers()),
            paused=self.paused,
            players=self.seated(),
            crowd=self.crowd,
        )

    def seated(self) -> tuple[Player, ...]:
        state = self.log.state
        players = tuple(Player(name, state.players.index(name)) for name in state.seated)
        return dressed(players, self.crowd)

    def hand_of(self, name: str) -> tuple[Card, ...]:
        """For that player's eyes only. Printed cards are in nobody's hand here."""
        hand = () if self.log.setup.options.paper else self.log.state.hands.get(name, ())
        return tuple(self.log.cards.dealt[card] for card in hand)

    # What games use

    def _play(self, move: Move) -> None:
        self.log.play(move)
        self._runs = [run for run in self._runs if run.stop < len(self.log.moves)]
        self.moved.emit()

    def _play_together(self, moves: list[Move]) -> None:
        first = len(self.log.moves)
        for move in moves:
            self._play(move)
        self._runs.append(range(first, len(self.log.moves)))

    def _hides(self, name: str | None) -> bool:
        return self.log.setup.options.paper or name in self.secret

    def _label_of(self, card: int, place: int, owner: str | None) -> str:
        return f"Card {place + 1}" if self._hides(owner) else self.log.cards.dealt[card].text

    def _end(self) -> None:
        self._enter("over", "fanfare" if self.log.state.winner else "time")
        self._announce(delay=1.6)

    def _closing_offers(self) -> Iterator[Offer]:
        yield offer_next("Rematch", lambda: self.requested.emit("rematch"))
        yield self._request("other_game", f"Play {game_after(self.game).title}", "O")
        yield self._request("save_picture", "Save picture", "S")

    # The machinery

    def _called(self, move: Move, after: State, whose: Whose = whose) -> str:
        if move.kind in HOST_MOVES:
            return _HOST_MOVE_NAMES[move.kind].format(whose(move.player))
        return self._name_of(move, after, whose)

    def _all_offers(self) -> Iterator[Offer]:
        log, made = self.log, len(self.log.moves)
        if self.step == "waiting" and not self.paused:
            yield offer_next("Seat someone", lambda: self.requested.emit("people"))
            yield offer("end", "End on these scores", "E", partial(self.amend, Move("end")))
            yield self._request("menu", "Menu", "Esc")
        else:
            yield from super()._all_offers()
            if self.wanted_code() and not self.paused:
                yield self._request("code", "Type its code", "C")
        if made:
            label = f"Undo {self._called(log.moves[-1], log.state)}"
            back = next((run.start for run in self._runs if run.stop == made), made - 1)
            yield offer("undo", label, "Ctrl+Z", partial(self.jump, back))
        if log.undone and (self.paused or self.step == "waiting"):
            steps = next((len(run) for run in self._runs if run.start == made), 1)
            moves = log.undone[:steps]
            label = f"Redo {self._called(moves[-1], reduce(State.after, moves, log.state))}"
            yield offer("redo", label, "Ctrl+Y", partial(self.jump, made + steps))
