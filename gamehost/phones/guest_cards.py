"""Cards that guests write for tonight's deck."""

import random
from dataclasses import replace

from gamehost.controller.seat import Person
from gamehost.decks.deck import Card
from gamehost.engine.reason import Refused
from gamehost.engine.setup import ids_of
from gamehost.phones.messages import WrittenCard
from gamehost.phones.typed_text import tidied
from gamehost.registry.card_kind import CardKind
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.storage.seats import GuestCard

MOST_LETTERS = 140
MOST_EACH = 12
MOST_IN_ALL = 200
_MIXED_WITH = 8  # the fewest ordinary cards that tonight's are shuffled among


def writable_kinds(game: str) -> list[CardKind]:
    """For this game, or for every game while none is chosen."""
    games = [GAMES[game]] if game else GAMES.values()
    return [kind for each in games for kind in each.kinds if kind.guest_hint]


def add_card(cards: list[GuestCard], writer: Person, written: WrittenCard) -> None:
    """Raises Refused."""
    kind = next((kind for kind in writable_kinds("") if kind.key == written.kind), None)
    if kind is None:
        raise Refused("Choose what kind of card it is.")
    text, question = tidied(written.text), tidied(written.question) if kind.question else ""
    if not text:
        raise Refused("Type a card first.")
    if len(text) > MOST_LETTERS:
        raise Refused("That is too long for a card: {most} letters at most.", most=MOST_LETTERS)
    if len(question) > (most := MOST_LETTERS // 2):
        raise Refused("That is too long for a question: {most} letters at most.", most=most)
    theirs = [card for card in cards if card.key == writer.phone]
    if any((card.kind, card.text) == (kind.key, text) for card in theirs):
        raise Refused("You have sent that card already.")
    if len(theirs) >= MOST_EACH or len(cards) >= MOST_IN_ALL:
        raise Refused("That is plenty of cards for one night.")
    cards.append(GuestCard(writer.phone, writer.name, kind.key, text, question, approved=False))


def with_guest_cards(log: GameLog, guest_cards: list[GuestCard]) -> GameLog:
    """The same game, yet to begin, with the approved cards near the top of their piles."""
    setup = log.setup
    approved = (Card(s.kind, s.text, s.question) for s in guest_cards if s.approved)
    written = dict.fromkeys(card for card in approved if card.kind in GAMES[setup.game].kind_keys)
    if not written:
        return log
    added = (card for card in written if card not in log.cards.cards)  # a rematch has them
    cards = replace(log.cards, cards=(*log.cards.cards, *added))
    # Among hundreds they would never come up, so most of the rest are dealt as though seen.
    chance, seen = random.Random(setup.seed), {card for batch in setup.seen for card in batch}
    later: list[int] = []
    for kind in GAMES[setup.game].kind_keys:
        unseen = [card for card in ids_of(cards.dealt, kind) if card not in seen]
        usual = [card for card in unseen if cards.dealt[card] not in written]
        if count := len(unseen) - len(usual):
            later += chance.sample(usual, max(0, len(usual) - max(_MIXED_WITH, 2 * count)))
    batches = (tuple(sorted(later)), *setup.seen) if later else setup.seen
    return GameLog(replace(setup, seen=batches), cards)
