"""What each game shows on a phone. Nothing else in this package knows one game from another."""

from typing import Any, Protocol

from gamehost.games.exception import phone as exception
from gamehost.games.spicey import phone as spicey
from gamehost.phones.screen import Poll, Screen, Seat


class PhoneGame(Protocol):
    WRITABLE: dict[str, str]  # the kinds of card that guests may write, each with a hint

    def screen(self, view: Any, seat: Seat) -> Screen: ...

    def standing(self, view: Any, name: str) -> tuple[str, tuple[int, int] | None]:
        """A player's role and score."""

    def succession(self, view: Any) -> list[str]:
        """Whose phone has Next at this step: the first, or while theirs is away, the next."""

    def poll(self, view: Any) -> Poll | None: ...


PHONE_GAMES: dict[str, PhoneGame] = {"spicey": spicey, "exception": exception}
