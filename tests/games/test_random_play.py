"""What must hold for every game, whatever is played."""

import copy
import random
import sys
from itertools import product

import pytest

from gamehost.engine.json_values import field_types
from gamehost.engine.reason import Refused
from gamehost.registry.game import GAMES
from tests.support.games import NAMES, every_card, new_log

SWITCHES = ("criteria", "mercy", "cut_throat", "chatty", "drinking")


def spicey_games():
    variants = product(*[(False, True)] * len(SWITCHES), (None, 0, 2), (False, True))
    for seed, (*switches, limit, single) in enumerate(variants):
        players = 4 + seed % 7
        spokes = 2 + seed // 7 % (players - 2) if single else (players + 1) // 2
        options = dict(
            zip(SWITCHES, switches, strict=True), follow_up_limit=limit, single_round=single
        )
        sizes = {"incident": 1 + seed % 4, "response": 5 * spokes + seed % 3}
        yield new_log("spicey", players, seed, sizes, {"spokes": NAMES[:spokes]}, **options)


def exception_games():
    for seed, (players, target, draw, prove_its) in enumerate(
        product(range(4, 9), (3, 4), (False, True), (0, 9))
    ):
        sizes = {
            "rule": players * (target - 1) + 4,
            "exception": 6 * players - 1,
            "prove_it": prove_its,
        }
        yield new_log("exception", players, seed, sizes, target=target, draw_for_first=draw)


def any_move(log, chance):
    number, state = chance.choice([None, *range(-1, 7)]), log.state
    kind, name = chance.choice(log.setup.moves), chance.choice([*state.names, "Zed"])
    by_type = {str: name, int: number, bool: chance.choice([True, False, None])}
    return kind(**{key: by_type[types[0]] for key, types in field_types(kind).items()})


@pytest.mark.parametrize("games", [spicey_games, exception_games])
def test_games_end_and_keep_their_cards_and_never_alter_a_past_state(games):
    for log in games():
        chance = random.Random(log.setup.seed)
        cards = [i for i, card in enumerate(log.cards.dealt) if card.kind != "criteria"]
        while log.state.phase != "over":
            assert len(log.moves) < 3000
            state, before = log.state, {k: copy.copy(v) for k, v in vars(log.state).items()}
            legal, tried = state.legal_moves(), any_move(log, chance)
            try:
                state.after(tried)
            except Refused as refusal:
                assert str(refusal).endswith(".")
            else:
                assert tried.kind in {move.kind for move in legal}
            kind = chance.choice(sorted({move.kind for move in legal}))
            log.play(chance.choice([move for move in legal if move.kind == kind]))
            assert vars(state) == before
            assert every_card(log.state) == cards
        assert log.state.legal_moves() == []


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_alone_decides_the_deal(game):
    assert new_log(game, seed=1).state == new_log(game, seed=1).state
    assert new_log(game, seed=1).state.hands != new_log(game, seed=2).state.hands


def test_the_rules_use_only_the_standard_library():
    import grimp

    graph = grimp.build_graph("gamehost", include_external_packages=True, cache_dir=None)
    for package in ("gamehost.engine", *(f"{game.package}.rules" for game in GAMES.values())):
        used = graph.find_upstream_modules(package, as_package=True)
        outside = {
            name for name in used if not name.startswith(("gamehost.engine", "gamehost.base"))
        }
        assert outside
        assert outside <= sys.stdlib_module_names
