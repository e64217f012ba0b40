"""A client that stops reading costs nobody else anything."""

import pytest

from tests.server.readings import megabytes, metrics
from tests.server.wire import Wire, frame
from tests.support.devices import Table
from tests.support.processes import eventually


@pytest.fixture
async def server(start_server):
    return await start_server("--no-rate-limit")


async def test_the_room_goes_on_and_the_stalled_socket_skips_to_the_newest_view(http, server):
    host, guest = await Table.seat(http, server.url, players=2)
    wire = await Wire.greeted(server, guest)

    for _ in range(1000):
        await host.do("configure")

    versions = [(await wire.message())["version"]]
    while versions[-1] < host.view["version"]:
        versions.append((await wire.message())["version"])
    assert versions == sorted(versions)
    assert len(versions) < 500


async def test_no_acknowledgement_is_skipped(http, server):
    host, guest = await Table.seat(http, server.url, players=2)
    wire = await Wire.greeted(server, guest)
    for _ in range(500):
        await host.do("configure")

    ids = [str(number) for number in range(400)]
    for id in ids:
        wire.send({"type": "sit_out", "id": id, "seat": "b"})
    await host.do("configure")

    acks = []
    while len(acks) < len(ids):
        acks += filter(None, [(await wire.message()).get("ack")])
    assert acks == ids


async def test_asking_for_200_mb_of_views_without_reading_them_takes_no_memory(http, server):
    table = await Table.seat(http, server.url, players=8)
    wire = await Wire.greeted(server, table[1])
    before = megabytes(server)

    wire.writer.write(frame({"type": "language", "id": "x", "lang": "en"}) * 150_000)
    await table.play_until("recap", round=4)

    assert megabytes(server) - before < 20
    wire.cut()


async def test_a_socket_that_sends_and_never_reads_is_dropped_in_the_end(http, start_tuned):
    pulse = {
        "server.realtime.heartbeat.PING_AFTER": 0.2,
        "server.realtime.heartbeat.DROP_AFTER": 2.0,
    }
    server = await start_tuned(pulse, "--away-after=0.6", "--no-rate-limit")
    host, guest = await Table.seat(http, server.url, players=2)
    wire = await Wire.greeted(server, guest)
    wire.writer.write(frame({"type": "language", "id": "x", "lang": "en"}) * 5000)

    async def dropped():
        return (await metrics(http, server))["sockets"] == 2

    await eventually(dropped)
    await host.do("start")
