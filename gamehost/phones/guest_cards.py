"""Cards that guests write for tonight's deck."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gamehost.decks.deck import Card
from gamehost.engine.move import Refused
from gamehost.engine.setup import ids_of
from gamehost.phones.games import PHONE_GAMES
from gamehost.phones.typed_text import tidied
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.storage.seats import Guest, Suggestion

MOST_LETTERS = 140
MOST_EACH = 12
MOST_IN_ALL = 200
ENDS_IN_A_QUESTION = ("incident",)
_COMPANY = 8  # the fewest ordinary cards that tonight's are shuffled among


def writable(game: str) -> dict[str, str]:
    """The kinds for this game, or for every game while none is chosen."""
    games = [each for name, each in PHONE_GAMES.items() if game in ("", name)]
    return {kind: hint for each in games for kind, hint in each.WRITABLE.items()}


def suggest(cards: list[Suggestion], guest: Guest, message: Mapping[str, Any]) -> None:
    """Raises Refused."""
    kind = message.get("kind")
    if not isinstance(kind, str) or kind not in writable(""):
        raise Refused("Choose what kind of card it is.")
    text = tidied(message.get("text"), "a card", MOST_LETTERS)
    asked = message.get("question") if kind in ENDS_IN_A_QUESTION else ""
    question = tidied(asked, "a question", MOST_LETTERS // 2, required=False)
    theirs = [card for card in cards if card.key == guest.key]
    if any((card.kind, card.text) == (kind, text) for card in theirs):
        raise Refused("You have sent that card already.")
    if len(theirs) >= MOST_EACH or len(cards) >= MOST_IN_ALL:
        raise Refused("That is plenty of cards for one night.")
    cards.append(Suggestion(guest.key, guest.name, kind, text, question, approved=False))


def with_tonights_cards(log: GameLog, suggestions: list[Suggestion]) -> GameLog:
    """The same game, yet to begin, with the approved cards near the top of their piles."""
    setup = log.setup
    approved = (Card(s.kind, s.text, s.question) for s in suggestions if s.approved)
    written = dict.fromkeys(card for card in approved if card.kind in GAMES[setup.game].kind_keys)
    if not written:
        return log
    added = (card for card in written if card not in log.cards.cards)  # a rematch has them
    stock = replace(log.cards, cards=(*log.cards.cards, *added))
    # Among hundreds they would never come up, so most of the rest are dealt as though seen.
    chance, seen = random.Random(setup.seed), {card for batch in setup.seen for card in batch}
    later: list[int] = []
    for kind in GAMES[setup.game].kind_keys:
        unseen = [card for card in ids_of(stock.dealt, kind) if card not in seen]
        usual = [card for card in unseen if stock.dealt[card] not in written]
        if count := len(unseen) - len(usual):
            later += chance.sample(usual, max(0, len(usual) - max(_COMPANY, 2 * count)))
    batches = (tuple(sorted(later)), *setup.seen) if later else setup.seen
    return GameLog(replace(setup, seen=batches), stock)
