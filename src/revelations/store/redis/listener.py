"""The connection on which a node hears one server's announcements."""

import asyncio
from typing import Any, Protocol

from redis.asyncio import Redis

from revelations.store.redis.client import FAILURES, TIMEOUT


class Subscriber(Protocol):
    def hear(self, message: bytes) -> None: ...

    def lose(self) -> None:
        """The subscription has ended, unasked."""


class Listener:
    """At any failure it closes for good, since its subscribers may have missed something.

    A cluster has one for each primary: `ClusterPubSub` polls them in turn, which delays moves.
    """

    def __init__(self, redis: Redis) -> None:
        self.closed = False
        self._pubsub = redis.pubsub()
        self._subscribers: dict[bytes, Subscriber] = {}
        self._confirmations: dict[bytes, asyncio.Event] = {}
        self._connected = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    def serves(self, channel: bytes) -> bool:
        return channel in self._subscribers

    async def subscribe(self, channel: bytes, subscriber: Subscriber) -> None:
        """Wait until the server confirms. Subscribing twice is harmless."""
        self._subscribers[channel] = subscriber
        confirmed = self._confirmations[channel] = asyncio.Event()
        try:
            async with asyncio.timeout(TIMEOUT):
                await self._connected.wait()
                if self.serves(channel) and not self.closed:
                    await self._pubsub.ssubscribe(channel)
                    await confirmed.wait()
        except FAILURES:
            self._abandon()

    async def unsubscribe(self, channel: bytes) -> None:
        if self._subscribers.pop(channel, None) and self._connected.is_set():
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._pubsub.sunsubscribe(channel)
            except FAILURES:
                self._abandon()

    async def close(self) -> None:
        self._abandon()
        await asyncio.wait([self._reader])

    async def _read(self) -> None:
        try:
            await self._pubsub.connect()  # type: ignore[no-untyped-call]
            self._connected.set()
            while True:
                if message := await self._pubsub.get_message(timeout=None):
                    self._receive(message)
        except FAILURES:
            # An error doesn't name its channel, so every subscription starts again.
            pass
        finally:
            self._abandon()
            await self._pubsub.aclose()

    def _receive(self, message: dict[str, Any]) -> None:
        channel = message["channel"]
        match message["type"]:
            case "smessage" if channel in self._subscribers:
                self._subscribers[channel].hear(message["data"])
            case "ssubscribe" if channel in self._confirmations:
                self._confirmations.pop(channel).set()
            case "sunsubscribe" if channel not in self._confirmations:
                # This is also how a server says that the channel's slot has moved.
                if subscriber := self._subscribers.pop(channel, None):
                    subscriber.lose()

    def _abandon(self) -> None:
        if not self.closed and self._reader is not asyncio.current_task():
            self._reader.cancel()
        self.closed = True
        for waiting in (self._connected, *self._confirmations.values()):
            waiting.set()
        while self._subscribers:
            _, subscriber = self._subscribers.popitem()
            subscriber.lose()
