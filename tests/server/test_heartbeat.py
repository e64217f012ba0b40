"""Pinging the silent sockets, and dropping the dead ones."""

import asyncio
import signal
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from revelations.server.realtime import heartbeat, ticks
from tests.server.wire import PING, PONG, TEXT, Wire
from tests.support.devices import Table, away, make_room

QUICK_PULSE = {
    "server.realtime.heartbeat.PING_AFTER": 0.3,
    "server.realtime.heartbeat.DROP_AFTER": 3.0,
}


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
    assert away(host) == ["b"]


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


async def test_a_server_that_was_held_up_pings_a_socket_before_it_drops_it(http, start_tuned):
    server = await start_tuned(QUICK_PULSE | {"server.realtime.heartbeat.PING_AFTER": 1.0})
    wire = await Wire.greeted(server, await make_room(http, server.url))

    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(3.2)
    server.process.send_signal(signal.SIGCONT)

    for _ in range(2):
        assert await wire.frame() == (PING, b"")
        await asyncio.sleep(0.2)
        wire.send(b"", PONG)


async def test_a_pong_counts_even_on_a_clock_that_gives_it_the_time_of_its_ping(monkeypatch):
    monkeypatch.setattr(heartbeat, "PING_AFTER", 0.05)
    monkeypatch.setattr(heartbeat, "DROP_AFTER", 0.1)
    outcome, then = asyncio.Queue(), time.monotonic()
    connection = Mock(
        heard=then,
        pinged=then,
        ping=lambda: outcome.put("pinged"),
        drop=lambda: outcome.put_nowait("dropped"),
    )

    pulse = heartbeat.Heartbeat()
    with pulse.watching(connection):
        beating = asyncio.create_task(pulse.run_for_ever())
        assert await outcome.get() == "pinged"
    beating.cancel()


@pytest.mark.parametrize(
    ("now", "wait"), [(100.0, 10), (100.5, 9.5), (101.5, 10.5), (99.99, 10.01)]
)
def test_rooms_that_fall_due_at_about_the_same_time_wake_together(monkeypatch, now, wait):
    monkeypatch.setattr(ticks, "time", SimpleNamespace(monotonic=lambda: now))
    assert ticks.until_tick(10, tick=2) == pytest.approx(wait)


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
