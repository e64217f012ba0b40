"""Every release opens a store of format 1 whole. If this fails, fix the code and not the files."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.devices import Device, Table
from tests.support.processes import Server
from tests.support.recordings import cut_down

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite"
RECORDED = json.loads(FIXTURE.with_suffix(".json").read_text("utf-8"))
PHASES = ["lobby", "swap", "choose", "vote", "guess", "share", "recap", "over"]


@pytest.fixture(scope="module")
async def opened(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    shutil.copy(FIXTURE, folder / "store.sqlite")
    server = await Server(folder, "--away-after=3600").start()
    yield server
    await server.kill()
    assert server.crashes == []


@pytest.mark.parametrize("phase", PHASES)
async def test_a_game_is_as_it_was_left_and_can_be_finished(http, opened, phase):
    room, devices = RECORDED["rooms"][phase], {}
    for id, one in room["devices"].items():
        devices[id] = Device(http, opened.url, room["code"], one["token"])
        assert cut_down(await devices[id].connect(), one["view"]) == one["view"]
    table = Table(devices.values())
    assert table.room["phase"] == phase

    again = await devices[room["last"]["device"]].do(**room["last"]["command"])
    assert again["version"] == room["devices"]["d1"]["view"]["version"]

    await table.move()
    await table.play_until("over")
    played = [past["situation"]["text"] for past in table.room["ending"]["rounds"]]
    assert len(played) == 8
    assert ("You win a year of soup." in played) is (phase != "over")
    assert table.room["ending"]["games"] == (2 if phase == "over" else 1)


async def test_a_saved_deck_opens_with_its_secret(opened, call):
    deck = RECORDED["deck"]
    secret = {"Authorization": f"Bearer {deck['secret']}"}
    shown = (await call(opened, f"GET /api/decks/{deck['id']}", headers=secret)).json

    assert (shown["title"], shown["entries"]) == ("Nos situations", deck["entries"])


async def test_no_game_falls_back_on_other_cards(http, opened):
    for room in RECORDED["rooms"].values():
        await Device(http, opened.url, room["code"], room["devices"]["d1"]["token"]).connect()

    assert "edition_missing" not in opened.output


async def test_a_migrated_room_has_an_owner_safe_seats_and_a_journal(
    http, start_server, tmp_path, call
):
    shutil.copy(FIXTURE, tmp_path / "old.sqlite")
    server = await start_server(store=tmp_path / "old.sqlite")
    room = RECORDED["rooms"]["over"]
    table = Table(
        Device(http, server.url, room["code"], one["token"]) for one in room["devices"].values()
    )
    await table.reconnect()
    tv, host, player = table
    assert [one.you["owner"] for one in table] == [True, False, False]

    await tv.do("claim", seat="c")
    assert await host.refusal("approve", device="d1", seat="c") == "not_allowed"

    await host.do("configure", mode="quick")
    await host.do("start")
    headers = {"Authorization": f"Bearer {player.token}"}
    journal = (await call(server, f"GET /api/rooms/{tv.code}/journal", headers=headers)).json
    recorded = room["devices"]["d3"]["view"]["room"]["ending"]["rounds"]
    assert cut_down(journal["games"][0]["rounds"], recorded) == recorded
