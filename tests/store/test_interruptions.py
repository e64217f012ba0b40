"""`backup` and `migrate` on a large store: killed, short of memory, or without permission."""

import asyncio
import os
import signal
import subprocess
import tracemalloc
from contextlib import suppress

import pytest

from revelations.store import UNFINISHED_KEY, open_store
from revelations.store.interface import StoreError
from revelations.store.sqlite.backup import back_up
from revelations.store.transfer import migrate
from tests.store.records import record
from tests.support.processes import REVELATIONS, clean_environment, eventually, run

DECKS = 30


@pytest.fixture(scope="module")
async def large(tmp_path_factory):
    file = tmp_path_factory.mktemp("large") / "store.sqlite"
    store = await open_store(str(file))
    decks = [record(key=f"deck:{number}", data=bytes(2_000_000)) for number in range(DECKS)]
    await asyncio.gather(*(store.records.save(deck, expected=0) for deck in decks))
    await store.close()
    yield file
    file.unlink()


def kill_once_written(folder, *arguments, how=signal.SIGKILL):
    def written():
        # SQLite's journal comes and goes.
        with suppress(FileNotFoundError):
            return sum(file.stat().st_size for file in folder.rglob("*"))
        return 0

    with subprocess.Popen([*REVELATIONS, *arguments], env=clean_environment()) as process:
        while process.poll() is None and written() < 5_000_000:
            pass
        process.send_signal(how)
    assert process.returncode == -how


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
async def test_a_killed_backup_leaves_nothing(large, tmp_path, how):
    kill_once_written(tmp_path, "backup", tmp_path / "copy", "--store", large, how=how)

    await eventually(lambda: not any(tmp_path.iterdir()))


async def test_a_killed_migrate_leaves_a_store_that_nothing_takes_for_whole(large, tmp_path):
    half = str(tmp_path / "half.sqlite")
    kill_once_written(tmp_path, "migrate", large, half)

    assert (
        "has not finished" in run("serve", "--host=127.0.0.1", "--port=0", "--store", half).stderr
    )
    with pytest.raises(StoreError, match="has not finished"):
        await migrate(half, str(tmp_path / "other.sqlite"))

    await migrate(str(large), half)
    store = await open_store(half)
    assert len([key async for key in store.records.keys("")]) == DECKS
    await store.close()


@pytest.mark.parametrize("kind", ["redis"])
async def test_an_operator_can_settle_for_half_a_store(address, store, connect):
    await store.records.save(record(key=UNFINISHED_KEY), expected=0)
    with pytest.raises(StoreError, match=f"admin delete {UNFINISHED_KEY}"):
        await connect(address)

    run("admin", "delete", UNFINISHED_KEY, "--store", address)
    await connect(address)


async def test_migrate_holds_only_a_few_large_records_at_a_time(large, tmp_path):
    tracemalloc.start()
    try:
        await migrate(str(large), str(tmp_path / "copy.sqlite"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert 2_000_000 < peak < 15_000_000


@pytest.mark.parametrize("forbidden", ["stat", "mkdir"])
def test_a_backup_without_permission_says_so(large, tmp_path, monkeypatch, forbidden):
    def refuse(*arguments, **options):
        raise PermissionError(13, "Permission denied")

    # The tests may run as root, whom no file's mode stops.
    with monkeypatch.context() as patch, pytest.raises(StoreError) as caught:
        patch.setattr(os, forbidden, refuse)
        back_up(large, tmp_path / "copy")

    assert str(caught.value) == f"Can't copy {large} to {tmp_path / 'copy'}: permission denied."
