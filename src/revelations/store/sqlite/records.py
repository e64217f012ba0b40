"""Records, as the rows of one table. A row's `expires`, and `now` below, are the store's time."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from sqlite3 import Connection

from revelations.store.interface import ConflictError, Record, Records
from revelations.store.sqlite.clock import ExpiryClock
from revelations.store.sqlite.writer import Writer

ROWS_AT_ONCE = 200

DELETIONS_AT_ONCE = 100
"""On a full disk, the rows that one transaction erases must fit in the reserve."""


class SqliteRecords(Records):
    def __init__(
        self, writer: Writer, clock: ExpiryClock, on_delete: Callable[[str], None]
    ) -> None:
        self._writer = writer
        self._clock = clock
        self._on_delete = on_delete

    async def load(self, key: str) -> Record | None:
        now, skipped = self._clock.look()
        row = await self._writer.run(_load, key, now - skipped)
        return Record(key, row[0], row[1], row[2] + skipped) if row else None

    def save(self, record: Record, expected: int) -> Awaitable[None]:
        now, skipped = self._clock.look()
        run, write = (self._writer.run, _update) if expected else (self._writer.add, _insert)
        return run(write, record, expected, record.expires - skipped, now - skipped)

    async def delete(self, *keys: str) -> None:
        for key in keys:
            self._on_delete(key)
        self._writer.empty_log_soon()
        for start in range(0, len(keys), DELETIONS_AT_ONCE):
            await self._writer.erase(_delete, keys[start : start + DELETIONS_AT_ONCE])

    async def extend(self, key: str, expires: float) -> bool:
        now, skipped = self._clock.look()
        return await self._writer.run(_extend, key, expires - skipped, now - skipped)

    async def keys(self, prefix: str = "") -> AsyncIterator[str]:
        now, skipped = self._clock.look()
        after = ""
        while page := await self._writer.run(_keys, prefix, after, now - skipped):
            for key in page:
                yield key
            after = page[-1]

    async def sweep(self) -> None:
        now, skipped = self._clock.look()
        # A few rows at a time, since an index on the expiry would cost every move another page.
        after: int | None = 0
        while after is not None:
            after = await self._writer.erase(_delete_expired, after, now - skipped)
            await asyncio.sleep(0.02)


def _load(connection: Connection, key: str, now: float) -> tuple[int, bytes, float] | None:
    row: tuple[int, bytes, float] | None = connection.execute(
        "SELECT version, CAST(data AS BLOB), expires FROM records WHERE key = ? AND expires > ?",
        (key, now),
    ).fetchone()
    return row


def _keys(connection: Connection, prefix: str, after: str, now: float) -> list[str]:
    rows = connection.execute(
        "SELECT key FROM records WHERE key BETWEEN ? AND ? AND key != ? AND expires > ?"
        " ORDER BY key LIMIT ?",
        (max(prefix, after), prefix + chr(sys.maxunicode), after, now, ROWS_AT_ONCE),
    )
    return [key for (key,) in rows]


def _insert(connection: Connection, new: Record, expected: int, expires: float, now: float) -> None:
    connection.execute("DELETE FROM records WHERE key = ? AND expires <= ?", (new.key, now))
    cursor = connection.execute(
        "INSERT OR IGNORE INTO records (key, version, expires, data) VALUES (?, ?, ?, ?)",
        (new.key, new.version, expires, new.data),
    )
    if not cursor.rowcount:
        raise ConflictError(new.key)


def _update(connection: Connection, new: Record, expected: int, expires: float, now: float) -> None:
    cursor = connection.execute(
        "UPDATE records SET version = ?, expires = ?, data = ?"
        " WHERE key = ? AND version = ? AND expires > ?",
        (new.version, expires, new.data, new.key, expected, now),
    )
    if not cursor.rowcount:
        raise ConflictError(new.key)


def _extend(connection: Connection, key: str, expires: float, now: float) -> bool:
    cursor = connection.execute(
        "UPDATE records SET expires = max(expires, ?) WHERE key = ? AND expires > ?",
        (expires, key, now),
    )
    return bool(cursor.rowcount)


def _delete(connection: Connection, keys: tuple[str, ...]) -> None:
    connection.executemany("DELETE FROM records WHERE key = ?", [(key,) for key in keys])


def _delete_expired(connection: Connection, after: int, now: float) -> int | None:
    """Look at the next rows after this one, and say where to go on from."""
    last: int | None = connection.execute(
        "SELECT max(rowid) FROM (SELECT rowid FROM records WHERE rowid > ? ORDER BY rowid LIMIT ?)",
        (after, ROWS_AT_ONCE),
    ).fetchone()[0]
    connection.execute(
        "DELETE FROM records WHERE rowid > ? AND rowid <= ? AND expires <= ?", (after, last, now)
    )
    return last
