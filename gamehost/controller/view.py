"""What a screen is told. A view is built only from what the room may see."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from typing import Any, TypeVar

from gamehost.controller.clock import Countdown
from gamehost.controller.crowd import NO_PHONES, Crowd
from gamehost.decks.deck import Card

T = TypeVar("T")


@dataclass(frozen=True)
class Player:
    name: str
    seat: int
    avatar: str = ""  # picked on a phone; otherwise the seat has its own
    away: bool = False  # their phone is asleep or out of reach


@dataclass(frozen=True)
class Action:
    name: str
    player: str | None = None
    index: int | None = None


NEXT = Action("next")


@dataclass(frozen=True)
class Control:
    """Something that can be pressed now."""

    action: Action
    label: str
    key: str


@dataclass(frozen=True)
class Caption:
    """The words at the foot of the stage."""

    headline: str  # what is happening; the emcee says exactly this, so it is the caption too
    prompt: str  # who does what next


@dataclass(frozen=True, kw_only=True)
class View:
    game: str
    step: str
    cue: Caption
    controls: tuple[Control, ...] = ()
    countdown: Countdown | None = None
    paused: bool = False
    unheard: bool = False  # a person must read aloud
    crowd: Crowd = NO_PHONES

    def control(
        self, name: str, player: str | None = None, index: int | None = None
    ) -> Control | None:
        action = Action(name, player, index)
        return next((control for control in self.controls if control.action == action), None)


def dressed(part: T, crowd: Crowd) -> T:
    """A view, or a part of one, with each player as their phone shows them."""

    def dress(value: Any) -> Any:
        if isinstance(value, Player) and (holder := crowd.holder(value.name)):
            return Player(value.name, value.seat, holder.avatar, holder.away)
        if isinstance(value, tuple):
            return tuple(map(dress, value))
        if is_dataclass(value) and not isinstance(value, type | Card | Control | Crowd):
            return type(value)(**{name: dress(field) for name, field in vars(value).items()})
        return value

    return dress(part) if crowd.holders else part


Whose = Callable[[str | None], str]


def whose(name: str | None) -> str:
    """A name as an owner, short enough for a button."""
    name = name or "Nobody"
    return f"{name if len(name) <= 12 else name[:11].rstrip() + '…'}’s"
