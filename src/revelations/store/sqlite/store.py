"""The parts of the embedded store, put together."""

import asyncio
import shutil
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from revelations.store.interface import Purpose, StoreError
from revelations.store.sqlite.changes import SqliteChanges
from revelations.store.sqlite.clock import ExpiryClock, write_clock
from revelations.store.sqlite.file import open_file, reporting
from revelations.store.sqlite.memory import MemoryCounters, MemoryPresence
from revelations.store.sqlite.records import SqliteRecords
from revelations.store.sqlite.reserve import Reserve
from revelations.store.sqlite.writer import Writer

SWEEP_EVERY = 600.0
LOOK_EVERY = 2.0

TRUST_A_WRITE_FOR = 10.0
"""For this many seconds after a write, a health check makes none, to spare the disk."""

LOW_DISK = 64 * 1024 * 1024
"""With less free than this, or than a tenth of a small disk, nothing new is accepted."""


class SqliteStore:
    def __init__(self, path: Path, purpose: Purpose, closers: ExitStack) -> None:
        connection, write_lock = open_file(path, purpose, closers)
        self._clock = ExpiryClock.read(connection)
        self._path = path.resolve()
        serving = purpose is Purpose.SERVE
        self._writer = Writer(connection, write_lock, Reserve(path), grows_reserve=serving)
        if purpose.owns_store:
            # A crash or an upgrade may have left deleted rows in it.
            self._writer.empty_log_soon()
        self._closers = closers.pop_all()

        self.presence = MemoryPresence()
        self.counters = MemoryCounters()
        self.changes = SqliteChanges(self._writer)
        self.records = SqliteRecords(self._writer, self._clock, on_delete=self.presence.forget)

        upkeep = [(self._sweep, SWEEP_EVERY), (self.changes.look, LOOK_EVERY)]
        self._tasks = [asyncio.create_task(_repeat(*one)) for one in upkeep if purpose.owns_store]

    @classmethod
    async def open(cls, path: Path, purpose: Purpose) -> Self:
        with ExitStack() as closers, reporting(f"Can't use the store {path}"):
            return cls(path, purpose, closers)

    async def check(self) -> None:
        if self._writer.has_failed:
            await self._writer.run(_write_probe)
            self._writer.has_failed = False
        elif time.monotonic() - self._writer.last_write > TRUST_A_WRITE_FOR:
            await self._writer.run(write_clock, *self._clock.look())
        else:
            # An empty job still queues behind the others, so it fails if the disk hangs.
            await self._writer.run(lambda connection: None)

    async def size(self) -> int:
        used, _ = await self._writer.run(_bytes_used_and_free)
        return used

    async def shortage(self) -> str | None:
        _, reusable = await self._writer.run(_bytes_used_and_free)
        with reporting("Can't measure the store's disk"):
            disk = await asyncio.to_thread(shutil.disk_usage, self._path.parent)
        if disk.free + reusable < min(LOW_DISK, disk.total // 10):
            return "The store's disk is nearly full."
        return None

    async def warnings(self) -> list[str]:
        return []

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._writer.close()
        self._closers.close()

    async def _sweep(self) -> None:
        self.counters.sweep()
        self.presence.sweep()
        await self._writer.run(write_clock, *self._clock.look())
        await self.records.sweep()


async def _repeat(work: Callable[[], Awaitable[None]], every: float) -> None:
    while True:
        with suppress(StoreError):
            await work()
        await asyncio.sleep(every)


def _bytes_used_and_free(connection: Connection) -> tuple[int, int]:
    """The file doesn't shrink, but its free pages are used again."""
    pages, free, size = connection.execute(
        "SELECT * FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    ).fetchone()
    return (pages - free) * size, free * size


def _write_probe(connection: Connection) -> None:
    """Write more than a room weighs, in a record that has already expired."""
    connection.execute("REPLACE INTO records VALUES ('probe', 0, 0, randomblob(20000))")
