"""Exception!, designed by Joan Wendland."""

from pathlib import Path

from gamehost.base import paths
from gamehost.games.exception.cards import EXCEPTION, PROVE_IT, RULE
from gamehost.games.exception.rules.setup import ExceptionSetup
from gamehost.registry.game import Game

GAME = Game(
    package=__name__,
    setup=ExceptionSetup,
    kinds=(RULE, EXCEPTION, PROVE_IT),
    decks=(paths.BUILT_IN_DECKS / "exception.toml",),
    rules_page=Path(__file__).with_name("rules.md"),
    published_as="Exception!",
    designer="Joan Wendland",
    publisher="Blood & Cardstock",
)
