"""The screens of each kind of table at its fullest, with the longest built-in cards and names."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

from gamehost.art.text_layout import width_of
from gamehost.art.theme import DEFAULT_THEME
from gamehost.base.text import language
from gamehost.controller.invitation import Invitation
from gamehost.decks.anydeck import open_deck
from gamehost.decks.deck import GameCards
from gamehost.decks.defendant import MOST_LETTERS, Defendant, about, suits_anybody
from gamehost.decks.library import main_deck
from gamehost.engine.move import StepAway
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.ui.front_end import front_end
from tests.support.games import bot_choice
from tests.support.voice import quiet_services
from tests.support.walk import LONG_NAMES

LONGEST_NAME = "Great-Aunt Wilhelmina Magnusson of Perth and Kinross"[:MOST_LETTERS]
EVERYTHING = {"mercy": True, "chatty": True, "drinking": True}
SIXTY = {
    team: [f"{name[:17]} {seat}{place}" for place, name in enumerate(LONG_NAMES[:size])]
    for seat, (team, size) in enumerate(zip(LONG_NAMES, [8] * 4 + [7] * 4, strict=False))
}
TABLES = {
    "spicey-3": ("spicey", 3, {}, EVERYTHING),
    "spicey-60": ("spicey", 8, {"teams": SIXTY}, EVERYTHING | {"audience_judge": True}),
    "spicey-turns": ("spicey", 10, {}, EVERYTHING | {"take_turns": True}),
    "exception-3": ("exception", 3, {}, {"draw_for_first": True}),
    "exception-60": ("exception", 8, {"teams": SIXTY}, {"draw_for_first": True}),
    "spicey-4": ("spicey", 4, {}, {"criteria": False}),
    "spicey-10": ("spicey", 10, {}, EVERYTHING),
    "nine-spokes": (
        "spicey",
        10,
        {"judges_only": LONG_NAMES[9:]},
        EVERYTHING | {"single_round": True},
    ),
    "eight-judges": ("spicey", 10, {"spokes": LONG_NAMES[:2]}, EVERYTHING | {"single_round": True}),
    "spicey-paper": ("spicey", 10, {}, EVERYTHING | {"paper": True}),
    "honoured-4": ("spicey", 4, {}, {}),
    "honoured-60": ("spicey", 8, {"teams": SIXTY}, EVERYTHING | {"take_turns": True}),
    "exception-paper": ("exception", 8, {}, {"paper": True}),
    "exception-4": ("exception", 4, {}, {"draw_for_first": True, "target": 3}),
    "exception-8": ("exception", 8, {}, {"draw_for_first": True, "pitch_clock": True}),
}
LONGEST = {"incident": 4, "response": 45, "rule": 28, "exception": 47}
REMARK = "Three in a row for Sriramachandramurthy! Somebody fetch a lawyer, and a large pot of tea."
STEPS = {
    "spicey": {"briefing", "between", "reading", "countdown", "claim", "answer", "calling",
               "vote", "verdict", "over"},
    "exception": {"draw", "pick", "reading", "choose", "argue", "award", "awarded", "over"},
}  # fmt: skip


@cache
def longest_cards(game, code, honoured):
    """The `honoured` have a photo and the longest name, and each of their cards has a writer."""

    def length(card):
        return width_of(card.text + card.question + card.flavor, DEFAULT_THEME.faces.narrow, 30)

    cards = [card for file in GAMES[game].decks_in(code) for card in open_deck(file).cards]
    defendant = Defendant("the head teacher")
    if honoured:
        photo = Path(__file__).parents[1] / "fixtures" / "photos" / "portrait-turned.jfif"
        defendant = Defendant(LONGEST_NAME, "they", photo)
        cards = [about(card, defendant) for card in cards if suits_anybody(card)]
        cards = [
            replace(card, writer=LONG_NAMES[at % len(LONG_NAMES)]) for at, card in enumerate(cards)
        ]
    cards.sort(key=length, reverse=True)
    chosen = [c for c in main_deck(game).cards if c.kind not in LONGEST]
    for kind, count in LONGEST.items():
        chosen += [card for card in cards if card.kind == kind][:count]
    return GameCards(tuple(chosen), defendant)


def started(services, table, seed=1):
    """Its controller. A game's name means a full table."""
    game, players, line, options = TABLES.get(table) or _full_table(table)
    setup = {"players": LONG_NAMES[:players], "seed": seed, "options": options, **line}
    cards = longest_cards(game, language(), "honoured" in table)
    show = front_end(game).controller(services, GameLog(GAMES[game].setup.from_json(setup), cards))
    show.start()
    if options.get("audience_judge"):
        show.audience_votes = ("up", 188), ("down", 112)
    return show


def _full_table(game):
    return game, GAMES[game].player_counts[-1], {}, {}


def views_played(services, table):
    """One view of each kind that a game goes through."""
    game, _, line, options = TABLES.get(table) or _full_table(table)
    found = {}
    for seed in (1, 2):
        show, chance = started(services, table, seed), random.Random(seed)
        for _ in range(5000):
            if "teams" in line and seed == 2 and len(show.log.moves) == 12:
                show.make_host_move(StepAway(LONG_NAMES[1]))
            view = show.view()
            sorts = [len(getattr(view, name, ())) for name in ("notes", "warning", "earlier")]
            flags = [getattr(view, "prove_it", False), view.control("card") or view.control("flip")]
            flags.append(view.control("come_back"))
            found.setdefault((view.step, *sorts, *map(bool, flags)), view)
            if view.step == "over":
                break
            services.clock.advance(0.5)
            if show.step == view.step and (control := bot_choice(view, chance)):
                show.press(control.action)
        assert view.step == "over"
        show.close()  # or its emcee would cut into the next game's readings
    if table in TABLES and "paper" not in options:
        steps = {"countdown" if view.step == "offer" else view.step for view in found.values()}
        assert steps >= STEPS[game]
    return [*found.values(), replace(view, paused=True)]


def views_of(table):
    """The same in a room with no phones and no emcee, where they are always alike."""
    return list(_plain_views(table, language()))


@cache
def _plain_views(table, code):
    return views_played(quiet_services(two_screens=False, emcee=False), table)


def with_a_remark(views):
    return [replace(view, caption=replace(view.caption, remark=REMARK)) for view in views]


def hand_out_phones(seats, **invitation):
    """Two in three have phones, and half of those are asleep."""
    seats.set_names(LONG_NAMES)
    holders = [(n, name) for n, name in enumerate(LONG_NAMES) if n % 3]
    for _, name in holders:
        seats.join(name, name, "🦖", to_play=True)
    url = "http://192.168.200.200:48765/WMWMW"
    seats.follow_server(Invitation(url, **invitation), [name for n, name in holders if not n % 2])
