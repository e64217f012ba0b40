"""Opening a SQLite store safely, copying one, and erasing from one."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from revelations.store.interface import StoreError, StoreInUseError
from revelations.store.migrations import APPLICATION_ID, expect_known_format, upgrade_sqlite

T = TypeVar("T")

BUSY_MILLISECONDS = 2000

REBUILD_UP_TO = 8 * 1024 * 1024
"""Every game waits while the file is rebuilt, so a larger one never is."""


def open_for_writing(path: Path, closers: ExitStack) -> sqlite3.Connection:
    """The one writing connection to the store at `path`, which is made if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        with closing(_open_for_reading(path)) as reader:
            found = _format_of(reader, path)

        closers.callback(_take_lock(path).close)
        # Resolved, since SQLite takes the bare name ":memory:" for a store that saves nothing.
        connection = sqlite3.connect(
            path.resolve(),
            isolation_level=None,
            check_same_thread=False,
            timeout=BUSY_MILLISECONDS / 1000,
        )
        closers.callback(connection.close)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA temp_store = MEMORY")
        upgrade_sqlite(connection, found)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Can't use the store {path}: {_cause(error)}.") from error
    return connection


def back_up(path: Path, copy: Path) -> None:
    """Copy a store whole, even while a server writes to it. `copy` appears only once complete."""
    if not path.is_file():
        raise StoreError(f"There is no store at {path}.")
    if copy.exists():
        raise StoreError(f"{copy} already exists. Choose another name, or remove it first.")

    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with closing(_open_for_reading(path)) as source:
            _format_of(source, path)
            # Rows and not pages, so that nothing deleted comes along.
            source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial.resolve()),))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.rename(copy)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Can't copy {path} to {copy}: {_cause(error)}.") from error
    finally:
        if partial.exists():
            partial.unlink()


class Eraser:
    """`secure_delete` zeroes a deleted row, but not the older copies of it.

    Those are in the write-ahead log and, now and then, in a page that the row was moved from.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._in_pages = False
        self._in_log = False

    def watch(self, job: Callable[..., T], *arguments: Any) -> T:
        changes = self._connection.total_changes
        result = job(self._connection, *arguments)
        if self._connection.total_changes > changes:
            self._in_pages = self._in_log = True
        return result

    def finish(self) -> None:
        """Call between transactions. While a backup is reading, the log waits for a later call."""
        if self._in_pages:
            self._in_pages = False
            with suppress(sqlite3.Error, MemoryError):
                if self._pragma("page_count") * self._pragma("page_size") <= REBUILD_UP_TO:
                    self._connection.execute("VACUUM")

        if self._in_log:
            with suppress(sqlite3.Error):
                try:
                    # Waiting for a reader would pause every game.
                    self._pragma("busy_timeout = 0")
                    self._in_log = bool(self._pragma("wal_checkpoint(TRUNCATE)"))
                finally:
                    self._pragma(f"busy_timeout = {BUSY_MILLISECONDS}")

    def _pragma(self, text: str) -> int:
        return int(self._connection.execute(f"PRAGMA {text}").fetchone()[0])


def _open_for_reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a blank database. One that isn't ours to write to is refused."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID:
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is another program's database. It was left untouched.")
        return 0

    expect_known_format(str(found), str(path))
    return int(found)


def _take_lock(path: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and dies with the process that holds it."""
    lock = sqlite3.connect(
        f"{path.resolve()}-lock", isolation_level=None, check_same_thread=False, timeout=0.5
    )
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreInUseError(str(path)) from error
    return lock


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
