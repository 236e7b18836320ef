"""How each speaker fared, from which the reel and the front page's quotation are chosen."""

from dataclasses import dataclass

from gamehost.base.text import language
from gamehost.controller.view import Player
from gamehost.decks.deck import Card
from gamehost.engine.move import RenameMember
from gamehost.engine.state import PlayerId, State
from gamehost.listening.turn import Turn
from gamehost.storage.game_log import GameLog


@dataclass(frozen=True)
class Judged:
    """A turn that came to a decision."""

    turn: Turn
    player: Player
    support: float  # the share of those deciding who were for it
    won: bool
    stamp: str  # the decision in a word
    detail: str  # and in a line


def turn_of(
    log: GameLog, at: State, player: PlayerId, place: tuple[int, ...], prompt: Card, reply: Card
) -> Turn:
    """`place` is the game's own. Team-mates who share a turn each get their own recording."""
    speaker = at.speaker(player)
    whose = player, _member_key(log, at, speaker) if player in at.teams else ""
    spoken_in = language() if prompt.blank else prompt.language
    return Turn(log.seat_keys()[0], (*place, *whose), speaker, prompt, reply, spoken_in)


def _member_key(log: GameLog, at: State, name: str) -> int | str:
    """The same before and after a rename, so that the turn is too."""
    keys: dict[str | None, int | str] = {}
    for place, (before, move) in enumerate(zip(log.states, log.moves, strict=False)):
        if before is at:
            break
        if isinstance(move, RenameMember):
            key = keys.get(move.member, move.member or "")
            keys[move.member] = place  # whoever takes the old name is someone else
            keys[move.name] = key
    return keys.get(name, name)
