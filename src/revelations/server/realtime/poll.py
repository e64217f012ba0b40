"""A connection that lasts for one HTTP request, for networks that let no WebSocket through.

Its body is a hello and, on a second line, at most one message. With none, it waits for a view other
than the one that the device has. That view is named by its hash, so any node can take any request.
"""

import asyncio
import time
from contextlib import suppress
from hashlib import sha256

import msgspec
from aiohttp import WSCloseCode, WSMsgType

from revelations.protocol.commands import Ping
from revelations.protocol.messages import ServerMessage
from revelations.server.realtime.connection import Connection

HOLD_SECONDS = 8.0
"""A poll with no news then gets a pong, before our client would ping or a proxy would give up."""


class PollAnswer(msgspec.Struct):
    messages: list[msgspec.Raw]
    seen: str
    closed: bool


class Poll(Connection):
    __slots__ = ("_lines", "_news", "_waits", "answer")

    polls = True

    def __init__(self, body: bytes, seen: str) -> None:
        super().__init__()
        self._lines = body.strip().split(b"\n", 1)
        self._waits = len(self._lines) == 1
        self.answer = PollAnswer([], seen, closed=False)
        self._news = asyncio.Event()

    async def receive(self) -> tuple[WSMsgType, bytes] | None:
        if self._lines:
            # A request that brings a message wants its answer, and not the hello's.
            if not self.closing:
                self.answer.messages.clear()
            return self._hear(self._lines.pop(0))

        if self._waits:
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD_SECONDS):
                    await self._news.wait()
            if not self._news.is_set():
                return self._hear(msgspec.json.encode(Ping()))
        return None

    async def write(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        seen = sha256(data).hexdigest()[:16]
        if not (self._waits and seen == self.answer.seen):
            self.answer.seen = seen
            self._add(data)

    async def send(self, message: ServerMessage) -> None:
        self._add(msgspec.json.encode(message))

    def _hear(self, data: bytes) -> tuple[WSMsgType, bytes]:
        self.heard = time.monotonic()
        return WSMsgType.TEXT, data

    def _add(self, data: bytes) -> None:
        if not self.closing:
            self.answer.messages.append(msgspec.Raw(data))
            self._news.set()

    async def _close(self, code: WSCloseCode) -> None:
        self.answer.closed = code != WSCloseCode.OK
        self._news.set()
