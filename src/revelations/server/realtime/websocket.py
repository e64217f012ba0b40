"""A connection over a WebSocket."""

import asyncio
import math
import socket
import sys
import time
from contextlib import suppress
from typing import Literal, Self

from aiohttp import WSCloseCode, WSMsgType, web

from revelations.protocol.errors import RefusedError
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import Payer
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.read_gate import ReadGate

BACKLOG_BYTES = 64 * 1024
CLOSE_SECONDS = 2.0

_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


class WebSocket(Connection):
    __slots__ = ("_gate", "pinged", "response", "transport")

    def __init__(
        self,
        response: "web.WebSocketResponse[Literal[False]]",
        transport: asyncio.Transport,
        gate: ReadGate,
    ) -> None:
        super().__init__()
        self.response = response
        self.transport = transport
        self._gate = gate
        self.pinged = -math.inf

    @classmethod
    async def accept(cls, request: web.Request, payer: Payer) -> Self:
        # With no limit, aiohttp never makes a sender wait. `congested` bounds the buffer instead.
        response: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
            writer_limit=sys.maxsize,
            max_msg_size=limits.FRAME_BYTES + 1,
            timeout=CLOSE_SECONDS,
            autoping=False,
            compress=False,
            decode_text=False,
        )
        transport, key = request.transport, request.headers.get("Sec-WebSocket-Key", "")
        if transport is None or not key.isascii() or not response.can_prepare(request):
            advice = "A proxy must pass on the Upgrade and Connection headers, over HTTP/1.1."
            raise RefusedError("bad_request", f"This address is a WebSocket. {advice}")

        # Left alone, the kernel would queue megabytes of outdated views for a stalled phone.
        with suppress(OSError, AttributeError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BACKLOG_BYTES)
        await response.prepare(request)
        return cls(response, transport, ReadGate(transport, request.protocol, payer))

    @property
    def congested(self) -> bool:
        return self.transport.get_write_buffer_size() > BACKLOG_BYTES

    async def receive(self) -> tuple[WSMsgType, bytes] | None:
        # Answers are never skipped, so a client that doesn't read them isn't listened to.
        while self.congested and not self.closing:
            await asyncio.sleep(0.25)

        self._gate.open()
        frame = await self.response.receive()
        if self.closing or frame.type in _ENDINGS:
            return None

        self._gate.shut()
        if not self._gate.has_read_anything:
            raise RefusedError("bad_request", "Frames may be sent only after the handshake.")
        self.heard = time.monotonic()
        return frame.type, frame.data

    async def write(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self.closing:
            return
        try:
            await self.response.send_frame(data, kind)
        except ConnectionResetError:
            # It has just closed, and its conversation is about to learn so.
            return

    async def ping(self) -> None:
        self.pinged = time.monotonic()
        await self.write(b"", WSMsgType.PING)

    def drop(self) -> None:
        """Cut a socket that has fallen silent, with no closing handshake."""
        self.dropped = True
        self.transport.abort()

    async def _close(self, code: WSCloseCode) -> None:
        self._gate.open()
        await self.response.close(code=code, drain=False)

        # A transport stays open until its output is taken, which a stalled client never does.
        deadline = time.monotonic() + CLOSE_SECONDS
        while self.transport.get_write_buffer_size():
            if time.monotonic() > deadline:
                self.transport.abort()
                return
            await asyncio.sleep(0.05)
