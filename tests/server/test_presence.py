"""Who is away, who hosts meanwhile, and getting a seat back."""

import asyncio
from types import SimpleNamespace

import pytest

from revelations.server.realtime import heartbeat, ticks
from tests.server.wire import PING, PONG, TEXT, Wire
from tests.support.devices import Table, join, make_room

QUICK_PULSE = {
    "server.realtime.heartbeat.PING_AFTER": 0.3,
    "server.realtime.heartbeat.DROP_AFTER": 3.0,
}


@pytest.fixture
async def impatient(start_server):
    return await start_server("--away-after=0.3")


def away(device):
    return [player["seat"] for player in device.room["players"] if player["away"]]


async def test_any_player_can_go_on_without_one_who_is_away_and_not_before(http, impatient):
    table = await Table.seat(http, impatient.url)
    await table.play_until("vote")
    assert await table[1].refusal("sit_out", seat="c") == "not_your_seat"

    await table[2].close()
    await table[1].until(lambda: away(table[1]) == ["c"])
    await table[1].do("sit_out", seat="c")

    await table[2].connect()
    await table[1].until(lambda: away(table[1]) == [])
    assert table[2].you["seats"] == ["c"]


async def test_the_oldest_seat_still_here_hosts_until_the_host_is_back(http, impatient):
    host, second, third = await Table.seat(http, impatient.url)
    await host.close()
    await second.until(lambda: second.you["host"])

    assert await third.refusal("start") == "not_host"
    await second.do("start")

    await host.connect()
    await second.until(lambda: not second.you["host"])
    assert await second.refusal("end") == "not_host"


async def test_closing_one_of_two_tabs_leaves_the_player_here(http, impatient):
    host, second, third = await Table.seat(http, impatient.url)
    tab = second.twin()
    await tab.connect()

    await second.close()
    await third.close()
    await host.until(lambda: "c" in away(host))

    assert away(host) == ["c"]
    await tab.do("sit_out", seat="b")


async def test_a_watcher_counts_only_while_it_is_here(http, impatient):
    host, _ = await Table.seat(http, impatient.url, players=2)
    tv = await join(http, impatient.url, host.code)
    await host.until(lambda: host.room["watchers"] == 1)

    await tv.close()
    await host.until(lambda: host.room["watchers"] == 0)


async def test_nobody_is_away_for_having_been_cut_off_by_a_restart(http, server):
    table = await Table.seat(http, server.url)
    await server.kill()
    await server.start()

    await table[1].connect()
    assert (away(table[1]), table[1].you["host"]) == ([], False)


async def test_a_player_who_never_comes_back_after_a_restart_goes_away(http, impatient):
    host, _ = await Table.seat(http, impatient.url, players=2)
    await impatient.kill()
    await impatient.start()

    await host.connect()
    await host.until(lambda: away(host) == ["b"])


async def test_a_silent_socket_is_dropped_and_its_silence_counts_as_absence(http, start_tuned):
    server = await start_tuned(QUICK_PULSE, "--away-after=3")
    host, silent, closing = await Table.seat(http, server.url)
    wire = await Wire.greeted(server, silent)
    await silent.close()

    assert await wire.frame() == (PING, b"")
    await asyncio.sleep(1)
    await closing.close()
    await wire.reader.read()
    await host.until(lambda: away(host))

    # Counted from the drop, the silent seat would be away only after the one that closed.
    assert "b" in away(host)


async def test_a_silent_socket_is_pinged_once_and_kept_for_as_long_as_it_answers(http, start_tuned):
    server = await start_tuned(QUICK_PULSE | {"server.realtime.heartbeat.PINGS_IN_A_ROW": 2})
    mute, *wires = [await Wire.greeted(server, await make_room(http, server.url)) for _ in range(6)]
    dead = asyncio.create_task(mute.reader.read())

    while not dead.done():
        for wire in wires:
            assert await wire.frame() == (PING, b"")
            wire.send(b"", PONG)

    assert dead.result() == bytes([0x80 | PING, 0])
    for wire in wires:
        wire.send({"type": "ping"})
        assert (await wire.message())["type"] == "pong"


@pytest.mark.parametrize(
    ("now", "wait"), [(100.0, 10), (100.5, 9.5), (101.5, 10.5), (99.99, 10.01)]
)
def test_rooms_that_fall_due_at_about_the_same_time_wake_together(monkeypatch, now, wait):
    monkeypatch.setattr(ticks, "time", SimpleNamespace(monotonic=lambda: now))
    assert ticks.until_tick(10, tick=2) == pytest.approx(wait)


async def test_a_claim_moves_a_connected_players_seat_only_once_they_agree(http, running):
    host, old, other = table = await Table.seat(http, running.url)
    await table.play_until("vote")
    await old.do("vote", seat="b", slot=4)

    new = await join(http, running.url, host.code)
    taken = await new.send("sit", name="player 2")
    assert (taken["code"], taken["seat"]) == ("name_taken", "b")

    await new.do("claim", seat="b")
    claim = {"device": new.you["device"], "seat": "b"}
    assert await new.refusal("approve", **claim) == "not_allowed"
    assert await other.refusal("approve", **claim) == "not_allowed"
    assert (new.you["seats"], new.you["votes"]) == ([], {})

    assert await host.refusal("approve", **claim) == "not_allowed"
    await old.do("approve", **claim)
    await new.until(lambda: new.you["seats"] == ["b"])
    assert new.you["votes"] == {}
    assert await old.refusal("vote", seat="b", slot=0) == "not_your_seat"
    assert (old.you["seats"], old.you["votes"]) == ([], {})


async def test_another_player_approves_a_claim_to_the_hosts_own_seat(http, running):
    host, _, other = await Table.seat(http, running.url)
    await host.close()
    new = await join(http, running.url, host.code)

    await new.do("claim", seat="a")
    await other.until(lambda: other.you["claims"])
    await other.do("approve", device=new.you["device"], seat="a")

    await new.until(lambda: new.you["seats"] == ["a"] and new.you["host"])


async def test_a_phone_that_pings_when_idle_gets_its_pongs_and_nothing_else(http, start_tuned):
    # The real times, ten times shorter.
    times = {"PING_AFTER": heartbeat.PING_AFTER / 10, "DROP_AFTER": heartbeat.DROP_AFTER / 10}
    constants = {f"server.realtime.heartbeat.{name}": time for name, time in times.items()}
    server = await start_tuned(constants, "--away-after=3")
    wire = await Wire.greeted(server, await make_room(http, server.url))

    for _ in range(4):
        await asyncio.sleep(1)
        wire.send({"type": "ping"})
        kind, payload = await wire.frame()
        assert (kind, payload[:14]) == (TEXT, b'{"type":"pong"')
