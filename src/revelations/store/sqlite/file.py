"""Opening a SQLite store safely, and copying one."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from revelations.store.interface import StoreError, StoreInUseError
from revelations.store.migrations import APPLICATION_ID, expect_known_format, upgrade_sqlite

BUSY_MILLISECONDS = 2000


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
        upgrade_sqlite(connection, found)
        empty_log(connection)
        connection.execute("PRAGMA temp_store = MEMORY")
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


def empty_log(connection: sqlite3.Connection) -> bool:
    """The write-ahead log holds old copies of rows. It can't be emptied while a backup reads."""
    # Waiting for that reader would pause every game.
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")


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
