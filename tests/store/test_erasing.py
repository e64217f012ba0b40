"""What is deleted from a SQLite store is in none of its files."""

import asyncio
import random
import re
import sqlite3
from contextlib import closing

import pytest

from tests.store.records import KEY, record
from tests.support.processes import eventually


@pytest.fixture
def kind():
    return "sqlite"


def names_in(folder):
    content = b"".join(file.read_bytes() for file in folder.iterdir())
    return {int(number) for number in set(re.findall(rb"<name (\d+)>", content))}


async def test_no_copy_is_left_of_records_that_grew_and_shrank_in_a_large_store(store, tmp_path):
    chance, numbers = random.Random(1), range(1500)

    def save(number, version):
        data = b"<name %d>" % number * chance.choice([chance.randint(1, 200)] * 9 + [900])
        return store.records.save(record(version, data, f"room:{number}"), version - 1)

    await store.records.save(record(key="deck:large", data=bytes(9_000_000)), expected=0)
    for version in (1, 2, 3):
        await asyncio.gather(*(save(n, version) for n in chance.sample(numbers, len(numbers))))
    gone = chance.sample(numbers, 750)
    await asyncio.gather(*(store.records.delete(f"room:{number}") for number in gone))

    assert names_in(tmp_path) == set(numbers) - set(gone)


async def test_what_a_backup_was_reading_goes_when_it_ends(store, address, tmp_path):
    await store.records.save(record(data=b"<name 1>"), expected=0)

    with closing(sqlite3.connect(address)) as backup:
        backup.executescript("BEGIN; SELECT * FROM records;")
        await store.records.delete(KEY)
        assert names_in(tmp_path) == {1}

    await eventually(lambda: not names_in(tmp_path))
