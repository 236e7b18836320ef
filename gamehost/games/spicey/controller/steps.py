"""How SPICEY goes from one step to the next."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import cast

from gamehost.audio.sounds import Sound, Track
from gamehost.base.text import Text, shortened, tr
from gamehost.controller.actions import Action
from gamehost.controller.controller import Callback, reading_of
from gamehost.controller.front_page import FrontPage
from gamehost.controller.game_controller import NAME_ON_A_BUTTON, GameController
from gamehost.controller.judged import Judged
from gamehost.controller.view import Caption, CommonStep, View, ViewFields
from gamehost.decks.deck import Card
from gamehost.engine.move import AddCard, HostMove, Move
from gamehost.engine.state import PlayerId, Players, State
from gamehost.games.spicey.cards import INCIDENT, RESPONSE
from gamehost.games.spicey.controller.captions import caption_for, changed_criteria, describe
from gamehost.games.spicey.controller.front_page import front_page
from gamehost.games.spicey.controller.race import TIE_SECONDS, Buzz, settle
from gamehost.games.spicey.controller.remarks import remark_for
from gamehost.games.spicey.controller.turns import judged, turns
from gamehost.games.spicey.controller.view import SpiceyAction, Step
from gamehost.games.spicey.controller.view_builder import ViewBuilder
from gamehost.games.spicey.rules import moves
from gamehost.games.spicey.rules.moves import Phase
from gamehost.games.spicey.rules.records import ROUNDS_FOR_THREE
from gamehost.games.spicey.rules.state import SpiceyState
from gamehost.listening.turn import Turn
from gamehost.registry.card_kind import CardKind

INCIDENT_SECONDS = 10
FOLLOW_UP_SECONDS = 5
CLAIM_SECONDS = 5
CALL_SECONDS = 3
ANSWER_SECONDS = 45
VERDICT_SECONDS = 8  # before the Follow-Ups' clock starts; the buzzers are live meanwhile
BEFORE_APPROVAL_SECONDS = 3.5
AFTER_CANCEL_SECONDS = 3  # the least time that a cancelled claim gives back


class Steps(GameController):
    """SPICEY's controller, without what can be pressed."""

    race_actions = (SpiceyAction.CLAIM, SpiceyAction.VOTE_UP, SpiceyAction.VOTE_DOWN)
    parallel_steps = (Step.BRIEFING,)
    speaking_steps = (Step.ANSWER,)
    crowded_steps = (CommonStep.READING, Step.COUNTDOWN, Step.OFFER, Step.CALLING, Step.VOTE)

    _chosen: PlayerId | None = None
    _highlighted = 0
    _left_at_claim: float | None = None
    _racers: tuple[Buzz, ...] = ()  # while a tie is still possible
    _count: tuple[Players, int] = ((), 0)  # whose thumbs were counted, while phones still vote
    _incident_counted_down: object = None

    @property
    def _state(self) -> SpiceyState:
        return cast(SpiceyState, self.log.state)

    @property
    def _incident(self) -> Card:
        return self.log.card(self._state.incident, "incident")

    @property
    def _seen(self) -> ViewBuilder:
        return ViewBuilder(self.log, self.step, self._chosen, self.player, self._count[0])

    def upcoming_card(self) -> Card | None:
        coming = self.step in (Step.BRIEFING, Step.BETWEEN) and not self._incident.blank
        return self._incident if coming else None

    def front_page(self) -> FrontPage:
        return self._quoting(front_page(self.log, self.player))

    def judged_turns(self) -> Sequence[Judged]:
        return [*judged(self.log, self.player)]

    def _turns(self) -> Sequence[Turn]:
        return [*turns(self.log, self._state)]

    def code_kind(self) -> CardKind | None:
        if self.step is CommonStep.READING and self._state.options.all_on_paper:
            return INCIDENT
        return RESPONSE if self.step is Step.ANSWER and self._state.options.paper else None

    def regrouping(self) -> tuple[str, Move] | None:
        state, move = self._state, moves.PlayAsThree()
        between = self.paused or self.step in (Step.BRIEFING, Step.BETWEEN, Step.ROUND_OVER)
        fits = between and len(state.seated) == ROUNDS_FOR_THREE and not state.as_three
        return (tr("Go on as three"), move) if fits and state.allows(move) else None

    def choice_of(self, name: str) -> Action | None:
        up = self._state.votes.get(self._state.id_of(name)) if self.step is Step.VOTE else None
        if up is None:
            return None
        return Action(SpiceyAction.VOTE_UP if up else SpiceyAction.VOTE_DOWN, name)

    def pause(self) -> None:
        if self._racers:
            self._end_race()
        super().pause()

    def _describe(self, move: Move, after: State, name: str) -> str:
        return describe(move, cast(SpiceyState, after), name)

    def _mover(self, move: Move, after: State) -> str:
        outcome = cast(SpiceyState, after).outcome
        if outcome and outcome.verdict and not isinstance(move, HostMove) and not move.quiet:
            return after.name(outcome.verdict.answer.speaker)
        return super()._mover(move, after)

    def _card_text_of(self, move: Move, before: State, after: State) -> str:
        before, after = cast(SpiceyState, before), cast(SpiceyState, after)
        if isinstance(move, moves.Volunteer):
            return self.log.card(after.answers[-1].response, "response", at=after).text
        if isinstance(move, moves.Timeout) and after.outcome:
            return self.log.card(before.incident, "incident", at=before).text
        return ""

    def _take_back(self) -> tuple[str, Callback] | None:
        if self._seen.counted:
            return tr("the count"), partial(self._enter, Step.VOTE)
        if self.step is not Step.CLAIM or not self._chosen:
            return None
        name = shortened(self._state.name(self._chosen), NAME_ON_A_BUTTON)
        if self._state.options.take_turns:
            return tr("{name}’s choice", name=name), self._cancel_claim
        return tr("{name}’s buzz", name=name), self._cancel_claim

    def _player_to_choose(self) -> PlayerId | None:
        return self._chosen if self.step is Step.CLAIM else None

    def _news_since(self, before: State) -> Text | str:
        return changed_criteria(cast(SpiceyState, before), self._seen)

    def _remark(self) -> Text | str:
        return remark_for(self._seen, self.emcee)

    def _music(self) -> Track | None:
        if self.step is Step.COUNTDOWN and self._countdown:
            return Track.COUNTDOWN
        if self.step is Step.ROUND_OVER and self._round_winner():
            return Track.WIN
        return super()._music()

    def _caption(self) -> Caption:
        return caption_for(self._seen, self.unheard)

    def _view(self, common: ViewFields) -> View:
        page = self.front_page() if self.finished else None
        return self._seen.view(self._highlighted, page, common)

    # Steps

    def _enter(
        self, step: StrEnum, sound: Sound | None = None, chosen: PlayerId | None = None
    ) -> None:
        super()._enter(step, sound)
        self._chosen, self._highlighted, self._racers, self._count = chosen, 0, (), ((), 0)

    def _enter_step_after_log(self) -> None:
        if self._interrupted_race():
            self._open_buzzers()
        elif self._state.outcome and not self._state.over:
            self._show_outcome()
        else:
            self._advance()

    def _follow_quiet_move(self) -> None:
        state = self._state
        self._racers = tuple(buzz for buzz in self._racers if buzz.spoke in state.eligible)
        if self.step is Step.CLAIM and self._chosen not in state.eligible:
            self._cancel_claim()
        elif self.step is Step.BRIEFING and self._chosen in state.away:
            self._offer_criteria()

    def _interrupted_race(self) -> bool:
        """Whether the room has heard this Incident, and was counting down when it was stopped."""
        log, state = self.log, self._state
        if state.phase not in (Phase.INCIDENT, Phase.FOLLOW_UP):
            return False
        if log.undone:
            undone = next((move for move in log.undone if not isinstance(move, AddCard)), None)
            return isinstance(undone, moves.Volunteer | moves.Timeout | moves.Pass)
        amended = isinstance(log.last_move, HostMove)
        same_turn = amended and cast(SpiceyState, log.before_last_move).turn == state.turn
        return bool(state.passed and not state.outcome) or (
            same_turn and self.step in (Step.COUNTDOWN, Step.OFFER, Step.CLAIM)
        )

    def _advance(self) -> None:
        match self._state.phase:
            case _ if self._state.waiting:  # whoever is needed next has stepped away
                self._enter(CommonStep.WAITING)
            case Phase.BRIEFING:
                self._offer_criteria()
                self._announce(delay=0.3)
            case Phase.INCIDENT if self._state.options.all_on_paper:
                self._read_incident()
            case Phase.INCIDENT:
                self._enter(Step.BETWEEN, Sound.CARD)
                self._add_remark("" if self.paused else self._remark(), 0.3)
                self.services.narrator.prepare(reading_of(self._incident))
            case Phase.FOLLOW_UP:
                self._open_buzzers()
            case Phase.ANSWER if self.step is Step.ANSWER and not self.log.undone:
                self._open_answer(Sound.CARD, self._time_left())  # after one of the host's moves
            case Phase.ANSWER:
                self._open_answer(Sound.CARD)
            case Phase.VOTE:
                self._enter(Step.VOTE, Sound.VOTE)
            case _:
                self._end()

    def _play_and_show(self, move: Move) -> None:
        self._play(move)
        if self._state.outcome:
            self._show_outcome()
        else:
            self._advance()

    def _offer_criteria(self, judge: PlayerId | None = None) -> None:
        state = self._state
        waiting = [other for other in state.judges if other not in state.criteria]
        # Those with phones need no turn at the laptop.
        waiting.sort(key=lambda other: self.player(other).reachable)
        picker = judge or next(iter(waiting), None) if state.criteria_cards else None
        self._enter(Step.BRIEFING, Sound.CARD, chosen=picker)

    def _take_criteria(self, move: Move) -> None:
        self._play(move)
        self._offer_criteria()

    def _read_incident(self) -> None:
        self._enter(CommonStep.READING)
        if self._incident.blank:
            self.unheard = True
        else:
            self._read(reading_of(self._incident), then=self._open_buzzers)

    def _swap(self) -> None:
        self._play(moves.Swap())
        if self.upcoming_card():
            self._enter(self.step, Sound.CARD, self._chosen)
            self.services.narrator.prepare(reading_of(self._incident))
        else:
            self._read_incident()

    @property
    def _incident_in_turn(self) -> object:
        return self._state.round, self._state.turn, self._state.incident

    def _open_buzzers(self, left: float | None = None) -> None:
        self._incident_counted_down = self._incident_in_turn
        if self._state.options.take_turns:
            self._enter(Step.OFFER, Sound.CARD)
            self._announce(delay=0.2)
            return
        self._enter(Step.COUNTDOWN, Sound.TICK)
        seconds = FOLLOW_UP_SECONDS if self._state.phase is Phase.FOLLOW_UP else INCIDENT_SECONDS
        self._count_down(self._stretched(seconds), self._nobody_buzzes, left)

    def _pass(self, move: moves.Pass) -> None:
        self._play(move)
        if self._state.passed:
            self._open_buzzers()
        else:
            self._enter_step_after_log()

    def _nobody_buzzes(self) -> None:
        if self._racers:
            self._end_race()
        else:
            self._play_and_show(moves.Timeout())

    def _buzz(self, spoke: PlayerId, card: int | None = None) -> None:
        buzz = Buzz(spoke, self.services.clock.now(), card)
        if self.step is Step.OFFER or not any(player.on_phone for player in self._players):
            self._claim(buzz)
        elif not self._racers:
            self._racers, self._lingering = (buzz,), None
            end = partial(self._run_automatically, self._end_race)
            self._alarms.append(self.services.clock.after(TIE_SECONDS, end))
        elif buzz.time - self._racers[0].time <= TIE_SECONDS:
            self._racers += (buzz,)

    def _end_race(self) -> None:
        if not self._racers:  # they have stepped away
            return
        winner, explanation = settle(self._racers, self.log)
        self._claim(winner)
        self.remark = explanation  # not spoken, as the winner is about to speak

    def _claim(self, buzz: Buzz) -> None:
        if self._state.options.paper or buzz.card is not None:
            self._play(moves.Volunteer(self._state.name(buzz.spoke), buzz.card))
            self._open_answer(Sound.BUZZ)
            return
        left = max(self._time_left(), AFTER_CANCEL_SECONDS) if self._countdown else None
        self._enter(Step.CLAIM, Sound.BUZZ, chosen=buzz.spoke)
        self._left_at_claim = left
        if not self._state.options.take_turns:
            self._count_down(self._stretched(CLAIM_SECONDS), self._pick)

    def _cancel_claim(self) -> None:
        self._open_buzzers(self._left_at_claim)

    def _highlight(self, place: int) -> None:
        self._highlighted = place

    def _pick(self, place: int | None = None) -> None:
        assert self._chosen
        card = self._highlighted if place is None else place
        self._play_and_show(moves.Volunteer(self._state.name(self._chosen), card))

    def _open_answer(self, sound: Sound, left: float | None = None) -> None:
        self._enter(Step.ANSWER, sound)
        if self._state.options.answer_clock and left != 0:
            self._time_speaker(self._stretched(ANSWER_SECONDS), self._call_time, left)

    def _repeat_incident(self) -> None:
        self.services.narrator.speak(reading_of(self._incident))

    def _call_vote(self) -> None:
        self._play(moves.CallVote())
        self._enter(Step.CALLING, Sound.URGENT)
        self._count_down(CALL_SECONDS, self._advance)

    def _count_thumbs(self, ups: int) -> None:
        self._count = self._seen.raising_hands, ups
        self._vote()

    def _vote(self, *votes: moves.Vote) -> None:
        """A count becomes a move only once every other Judge has voted."""
        made: list[Move] = [*votes]
        state, counted, ups = self._state, self._seen.counted, self._count[1]
        voting = {state.id_of(vote.player) for vote in votes}
        if counted and {*counted} == {*state.yet_to_vote} - voting:
            made.append(moves.CountThumbs(ups=ups))
        if made:
            self._play(*self._audience_vote(), *made)
        if self._state.outcome:
            self._show_outcome()
        else:
            self.services.narrator.effect(Sound.TICK)

    def _audience_vote(self) -> list[Move]:
        """As it stands: nobody waits for the audience. A tie is up."""
        if not self._state.options.audience_judge or not self.audience_votes:
            return []
        (_, ups), (_, downs) = self.audience_votes
        return [] if self._state.audience is (up := ups >= downs) else [moves.AudienceVote(up=up)]

    def _show_outcome(self) -> None:
        outcome = self._state.outcome
        assert outcome
        if outcome.verdict:
            self._enter(Step.VERDICT, Sound.SUCCESS if outcome.verdict.great else Sound.FAILURE)
            self._announce(delay=1.4)
            self._move_on_from_verdict()
        elif outcome.silence:
            self._enter(Step.SILENCE, Sound.TIME)
            self._announce(delay=0.8)
        else:
            self._show_round_result()

    def _move_on_from_verdict(self) -> None:
        """Only to what costs nobody anything, and never while people are finishing a drink."""
        seen = self._seen
        if self.step is Step.VERDICT and seen.at_a_limit:
            self._linger(BEFORE_APPROVAL_SECONDS, self._show_approval)
        elif seen.follow_up_is_next and not (seen.verdict and seen.verdict.finish):
            self._linger(VERDICT_SECONDS, self._start_follow_up_clock)

    def _start_follow_up_clock(self) -> None:
        if self._racers:
            self._end_race()
            return
        epoch = self.input_epoch
        self._open_buzzers()
        self.race_epoch = epoch  # a buzz that is on its way still counts

    def _show_approval(self) -> None:
        self._enter(Step.APPROVAL, Sound.SURPRISE)
        self._announce(delay=1.0)
        self._move_on_from_verdict()

    def _round_winner(self) -> PlayerId | None:
        return replace(self._seen, step=Step.ROUND_OVER).focus

    def _show_round_result(self) -> None:
        self._enter(Step.ROUND_OVER, Sound.FANFARE if self._round_winner() else Sound.FAILURE)
        self._announce(delay=1.6)
