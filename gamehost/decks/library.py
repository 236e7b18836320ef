"""Finds decks, and gathers the cards of one game from them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from gamehost.base import paths
from gamehost.base.errors import BadFile
from gamehost.decks.deck import Deck
from gamehost.decks.deckfile import load_deck
from gamehost.decks.game_cards import NEUTRAL_DEFENDANT, GameCards
from gamehost.registry.game import GAMES


@cache
def _built_in(path: Path) -> Deck:
    return load_deck(path)


def main_deck(game: str) -> Deck:
    return _built_in(paths.BUILT_IN_DECKS / f"{game}.toml")


def built_in_files() -> list[Path]:
    return sorted(paths.BUILT_IN_DECKS.glob("*.toml"), key=lambda p: (p.stem not in GAMES, p))


def own_files(pattern: str = "*.toml") -> list[Path]:
    folder = paths.user_decks().resolve()
    found = [*folder.glob(pattern), *folder.glob(f"*/{pattern}")]
    return sorted(path for path in found if not path.name.startswith("."))


def all_decks() -> tuple[list[Deck], list[BadFile]]:
    """Every deck that loads, the main ones first, and what is wrong with each of the others."""
    built_in = built_in_files()
    decks, broken = [], []
    for path in built_in + own_files():
        try:
            decks.append(_built_in(path) if path in built_in else load_deck(path))
        except BadFile as error:
            broken.append(error)
    return decks, broken


def cards_for(game: str, decks: Sequence[Deck], set_deck: Deck | None = None) -> GameCards:
    """Criteria come from one deck: the one named, the first that has any, or the main one."""
    for deck in decks:
        if deck.game != game:
            titles = GAMES[deck.game].title, GAMES[game].title
            raise BadFile(deck.path, "it is a deck for {}, not for {}.".format(*titles))
    cards = [card for deck in decks for card in deck.cards if card.kind != "criteria"]
    if "criteria" in GAMES[game].kind_keys:
        source = set_deck or next((d for d in decks if d.count("criteria")), None)
        source = source or main_deck(game)
        cards += [replace(c, copies=1) for c in source.cards if c.kind == "criteria" and c.copies]
    # A deck of Responses alone accuses nobody, so it has no say in the wording.
    accused = {deck.defendant or NEUTRAL_DEFENDANT for deck in decks if deck.count("incident")}
    defendant = accused.pop() if len(accused) == 1 else NEUTRAL_DEFENDANT
    named = set_deck.path if set_deck else None
    return GameCards(tuple(cards), defendant, tuple(deck.path for deck in decks), named)
