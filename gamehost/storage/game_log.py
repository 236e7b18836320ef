from gamehost.decks.deck import Card, GameCards
from gamehost.engine.chance import ON_PAPER
from gamehost.engine.move_log import MoveLog
from gamehost.engine.setup import Setup


class GameLog(MoveLog):
    """A move log that has the whole cards, and not only what the rules know of them."""

    def __init__(self, setup: Setup, cards: GameCards) -> None:
        super().__init__(setup, cards.dealt)
        self.cards = cards

    def card(self, card: int, kind: str) -> Card:
        """A card that is only on paper comes back blank."""
        return Card(kind) if card == ON_PAPER else self.cards.dealt[card]
