"""Saving, resuming and undoing in a long game."""

import random
import time
from contextlib import closing
from functools import partial
from statistics import median

from gamehost.base import paths
from gamehost.decks.library import cards_for, main_deck
from gamehost.engine.move import Score
from gamehost.games.spicey.rules.moves import Vote
from gamehost.registry.game import GAMES
from gamehost.storage.database import Database
from gamehost.storage.game_log import GameLog
from gamehost.storage.savedgame import SavedGame
from tests.benchmarks.report import percentile, report
from tests.support.games import NAMES

MOVES = 2000


def new_game(seed):
    setup = GAMES["spicey"].setup.from_json({"players": NAMES, "seed": seed})
    return GameLog(setup, cards_for("spicey", [main_deck("spicey")]))


def store_games(path, count):
    """Games of 100 moves each, none finished."""
    with closing(Database(path)) as database:
        log, chance = new_game(1), random.Random(1)
        while len(log.moves) < 100:
            log.play(endless_move(log.state, chance))
        for _ in range(count):
            SavedGame(database, log).save()


def endless_move(state, chance):
    """Every Answer is GREAT, and the host takes each point back, so that the game never ends."""
    for player, points in state.scores().items():
        if points > 3:
            return Score(state.name(player), points=2)
    if state.phase == "vote":
        return Vote(state.name(state.judges[len(state.votes)]), up=True)
    kinds = ("begin", "volunteer", "call_vote")
    return chance.choice([move for move in state.legal_moves() if move.kind in kinds])


def milliseconds(deed):
    began = time.perf_counter()
    deed()
    return 1000 * (time.perf_counter() - began)


def main():
    from PySide6.QtWidgets import QApplication

    from tests.support.scenarios import game_in_a_window

    store_games(paths.saved_games(), 1000)
    app, chance, saves = QApplication(), random.Random(1), []
    window = game_in_a_window(1920, 1080, paths.saved_games())
    game = SavedGame(window.session.autosaver.database, new_game(2))
    report("saving a new game with its cards", milliseconds(game.save), "ms")
    for _ in range(MOVES):
        game.log.play(endless_move(game.log.state, chance))
        saves.append(milliseconds(game.save))
    report(f"saving a move, p99 of {MOVES:,}", percentile(saves, 0.99), "ms", 10)

    def shown(deed):
        return milliseconds(lambda: (deed(), app.processEvents(), app.sync()))

    loads, resumes, undos = [], [], []
    for _ in range(21):
        shown(window.go_to_title)
        loads.append(
            milliseconds(partial(SavedGame.load, window.session.autosaver.database, game.id))
        )
        resumes.append(shown(partial(window.session.reopen, game.id)))
    for count in range(1, 101):
        undos.append(shown(partial(window.session.controller.jump, MOVES - count)))
    report("loading and replaying it, median", median(loads), "ms")
    report("resume, to the painted stage at 1080p, median", median(resumes), "ms", 100)
    report("undo, to the painted stage, p99", percentile(undos, 0.99), "ms", 100)
    report("leaving the game, with a backup of 1,000 games", shown(window.go_to_title), "ms")
    with window.session.autosaver.database.writing() as db:
        db.execute("UPDATE games SET finished = 1")  # so that each is replayed for its cover
    report("Past games, to the painted shelf of 1,000", shown(partial(window.go_to, "past")), "ms")
    window.close()


if __name__ == "__main__":
    main()
