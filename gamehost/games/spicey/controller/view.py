"""What the room sees of SPICEY."""

from dataclasses import dataclass

from gamehost.controller.front_page import FrontPage
from gamehost.controller.view import Player, View
from gamehost.decks.deck import Card

BUZZER_KEYS = "ALGZNDJVK"  # far apart, so that several people can crowd round one keyboard


@dataclass(frozen=True)
class SpokeView:
    player: Player
    key: str
    points: int
    gained: int  # by the move just shown
    cards: int
    hand: tuple[Card, ...]  # empty when it is secret
    status: str  # "", "benched", "answered" or "out"
    said: Card | None


@dataclass(frozen=True)
class JudgeView:
    player: Player
    criteria: Card | None
    lead: bool
    reader: bool
    talked_back: bool
    has_voted: bool
    thumb_up: bool | None  # only once all are in


@dataclass(frozen=True)
class Note:
    """One consequence of a Verdict or a silence."""

    art: str
    text: str


@dataclass(frozen=True, kw_only=True)
class SpiceyView(View):
    round_name: str
    target: int
    turn: int
    spokes: tuple[SpokeView, ...]
    judges: tuple[JudgeView, ...]
    criteria: tuple[Card, ...]
    approval: tuple[int, ...]  # the marker's journey, ending where it stands
    incident: Card | None
    focus: Player | None  # whoever is picking, claiming, speaking or winning
    highlighted: int
    response: Card | None
    earlier: tuple[Card, ...]  # this turn's Responses before the present one
    great: bool
    notes: tuple[Note, ...]
    warning: str
    front_page: FrontPage | None
