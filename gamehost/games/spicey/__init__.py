"""SPICEY: The Game, designed by Mark Brillig."""

from pathlib import Path

from gamehost.base import paths
from gamehost.games.spicey.cards import CRITERIA, INCIDENT, RESPONSE
from gamehost.games.spicey.rules.setup import SpiceySetup
from gamehost.registry.game import Game

GAME = Game(
    package=__name__,
    setup=SpiceySetup,
    kinds=(INCIDENT, RESPONSE, CRITERIA),
    decks=tuple(
        paths.BUILT_IN_DECKS / f"{name}.toml"
        for name in ("spicey", "spicey-family", "spicey-office")
    ),
    rules_page=Path(__file__).with_name("rules.md"),
    published_as="SPICEY: The Game",
    designer="Mark Brillig",
)
