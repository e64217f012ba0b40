"""A WebSocket, without aiohttp once the handshake is done.

aiohttp would keep a request, a response, an HTTP parser and two tasks alive for each socket, which
is most of what an idle player costs. Here, the `websockets` library parses frames and does no I/O.
"""

import asyncio
import struct
from contextlib import suppress
from typing import Self, cast

from aiohttp import web
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side, State
from websockets.utils import accept_key

from revelations.protocol.errors import RefusedError
from revelations.server.ops.limits import FRAME_BYTES

CLOSE_SECONDS = 2.0

SLICE_BYTES = 4096
"""Input is parsed this much at a time, so that a flood of tiny frames can't hold up the loop."""

_SWITCHING = (
    "HTTP/1.1 101 Switching Protocols\r\n"
    "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Accept: {}\r\n\r\n"
)
_TEXT = 0x81
_medium_header = struct.Struct("!BBH").pack


class WebSocket(asyncio.Protocol):
    __slots__ = (
        "_frames",
        "_gone",
        "_parser",
        "_partial",
        "_unread",
        "_waiter",
        "closing",
        "transport",
    )

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self.closing: asyncio.Future[None] | None = None
        """Set when this side stops sending, and done when the connection is gone."""
        self._gone = False
        self._parser = Protocol(Side.SERVER, max_size=FRAME_BYTES)
        self._unread = b""
        self._frames: list[Frame] = []
        self._partial: Frame | None = None
        self._waiter: asyncio.Future[None] | None = None

    @classmethod
    def take_over(cls, request: web.Request) -> Self:
        """Accept the handshake. To aiohttp, it is then as if the client had hung up."""
        transport = request.transport
        if transport is None or not web.WebSocketResponse(compress=False).can_prepare(request):
            advice = "A proxy must pass on the Upgrade and Connection headers, over HTTP/1.1."
            raise RefusedError("bad_request", f"This address is a WebSocket. {advice}")

        request.protocol.transport = None
        request.protocol.connection_lost(None)

        socket = cls(transport)
        transport.set_protocol(socket)
        transport.resume_reading()
        transport.write(
            _SWITCHING.format(accept_key(request.headers["Sec-WebSocket-Key"])).encode()
        )
        return socket

    # Receiving

    async def receive(self) -> Frame | None:
        """The next whole message or control frame. None once the socket is closing."""
        while not self.closing:
            if self._frames:
                frame = self._frames.pop()
                if frame.fin and frame.opcode is not Opcode.CONT:
                    return frame
                return self._reassemble(frame)
            if self._parser.eof_sent:
                self._flush()
            elif self._unread:
                self._parse()
            elif self._gone:
                break
            else:
                self._waiter = asyncio.get_running_loop().create_future()
                await self._waiter
        return None

    def data_received(self, data: bytes) -> None:
        if self.closing:
            self._end_stream()
            return

        self._unread += data
        if len(self._unread) > SLICE_BYTES:
            self.transport.pause_reading()
        self._wake()

    def connection_lost(self, error: Exception | None) -> None:
        self._gone = True
        self._wake()
        if self.closing and not self.closing.done():
            self.closing.set_result(None)

    def _parse(self) -> None:
        unread = self._unread
        self._unread = unread[SLICE_BYTES:]
        if len(unread) > SLICE_BYTES >= len(self._unread):
            self._resume_reading()

        self._parser.receive_data(unread[:SLICE_BYTES])
        self._frames = cast("list[Frame]", self._parser.events_received())[::-1]
        # A close waits, so that a command that came just before it still counts.
        if not self._parser.eof_sent:
            self._flush()

    def _reassemble(self, fragment: Frame) -> Frame:
        """The whole message at its last fragment. Before that, a frame that is no message."""
        first = self._partial or fragment
        data = bytes(first.data) + fragment.data if self._partial else fragment.data
        whole = Frame(first.opcode, data)
        self._partial = None if fragment.fin else whole
        return whole if fragment.fin else Frame(Opcode.CONT, b"")

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
        self._waiter = None

    # Sending

    def write(self, start: bytes, rest: bytes = b"") -> None:
        """Send a text frame, without waiting. It is framed here, since every move sends eight."""
        size = len(start) + len(rest)
        if size < 126:
            header = bytes((_TEXT, size))
        elif size < 65_536:
            header = _medium_header(_TEXT, 126, size)
        else:
            header = struct.pack("!BBQ", _TEXT, 127, size)

        if not self.closing:
            _post(self.transport, b"".join((header, start, rest)))

    def ping(self) -> None:
        if self._parser.state is State.OPEN:
            self._parser.send_ping(b"")
            self._flush()

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> asyncio.Future[None]:
        """Say goodbye. The connection ends at the client's answer, or soon without one."""
        if self._parser.state is State.OPEN:
            self._parser.send_close(code)
        self._flush()
        return self._stop_sending()

    def _flush(self) -> None:
        """Send what the parser has to say: a pong, a close, or the end of the stream."""
        for data in self._parser.data_to_send():
            if not data:
                self._stop_sending()
                self._end_stream()
            else:
                _post(self.transport, data)

    def _stop_sending(self) -> asyncio.Future[None]:
        if self.closing:
            return self.closing

        loop = asyncio.get_running_loop()
        self.closing = loop.create_future()
        # The parser's generator holds the parser, and would wait for the garbage collector.
        self._parser.parser.close()
        self._wake()
        if self._gone:
            self.closing.set_result(None)
        else:
            self._resume_reading()
            timer = loop.call_later(CLOSE_SECONDS, self.transport.abort)
            self.closing.add_done_callback(lambda _: timer.cancel())
        return self.closing

    def _end_stream(self) -> None:
        _deliver()
        # Closing on unread input would reset the connection, and could lose our last words.
        if not self.transport.is_closing():
            with suppress(OSError):
                self.transport.write_eof()

    def _resume_reading(self) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()


# Frames wait for the end of the loop's turn. A system call leaves the processor's caches cold, so
# all rooms' Python and then all the sending is much quicker than the two in turns.
_posted: list[tuple[asyncio.Transport, bytes]] = []


def _post(transport: asyncio.Transport, data: bytes) -> None:
    if not _posted:
        asyncio.get_running_loop().call_soon(_deliver)
    _posted.append((transport, data))


def _deliver() -> None:
    frames = _posted.copy()
    _posted.clear()
    for transport, data in frames:
        if not transport.is_closing():
            transport.write(data)
