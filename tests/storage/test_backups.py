"""No backup goes while it alone has a game."""

import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from gamehost.engine.move import End
from gamehost.storage.backups import KEPT_DAYS, back_up, delete_game, newest_good_backup, restore
from gamehost.storage.database import Database, backup_files
from gamehost.storage.pastgames import past_games
from gamehost.storage.savedgame import DamagedGame, SavedGame
from tests.support.games import Spicey

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "a folder #1 é" / "games.sqlite")) as database:
        yield database


@pytest.fixture
def on_day(monkeypatch, database):
    def back_up_on(day):
        monkeypatch.setattr(time, "strftime", lambda _: f"games-{day}")
        back_up(database)

    return back_up_on


def play(database):
    (game := SavedGame(database, Spicey().answer("Ann", True).log)).save()
    return game


def days(database):
    return [file.stem.removeprefix("games-") for file in backup_files(database.path)]


def test_old_backups_go_but_one_from_the_future_pushes_none_out(database, on_day):
    for year in range(2090, 2096):
        play(database)
        on_day(f"{year}-01-01")
    for day in range(10, 20):
        play(database)
        on_day(f"2030-01-{day}")
    real = [day for day in days(database) if day.startswith("2030")]
    assert real == [f"2030-01-{day}" for day in range(19, 19 - KEPT_DAYS, -1)]


def test_a_backup_outlives_any_number_of_days_that_lack_its_games(database, on_day):
    first = play(database)
    on_day("2030-01-10")
    database.set_aside()
    for day in range(10, 25):
        play(database)
        on_day(f"2030-01-{day}")
    assert restore(database) == 1
    assert SavedGame.load(database, first.id).log.moves == first.log.moves
    on_day("2030-01-25")
    assert len(days(database)) == KEPT_DAYS


def test_a_game_that_the_host_deleted_keeps_no_backup_and_is_not_restored(database, on_day):
    gone = play(database)
    on_day("2030-01-10")
    delete_game(database, gone.id)
    assert restore(database) == 0
    on_day("2030-01-10")
    assert days(database) == ["2030-01-10"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET line = '{' WHERE place = 1",
        "DELETE FROM moves",
        "DELETE FROM files",
        "UPDATE games SET decks = '?'",
    ],
)
@pytest.mark.parametrize("played_on", [False, True])
def test_a_damaged_game_does_not_spread_to_its_backup(database, damage, played_on):
    game = play(database)
    back_up(database)
    moves = list(game.log.moves)
    if played_on:
        game.log.play(End())
        game.save()
    with database.writing() as db:
        db.execute(damage)
    with pytest.raises(DamagedGame):
        SavedGame.load(database, game.id)
    back_up(database)
    assert restore(database, [game.id]) == 1
    assert SavedGame.load(database, game.id).log.moves == moves


def test_restoring_never_takes_a_game_back(database):
    game = play(database)
    back_up(database)
    game.log.jump(1)
    game.save()
    assert restore(database, [game.id]) == 0
    assert len(SavedGame.load(database, game.id).log.moves) == 1


def test_a_bad_backup_is_passed_over(database):
    play(database)
    back_up(database)
    [good] = backup_files(database.path)
    good.with_stem("games-9999-01-01").write_bytes(good.read_bytes()[:9000])
    assert newest_good_backup(database) == good


def test_a_frozen_list_of_deleted_games_is_honoured_beside_a_frozen_backup(database):
    play(database)
    (folder := database.path.parent / "backups").mkdir()
    shutil.copy(FIXTURES / "format-1" / "games.sqlite", folder / "games-2026-01-01.sqlite")
    shutil.copy(FIXTURES / "deleted-1" / "deleted.json", folder)
    assert (restore(database), len(past_games(database))) == (3, 4)
