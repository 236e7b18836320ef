"""One moment of a show, as each phone sees it."""

from dataclasses import replace

from gamehost.art.theme import theme_for
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import NEXT
from gamehost.games.exception.theme import PROVE_IT_ROUND
from gamehost.phones.games import PHONE_GAMES
from gamehost.phones.screen import Button, Poll, Screen, Seat

_WATCHING = Screen("Enjoy the show", "Your phone will wake when there is a vote.", "🍿")
_COUNTED = Screen("Your vote is in", "The big screen will show what the audience thought.", "🗳️")
_PAUSED = Screen("Paused", "The host will resume the game.", "☕")


class ScreenBuilder:
    """Screens are built from the room's view and one player's hand, and from nothing else."""

    def __init__(self, show: GameController) -> None:
        self.view = show.view()
        self._show, self._game, self._offered = show, PHONE_GAMES[show.game], show.actions()
        self.seats = show.log.state.players
        self._in_play = self.view.step != "waiting"
        self.poll: Poll | None = self._game.poll(self.view) if self._in_play else None
        self.theme = (
            PROVE_IT_ROUND if getattr(self.view, "prove_it", False) else theme_for(show.game)
        )

    def player(self, name: str) -> Screen:
        view, seat = self.view, Seat(name, self._show.hand_of(name), self._offered)
        if not self._in_play:
            return Screen(view.cue.headline, "The host will seat someone.", "🪑")
        role, score = self._game.standing(view, name)
        if view.paused:
            screen = replace(_PAUSED, tucked=seat.hand)
        elif view.step == "over":
            screen, role, score = self._ending(name), "", None
        else:
            screen = self._game.screen(view, seat)
        following = None if view.paused or NEXT in screen.actions else view.control(NEXT.name)
        if following and name == self._leader():
            runs_by_itself = view.countdown or (view.step == "reading" and not view.unheard)
            look = "minor" if runs_by_itself else "main"
            screen = replace(screen, buttons=(*screen.buttons, Button(following.label, NEXT, look)))
        return replace(screen, role=role, score=score)

    def audience(self, voted: bool) -> Screen:
        if self.view.paused:
            return _PAUSED
        if self.view.step == "over":
            return self._ending(None)
        if self.poll and self.poll.ballot:
            return _COUNTED if voted else self.poll.ballot
        return _WATCHING

    def alike_from_the_audience(self, other: "ScreenBuilder | None") -> bool:
        """True of most moves, which need then be told only to the players."""
        return other is not None and self._as_watched() == other._as_watched()

    def _as_watched(self) -> object:
        return self.audience(voted=False), self.poll, self.theme

    def _ending(self, name: str | None) -> Screen:
        if name and name == self._show.log.state.winner:
            return Screen("You win the game!", "You are on the front page.", "👑", "great")
        return Screen(self.view.cue.headline, "Read all about it on the big screen.", "📰", "ready")

    def _leader(self) -> str | None:
        """A leader with no phone has the laptop, so nobody leads for them."""
        crowd, line = self._show.crowd, self._game.succession(self.view)
        if not line or not crowd.holder(line[0]):
            return None
        return next(filter(crowd.reaches, line), None)
