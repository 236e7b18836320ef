from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

from gamehost.audio.sounds import Sound
from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction
from gamehost.controller.controller import offer, offer_aside, offer_next
from gamehost.controller.front_page import FrontPage
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import Caption, Player, View
from gamehost.decks.deck import Card
from tests.toy_game.rules import Apply, Decide, Phase


class JobsAction(StrEnum):
    REJECT = auto()


@dataclass(frozen=True, kw_only=True)
class JobsView(View):
    applicant: Player
    job: Card
    hand: tuple[Card, ...]  # empty when it is secret
    tool: Card | None
    scores: tuple[tuple[Player, int], ...]
    front_page: FrontPage | None


def _result(state):
    if state.winner:
        return tr("{name} gets the job", name=state.name(state.winner))
    return tr("Nobody is hired")


def front_page(log, player_of):
    ranked = sorted(log.state.scores().items(), key=lambda entry: -entry[1])
    return FrontPage(
        masthead=tr("Situations Vacant"),
        headline=_result(log.state),
        winner=log.state.winner and player_of(log.state.winner),
        report=tr("The post has been filled."),
        standings=tuple((player_of(player), points) for player, points in ranked),
    )


class JobsController(GameController):
    """Its steps are just the rules' phases."""

    def front_page(self):
        return front_page(self.log, self.player)

    def _scores(self):
        return tuple((self.player(p), points) for p, points in self.log.state.scores().items())

    def _enter_step_after_log(self):
        if self.log.state.over:
            self._end()
        else:
            self._enter(self.log.state.phase, Sound.CARD)

    def _make(self, move):
        self._play(move)
        self._enter_step_after_log()

    def _offers(self):
        state = self.log.state
        if self.step is Phase.APPLY:
            for place in range(len(state.hands[state.applicant])):
                label, move = (
                    self._card_label(state.applicant, place),
                    Apply(state.name(state.applicant), place),
                )
                yield offer(
                    CommonAction.CARD, label, str(place + 1), partial(self._make, move), index=place
                )
        else:
            yield offer_next(tr("Hired"), partial(self._make, Decide(hired=True)))
            reject = partial(self._make, Decide(hired=False))
            yield offer_aside(JobsAction.REJECT, tr("Not hired"), "N", reject)

    def _describe(self, move, after, name):
        return tr("{name}’s Tool", name=name) if isinstance(move, Apply) else tr("the decision")

    def _caption(self):
        state = self.log.state
        name = state.name(state.applicant)
        if state.over:
            return Caption(_result(state), tr("Play again?"))
        if self.step is Phase.APPLY:
            return Caption(tr("{name}, pick a Tool.", name=name), tr("Any will do."))
        return Caption(tr("{name}, how does it help?", name=name), tr("Then the room decides."))

    def _view(self, common):
        state, cards = self.log.state, self.log.cards.dealt
        secret = state.over or self._hides_hand(state.applicant)
        return JobsView(
            applicant=self.player(state.applicant),
            job=cards[state.job],
            hand=() if secret else self.hand_of(state.name(state.applicant)),
            tool=None if state.tool is None else cards[state.tool],
            scores=self._scores(),
            front_page=self.front_page() if state.over else None,
            **common,
        )
