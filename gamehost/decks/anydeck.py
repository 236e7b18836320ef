"""Opens a deck from either kind of deck file."""

from dataclasses import replace
from pathlib import Path

from gamehost.decks.deck import Deck, Problem
from gamehost.decks.deckfile import playable, read_deck

DECK_SUFFIXES = (".toml", ".ghdeck")


def deck_file(path: Path) -> Path:
    """The TOML file itself, beside its pictures."""
    if path.suffix.lower() not in (".ghdeck", ".zip"):
        return path
    from gamehost.decks.archive import unpacked

    return unpacked(path)


def inspect_deck(path: Path) -> tuple[Deck, list[Problem]]:
    """As much of a .toml or .ghdeck as makes sense, and every problem met while reading it."""
    deck, problems = read_deck(deck_file(path))
    return replace(deck, path=path), problems


def open_deck(path: Path) -> Deck:
    """A .toml or .ghdeck fit to play, or BadFile."""
    return playable(*inspect_deck(path))
