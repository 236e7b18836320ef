"""Exception!, designed by Joan Wendland."""

from pathlib import Path
from typing import TYPE_CHECKING

from gamehost.base import paths
from gamehost.games.exception.cards import EXCEPTION, PROVE_IT, RULE
from gamehost.games.exception.rules import NAME, PLAYER_COUNTS, TITLE
from gamehost.registry.game import Game

if TYPE_CHECKING:
    from gamehost.engine.setup import Setup


def _load_rules() -> "type[Setup]":
    from gamehost.games.exception.rules.setup import ExceptionSetup

    return ExceptionSetup


GAME = Game(
    package=__name__,
    name=NAME,
    title=TITLE,
    player_counts=PLAYER_COUNTS,
    load_rules=_load_rules,
    kinds=(RULE, EXCEPTION, PROVE_IT),
    decks=(paths.BUILT_IN_DECKS / "exception.toml",),
    rules_page=Path(__file__).with_name("rules.md"),
    published_as="Exception!",
    designer="Joan Wendland",
    publisher="Blood & Cardstock",
)
