import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from gamehost.games.spicey.rules.moves import Begin, CallVote, Timeout, Volunteer
from gamehost.storage.backups import delete_game
from gamehost.storage.database import MIGRATIONS, Database, Unavailable
from gamehost.storage.game_log import GameLog
from gamehost.storage.pastgames import PastGame, past_games, wins_table
from gamehost.storage.savedgame import SavedGame
from gamehost.storage.seen import forget_seen, seen_cards
from tests.support.games import Spicey, new_log


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "a folder #1 é" / "games.sqlite")) as database:
        yield database


def saved(database, log):
    game = SavedGame(database, log)
    game.save()
    return game


def test_a_save_holds_its_own_cards_and_pictures(database, tmp_path):
    (photo := tmp_path / "photo.PNG").write_bytes(b"a picture")
    log = new_log("spicey")
    cards = (replace(log.cards.cards[0], image=photo, question="Why?"), *log.cards.cards[1:])
    game = saved(database, GameLog(log.setup, replace(log.cards, cards=cards)))
    photo.unlink()
    first, *rest = SavedGame.load(database, game.id).log.cards.cards
    assert (first.image.read_bytes(), first.question) == (b"a picture", "Why?")
    assert tuple(rest) == cards[1:]


def test_a_new_move_after_undo_replaces_the_undone_ones(database):
    table = Spicey().answer("Ann", True)
    game = saved(database, table.log)
    table.log.jump(1)
    table.play("timeout")
    game.save()
    log = SavedGame.load(database, game.id).log
    assert (log.moves, log.undone) == ([Begin(), Timeout()], [])


def test_two_copies_playing_one_game_each_keep_theirs(database):
    ours = saved(database, Spicey().log)
    with closing(Database(database.path)) as other:
        theirs = SavedGame.load(other, ours.id)
        for card, game in enumerate([ours, theirs]):
            game.log.play(Volunteer("Ann", card=card))
            game.save()
        for game in (ours, theirs):
            game.log.play(CallVote())
            game.save()
    assert len(past_games(database)) == 2
    for game in (ours, theirs):
        assert SavedGame.load(database, game.id).log.moves == game.log.moves


def test_a_copy_that_holds_the_lock_only_delays_the_save(database):
    game = saved(database, Spicey().log)
    game.log.play(Timeout())
    with closing(Database(database.path)) as other, other.writing():
        with pytest.raises(Unavailable, match="another program"):
            game.save()
        assert len(past_games(database)) == 1
    game.save()
    assert len(SavedGame.load(database, game.id).log.moves) == 2


def test_a_migration_keeps_the_games_and_a_failed_one_changes_nothing(database):
    game = saved(database, Spicey().log)
    database.close()
    step = ["ALTER TABLE games ADD COLUMN venue TEXT DEFAULT 'home'"]
    with (
        closing(Database(database.path, [*MIGRATIONS, [*step, "NONSENSE"]])) as broken,
        pytest.raises(Unavailable),
        broken.writing(),
    ):
        pass
    assert len(past_games(database)) == 1
    database.close()
    with closing(Database(database.path, [*MIGRATIONS, step])) as newer:
        assert newer.read("SELECT venue FROM games")[0][0] == "home"
        assert SavedGame.load(newer, game.id).log.moves == [Begin()]


def test_a_newer_database_is_left_untouched(database):
    saved(database, Spicey().log)
    database.close()
    with closing(sqlite3.connect(database.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = database.path.read_bytes()
    for deed in (past_games, lambda database: saved(database, Spicey().log)):
        with pytest.raises(Unavailable, match="update Gamehost"):
            deed(database)
    assert database.path.read_bytes() == before


def test_deleting_a_game_keeps_the_cards_that_another_shares(database):
    first, second = (saved(database, Spicey().log) for _ in range(2))
    delete_game(database, first.id)
    assert SavedGame.load(database, second.id).log.cards == second.log.cards
    delete_game(database, second.id)
    assert database.read("SELECT name FROM files UNION SELECT line FROM moves") == []


def test_only_cards_that_came_into_sight_count_as_seen(database):
    table = Spicey(begin=False)
    game, held = saved(database, table.log), table.state.in_sight()
    assert seen_cards(database, table.log.cards) == (tuple(sorted(held)),)
    table.play("begin")
    game.save()
    assert set(*seen_cards(database, table.log.cards)) == held | {table.state.incident}
    forget_seen(database)
    assert seen_cards(database, table.log.cards) == ()


def test_the_wins_table_counts_finished_games():
    games = [
        PastGame("1", "spicey", 3, True, ("Ann", "Bo"), "Bo"),
        PastGame("2", "exception", 2, True, ("BO", "Cy"), "BO"),
        PastGame("3", "spicey", 1, False, ("Ann", "Di"), None),
    ]
    assert wins_table(games) == [("Bo", 2, 2), ("Ann", 0, 1), ("Cy", 0, 1)]
