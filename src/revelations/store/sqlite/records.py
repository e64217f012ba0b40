"""Records, as the rows of one table."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from sqlite3 import Connection

from revelations.store.interface import ConflictError, Record, Records
from revelations.store.sqlite.writer import Writer

ROWS_AT_ONCE = 200


class SqliteRecords(Records):
    def __init__(self, writer: Writer, on_delete: Callable[[str], None]) -> None:
        self._writer = writer
        self._on_delete = on_delete

    async def load(self, key: str) -> Record | None:
        return await self._writer.run(_load, key)

    def save(self, record: Record, expected: int) -> Awaitable[None]:
        return self._writer.run(_update if expected else _insert, record, expected)

    async def delete(self, key: str) -> None:
        self._on_delete(key)
        await self._writer.erase(_delete, key)

    async def extend(self, key: str, expires: float) -> bool:
        return await self._writer.run(_extend, key, expires)

    async def keys(self, prefix: str = "") -> AsyncIterator[str]:
        after = ""
        while page := await self._writer.run(_keys, prefix, after):
            for key in page:
                yield key
            after = page[-1]

    async def sweep(self) -> None:
        # A few rows at a time, since an index on the expiry would cost every move a second page.
        after: int | None = 0
        while after is not None:
            after = await self._writer.erase(_delete_expired, after)
            await asyncio.sleep(0.02)


def _load(connection: Connection, key: str) -> Record | None:
    row = connection.execute(
        "SELECT key, version, data, expires FROM records WHERE key = ? AND expires > ?",
        (key, time.time()),
    ).fetchone()
    return Record(*row) if row else None


def _keys(connection: Connection, prefix: str, after: str) -> list[str]:
    rows = connection.execute(
        "SELECT key FROM records WHERE key BETWEEN ? AND ? AND key != ? AND expires > ?"
        " ORDER BY key LIMIT ?",
        (max(prefix, after), prefix + chr(sys.maxunicode), after, time.time(), ROWS_AT_ONCE),
    )
    return [key for (key,) in rows]


def _insert(connection: Connection, record: Record, expected: int) -> None:
    connection.execute(
        "DELETE FROM records WHERE key = ? AND expires <= ?", (record.key, time.time())
    )
    cursor = connection.execute(
        "INSERT OR IGNORE INTO records (key, version, expires, data) VALUES (?, ?, ?, ?)",
        (record.key, record.version, record.expires, record.data),
    )
    if not cursor.rowcount:
        raise ConflictError(record.key)


def _update(connection: Connection, record: Record, expected: int) -> None:
    cursor = connection.execute(
        "UPDATE records SET version = ?, expires = ?, data = ?"
        " WHERE key = ? AND version = ? AND expires > ?",
        (record.version, record.expires, record.data, record.key, expected, time.time()),
    )
    if not cursor.rowcount:
        raise ConflictError(record.key)


def _extend(connection: Connection, key: str, expires: float) -> bool:
    cursor = connection.execute(
        "UPDATE records SET expires = max(expires, ?) WHERE key = ? AND expires > ?",
        (expires, key, time.time()),
    )
    return bool(cursor.rowcount)


def _delete(connection: Connection, key: str) -> None:
    connection.execute("DELETE FROM records WHERE key = ?", (key,))


def _delete_expired(connection: Connection, after: int) -> int | None:
    """Look at the next rows after this one, and say where to go on from."""
    last: int | None = connection.execute(
        "SELECT max(rowid) FROM (SELECT rowid FROM records WHERE rowid > ? ORDER BY rowid LIMIT ?)",
        (after, ROWS_AT_ONCE),
    ).fetchone()[0]
    connection.execute(
        "DELETE FROM records WHERE rowid > ? AND rowid <= ? AND expires <= ?",
        (after, last, time.time()),
    )
    return last
