"""The moves of SPICEY."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from gamehost.engine.move import Move, Refused
from gamehost.games.spicey.rules.position import Position
from gamehost.games.spicey.rules.records import FINAL, Answer


@dataclass(kw_only=True)
class SpiceyState(Position):
    move_phases: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "lead": ("briefing",),
        "criteria": ("briefing",),
        "begin": ("briefing",),
        "swap": ("briefing", "incident"),
        "volunteer": ("incident", "follow_up"),
        "timeout": ("incident", "follow_up"),
        "talk_back": ("answer",),
        "call_vote": ("answer",),
        "mercy": ("answer",),
        "vote": ("vote",),
    }

    def _candidates(self) -> Iterator[Move]:
        yield from (Move(kind) for kind in ("begin", "swap", "timeout", "call_vote", "mercy"))
        for name in self.spokes:
            yield from (Move("volunteer", name, card=i) for i in self._hand_places(name))
        for name in self.judges:
            yield from (Move(kind, name) for kind in ("lead", "talk_back"))
            yield from (Move("vote", name, up=up) for up in (True, False))
            yield from (Move("criteria", name, number=number) for number in self._numbers())

    def _waiting_for(self) -> str:
        if self.phase == "answer":
            return f"{self.answers[-1].speaker} is answering, and the vote has not been called"
        return {
            "briefing": "the round has not begun",
            "incident": "the Incident is waiting for a volunteer",
            "follow_up": "the room is waiting for a Follow-Up",
            "vote": "the Judges are voting",
        }[self.phase]

    # The Briefing

    def _play_lead(self, move: Move) -> None:
        self.lead = self._judge(move, "lead the Judges")

    def _play_criteria(self, move: Move) -> None:
        if not self.criteria_cards:
            raise Refused("This game is played without Criteria.")
        judge = self._judge(move, "take Criteria")
        if move.number is None or move.number not in self._numbers():
            raise Refused(f"The Criteria are numbered 1 to {len(self.criteria_cards)}.")
        holders = {number: name for name, number in self.criteria.items() if name != judge}
        if move.number in holders and len(holders) < len(self.criteria_cards):
            raise Refused(
                f"{holders[move.number]} has Criteria #{move.number}, "
                "and a card is shared only when every card is held."
            )
        self.criteria[judge] = move.number

    def _play_begin(self, move: Move) -> None:
        self._fill_criteria()
        self.phase = "incident"

    # A turn

    def _play_swap(self, move: Move) -> None:
        if self.options.all_on_paper:
            raise Refused("The Incidents are on the table: draw another.")
        if not self.incidents:
            raise Refused("There is no other Incident to swap it for.")
        self.swapped += (self.incident,)
        self.incident = self.incidents.draw()

    def _play_volunteer(self, move: Move) -> None:
        name = self._player(move)
        if name in self.judges:
            raise Refused(f"{name} is a Judge this round, and only Spokes answer.")
        if name not in self.spokes:
            raise Refused(f"{name} has dropped out of this round.")
        if name in self.benched:
            raise Refused(f"{name} is benched for this turn.")
        if name not in self.eligible:
            raise Refused(f"{name} has already answered this Incident.")
        response = self._take_from_hand(name, move.card)
        self.responses.discard(response)
        self.answers += (Answer(name, response),)
        self.talked_back, self.votes = (), {}
        self.phase = "answer"

    def _play_timeout(self, move: Move) -> None:
        if self.phase == "follow_up":
            self._open_turn()
            return
        for name in self.spokes:
            self.points[name] -= 1
        self._settle(silence=True)

    def _play_talk_back(self, move: Move) -> None:
        if not self.options.chatty:
            raise Refused("Judges talk back only in the Chatty Judges variant.")
        judge = self._judge(move, "talk back")
        if self.talked_back.count(judge) >= self.options.talk_backs:
            raise Refused(f"{judge} has already had their say on this Answer.")
        self.talked_back += (judge,)

    def _play_call_vote(self, move: Move) -> None:
        self.phase = "vote"

    def _play_mercy(self, move: Move) -> None:
        if not self.options.mercy:
            raise Refused("This game is played without Mercy.")
        speaker = self.answers[-1].speaker
        if move.player not in (None, speaker):
            raise Refused(f"Only the speaker, {speaker}, can take Mercy.")
        self._give_verdict(great=False)

    def _play_vote(self, move: Move) -> None:
        judge = self._judge(move, "vote")
        if move.up is None:
            raise Refused("No abstaining: a vote is up or down.")
        self.votes[judge] = move.up
        self._count_votes()

    def _judge(self, move: Move, deed: str) -> str:
        name = self._player(move)
        if name not in self.judges:
            raise Refused(f"{name} is not a Judge this round, and cannot {deed}.")
        return name

    # The host's moves

    def _welcome(self, name: str, returning: bool) -> None:
        if self.round < len(self.groups) and not returning:
            self.groups = self.groups[0], (*self.groups[1], name)
        self._reseat_judges()

    def _see_off(self, name: str) -> None:
        if name not in self.spokes:
            self._reseat_judges()
            return
        self._drop([name])
        if len(self.spokes) <= 1:
            self._settle()
            return
        speaking = self.phase in ("answer", "vote") and self.answers[-1].speaker == name
        if speaking:  # the Answer goes with them
            self.answers, self.votes = self.answers[:-1], {}
        if speaking or self.phase in ("incident", "follow_up"):
            (self._offer_follow_up if self.answers else self._await_volunteer)()

    def _reseat_judges(self) -> None:
        if self.phase == "briefing" or not self.judges:
            self.arriving = ()
        judges = self.judges
        self.lead = self.lead if self.lead in judges else self._judge_after(self.lead)
        self.reader = self.reader if self.reader in judges else self._judge_after(self.reader)
        self.criteria = {name: self.criteria[name] for name in judges if name in self.criteria}
        if self.phase == "briefing":
            self.reader = self._judge_after(None)
        else:
            self._fill_criteria()
        if self.phase == "vote":
            self.votes = {name: self.votes[name] for name in judges if name in self.votes}
            self._count_votes()

    def _set_score(self, name: str, points: int) -> None:
        self.points[name] = points

    def _end_early(self, leader: str | None) -> None:
        # Before the final, a round won counts for more than a lead in an unfinished one.
        self.winner = leader if self.round == FINAL else self._earlier_winner() or leader

    def _reveal(self, card: int, kind: str) -> bool:
        if kind == "response" and self.phase in ("answer", "vote"):
            self.answers = (*self.answers[:-1], replace(self.answers[-1], response=card))
        elif kind == "incident" and self.options.all_on_paper and self.phase != "briefing":
            self.incident = card
        else:
            return False
        return True
