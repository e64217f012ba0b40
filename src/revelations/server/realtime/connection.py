"""A device's socket, or one of its polls. Sending never waits, so no client holds up its room."""

import asyncio
import time
from abc import ABC, abstractmethod

import msgspec
from aiohttp import WSCloseCode, WSMsgType

from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Error, ServerMessage
from revelations.server.ops import metrics
from revelations.server.ops.token_bucket import TokenBucket
from revelations.server.realtime.view_encoder import SentViews


class Connection(ABC):
    __slots__ = (
        "behind",
        "brief",
        "bucket",
        "closing",
        "device",
        "dropped",
        "heard",
        "lang",
        "shown",
        "token_hash",
    )

    polls = False
    """If so, it lasts for one request, and its device will soon be back with another."""

    def __init__(self) -> None:
        self.device = ""
        self.token_hash = ""
        self.lang = "en"
        self.brief = False
        self.shown: SentViews | None = None
        """Its last view, if it asked for brief ones."""
        self.bucket = TokenBucket()
        self.heard = time.monotonic()
        self.dropped = False
        self.behind = False
        """It was skipped, and is owed the newest view."""
        self.closing: asyncio.Task[None] | None = None

    @property
    def congested(self) -> bool:
        return False

    @abstractmethod
    async def receive(self) -> tuple[WSMsgType, bytes] | None:
        """The next message, ping or pong. None once there will be no more."""

    @abstractmethod
    async def write(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None: ...

    @abstractmethod
    async def _close(self, code: WSCloseCode) -> None: ...

    async def send(self, message: ServerMessage) -> None:
        await self.write(msgspec.json.encode(message))

    async def refuse(self, refusal: RefusedError, id: str | None = None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        await self.send(Error(id, refusal.code, str(refusal), refusal.seat or msgspec.UNSET))

    async def turn_away(self, refusal: RefusedError) -> None:
        await self.refuse(refusal)
        passing = refusal.code in ("unavailable", "rate_limited")
        self.close(WSCloseCode.TRY_AGAIN_LATER if passing else WSCloseCode.POLICY_VIOLATION)

    def close(self, code: WSCloseCode) -> asyncio.Task[None]:
        """Send nothing more, and close in the background."""
        self.closing = self.closing or asyncio.create_task(self._close(code))
        return self.closing
