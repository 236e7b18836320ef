import zlib

from gamehost.decks.deck import Card, GameCards
from gamehost.engine.chance import ON_PAPER
from gamehost.engine.move_log import MoveLog
from gamehost.engine.setup import Setup


class GameLog(MoveLog):
    """A move log that has the whole cards, and not only what the rules know of them."""

    def __init__(self, setup: Setup, cards: GameCards) -> None:
        super().__init__(setup, cards.dealt)
        self.cards = cards
        self.looks: tuple[int, ...] = ()  # each player's colour and usual avatar, once known
        self.avatars: tuple[str, ...] = ()  # the one that each chose instead, or ""

    def card(self, card: int, kind: str, text: str = "", art: str = "") -> Card:
        """A card that is only on paper comes back with this text and art, or else blank."""
        return Card(kind, text, art=art) if card == ON_PAPER else self.cards.dealt[card]

    def avatars_by_name(self) -> dict[str, str]:
        """Of two players who have had the same name, the one who is still there."""
        players = (*self.state.gone, *self.state.seated)
        known = (player for player in players if player <= len(self.avatars))
        return {self.state.name(player): self.avatars[player - 1] for player in known}

    def seat_keys(self) -> list[str]:
        """One for each player, which no other game's has, and which a rename does not change."""
        game = zlib.crc32(ascii((self.setup.seed, self.setup.players)).encode())
        return [f"{game:x}.{player}" for player in self.state.players]
