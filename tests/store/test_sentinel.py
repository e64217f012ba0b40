"""A primary that sentinels name, and replace."""

import pytest

from revelations.store.interface import StoreError
from tests.store.records import KEY, Watcher, record, works
from tests.support.processes import eventually, free_port
from tests.support.redis import Redis, Sentinel


async def test_nodes_follow_the_replica_that_a_sentinel_promotes(tmp_path, connect):
    async with (
        Redis(tmp_path, repl_diskless_sync_delay=0) as primary,
        Redis(tmp_path, replicaof=f"127.0.0.1 {primary.port}") as replica,
    ):
        await (await connect(primary.url)).records.save(record(1), expected=0)
        await eventually(lambda: replica.call("EXISTS", f"revelations:{{{KEY}}}"))

        async with Sentinel(tmp_path, primary) as sentinel:
            url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/games"
            store, other = await connect(url), await connect(url)
            watcher = await Watcher.on(other)

            await sentinel.fail_over()
            await primary.kill()

            await eventually(lambda: works(store))
            assert await store.records.load(KEY) == record(1)
            await watcher.hears_announcements_from(store)


async def test_sentinels_take_tls_a_database_and_a_password_of_their_own(tmp_path, connect):
    async with (
        Redis(tmp_path, tls=True, requirepass="hunter2") as primary,
        Sentinel(tmp_path, primary, tls=True, requirepass="hunter3") as sentinel,
    ):
        authority = primary.url.partition("?")[2]
        url = f"rediss+sentinel://:hunter2@127.0.0.1:{sentinel.port}/games/2?{authority}"
        store = await connect(f"{url}&sentinel_password=hunter3")
        await store.records.save(record(), expected=0)
        assert b"db2:" in await primary.call("INFO", "keyspace")

        with pytest.raises(StoreError, match="invalid username-password") as caught:
            await connect(f"{url}&sentinel_password=hunter4")
        assert "hunter" not in str(caught.value)
        assert "<" not in str(caught.value)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("redis+sentinel://{}/typo", "No master found for 'typo'"),
        ("redis+sentinel://{}", "/NAME"),
        ("redis://{}", "it is a sentinel"),
    ],
)
async def test_a_mistaken_url_says_what_is_wrong(shared_sentinel, connect, url, advice):
    with pytest.raises(StoreError, match=advice):
        await connect(url.format(shared_sentinel.url.split("/")[2]))
