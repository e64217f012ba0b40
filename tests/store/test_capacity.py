"""How large a store is, when it is full, and what its health check costs."""

import os
import shutil
from pathlib import Path

import pytest

from revelations.store.capacity import Capacity, StoreFullError
from revelations.store.sqlite import store as sqlite_store
from tests.store.records import KEY, record
from tests.support.processes import eventually


@pytest.mark.parametrize("kind", ["sqlite", "redis", "cluster"])
async def test_the_size_follows_what_is_saved_and_deleted(store):
    capacity, empty = Capacity(store, max_mb=5), await store.size()

    async def settles_between(least, most):
        """For a moment after a write, Redis counts its buffers as data."""

        async def is_there():
            return least < await store.size() - empty < most

        await eventually(is_there)

    await capacity.require(3_000_000)
    await store.records.save(record(data=os.urandom(3_000_000)), expected=0)

    await settles_between(2_500_000, 3_600_000)
    with pytest.raises(StoreFullError, match="--max-store-mb 5"):
        await capacity.require(3_000_000)

    await store.records.delete(KEY)
    await settles_between(-1_000_000, 1_000_000)
    await capacity.require(3_000_000)


@pytest.mark.parametrize("kind", ["sqlite"])
async def test_the_end_of_the_disk_is_kept_for_games_in_progress(store, monkeypatch):
    disk = shutil.disk_usage(".")._replace(total=10**10, free=10**7)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)

    with pytest.raises(StoreFullError, match="disk is nearly full"):
        await Capacity(store).require(1)


@pytest.mark.parametrize("kind", ["sqlite"])
async def test_many_checks_write_one_page_at_most(store, address, monkeypatch):
    log = Path(f"{address}-wal")
    await store.changes.look()
    await store.records.save(record(), expected=0)
    before = log.stat().st_size

    for _ in range(200):
        await store.check()
    assert log.stat().st_size - before < 5000

    before = log.stat().st_size
    monkeypatch.setattr(sqlite_store, "TRUST_A_WRITE_FOR", 0)
    await store.check()
    assert 0 < log.stat().st_size - before < 5000


async def test_a_check_writes_nothing_to_redis(redis, connect):
    await (await connect(redis.url)).check()

    assert b"aof_current_size:0\r" in await redis.call("INFO", "persistence")
