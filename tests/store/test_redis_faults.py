"""A lone server that fails, and comes back."""

import asyncio

import pytest

from revelations.store.interface import StoreError
from tests.store.records import KEY, Watcher, everything, record, works
from tests.support.processes import eventually, free_port


@pytest.fixture
async def store(redis, connect):
    store = await connect(redis.url)
    await store.records.save(record(1), expected=0)
    return store


@pytest.fixture
async def relay(redis):
    """Stands between a node and the server. Connections in `muted` get no more replies."""
    writers, muted = [], set()

    async def forward(reader, writer):
        while data := await reader.read(65_536):
            if writer not in muted:
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        writers.append(writer)
        replies, commands = await asyncio.open_connection("127.0.0.1", redis.port)
        both_ways = forward(reader, commands), forward(replies, writer)
        await asyncio.gather(*both_ways, return_exceptions=True)

    port = free_port()
    server = await asyncio.start_server(serve, "127.0.0.1", port)
    server.url, server.writers, server.muted = f"redis://127.0.0.1:{port}", writers, muted
    yield server
    server.close()


async def test_a_move_is_one_command(redis, store):
    await redis.call("CONFIG", "RESETSTAT")
    await store.records.save(record(2), expected=1)

    statistics = await redis.call("INFO", "commandstats")
    assert b"cmdstat_evalsha:calls=1," in statistics
    assert b"cmdstat_eval:" not in statistics


async def test_a_save_whose_reply_is_lost_is_unknown_and_not_a_conflict(relay, store, connect):
    async def has_arrived():
        return await store.records.load(KEY) == record(2)

    node = await connect(relay.url)
    relay.muted.update(relay.writers)
    saving = asyncio.ensure_future(node.records.save(record(2), expected=1))
    await eventually(has_arrived)
    relay.writers[0].close()

    with pytest.raises(StoreError):
        await saving
    assert await node.records.load(KEY) == record(2)


async def test_a_subscription_that_goes_silent_is_replaced(relay, store, connect):
    watcher = await Watcher.on(await connect(relay.url))
    relay.muted.add(relay.writers[-1])

    await watcher.hears_announcements_from(store)


async def test_a_save_that_is_never_announced_is_noticed(redis, store, connect):
    watcher = await Watcher.on(await connect(redis.url))
    await redis.call("ACL", "SETUSER", "default", "-spublish")
    await store.records.save(record(2), expected=1)

    await watcher.hears(None)


async def test_every_call_to_a_frozen_server_ends(redis, store, connect):
    watcher = await Watcher.on(store)

    with redis.frozen():
        await store.changes.watch("room:OTHERS", lambda version: None)
        await store.changes.unwatch("room:OTHERS")
        outcomes = await asyncio.gather(
            store.records.load(KEY),
            store.records.save(record(key="deck:large", data=bytes(20_000_000)), expected=0),
            store.records.delete("room:OTHERS"),
            store.records.extend(KEY, 0),
            store.presence.renew(KEY, {"d1": 5}),
            store.counters.add("joins", 60),
            store.check(),
            everything(store),
            connect(redis.url),
            return_exceptions=True,
        )
        assert [type(outcome) for outcome in outcomes] == [StoreError] * 9
        await watcher.hears(None)

    await eventually(lambda: works(store))
    assert await store.records.load(KEY) == record(1)


async def test_a_server_that_is_killed_comes_back_with_every_save(redis, store, connect):
    watcher = await Watcher.on(store)
    await redis.kill()
    await watcher.hears(None)
    assert not await works(store)
    late = await Watcher.on(store, "room:OTHERS")

    await redis.start()
    other = await connect(redis.url)
    assert await store.records.load(KEY) == record(1)
    await other.records.save(record(key="room:OTHERS"), expected=0)
    await watcher.hears_announcements_from(other)
    await late.hears_announcements_from(other, "room:OTHERS")


async def test_a_full_server_says_so_and_lets_games_go_on_and_be_deleted(redis, store):
    await redis.call("CONFIG", "SET", "maxmemory", 1)

    assert "maxmemory" in await store.shortage()
    assert await works(store)
    await store.records.save(record(2), expected=1)
    assert await store.records.load(KEY) == record(2)
    assert [*await store.presence.renew(KEY, {"d1": 5})] == ["d1"]
    assert await store.counters.add("deletions", 60) == 1
    await store.records.delete(KEY)

    await redis.call("CONFIG", "SET", "maxmemory", 0)
    assert await store.shortage() is None


async def test_a_read_only_replica_fails_the_check_until_it_is_promoted(redis, store):
    await redis.call("REPLICAOF", "127.0.0.1", free_port())

    assert not await works(store)
    with pytest.raises(StoreError, match=r"read.?only"):
        await store.records.save(record(2), expected=1)

    await redis.call("REPLICAOF", "NO", "ONE")
    await store.records.save(record(2), expected=1)


async def test_an_error_never_names_a_room(redis, store):
    await redis.call("ACL", "SETUSER", "default", "resetkeys")

    with pytest.raises(StoreError, match="permission") as caught:
        await store.records.load(KEY)
    assert "BKTRMW" not in str(caught.value)
