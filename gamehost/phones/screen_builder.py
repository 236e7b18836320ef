"""Builds each phone's screen for one moment of a game."""

from dataclasses import replace

from gamehost.base.text import tr
from gamehost.controller.actions import NEXT
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import CommonStep
from gamehost.phones.screen import Button, Look, Mood, OwnView, Screen, Standing, game_phone


class ScreenBuilder:
    """Makes screens from the room's view and one player's hand, and from nothing else."""

    def __init__(self, controller: GameController) -> None:
        self.view = view = controller.view()
        self._controller, self._offered = controller, controller.actions()
        self._game = game_phone(controller.game)
        self.poll = None if view.step is CommonStep.WAITING else self._game.poll(view)
        self._paused = Screen(tr("Paused"), tr("The host will resume the game."), "☕")
        # The audience shares these, so that each is encoded only once.
        self._watching = self._voted = self._paused if view.paused else self._ending(None)
        if not view.paused and not controller.finished:
            prompt = tr("Your phone will wake when there is a vote.")
            self._watching = self._voted = Screen(tr("Enjoy the show"), prompt, "🍿")
            if self.poll and self.poll.ballot:
                prompt = tr("The big screen will show what the audience thought.")
                self._watching = self.poll.ballot
                self._voted = Screen(tr("Your vote is in"), prompt, "🗳️")

    def player(self, name: str) -> Screen:
        view, own = self.view, OwnView(name, self._controller.hand_of(name), self._offered)
        if view.step is CommonStep.WAITING:
            return Screen(view.caption.headline, tr("The host will seat someone."), "🪑")
        standing = self._game.standing(view, name)
        if view.paused:
            screen = replace(self._paused, folded_hand=own.hand)
        elif view.step is CommonStep.OVER:
            screen, standing = self._ending(name), Standing()
        else:
            screen = self._game.screen(view, own)
        following = None if view.paused or NEXT in screen.actions else view.control(NEXT.name)
        if following and name == self._leader():
            runs_by_itself = view.countdown or (
                view.step is CommonStep.READING and not view.unheard
            )
            button = Button(following.label, NEXT, Look.MINOR if runs_by_itself else Look.MAIN)
            screen = replace(screen, buttons=(*screen.buttons, button))
        return replace(screen, standing=standing)

    def audience(self, voted: bool) -> Screen:
        return self._voted if voted else self._watching

    def same_for_the_audience(self, other: "ScreenBuilder | None") -> bool:
        """True of most moves, which need then be told only to the players."""
        return other is not None and self._as_watched() == other._as_watched()

    def _as_watched(self) -> object:
        return self._watching, self.poll, self.view.theme

    def _ending(self, name: str | None) -> Screen:
        state = self._controller.log.state
        if state.winner and name == state.name(state.winner):
            return Screen(
                tr("You win the game!"), tr("You are on the front page."), "👑", Mood.GOOD
            )
        prompt = tr("Read all about it on the big screen.")
        return Screen(self.view.caption.headline, prompt, "📰", Mood.READY)

    def _leader(self) -> str | None:
        """A leader with no phone has the laptop, so nobody leads for them."""
        leaders = self._game.leaders(self.view)
        if not leaders or not leaders[0].on_phone:
            return None
        return next((player.name for player in leaders if player.reachable), None)
