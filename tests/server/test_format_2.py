"""Every release opens a store of format 2 whole. If this fails, fix the code and not the files."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.devices import Device, Table, join
from tests.support.processes import Server
from tests.support.recordings import cut_down

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-2.sqlite"
RECORDED = json.loads(FIXTURE.with_suffix(".json").read_text("utf-8"))


@pytest.fixture(scope="module")
async def opened(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-2")
    shutil.copy(FIXTURE, folder / "store.sqlite")
    server = await Server(folder, "--away-after=3600").start()
    yield server
    await server.kill()
    assert server.crashes == []
    assert "edition_missing" not in server.output


def timeless(view):
    """Players may go on once they have been kept waiting, which they now have."""
    can = [power for power in view["you"]["can"] if power != "go_on"]
    return view | {"you": view["you"] | {"can": can}}


async def finish_quick(table):
    while table.room["phase"] != "over":
        seat = table.room["waiting_for"][0]
        await table.owner(seat).do("answer", seat=seat, vote=1, guess=1)
        await table.settle()


async def finish_group(table):
    leader, tablet = table
    for seat in "cdef":
        await tablet.do("answer", seat=seat, vote=0, guess=0)
    await leader.do("close")
    assert table.room["group"]["tally"]["votes"] == [4, 0, 0, 0, 1, 0]
    await leader.do("end")


async def finish_in_turns(table):
    await table.play_until("over")


@pytest.mark.parametrize(
    ("way", "finish", "rounds"),
    [
        ("classic", finish_in_turns, 3),
        ("talking", finish_in_turns, 4),
        ("quick", finish_quick, 3),
        ("group", finish_group, 2),
    ],
)
async def test_a_game_is_as_it_was_left_and_can_be_finished(
    http, opened, call, way, finish, rounds
):
    room = RECORDED["rooms"][way]
    table = Table(Device(http, opened.url, room["code"], one["token"]) for one in room["devices"])
    await table.reconnect()
    for device, one in zip(table, room["devices"], strict=True):
        view = await device.twin().connect()
        assert cut_down(timeless(view), one["view"]) == one["view"]

    owner = await join(http, opened.url, room["code"], owner_key=room["owner_key"])
    headers = {"Authorization": f"Bearer {owner.token}"}
    journal = await call(opened, f"GET /api/rooms/{room['code']}/journal", headers=headers)
    assert cut_down(journal.json, room["journal"]) == room["journal"]

    await finish(table)
    assert (table.room["ending"]["mode"], len(table.room["ending"]["rounds"])) == (way, rounds)


async def test_a_saved_deck_opens_with_its_secret(opened, call):
    deck = RECORDED["deck"]
    secret = {"Authorization": f"Bearer {deck['secret']}"}
    shown = (await call(opened, f"GET /api/decks/{deck['id']}", headers=secret)).json

    assert (shown["title"], shown["entries"]) == (deck["title"], deck["entries"])
