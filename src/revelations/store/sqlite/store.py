"""The parts of the embedded store, put together."""

import asyncio
from contextlib import ExitStack, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from revelations.store.interface import OnChange, StoreError
from revelations.store.sqlite.file import open_for_writing
from revelations.store.sqlite.memory import MemoryCounters, MemoryPresence
from revelations.store.sqlite.records import SqliteRecords
from revelations.store.sqlite.writer import Writer

SWEEP_EVERY = 600.0


class NoChanges:
    """No other process writes to the file."""

    async def watch(self, key: str, on_change: OnChange) -> None:
        pass

    async def unwatch(self, key: str) -> None:
        pass


class SqliteStore:
    def __init__(self, connection: Connection, closers: ExitStack) -> None:
        self._writer = Writer(connection)
        self._closers = closers
        self.presence = MemoryPresence()
        self.counters = MemoryCounters()
        self.changes = NoChanges()
        self.records = SqliteRecords(self._writer, on_delete=self.presence.forget)
        self._sweeper = asyncio.create_task(self._sweep_for_ever())

    @classmethod
    async def open(cls, path: Path) -> Self:
        with ExitStack() as closers:
            return cls(open_for_writing(path, closers), closers.pop_all())

    async def check(self) -> None:
        await self._writer.run(_touch)

    async def warnings(self) -> list[str]:
        return []

    async def close(self) -> None:
        self._sweeper.cancel()
        await self._writer.close()
        self._closers.close()

    async def _sweep_for_ever(self) -> None:
        while True:
            self.counters.sweep()
            self.presence.sweep()
            with suppress(StoreError):
                await self.records.sweep()
            await asyncio.sleep(SWEEP_EVERY)


def _touch(connection: Connection) -> None:
    """Write more than a room weighs, in a record that has already expired."""
    connection.execute("REPLACE INTO records VALUES ('probe', 0, 0, randomblob(20000))")
