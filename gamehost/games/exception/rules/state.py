"""The moves of Exception!."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from gamehost.engine.move import Move, Refused
from gamehost.games.exception.rules.position import TABLE_SIZE, Pitch, Position


@dataclass(kw_only=True)
class ExceptionState(Position):
    move_phases: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "pick": ("pick",),
        "prove_it": ("pick",),
        "swap": ("pick", "pitch"),
        "pitch": ("pitch",),
        "flip": ("pitch",),
        "award": ("award",),
    }

    def _candidates(self) -> Iterator[Move]:
        yield Move("prove_it")
        for place in [None] if self.options.all_on_paper else range(TABLE_SIZE):
            yield from (Move(kind, rule=place) for kind in ("pick", "swap"))
        for name in self.playing:
            yield from (Move("pitch", name, card=place) for place in self._hand_places(name))
            yield from (Move(kind, name) for kind in ("flip", "award"))

    def _waiting_for(self) -> str:
        return {
            "pick": f"{self.active} has yet to pick a Rule",
            "pitch": f"it is {self.pitcher}'s turn to pitch",
            "award": f"{self.active} has yet to name the best pitch",
        }[self.phase]

    def _play_pick(self, move: Move) -> None:
        if move.player not in (None, self.active):
            raise Refused(f"It is {self.active}'s turn to pick the Rule.")
        self.picked = self._place(move)
        self.phase = "pitch"

    def _play_prove_it(self, move: Move) -> None:
        if not self.options.all_on_paper:
            raise Refused("Gamehost turns up the Rules in this game, and says when to Prove it!.")
        if self.round == 1:
            raise Refused("Round 1 is never a Prove it! round: shuffle the card back.")
        if self.prove_it:
            raise Refused("This is a Prove it! round already: shuffle the card back.")
        self.prove_it = True

    def _play_swap(self, move: Move) -> None:
        if self.options.all_on_paper:
            raise Refused("The Rules are on the table: turn up another.")
        place = self._place(move)
        if self.pitches or self.picked not in (None, place):
            raise Refused("Once a Rule is picked only that one can be swapped, before any pitch.")
        if not self._pile_has_rule():
            raise Refused("There is no other Rule to swap it for.")
        self.swapped += (self.table[place],)
        self._replace_rule(place)
        self.picked, self.phase = None, "pick"

    def _play_pitch(self, move: Move) -> None:
        name = self._whose_pitch(move)
        self._add_pitch(Pitch(name, self._take_from_hand(name, move.card), flipped=False))

    def _play_flip(self, move: Move) -> None:
        self._add_pitch(Pitch(self._whose_pitch(move), self.exceptions.draw(), flipped=True))

    def _play_award(self, move: Move) -> None:
        name, place = self._player(move), self.picked
        if name == self.active:
            raise Refused(f"{name} is the active player, and must name someone who pitched.")
        assert place is not None
        self.won[name] += (self.table[place],)
        self.exceptions.discard(*(pitch.card for pitch in self.pitches))
        self.picked, self.pitches = None, ()
        if len(self.won[name]) >= self.options.target:
            self.table = self.table[:place] + self.table[place + 1 :]
            self.winner, self.phase = name, "over"
        else:
            self._open_round(place)

    def _place(self, move: Move) -> int:
        if self.options.all_on_paper:
            return 0
        if move.rule is None or not 0 <= move.rule < TABLE_SIZE:
            raise Refused(f"Choose a Rule on the table: 0 to {TABLE_SIZE - 1}.")
        return move.rule

    def _whose_pitch(self, move: Move) -> str:
        name = self._player(move)
        if name != self.pitcher:
            raise Refused(f"It is {self.pitcher}'s turn to pitch, not {name}'s.")
        return name

    def _add_pitch(self, pitch: Pitch) -> None:
        self.pitches += (pitch,)
        self._await_pitches()

    # The host's moves

    def _welcome(self, name: str, returning: bool) -> None:
        stock = Counter(face.kind for face in self.faces)
        stock["rule"] -= sum(len(self.won[other]) for other in self.gone)
        for kind, needed in self.options.cards_needed(len(self.seated)).items():
            if needed and stock[kind] < needed:
                raise Refused(f"These decks have too few {kind.title()}s for another player.")
        self.won.setdefault(name, ())
        self._reseat()

    def _see_off(self, name: str) -> None:
        self.exceptions.discard(*self.hands.pop(name, ()))
        for pitch in self.pitches:
            if pitch.player == name or (name == self.active and pitch.flipped):
                self.exceptions.discard(pitch.card)
            elif name == self.active:
                self.hands[pitch.player] += (pitch.card,)
        self.pitches = tuple(p for p in self.pitches if name not in (p.player, self.active))
        if name == self.active:
            self.picked, self.phase = None, "pick"
            if self.options.all_on_paper:  # its code may have been typed
                self._replace_rule(0)
        self._reseat()

    def _reseat(self) -> None:
        if self.waiting:
            self._deal_in()
        if self.active not in self.playing:
            self.active = next(iter(self.pitchers), self.active)
        self._await_pitches()

    def _set_score(self, name: str, points: int) -> None:
        if taken_back := self.won[name][points:]:
            self.rules.shuffle_in(taken_back)
        self.won[name] = self.won[name][:points]
        while len(self.won[name]) < points:
            self._restock_rules()
            self.won[name] += self._find_rules(1)

    def _end_early(self, leader: str | None) -> None:
        self.winner = leader

    def _reveal(self, card: int, kind: str) -> bool:
        if kind == "exception" and self.pitches:
            self.pitches = (*self.pitches[:-1], replace(self.pitches[-1], card=card))
        elif kind == "rule" and self.options.all_on_paper and self.picked is not None:
            self.table = (card, *self.table[1:])
        else:
            return False
        return True
