"""What a store promises to several nodes at once."""

import asyncio
import time
from contextlib import suppress

import pytest

from revelations.store.interface import ConflictError
from tests.store.records import KEY, Watcher, record
from tests.support.processes import eventually

pytestmark = pytest.mark.parametrize("kind", ["redis", "sentinel", "cluster"])


@pytest.fixture
async def other(store, address, connect):
    """A second node, on a store that holds one record."""
    await store.records.save(record(1), expected=0)
    return await connect(address)


async def test_no_change_is_lost_between_nodes_that_race(store, other):
    async def add_one(node):
        while True:
            held = await node.records.load(KEY)
            with suppress(ConflictError):
                return await node.records.save(
                    record(held.version + 1, held.data + b"+"), held.version
                )

    await asyncio.gather(*(add_one(node) for node in (store, other) * 10))

    assert await store.records.load(KEY) == record(21, b"{}" + b"+" * 20)


async def test_a_watcher_hears_of_other_nodes_saves_and_not_of_its_own(store, other):
    watcher = await Watcher.on(store)

    await store.records.save(record(2), expected=1)
    await other.records.save(record(3), expected=2)
    await other.records.save(record(4), expected=3)
    await eventually(lambda: 4 in watcher)

    assert [version for version in watcher if version] == [3, 4]


async def test_a_watcher_hears_of_a_deletion(store, other):
    watcher = await Watcher.on(store)
    await other.records.delete(KEY)

    await watcher.hears(None)


async def test_a_watcher_hears_of_an_expiry(store, other):
    watcher = await Watcher.on(store)
    await store.records.save(record(2, expires=time.time() + 0.1), expected=1)

    await watcher.hears(None)


async def test_a_node_subscribes_only_to_what_it_watches(engine, store, other):
    async def has_no_channel():
        return not await engine.channels()

    await other.records.save(record(key="room:OTHERS"), expected=0)
    await Watcher.on(store)
    assert await engine.channels() == [b"revelations:{room:BKTRMW}:0"]

    await store.changes.unwatch(KEY)
    await eventually(has_no_channel)


async def test_a_record_can_be_watched_again_at_once(store, other):
    first = await Watcher.on(store)
    await store.changes.unwatch(KEY)
    second = await Watcher.on(store)

    await second.hears_announcements_from(other)
    assert not any(first)


async def test_a_watcher_whose_connection_is_cut_is_told_and_subscribes_again(engine, store, other):
    watcher = await Watcher.on(store)
    await engine.cut_connections()

    await watcher.hears(None)
    await watcher.hears_announcements_from(other)


async def test_a_nodes_lease_replaces_its_own_and_no_others(store, other):
    await store.presence.renew(KEY, {"both": 900, "mine": 900})
    await other.presence.renew(KEY, {"both": 300, "theirs": 300})

    heard = await store.presence.renew(KEY, {"both": 0, "mine": 0})

    assert heard == pytest.approx({"both": 300, "mine": 0, "theirs": 300}, abs=20)


async def test_presence_is_announced_on_request(store, other):
    watcher = await Watcher.on(store)
    await other.presence.renew(KEY, {"d1": 5}, announce=True)

    await watcher.hears(None)


async def test_a_lease_that_had_long_lapsed_is_announced_when_renewed(store, other):
    await other.presence.renew(KEY, {"d1": -60})
    watcher = await Watcher.on(store)
    await other.presence.renew(KEY, {"d1": 5})

    await watcher.hears(None)


async def test_the_oldest_of_too_many_leases_are_forgotten(store, other):
    await store.presence.renew(KEY, {"yesterday": -90_000})
    assert await other.presence.renew(KEY, {}) == {}

    await store.presence.renew(KEY, {f"d{number}": -number for number in range(3000)})
    heard = await other.presence.renew(KEY, {})
    assert "d1999" in heard
    assert "d2001" not in heard


async def test_a_lease_in_a_room_that_is_gone_leaves_nothing_behind(engine, store):
    assert await store.presence.renew(KEY, {"d1": 5}) == {}

    for server in getattr(engine, "shards", [engine]):
        assert await server.call("DBSIZE") == 0


async def test_nodes_share_their_counters(store, other):
    await store.counters.add("joins", 600)

    assert await other.counters.add("joins", 600) == 2


async def test_a_save_works_after_the_script_cache_is_emptied(engine, store, other):
    for server in getattr(engine, "shards", [engine]):
        await server.call("SCRIPT", "FLUSH")

    await store.records.save(record(2), expected=1)
    assert await other.records.load(KEY) == record(2)
