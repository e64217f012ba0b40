"""A socket's input is read only as fast as it is answered."""

import asyncio
import socket

import pytest

from revelations.server.ops.cpu_shares import Payer
from revelations.server.realtime.read_gate import READ_BYTES, ReadGate


class Inbox(asyncio.Protocol):
    data = b""

    def data_received(self, data):
        self.data += data

    async def fills_to(self, size):
        async with asyncio.timeout(20):
            while len(self.data) < size:
                await asyncio.sleep(0.001)
        # Time for more to come, if it can.
        await asyncio.sleep(0.05)
        return len(self.data)


@pytest.fixture
async def gated():
    ours, theirs = socket.socketpair()
    transport, inbox = await asyncio.get_running_loop().create_connection(Inbox, sock=ours)
    with theirs:
        yield ReadGate(transport, inbox, Payer("", ())), inbox, theirs
    transport.close()


@pytest.mark.parametrize("size", [10, READ_BYTES])
async def test_a_shut_gate_lets_one_read_through_and_the_rest_once_it_opens(gated, size):
    gate, inbox, sender = gated
    gate.shut()
    sender.sendall(b"a" * size)
    assert await inbox.fills_to(size) == size

    sender.sendall(b"b" * 5000)
    assert await inbox.fills_to(size) == size

    gate.open()
    await inbox.fills_to(size + 5000)
    assert inbox.data == b"a" * size + b"b" * 5000
