from dataclasses import dataclass, field
from enum import StrEnum, auto

from gamehost.engine.chance import Pile, seeds
from gamehost.engine.json_values import read_common, read_options
from gamehost.engine.move import Move
from gamehost.engine.reason import Reason, Refused
from gamehost.engine.setup import Setup, ids_of
from gamehost.engine.state import CommonPhase, Options, State

HAND_SIZE, TARGET = 2, 2


class Phase(StrEnum):
    APPLY = auto()
    DECIDE = auto()


@dataclass(frozen=True)
class Apply(Move):
    kind, phases = "apply", (Phase.APPLY,)
    tool: int | None = None


@dataclass(frozen=True)
class Decide(Move):
    kind, phases = "decide", (Phase.DECIDE,)
    hired: bool | None = None


@dataclass(kw_only=True)
class JobsState(State):
    most_players = 6

    jobs: Pile
    tools: Pile
    job: int
    tool: int | None = None
    applicant: int = 1
    hired: dict[int, list[int]] = field(default_factory=dict)  # each player's Jobs, in lists
    agency: str = "Ann"  # a word that is nobody's name, though it may look like one

    def __post_init__(self):
        super().__post_init__()
        for player in self.players:
            self._on_join(player, returning=False)

    @property
    def waiting(self):
        return not self.over and len(self.seated) < 2

    def scores(self):
        return {player: len(self.hired[player]) for player in self.seated}

    def score_range(self):
        return range(TARGET)

    def in_sight(self):
        return {self.job, *(card for hand in self.hands.values() for card in hand)}

    def _public(self):
        points = {self.name(player): score for player, score in self.scores().items()}
        return {"applicant": self.name(self.applicant), "points": points, "agency": self.agency}

    def _play(self, move):
        match move:
            case Apply() if self._player(move) != self.applicant:
                raise Refused("It is {name}’s turn.", name=self.name(self.applicant))
            case Apply():
                self.tool = self._take_from_hand(self.applicant, move.tool)
                self.tools.discard(self.tool)
                self.hands[self.applicant] += self.tools.deal(1)
                self.phase = Phase.DECIDE
            case Decide(hired=None):
                raise Refused("Say whether they are hired.")
            case Decide():
                self.hired[self.applicant] += [self.job] * move.hired
                self._next_turn()

    def _next_turn(self):
        if len(self.hired[self.applicant]) >= TARGET:
            self.winner, self.phase = self.applicant, CommonPhase.OVER
            return
        self.jobs.discard(self.job)
        self.job, self.tool, self.phase = self.jobs.draw(), None, Phase.APPLY
        self.applicant = next(
            iter(self._clockwise_from(self.applicant, self.seated)), self.applicant
        )

    def _candidates(self):
        yield from (Apply(self.name(self.applicant), place) for place in range(HAND_SIZE))
        yield from (Decide(hired=hired) for hired in (True, False))

    def _not_now(self):
        return Reason("Not now: it is {name}’s turn.", name=self.name(self.applicant))

    def _on_join(self, player, returning):
        self.arriving, self.hands[player] = (), self.tools.deal(HAND_SIZE)
        self.hired.setdefault(player, [])
        if self.applicant in self.gone:
            self._next_turn()

    def _on_leave(self, player):
        self.tools.discard(*self.hands.pop(player))
        if player == self.applicant:
            self._next_turn()

    def _set_score(self, player, points):
        self.hired[player] = [self.job] * points


@dataclass(frozen=True, kw_only=True)
class JobsSetup(Setup):
    game, title, moves = "jobs", "Odd Jobs", (Apply, Decide)
    player_counts = range(3, JobsState.most_players + 1)

    options: Options = field(default_factory=Options)

    @classmethod
    def from_json(cls, line):
        return cls(**read_common(line), options=read_options(line, Options))

    def _problems(self, cards):
        if self.options.paper:
            yield Reason("This game is played on screen.")
        if not cards["job"] or cards["tool"] < HAND_SIZE * JobsState.most_players:
            yield Reason("These decks have too few cards: add a deck.")

    def _deal(self, cards):
        jobs, tools = (
            self._pile(ids_of(cards, kind), seed, on_paper=False)
            for kind, seed in zip(("job", "tool"), seeds(self.seed, 2), strict=True)
        )
        return JobsState(
            names=self.players,
            options=self.options,
            faces=tuple(cards),
            phase=Phase.APPLY,
            job=jobs.draw(),
            jobs=jobs,
            tools=tools,
        )
