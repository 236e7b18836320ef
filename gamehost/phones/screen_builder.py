"""Builds each phone's screen for one moment of a game."""

from dataclasses import replace
from functools import cached_property
from typing import cast

from gamehost.base.text import tr
from gamehost.controller.actions import NEXT
from gamehost.controller.controller import Controller
from gamehost.controller.front_page import FrontPage
from gamehost.controller.game_controller import GameController
from gamehost.controller.practice import PracticeView
from gamehost.controller.view import CommonStep, View
from gamehost.phones.practice import PRACTICE_PHONE
from gamehost.phones.screen import (
    Button,
    GamePhone,
    Look,
    Mood,
    OwnView,
    Screen,
    Standing,
    game_phone,
    poll_vote,
)


class ScreenBuilder:
    """Makes screens from the room's view and one player's hand, and from nothing else."""

    def __init__(self, game: GameController, shown: Controller) -> None:
        """`shown` is the game, or the practice turn that comes before it."""
        self.view = view = shown.view()
        self._controller, self._shown, self._offered = game, shown, shown.actions()
        practising = isinstance(view, PracticeView)
        self._game = cast(GamePhone[View], PRACTICE_PHONE) if practising else game_phone(game.game)
        self.poll = None if view.step is CommonStep.WAITING else self._game.poll(view)
        self._paused = Screen(tr("Paused"), tr("The host will resume the game."), "☕")
        # The audience shares these, by how they voted, so that each is encoded only once.
        self._for_audience: dict[int | None, Screen] = {None: self._watching()}

    def player(self, name: str) -> Screen:
        view, own = self.view, OwnView(name, self._controller.hand_of(name), self._offered)
        if view.step is CommonStep.WAITING:
            return self._watching()
        standing = self._game.standing(view, name)
        if view.paused:
            screen = replace(self._paused, folded_hand=own.hand)
        elif view.step is CommonStep.OVER:
            screen, standing = self._ending(name), Standing()
        else:
            screen = self._game.screen(view, own).with_choice(self._shown.choice_of(name))
        following = None if view.paused or NEXT in screen.actions else view.control(NEXT.name)
        if following and name == self._leader():
            look = Look.MINOR if self._shown.runs_by_itself else Look.MAIN
            button = Button(following.label, NEXT, look)
            screen = replace(screen, buttons=(*screen.buttons, button))
        remark = "" if view.paused else screen.remark or view.caption.remark
        return replace(screen, standing=standing, remark=remark)

    def audience(self, vote: int | None) -> Screen:
        screen = self._for_audience[None]
        if vote is None or not screen.actions:
            return screen
        if vote not in self._for_audience:
            prompt = tr("Your vote is in. You can still change it.")
            self._for_audience[vote] = replace(screen.with_choice(poll_vote(vote)), prompt=prompt)
        return self._for_audience[vote]

    def same_for_the_audience(self, other: "ScreenBuilder | None") -> bool:
        """True of most moves, which need then be told only to the players."""
        return other is not None and self._as_watched() == other._as_watched()

    def _as_watched(self) -> object:
        return self._for_audience[None], self.poll, self.view.theme

    def _watching(self) -> Screen:
        view = self.view
        if view.paused:
            return self._paused
        if view.step is CommonStep.WAITING:
            return Screen(view.caption.headline, tr("The host will seat someone."), "🪑")
        if self.poll and self.poll.ballot:
            return self.poll.ballot
        screen = self._ending(None) if view.step is CommonStep.OVER else self._game.watching(view)
        return replace(screen, remark=screen.remark or view.caption.remark)

    def _ending(self, name: str | None) -> Screen:
        state = self._controller.log.state
        if state.winner and name == state.name(state.winner):
            return Screen(
                tr("You win the game!"), tr("You are on the front page."), "👑", Mood.GOOD
            )
        prompt, awards = tr("Read all about it on the big screen."), self._front_page.awards
        own = (
            tr("Your award: {title} ({reason})", title=a.title, reason=a.reason)
            for a in awards
            if a.player.name == name
        )
        return Screen(self.view.caption.headline, prompt, "📰", Mood.READY, notes=tuple(own))

    @cached_property
    def _front_page(self) -> FrontPage:
        return self._controller.front_page()

    def _leader(self) -> str | None:
        """A leader with no phone has the laptop, so nobody leads for them."""
        leaders = self._game.leaders(self.view)
        if not leaders or not leaders[0].on_phone:
            return None
        return next((player.name for player in leaders if player.reachable), None)
