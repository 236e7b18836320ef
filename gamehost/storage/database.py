"""The SQLite file of saved games: its schema, its backups, and what can go wrong with it."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gamehost.base.atomic import set_aside
from gamehost.base.errors import UserError
from gamehost.base.text import Text

# Step n brings version n up to n + 1. Only ever add to this.
MIGRATIONS: Sequence[Sequence[str]] = [
    [
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, played REAL NOT NULL, finished INT NOT NULL,
            players TEXT NOT NULL, winner TEXT,
            made INT NOT NULL,     -- how many of its moves stand; the rest were undone
            revision INT NOT NULL, -- counts the writes, to notice another copy's
            cards TEXT NOT NULL, decks TEXT NOT NULL, setup TEXT NOT NULL)""",
        "CREATE INDEX games_by_time ON games (finished, played)",
        """CREATE TABLE moves (
            game TEXT, place INT, line TEXT NOT NULL, PRIMARY KEY (game, place)) WITHOUT ROWID""",
        "CREATE TABLE files (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
        "CREATE TABLE uses (game TEXT, file TEXT, PRIMARY KEY (game, file)) WITHOUT ROWID",
        "CREATE TABLE seen (card TEXT PRIMARY KEY, game_began REAL NOT NULL) WITHOUT ROWID",
    ]
]
KEPT_BACKUPS = 5
_LOCK_SECONDS = 0.25  # a longer wait for another copy would freeze the window


class Unavailable(UserError):
    """Saved games cannot be read or written at the moment. The reason is a clause about them."""


class Damaged(Unavailable):
    """The file of saved games is corrupt."""

    def __init__(self) -> None:
        super().__init__(Text("their file is damaged"))


class Database:
    """The saved games' file (in memory, with no path), opened on first use and after a fault."""

    def __init__(self, path: Path | None, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        self.path, self._migrations = path, migrations
        self._connection: sqlite3.Connection | None = None

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        if self.path and not self._connection and not os.path.exists(self.path):
            return []
        with self._user_errors():
            try:
                return self._open().execute(query, values).fetchall()
            except sqlite3.OperationalError as error:
                if not self.path or _code(error) == sqlite3.SQLITE_BUSY:
                    raise
                # On a full or read-only disk SQLite cannot make its -wal and -shm files.
                with closing(_connect(f"{self.path.absolute().as_uri()}?immutable=1")) as read_only:
                    self._version(read_only)
                    return read_only.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: afterwards all of it is on the disk, or none of it."""
        with self._user_errors(), self._open() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def set_aside(self) -> Path:
        assert self.path
        self.close()
        with self._user_errors():
            return set_aside(self.path, ("-wal", "-shm"))

    def back_up(self) -> None:
        """Writes today's backup, through a temporary file so that a failure keeps the old one."""
        if not self.path or not self._connection:
            return
        folder = self.path.parent / "backups"
        temporary = folder / f"{os.getpid()}.tmp"
        with self._user_errors():
            folder.mkdir(exist_ok=True)
            try:
                temporary.unlink(missing_ok=True)
                self._connection.execute("VACUUM INTO ?", [str(temporary)])
                temporary.replace(folder / time.strftime("games-%Y-%m-%d.sqlite"))
            finally:
                temporary.unlink(missing_ok=True)
            for old in self._backups()[KEPT_BACKUPS:]:
                old.unlink()

    def newest_good_backup(self) -> Path | None:
        for backup in self._backups():
            uri = f"{backup.absolute().as_uri()}?immutable=1"
            with suppress(sqlite3.Error, Unavailable), closing(_connect(uri)) as connection:
                intact = connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
                if intact and self._version(connection):
                    return backup
        return None

    def restore(self, backup: Path) -> None:
        """Adds the games of a backup to those that are here."""
        source = Database(None, self._migrations)
        with self._user_errors(), closing(source), closing(sqlite3.connect(backup)) as file:
            file.backup(copy := source._open())
            source._migrate(copy)
            with self.writing() as db:
                here = {row["id"] for row in db.execute("SELECT id FROM games")}
                for table in ("games", "moves", "uses", "files", "seen"):
                    for row in copy.execute(f"SELECT * FROM {table}"):
                        if table != "moves" or row["game"] not in here:
                            marks = ",".join("?" * len(row))
                            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)

    def _backups(self) -> list[Path]:
        folder = self.path.parent / "backups" if self.path else None
        return sorted(folder.glob("games-*.sqlite"), reverse=True) if folder else []

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = _connect(self.path.absolute().as_uri() if self.path else ":memory:")
            try:
                self._migrate(connection)
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = FULL")  # the battery may die
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._migrations):
            raise Unavailable(Text("they belong to a newer Gamehost, so update Gamehost"))
        return version

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) < len(self._migrations):
            with connection:
                connection.execute("BEGIN IMMEDIATE")  # another copy may be doing this too
                for step in self._migrations[self._version(connection) :]:
                    for statement in step:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(self._migrations)}")

    @contextmanager
    def _user_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if self.path:
                self.close()
            raise _user_error(error) from None


def _user_error(error: sqlite3.Error | OSError) -> Unavailable:
    if isinstance(error, OSError):
        return Unavailable(Text("their folder cannot be used ({error})", error=error.strerror))
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return Damaged()
    causes = {
        sqlite3.SQLITE_FULL: Text("the disk is full"),
        sqlite3.SQLITE_BUSY: Text("another program is using their file"),
    }
    return Unavailable(causes.get(_code(error), Text("the disk is full or read-only")))


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, _LOCK_SECONDS, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    return connection


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
