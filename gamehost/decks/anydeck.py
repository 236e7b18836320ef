"""Opens a deck from either kind of deck file."""

from dataclasses import replace
from pathlib import Path

from gamehost.decks.deck import Deck, Problem
from gamehost.decks.deckfile import playable, read_deck

DECK_SUFFIXES = (".toml", ".ghdeck")
LIST_SUFFIXES = tuple(".csv .tsv .txt .json .json5 .jsonl .xlsx .xlsm .xlsb .xls .ods".split())


def deck_file(path: Path) -> Path:
    """The deck's TOML file, which is first unpacked if `path` is an archive."""
    if path.suffix.lower() not in (".ghdeck", ".zip"):
        return path
    from gamehost.decks.archive import unpacked

    return unpacked(path)


def inspect_deck(path: Path) -> tuple[Deck, list[Problem]]:
    """Like `read_deck`, for a .toml or a .ghdeck."""
    deck, problems = read_deck(deck_file(path))
    return replace(deck, path=path), problems


def open_deck(path: Path) -> Deck:
    """Reads a .toml or .ghdeck for play. Raises BadFile if it has an error."""
    return playable(*inspect_deck(path))
