"""Odd Jobs: the smallest whole game. It shows that a game needs no edit to shared code.

In turn, each player picks a Tool and says how it does the Job. The first to be hired twice wins.
"""

from pathlib import Path

from gamehost.registry.game import Game
from tests.toy_game.cards import JOB, TOOL
from tests.toy_game.rules import JobsSetup

GAME = Game(
    package=__name__,
    name=JobsSetup.game,
    title=JobsSetup.title,
    player_counts=JobsSetup.player_counts,
    load_rules=lambda: JobsSetup,
    kinds=(JOB, TOOL),
    decks=(Path(__file__).with_name("deck.toml"),),
    rules_page=Path(__file__).with_name("rules.md"),
    published_as="Odd Jobs",
    designer="the Gamehost contributors",
)
