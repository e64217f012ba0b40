"""The embedded store: one SQLite file, for one server."""

from revelations.store.sqlite.store import SqliteStore

__all__ = ["SqliteStore"]
