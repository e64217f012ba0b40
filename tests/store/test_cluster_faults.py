"""A cluster that changes under its nodes."""

import pytest

from revelations.store.interface import StoreError
from tests.store.records import KEY, Watcher, everything, record, works
from tests.support.processes import eventually
from tests.support.redis import Cluster


@pytest.fixture
async def cluster(tmp_path):
    async with Cluster(tmp_path) as cluster:
        yield cluster


@pytest.fixture
async def store(cluster, connect):
    store = await connect(cluster.url)
    await store.records.save(record(1), expected=0)
    return store


async def test_a_room_is_played_and_watched_while_its_slot_moves(cluster, store, connect):
    other = await connect(cluster.url)
    watcher = await Watcher.on(other)
    source, version = await cluster.holder(KEY), 1
    await store.presence.renew(KEY, {"d1": 500})

    async for _ in cluster.move_slot(KEY):
        watcher.clear()
        await store.records.save(record(version + 1), expected=version)
        version += 1
        await watcher.hears_anything()
        assert await other.records.load(KEY) == record(version)
        assert [*await other.presence.renew(KEY, {})] == ["d1"]

    assert await cluster.holder(KEY) is not source
    assert await everything(other) == [record(4)]
    await watcher.hears_announcements_from(store)
    assert await source.channels() == []


async def test_one_shard_down_fails_the_check_until_it_is_back(cluster, store):
    holder = await cluster.holder(KEY)
    spare = next(shard for shard in cluster.shards if shard is not holder)
    await spare.kill()

    with pytest.raises(StoreError, match=str(spare.port)):
        await store.check()
    await store.records.save(record(2), expected=1)

    await spare.start()
    await eventually(lambda: works(store))


async def test_nodes_follow_a_replica_that_takes_over_from_a_dead_primary(cluster, store, connect):
    other = await connect(cluster.url)
    watcher = await Watcher.on(other)
    primary = await cluster.holder(KEY)
    replica = await cluster.add_replica(primary)

    await primary.kill()
    await replica.call("CLUSTER", "FAILOVER", "TAKEOVER")

    await eventually(lambda: works(store))
    assert await store.records.load(KEY) == record(1)
    await watcher.hears_announcements_from(store)


async def test_a_risky_setting_on_any_one_shard_is_named(shared_cluster, connect):
    last = shared_cluster.shards[-1]
    await last.call("CONFIG", "SET", "appendfsync", "no")
    try:
        (warning,) = await (await connect(shared_cluster.url)).warnings()
    finally:
        await last.call("CONFIG", "SET", "appendfsync", "always")

    assert f"127.0.0.1:{last.port}" in warning
