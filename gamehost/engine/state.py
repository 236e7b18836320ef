"""A position in any game, and the moves that the host can make in all of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any, ClassVar, Protocol, Self, get_origin
from unicodedata import normalize

from gamehost.engine.chance import Pile
from gamehost.engine.move import Move, Refused

HAND_SIZE = 5
MOST_LETTERS = 20  # in a typed name
HOST_MOVES = ("join", "leave", "rename", "score", "end", "reveal")


class CardFace(Protocol):
    """All that the rules know of a card. A card's id is its place in the game's list."""

    @property
    def kind(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def code(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Options:
    paper: bool = False  # hands are real cards
    app_deals: bool = False  # with `paper`: Incidents or Rules still come from the app

    @property
    def all_on_paper(self) -> bool:
        return self.paper and not self.app_deals


def same_name(one: str, other: str) -> bool:
    return len({normalize("NFKC", name).strip().casefold() for name in (one, other)}) == 1


@dataclass(kw_only=True)
class State(ABC):
    """A position. It never changes once returned: `after` plays the move on a copy."""

    # The phases in which each kind of move may be made. `_play_KIND` plays it.
    move_phases: ClassVar[Mapping[str, tuple[str, ...]]]
    most_players: ClassVar[int]

    players: tuple[str, ...]  # everyone who has had a seat, so that seats keep their numbers
    gone: tuple[str, ...] = ()
    arriving: tuple[str, ...] = ()  # seated, but not yet in play
    options: Options
    faces: tuple[CardFace, ...] = field(repr=False)
    phase: str
    hands: dict[str, tuple[int, ...]]
    winner: str | None = None

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.gone)

    @property
    def playing(self) -> tuple[str, ...]:
        if not (away := self.gone + self.arriving):
            return self.players
        return tuple(name for name in self.players if name not in away)

    @property
    @abstractmethod
    def waiting(self) -> bool:
        """Whether too few remain to go on."""

    @abstractmethod
    def scores(self) -> dict[str, int]:
        """The points of those who have any to win."""

    @abstractmethod
    def score_range(self) -> range:
        """What a score may be corrected to. Winning and dropping out are left to play."""

    @abstractmethod
    def in_sight(self) -> set[int]:
        """The cards that somebody can see."""

    @abstractmethod
    def public(self) -> dict[str, Any]:
        """What anyone may know, with the keys that docs/formats.md lists."""

    def after(self, move: Move) -> Self:
        if move.kind not in self.move_phases and move.kind not in HOST_MOVES:
            known = ", ".join([*self.move_phases, *HOST_MOVES])
            raise Refused(f'This game has no move "{move.kind}". Its moves are: {known}.')
        if self.phase == "over":
            raise Refused("The game is over.")
        if move.kind not in HOST_MOVES:
            if self.waiting:
                raise Refused("Too few players remain: seat someone, or end the game.")
            if self.phase not in self.move_phases[move.kind]:
                raise Refused(f"Not now: {self._waiting_for()}.")
        after = self._copy()
        getattr(after, f"_play_{move.kind}")(move)
        return after

    def allows(self, move: Move) -> bool:
        try:
            self.after(move)
        except Refused:
            return False
        return True

    def legal_moves(self) -> list[Move]:
        """The moves of play. The host's own are not listed, unless ending is all that is left."""
        candidates = [Move("end")] if self.waiting else self._candidates()
        return [move for move in candidates if self.allows(move)]

    def renamed(self, names: Mapping[str, str]) -> Self:
        twin = self._copy()
        vars(twin).update(_people_renamed(vars(self), names))
        return twin

    # The host's moves

    def _play_join(self, move: Move) -> None:
        name = self._free_name(move.player, self.seated)
        if len(self.seated) >= self.most_players:
            raise Refused(f"The table is full: this game takes {self.most_players} players.")
        name = next((other for other in self.gone if same_name(other, name)), name)
        returning = name in self.gone
        self.players += () if returning else (name,)
        self.gone = tuple(other for other in self.gone if other != name)
        self.arriving += (name,)
        self._welcome(name, returning)

    def _play_leave(self, move: Move) -> None:
        name = self._seated_player(move)
        self.gone += (name,)
        self.arriving = tuple(other for other in self.arriving if other != name)
        self._see_off(name)

    def _play_rename(self, move: Move) -> None:
        old = self._seated_player(move)
        new = self._free_name(move.name, tuple(name for name in self.players if name != old))
        vars(self).update(_people_renamed(vars(self), {old: new}))

    def _play_score(self, move: Move) -> None:
        name, allowed = self._player(move), self.score_range()
        if name not in self.scores():
            raise Refused(f"{name} has no score in this round.")
        if move.points is None or move.points not in allowed:
            raise Refused(f"A score can be corrected to {allowed[0]} to {allowed[-1]} points.")
        self._set_score(name, move.points)

    def _play_end(self, move: Move) -> None:
        scores = self.scores()
        leaders = [name for name, points in scores.items() if points == max(scores.values())]
        self._end_early(leaders[0] if len(leaders) == 1 else None)
        self.phase = "over"

    def _play_reveal(self, move: Move) -> None:
        if not self.options.paper:
            raise Refused("Codes are for games played with printed cards.")
        cards = [card for card, face in enumerate(self.faces) if face.code == move.code]
        if not move.code or not cards:
            raise Refused(f"No card in this game's decks has the code {move.code or '(none)'}.")
        if not self._reveal(cards[0], self.faces[cards[0]].kind):
            raise Refused(f"{move.code} cannot be the card that was just played.")

    # What each game provides

    @abstractmethod
    def _candidates(self) -> Iterator[Move]: ...

    @abstractmethod
    def _waiting_for(self) -> str: ...

    @abstractmethod
    def _welcome(self, name: str, returning: bool) -> None: ...

    @abstractmethod
    def _see_off(self, name: str) -> None: ...

    @abstractmethod
    def _set_score(self, name: str, points: int) -> None: ...

    @abstractmethod
    def _end_early(self, leader: str | None) -> None: ...

    @abstractmethod
    def _reveal(self, card: int, kind: str) -> bool:
        """Puts the card in the place of the paper one of its kind, if one is in play."""

    # What games use

    def _copy(self) -> Self:
        # One level is enough: piles and dicts hold only immutable values.
        twin = object.__new__(type(self))
        twin.__dict__ = values = vars(self).copy()
        for name in _changeable(type(self)):
            values[name] = values[name].copy()
        return twin

    def _after_in_seats(self, name: str | None, among: tuple[str, ...]) -> tuple[str, ...]:
        """`among`, clockwise from the seat after `name`'s."""
        seat = self.players.index(name) + 1 if name else 0
        return tuple(n for n in self.players[seat:] + self.players[:seat] if n in among)

    def _free_name(self, name: str | None, taken: tuple[str, ...]) -> str:
        if not name or not name.strip():
            raise Refused("Every player needs a name.")
        if any(same_name(name, other) for other in taken):
            raise Refused(f"Someone else is called {name}: add an initial.")
        return name

    def _seated_player(self, move: Move) -> str:
        if move.player is None:
            raise Refused(f'Say who: "{move.kind}" needs a "player".')
        if move.player not in self.players:
            raise Refused(f"Nobody called {move.player} is playing.")
        if move.player in self.gone:
            raise Refused(f"{move.player} has left the game.")
        return move.player

    def _player(self, move: Move) -> str:
        name = self._seated_player(move)
        if name in self.arriving:
            raise Refused(f"{name} has only just arrived, and is not in play yet.")
        return name

    def _hand_places(self, player: str) -> list[int | None]:
        return [None] if self.options.paper else list(range(len(self.hands[player])))

    def _take_from_hand(self, player: str, place: int | None) -> int:
        hand, place = self.hands[player], 0 if self.options.paper else place
        if place is None or not 0 <= place < len(hand):
            raise Refused(f"{player} must play a card from their hand: 0 to {len(hand) - 1}.")
        self.hands[player] = hand[:place] + hand[place + 1 :]
        return hand[place]


@cache
def _changeable(state: type) -> list[str]:
    return [f.name for f in fields(state) if (get_origin(f.type) or f.type) in (dict, Pile)]


def _people_renamed(values: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """In a state, every string but the phase and the cards' is somebody's name."""

    def renamed(value: Any) -> Any:
        if isinstance(value, str):
            return names.get(value, value)
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        if isinstance(value, dict):
            return {renamed(key): renamed(entry) for key, entry in value.items()}
        if is_dataclass(value) and not isinstance(value, type | Pile):
            return type(value)(**_people_renamed(vars(value), names))
        return value

    return {key: renamed(value) for key, value in values.items() if key not in ("phase", "faces")}
