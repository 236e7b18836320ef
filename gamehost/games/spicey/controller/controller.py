"""What can be pressed at each step of SPICEY."""

from collections.abc import Iterator
from functools import partial

from gamehost.controller.controller import Offer, offer, offer_next
from gamehost.engine.move import Move
from gamehost.games.spicey.controller.steps import Steps
from gamehost.games.spicey.controller.view import BUZZER_KEYS

THUMB_DOWN_KEYS = "QWERTYUI"  # each lies under its Judge's number, which is the thumb up


class SpiceyController(Steps):
    def _offers(self) -> Iterator[Offer]:
        state = self._state
        match self.step:
            case "briefing":
                yield offer_next("Begin the round", partial(self._make, Move("begin")))
                yield from self._briefing_offers()
            case "between":
                yield offer_next("Read the Incident", self._read_incident)
            case "reading":
                label = "Start the countdown" if self.unheard else "Skip to the countdown"
                yield offer_next(label, self._open_buzzers)
            case "countdown":
                yield from self._countdown_offers()
            case "claim":
                yield from self._claim_offers()
            case "answer":
                yield from self._answer_offers()
            case "calling":
                yield offer_next("Thumbs now", self._go_on)
            case "vote":
                yield from self._vote_offers()
            case "verdict" | "silence":
                yield self._after_outcome()
            case "round_over":
                label = "See the front page" if state.phase == "over" else "Next round"
                yield offer_next(label, self._go_on)
            case "over":
                yield from self._closing_offers()
        if self.step in ("reading", "countdown", "answer") and not self._incident.blank:
            again = self._repeat_incident if self.step == "answer" else self._read_incident
            yield offer("read_again", "Read again", "R", again)
        swappable = self.step in ("briefing", "between", "reading", "countdown")
        if swappable and state.allows(Move("swap")):
            yield offer("swap", "Swap it", "X", self._swap)

    def _own_offers(self) -> Iterator[Offer]:
        state = self._state
        for judge in self.secret.intersection(state.judges) if self.step == "briefing" else ():
            for index in range(len(state.criteria_cards)):
                move = Move("criteria", judge, number=index + 1)
                if state.criteria.get(judge) != move.number and state.allows(move):
                    yield offer(
                        "criteria", "", "", partial(self._take_criteria, move), judge, index
                    )
        for name in state.eligible if self.step == "countdown" else ():
            for place in range(0 if self._hides(name) else len(state.hands[name])):
                yield offer("claim", "", "", partial(self._buzz, name, place), name, place)

    def _briefing_offers(self) -> Iterator[Offer]:
        state, judges = self._state, self._state.judges
        for index in range(len(state.criteria_cards)):
            move = Move("criteria", self._chosen, number=index + 1)
            if state.allows(move):
                label, key = (
                    self._board.criteria(index + 1).text,
                    str(index + 1) if index < 9 else "",
                )
                yield offer("criteria", label, key, partial(self._take_criteria, move), index=index)
        for judge, key in zip(judges, THUMB_DOWN_KEYS, strict=False):
            if state.criteria_cards:
                choose = partial(self._offer_criteria, judge)
                yield offer("picker", f"{judge} picks", key, choose, player=judge)
        if len(judges) > 1:
            heir = judges[(judges.index(state.lead or "") + 1) % len(judges)]
            yield offer("lead", "Change Lead Judge", "L", partial(self._play, Move("lead", heir)))

    def _countdown_offers(self) -> Iterator[Offer]:
        state, nobody = self._state, self._nobody_buzzes
        if state.phase == "follow_up":
            yield offer_next("No Follow-Up", nobody)
        elif not self._countdown:  # while the clock runs, a stray Next must not cost a point
            yield offer_next("Nobody answers", nobody)
        for name, key in zip(state.starters, BUZZER_KEYS, strict=False):
            if name in state.eligible:
                yield offer("claim", name, key, partial(self._buzz, name), player=name)

    def _claim_offers(self) -> Iterator[Offer]:
        hand = self._state.hands[self._chosen or ""]
        yield offer_next(f"Play card {self._highlighted + 1}", self._pick)
        for place, card in enumerate(hand):
            label = self._label_of(card, place, self._chosen)
            yield offer("card", label, str(place + 1), partial(self._pick, place), index=place)
        for name, key, step in (("previous", "Left", -1), ("following", "Right", 1)):
            place = (self._highlighted + step) % len(hand)
            yield offer(name, f"{name.title()} card", key, partial(self._highlight, place))
        yield offer("cancel", "Wrong buzzer", "Backspace", self._cancel_claim)

    def _answer_offers(self) -> Iterator[Offer]:
        state = self._state
        yield offer_next("Call the vote", self._call_vote)
        if state.options.mercy:
            yield offer("mercy", "Mercy", "M", partial(self._make, Move("mercy")))
        for number, judge in enumerate(state.judges, 1):
            if state.allows(move := Move("talk_back", judge)):
                label, deed = f"{judge} talks back", partial(self._talk_back, move)
                yield offer("talk_back", label, str(number), deed, player=judge)

    def _talk_back(self, move: Move) -> None:
        self._play(move)
        self._enter("answer", "buzz")

    def _vote_offers(self) -> Iterator[Offer]:
        state = self._state
        for place, judge in enumerate(state.judges):
            up, down = (partial(self._vote, [judge], thumb) for thumb in (True, False))
            yield offer("vote_up", f"{judge}: up", str(place + 1), up, player=judge)
            yield offer("vote_down", f"{judge}: down", THUMB_DOWN_KEYS[place], down, player=judge)
        rest = [judge for judge in state.judges if judge not in state.votes]
        who = "The rest" if state.votes else "All"
        yield offer("vote_up", f"{who} up", "Up", partial(self._vote, rest, True))
        yield offer("vote_down", f"{who} down", "Down", partial(self._vote, rest, False))

    def _after_outcome(self) -> Offer:
        state = self._state
        if state.phase == "over" and state.winner in (None, self._round_winner()):
            return offer_next("See the front page", self._go_on)
        if state.outcome and state.outcome.ended_round:
            return offer_next("End the round", self._crown_round)
        label = "Open Follow-Ups" if state.phase == "follow_up" else "Next turn"
        return offer_next(label, self._go_on)
