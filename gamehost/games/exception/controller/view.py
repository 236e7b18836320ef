"""What the room sees of Exception!."""

from dataclasses import dataclass

from gamehost.controller.front_page import FrontPage
from gamehost.controller.view import Player, View
from gamehost.decks.deck import Card


@dataclass(frozen=True)
class MemberView:
    player: Player
    won: tuple[Card, ...]
    role: str  # "active", "pitching", "pitched" or ""


@dataclass(frozen=True)
class PitchView:
    player: Player
    card: Card
    flipped: bool = False


@dataclass(frozen=True, kw_only=True)
class ExceptionView(View):
    round: int
    target: int
    prove_it: bool
    paper: bool
    members: tuple[MemberView, ...]
    table: tuple[Card, ...]  # empty when the Rules are on paper
    rule: Card | None
    pitches: tuple[PitchView, ...]  # in the draw for first player, the cards drawn
    pitcher: Player | None  # whoever chooses a card next
    hand: tuple[Card, ...]  # theirs; empty when it is secret
    focus: Player | None  # whoever won the draw or the round
    front_page: FrontPage | None
