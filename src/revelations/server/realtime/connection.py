"""One device's socket. Sending never waits, so no client can hold up its room."""

import asyncio
import socket
import time
from contextlib import suppress

import msgspec
from websockets.frames import CloseCode

from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Error, ServerMessage
from revelations.server.ops import metrics
from revelations.server.realtime.websocket import WebSocket

BACKLOG_BYTES = 64 * 1024
PING_AFTER = 10.0
DROP_AFTER = 30.0


class Connection(WebSocket):
    __slots__ = ("behind", "congested", "device", "heard", "lang")

    def __init__(self, transport: asyncio.Transport) -> None:
        super().__init__(transport)
        self.device = ""
        self.lang = "en"
        self.heard = time.monotonic()
        self.congested = False
        self.behind = False
        """It was skipped, and is owed the newest view."""

        transport.set_write_buffer_limits(BACKLOG_BYTES)
        # Left alone, the kernel would queue megabytes of outdated views for a stalled phone.
        with suppress(OSError, AttributeError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BACKLOG_BYTES)

    def pause_writing(self) -> None:
        self.congested = True

    def resume_writing(self) -> None:
        self.congested = False

    @property
    def dead_for(self) -> float:
        """Seconds since it fell silent, once that has lasted too long. Until then, 0."""
        silence = time.monotonic() - self.heard
        return silence if silence > DROP_AFTER else 0.0

    def send(self, message: ServerMessage) -> None:
        self.write(msgspec.json.encode(message))

    def refuse(self, refusal: RefusedError, id: str | None = None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send(Error(id, refusal.code, str(refusal), refusal.seat or msgspec.UNSET))

    def turn_away(self, refusal: RefusedError) -> None:
        self.refuse(refusal)
        passing = refusal.code in ("unavailable", "rate_limited")
        self.close(CloseCode.TRY_AGAIN_LATER if passing else CloseCode.POLICY_VIOLATION)

    def check_pulse(self) -> None:
        """Find the sockets that died without closing, and those that nobody reads."""
        silence = time.monotonic() - self.heard
        if silence > DROP_AFTER:
            self.transport.abort()
        elif silence > PING_AFTER:
            self.ping()
