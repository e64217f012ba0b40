"""On a disk with no byte left, things can be deleted, and then games go on."""

import asyncio

import pytest

from tests.server.readings import query
from tests.store.disks import DISKS
from tests.support.devices import Table, make_room
from tests.support.processes import run
from tests.support.saved_decks import draft, save_deck

LONG_TEXT = "Postman" * 38


@pytest.fixture(params=DISKS)
def disk(request, tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    with request.param(folder) as disk:
        yield disk


@pytest.fixture
async def server(start_server, disk):
    return await start_server("--no-rate-limit", store=disk.store, **disk.how)


async def command_line(disk, *arguments):
    done = await asyncio.to_thread(run, *arguments, "--store", disk.store, **disk.how)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


async def save_large_deck(http, server):
    deck = draft(LONG_TEXT, 5000) | {"title": "Large"}
    async with http.post(f"{server.url}/api/decks", json=deck) as response:
        assert response.status == 201
        saved = await response.json()
    return saved["id"], {"Authorization": f"Bearer {saved['secret']}"}


async def games_in_journal(http, server, owner):
    url = f"{server.url}/api/rooms/{owner.code}/journal"
    async with http.get(url, headers={"Authorization": f"Bearer {owner.token}"}) as response:
        return len((await response.json())["games"])


async def room_of(name, http, server):
    owner = await make_room(http, server.url)
    await owner.do("sit", name=name)
    return owner


async def test_an_owner_connects_and_deletes_and_then_a_game_is_played(http, server, disk):
    owner = (await room_of("Zephyrine", http, server)).twin()
    table = await Table.seat(http, server.url, players=2)
    disk.fill(server)

    await owner.connect()
    await owner.do("delete")

    assert not disk.holds("Zephyrine")
    disk.clear(server)
    await table.play_until("over")
    assert (await http.get(f"{server.url}/healthz")).status == 200


async def test_a_game_goes_on_in_the_space_of_a_deleted_deck(http, server, disk):
    id, author = await save_large_deck(http, server)
    table = await Table.seat(http, server.url, players=2)
    disk.fill(server)

    assert (await http.delete(f"{server.url}/api/decks/{id}", headers=author)).status == 204
    assert not disk.holds(LONG_TEXT)
    disk.fill(server)
    await table.play_until("over")


async def test_an_owner_clears_the_journal(http, server, disk):
    table = await Table.seat(http, server.url, players=2)
    await table.play_until("over")
    await table[0].do("start")
    assert await games_in_journal(http, server, table[0]) == 2
    disk.fill(server)

    await table[0].do("clear_journal")
    assert await games_in_journal(http, server, table[0]) == 1, "the game in progress"


async def test_a_room_that_grows_is_refused_and_leaves_the_reserve_whole(http, server, disk):
    owner = await make_room(http, server.url)
    statuses = set()

    for _ in range(80):
        disk.fill(server)
        async with http.post(f"{server.url}/api/rooms/{owner.code}/devices", json={}) as response:
            statuses.add(response.status)

    assert 503 in statuses
    assert disk.reserve() == 2**20
    disk.fill(server)
    await owner.do("delete")


async def test_an_author_deletes_a_deck_that_is_due_to_be_extended(http, start_server, disk):
    options = {"store": disk.store, **disk.how}
    earlier = await start_server("--deck-days=100", **options)
    id, author = await save_deck(http, earlier.url, "Postman")
    await earlier.stop()
    server = await start_server(**options)
    disk.fill(server)

    assert (await http.delete(f"{server.url}/api/decks/{id}", headers=author)).status == 204
    assert not disk.holds("Postman")


async def test_deleting_still_works_when_the_space_that_it_freed_is_taken_too(http, server, disk):
    owners = {
        name: await room_of(name, http, server) for name in ("Zephyrine", "Anatole", "Ysolde")
    }

    for name, owner in owners.items():
        assert disk.holds(name)
        disk.fill(server)
        await owner.do("delete")
        assert not disk.holds(name)


@pytest.mark.parametrize("ending", [None, "stop", "kill"])
async def test_the_operator_lists_and_deletes(http, server, disk, ending):
    code = (await room_of("Zephyrine", http, server)).code
    if ending:
        await getattr(server, ending)()

    disk.fill(None if ending else server)
    assert f"room:{code}" in await command_line(disk, "admin", "list")
    disk.fill()
    assert await command_line(disk, "admin", "delete", code) == f"Deleted room:{code}\n"
    assert not disk.holds("Zephyrine")


@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_a_server_starts_and_an_owner_deletes(http, server, disk, ending):
    owner = (await room_of("Zephyrine", http, server)).twin()
    await getattr(server, ending)()
    disk.fill()
    await server.start()
    disk.fill(server)

    await owner.connect()
    await owner.do("delete")
    assert not disk.holds("Zephyrine")


async def test_a_stopped_store_is_backed_up_to_another_disk(http, server, disk, tmp_path):
    code = (await room_of("Zephyrine", http, server)).code
    await server.stop()
    disk.fill()

    await command_line(disk, "backup", tmp_path / "copy")
    assert (f"room:{code}",) in query(tmp_path / "copy", "SELECT key FROM records")
