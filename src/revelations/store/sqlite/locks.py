"""Locks between processes. SQLite's own work on every system, and die with their holder."""

import sqlite3
from pathlib import Path


class FileLock:
    """Raises `sqlite3.OperationalError` if another process holds it for longer than `timeout`."""

    def __init__(self, path: Path | str, timeout: float) -> None:
        self._connection = sqlite3.connect(
            path, isolation_level=None, check_same_thread=False, timeout=timeout
        )
        self._ready = False

    def __enter__(self) -> None:
        if not self._ready:
            # Even this waits for the lock. Without it, each turn would make a journal file.
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            self._ready = True
        self._connection.execute("BEGIN EXCLUSIVE")

    def __exit__(self, *error: object) -> None:
        self._connection.rollback()

    def close(self) -> None:
        self._connection.close()
