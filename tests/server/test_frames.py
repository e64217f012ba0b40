"""The WebSocket protocol itself, byte by byte."""

import asyncio
import json

import pytest

from tests.server.wire import CLOSE, PING, PONG, TEXT, Wire, frame
from tests.support.devices import make_room

SIT = json.dumps({"type": "sit", "id": "one", "name": "Enola"}).encode()


def fragment(payload, kind):
    whole = frame(payload, kind)
    return bytes([kind]) + whole[1:]


@pytest.fixture
async def maker(http, server):
    return await make_room(http, server.url)


@pytest.fixture
async def wire(server, maker):
    wire = await Wire.greeted(server, maker)
    yield wire
    wire.cut()


async def test_a_message_may_come_in_fragments_with_a_ping_between(wire):
    wire.writer.write(fragment(SIT[:9], TEXT) + frame(b"hi", PING) + fragment(SIT[9:20], 0))
    assert await wire.frame() == (PONG, b"hi")

    wire.send(SIT[20:], 0)
    assert (await wire.message())["ack"] == "one"


async def test_a_frame_may_come_a_byte_at_a_time(wire):
    for byte in frame(SIT):
        wire.writer.write(bytes([byte]))
        await asyncio.sleep(0.001)

    assert (await wire.message())["ack"] == "one"


async def test_a_command_sent_together_with_a_close_still_counts(wire, maker):
    wire.writer.write(frame(SIT) + frame((1000).to_bytes(2), CLOSE))

    assert (await wire.message())["ack"] == "one"
    assert await wire.frame() == (CLOSE, (1000).to_bytes(2))
    assert await wire.reader.read() == b""
    assert (await maker.until(lambda: maker.room["players"]))[0]["name"] == "Enola"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (frame(b"stray", 0), 1002),
        (fragment(b"x" * 40_000, TEXT) + fragment(b"x" * 40_000, 0), 1009),
    ],
    ids=["a continuation of nothing", "too large in fragments"],
)
async def test_a_broken_frame_closes_the_socket_with_its_reason(wire, data, code):
    wire.writer.write(data)

    kind, payload = await wire.frame()
    assert (kind, int.from_bytes(payload[:2])) == (CLOSE, code)
