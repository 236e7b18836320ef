"""Plays any registered game with its bot, and picks out the screens that show something new."""

import random
import re
from functools import cache

from gamehost.base.text import language
from gamehost.controller.actions import Action
from gamehost.controller.view import CommonStep
from gamehost.decks.library import all_decks, cards_for, main_deck
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from tests.support.games import NAMES, bot_choice

LONG_NAMES = [
    "Maximiliana Woodward", "Bartholomew Mohammed", "Wilhelmina Magnusson", "Christopher Okonkwo",
    "Alexandrina Gonzalez", "Muhammad Abdurrahman", "Guadalupe Montgomery", "Anastasia Wojcieszak",
    "Oluwadamilola Adeoye", "Sriramachandramurthy",
]  # fmt: skip
# The options that bring a game's rarer screens. A game that is not here is played plainly.
VARIANTS = {
    "spicey": [
        {"mercy": True, "chatty": True, "drinking": True, "cut_throat": True},
        {"criteria": False, "follow_up_limit": 1},
        {"paper": True, "mercy": True},
        {"paper": True, "app_deals": True},
    ],
    "exception": [
        {"draw_for_first": True, "pitch_clock": True},
        {"target": 3},
        {"paper": True},
        {"paper": True, "app_deals": True, "target": 3},
    ],
}
_WORD = re.compile(r"\w+=(?:True|False|None|\(\))|\b[^\W\d]{2,}\b")


def main_cards(game):
    return _cards_in(game, language())


@cache
def _cards_in(game, code):
    return cards_for(game, [main_deck(game, code)])


def users_words(game):
    """The names and cards, which are not ours to translate."""
    return _users_words_in(game, language())


@cache
def _users_words_in(game, code):
    cards = _cards_in(game, code)
    texts = [text for c in cards.cards for text in (c.text, c.question, c.flavor, c.say)]
    return tuple({*LONG_NAMES, *texts, str(cards.defendant)})


def users_words_in(text, game):
    """Only those that `text` may have, as checking against a whole deck is slow."""
    text = text.lower()
    return [words for words in users_words(game) if words[:6].lower() in text]


def deck_words():
    decks = all_decks()[0]
    return [text for deck in decks for text in (deck.name, deck.description, deck.defendant)]


def log_for(game, full=True, seed=1, names=LONG_NAMES, **options):
    """The largest table, or the smallest."""
    players = names[: GAMES[game].player_counts[-1 if full else 0]]
    setup = GAMES[game].setup.from_json({"players": players, "seed": seed, "options": options})
    return GameLog(setup, main_cards(game))


def logs_for(game, full=True, **details):
    """A game of each variant. Only the first may have the largest table, as those are long."""
    variants = enumerate(VARIANTS.get(game, [{}]), 1)
    return [log_for(game, full and n == 1, n, **details, **options) for n, options in variants]


def views_in_play(controller):
    """Yields the view before each of the bot's presses, to the end of the game."""
    chance, last = random.Random(controller.log.setup.seed), None
    for _ in range(20_000):
        view = controller.view()
        if view != last:
            yield (last := view)
        if view.step is CommonStep.OVER:
            return
        controller.services.clock.advance(0.5)
        if controller.step is view.step and (control := bot_choice(view, chance)):
            controller.press(control.action)
    raise AssertionError("the game never ended")


def views_in_practice(practice):
    """Yields the view at each step of one practice turn."""
    practice.start()
    while (view := practice.view()).step != "result":
        yield view
        practice.services.clock.advance(0.5)
        control = view.control("next") or view.control("card", index=1)
        if control := control or view.control("count", index=1):
            assert practice.press(control.action)
        else:  # they all have phones
            assert practice.press(Action("thumb", view.voters[0].name, 1))
            practice.services.clock.advance(8 * (practice.step != "result"))
    yield view


class Novelty:
    """Tells whether a screen's data has a new word, or a flag that is new at its step."""

    def __init__(self, game):
        self._ignored = set(_WORD.findall(repr([main_cards(game), users_words(game), NAMES])))
        self._seen = set()

    def __call__(self, data, step=""):
        words = set(_WORD.findall(repr(data))) - self._ignored
        found = {(step, word) if "=" in word else word for word in words}
        new = not found <= self._seen
        self._seen |= found
        return new
