"""Where a game of Exception! stands, and how its rounds open."""

from dataclasses import dataclass, field
from typing import ClassVar

from gamehost.engine.chance import ON_PAPER, Pile
from gamehost.engine.state import Options, PlayerId, Players, State
from gamehost.games.exception.rules.moves import Phase

HAND_SIZE = 5
TABLE_SIZE = 4
FEWEST_TO_GO_ON = 3


@dataclass(frozen=True, kw_only=True)
class ExceptionOptions(Options):
    """The variants."""

    target: int = 4
    draw_for_first: bool = False
    pitch_clock: bool = False

    def cards_needed(self, players: int) -> dict[str, int]:
        return {
            "rule": 0 if self.all_on_paper else players * (self.target - 1) + TABLE_SIZE,
            "exception": 0 if self.paper else 6 * players - 1,
        }


@dataclass(frozen=True)
class Pitch:
    """An Exception that was played, and by whom."""

    player: PlayerId
    card: int
    flipped: bool


@dataclass(kw_only=True)
class Position(State):
    """The state of Exception!, without its moves."""

    most_players: ClassVar[int] = 8

    # The game
    options: ExceptionOptions
    drawn: dict[PlayerId, int]  # the cards shown in the draw for first player; they went back
    rules: Pile  # its discards are the Prove it! cards that have had their round
    exceptions: Pile
    won: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    table: tuple[int, ...] = ()
    swapped: tuple[int, ...] = ()
    # The round
    round: int = 1
    active: PlayerId
    prove_it: bool = False
    picked: int | None = None  # a place on the table
    pitches: tuple[Pitch, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.won = dict.fromkeys(self.players, ())
        self.hands = {player: self.exceptions.deal(HAND_SIZE) for player in self.players}
        self.table = self._find_rules(TABLE_SIZE)

    @property
    def waiting(self) -> bool:
        return not self.over and len(self.playing) < FEWEST_TO_GO_ON

    @property
    def pitchers(self) -> Players:
        """Everyone but the active player, clockwise."""
        others = tuple(player for player in self.playing if player != self.active)
        return self._clockwise_from(self.active, others)

    @property
    def pitcher(self) -> PlayerId | None:
        done = [pitch.player for pitch in self.pitches]
        to_come = (player for player in self.pitchers if player not in done)
        return next(to_come, None) if self.phase is Phase.PITCH else None

    def scores(self) -> dict[PlayerId, int]:
        return {player: len(self.won[player]) for player in self.playing}

    def score_range(self) -> range:
        return range(self.options.target)

    def in_sight(self) -> set[int]:
        held = {card for hand in self.hands.values() for card in hand}
        return held.union(self.table, (pitch.card for pitch in self.pitches))

    def _public(self) -> dict[str, object]:
        return {
            "active": self.name(self.active),
            "pitcher": self.pitcher and self.name(self.pitcher),
            "table": [self.faces[rule].text for rule in self.table if rule != ON_PAPER],
            "prove_it": self.prove_it,
            "points": {self.name(player): len(self.won[player]) for player in self.playing},
            "cards": {self.name(player): len(self.hands[player]) for player in self.playing},
        }

    def _await_pitches(self) -> None:
        if self.picked is not None:
            self.phase = Phase.PITCH if len(self.pitches) < len(self.pitchers) else Phase.AWARD

    def _deal_in(self) -> None:
        """Brings newcomers into play."""
        for player in self.arriving:
            self.hands[player] = self.exceptions.deal(HAND_SIZE)
        self.arriving = ()

    def _open_round(self, empty_place: int) -> None:
        for player in self.pitchers:
            self.hands[player] += self.exceptions.deal(HAND_SIZE - len(self.hands[player]))
        self._deal_in()
        self.active = self.pitchers[0]
        self.round += 1
        self._restock_rules()
        self.prove_it = not self._is_rule(self.rules.cards[0])
        if self.prove_it:
            self.rules.discard(self.rules.draw())
        self._replace_rule(empty_place)
        self.phase = Phase.PICK

    def _replace_rule(self, place: int) -> None:
        self.table = self.table[:place] + self._find_rules(1) + self.table[place + 1 :]

    def _find_rules(self, count: int) -> tuple[int, ...]:
        """Prove it! cards are set aside and shuffled back once, so the search always ends."""
        found: list[int] = []
        aside: list[int] = []
        while len(found) < count:
            card = self.rules.draw()
            (found if self._is_rule(card) else aside).append(card)
        if aside:
            self.rules.shuffle_in(aside)
        return tuple(found)

    def _is_rule(self, card: int) -> bool:
        return card == ON_PAPER or self.faces[card].kind == "rule"

    def _pile_has_rule(self) -> bool:
        return any(map(self._is_rule, self.rules.cards))

    def _restock_rules(self) -> None:
        if not self._pile_has_rule():
            # Swaps used up the spare Rules, so the swapped ones have to come back.
            self.rules.shuffle_in(self.swapped)
            self.swapped = ()
