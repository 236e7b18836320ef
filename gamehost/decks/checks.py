"""What may be wrong with a deck that reads well enough. Fit and pictures are checked in `art`."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, partial

from gamehost.base.text import tr
from gamehost.decks.deck import FAMILIES, Card, Deck, Problem
from gamehost.registry.game import GAMES, KINDS

NO_CARDS = Problem("it has no cards. Begin each one with [[cards]].")
_PLENTY = 200  # of one kind: more than the fullest table needs


class CardChecker:
    """Checks one card after another, each against those before it."""

    def __init__(self) -> None:
        self._first_with_words: dict[str, int] = {}
        self._first_with_number: dict[tuple[str, int], int] = {}

    def check(self, place: int, card: Card) -> Iterator[Problem]:
        if card.kind not in KINDS:
            return
        for cause in _warnings(card):
            yield Problem(cause, False, place, card.text)
        whole = f"{card.text} {card.question}".casefold()
        words = re.sub(r"[\s!-/:-@\[-`{-~‘’“”…–—]+", " ", whole).strip() or whole.strip()
        twin = self._first_with_words.setdefault(f"{card.kind} {words}", place)
        if words and twin != place:
            cause = f'it repeats card {twin}. Remove it, or give that card "copies".'
            yield Problem(cause, False, place, card.text)
        twin = self._first_with_number.setdefault((card.kind, card.number or 0), place)
        if card.number and twin != place:
            cause = f"card {twin} already has the number {card.number}. Give it an unused one."
            yield Problem(cause, True, place, card.text)


def check_cards(deck: Deck) -> Iterator[Problem]:
    if not deck.cards:
        yield NO_CARDS
    checker = CardChecker()
    for place, card in enumerate(deck.cards, 1):
        yield from checker.check(place, card)


def _warnings(card: Card) -> Iterator[str]:
    if card.blank:
        yield "it is blank, so it is never dealt."
    elif card.kind == "incident" and not card.question and not re.search("[?？؟]", card.text):
        yield "this Incident has no question. Add one for the Spokes to answer."
    if card.family and card.family not in FAMILIES:
        yield f"“{card.family}” is not a family. Use one of: {', '.join(FAMILIES)}."


def tally(deck: Deck) -> Counter[str]:
    return Counter({kind: deck.count(kind) for kind in KINDS})


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(str(KINDS[kind].counted(counts[kind])) for kind in KINDS if counts.get(kind))


def contents(deck: Deck) -> str:
    return listed(tally(deck))


def contents_sentence(deck: Deck) -> str:
    return _as_sentence(contents(deck))


def _as_sentence(cards: str) -> str:
    if not cards:
        return tr("No cards.")
    return cards if cards.endswith("!") else tr("{cards}.", cards=cards)


def most_players(deck: Deck) -> int:
    """How many can play the standard game with this deck alone; 0 if it needs another."""
    return _most_players(deck.game, tally(deck))


def _most_players(game: str, counts: Mapping[str, int]) -> int:
    kinds = {**counts, "criteria": 1}  # the built-in set stands in for a deck that has none
    cards = [card for kind, n in kinds.items() for card in [Card(kind)] * min(n, _PLENTY)]
    for count in reversed(GAMES[game].player_counts):
        setup = GAMES[game].setup.from_json({"players": [str(seat) for seat in range(count)]})
        if not setup.problems(cards):
            return count
    return 0


def _shortfall(game: str, counts: Mapping[str, int]) -> dict[str, int]:
    return {kind: max(0, least - counts.get(kind, 0)) for kind, least in _least(game).items()}


@cache
def _least(game: str) -> dict[str, int]:
    """Of each kind, for the smallest table."""
    plenty = dict.fromkeys(GAMES[game].kind_keys, _PLENTY)

    def serves(kind: str, count: int) -> bool:
        return bool(_most_players(game, plenty | {kind: count}))

    return {kind: bisect_left(range(_PLENTY), True, key=partial(serves, kind)) for kind in plenty}


def summary(game: str, counts: Mapping[str, int]) -> str:
    serves = f"Enough for {(players := _most_players(game, counts))} players."
    if not players:
        wanted = listed(_shortfall(game, counts)).replace(", ", " and ")
        serves = f"Add {wanted}, or mix it with another deck to play."
    return f"{listed(counts) or 'No cards'}. {serves}".replace("!.", "!")
