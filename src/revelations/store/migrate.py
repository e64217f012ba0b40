"""Copying every record from one store to another, of either kind."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from enum import Enum, auto
from pathlib import Path

from revelations.store import open_store
from revelations.store.interface import ConflictError, Record, Store, StoreError

RECORDS_AT_ONCE = 25


class Outcome(Enum):
    COPIED = auto()
    ALREADY_THERE = auto()
    DIFFERENT = auto()
    """The target holds something else under the same key, and keeps it."""


async def migrate(source: str, target: str, *, overwrite: bool = False) -> dict[Outcome, list[str]]:
    """Give the keys by what became of them. The source's records are left as they are."""
    if source == target:
        raise StoreError("FROM and TO are the same store.")
    if "://" not in source and not _has_content(Path(source).expanduser()):
        raise StoreError("There is no store at FROM. Give a SQLite file or a redis:// URL.")

    keys: dict[Outcome, list[str]] = defaultdict(list)
    async with AsyncExitStack() as closers:
        batches = _batches(await _open(source, closers))
        batch = await anext(batches, None)
        if batch is None:
            raise StoreError("FROM holds no room and no deck. Check its address.")

        store = await _open(target, closers)
        while batch:
            outcomes = await asyncio.gather(*(_copy(one, store, overwrite) for one in batch))
            for record, outcome in zip(batch, outcomes, strict=True):
                keys[outcome].append(record.key)
            batch = await anext(batches, None)
    return keys


async def _copy(record: Record, target: Store, overwrite: bool) -> Outcome:
    while True:
        held = await target.records.load(record.key)
        if held and (held.version, held.data) == (record.version, record.data):
            await target.records.extend(record.key, record.expires)
            return Outcome.ALREADY_THERE
        if held and not overwrite:
            return Outcome.DIFFERENT

        with suppress(ConflictError):
            await target.records.save(record, expected=held.version if held else 0)
            return Outcome.COPIED


async def _batches(store: Store) -> AsyncIterator[list[Record]]:
    """Saves that are made together share a sync to disk."""
    batch = []
    async for record in store.records.scan():
        batch.append(record)
        if len(batch) == RECORDS_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


async def _open(address: str, closers: AsyncExitStack) -> Store:
    store = await open_store(address)
    closers.push_async_callback(store.close)
    return store


def _has_content(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise StoreError(f"Can't read FROM: {error.strerror}.") from error
