"""A wrong clock neither destroys a record nor hides it."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager

import pytest

from revelations.store import open_store
from tests.server.readings import query
from tests.store.records import KEY, everything, record
from tests.store.test_formats import FIXTURE
from tests.support.processes import eventually

DAY = 86_400
YEAR = 365 * DAY


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(error, right=time.time):
        monkeypatch.setattr(time, "time", lambda: right() + error)

    return set_clock


@asynccontextmanager
async def running(address):
    store = await open_store(address)
    try:
        yield store
        if sweep := getattr(store.records, "sweep", None):
            await sweep()
    finally:
        await store.close()


async def save_for(store, seconds, key=KEY):
    await store.records.save(record(key=key, expires=time.time() + seconds), expected=0)


async def days_left(store):
    return round(((await store.records.load(KEY)).expires - time.time()) / DAY)


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
@pytest.mark.parametrize(
    "errors", [(0, 2 * YEAR, 0), (0, -50 * YEAR, 0), (-50 * YEAR, 0), (2 * YEAR, 0)], ids=str
)
async def test_a_record_keeps_its_days_whatever_the_clock_says_at_each_start(
    address, set_clock, errors
):
    for start, error in enumerate(errors):
        set_clock(error)
        async with running(address) as store:
            if start == 0:
                await save_for(store, 30 * DAY)
            assert await days_left(store) == 30


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_a_clock_that_is_set_right_in_mid_game_changes_nothing(address, set_clock):
    set_clock(-50 * YEAR)
    async with running(address) as store:
        await save_for(store, 30 * DAY)
        set_clock(0)

        assert await days_left(store) == 30
        await store.records.extend(KEY, time.time() + 40 * DAY)

    async with running(address) as store:
        assert await days_left(store) == 40


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_records_still_expire_under_a_wrong_clock(store, set_clock):
    async def is_empty():
        return await everything(store) == []

    set_clock(2 * YEAR)
    await save_for(store, 0.1)

    await eventually(is_empty)


@pytest.mark.parametrize("kind", ["sqlite"])
async def test_a_short_stop_counts(address, set_clock):
    async with running(address) as store:
        await asyncio.gather(save_for(store, 600), save_for(store, 3000, "room:LONGER"))

    set_clock(1800)
    async with running(address):
        pass

    assert query(address, "SELECT key FROM records") == [("room:LONGER",)]


async def test_a_file_of_format_1_survives_a_wrong_clock_at_its_upgrade(tmp_path, set_clock):
    file = str(shutil.copy(FIXTURE, tmp_path / "store.sqlite"))
    query(file, "UPDATE records SET expires = ? + rowid", time.time() + DAY)
    keys = sorted(key for (key,) in query(file, "SELECT key FROM records"))

    for error in (2 * YEAR, 0):
        set_clock(error)
        async with running(file) as store:
            assert [one.key for one in await everything(store)] == keys
