"""Following records: announcements for speed, and a look at each version for certainty."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from revelations.store.interface import StoreError
from revelations.store.redis.client import Client
from revelations.store.redis.keys import channel, record_key
from revelations.store.redis.listener import Listener
from revelations.store.redis.url import Address

LOOK_EVERY = 2.0
RETRY_SECONDS = 0.25


class RedisChanges:
    def __init__(self, client: Client) -> None:
        self.node = secrets.token_hex(6)
        self._client = client
        self._watches: dict[str, Watch] = {}
        self._listeners: dict[Address, Listener] = {}

    async def watch(self, key: str, on_change: Callable[[int | None], None]) -> None:
        await self.unwatch(key)
        self._watches[key] = Watch(self._client, self, key, on_change)

    async def unwatch(self, key: str) -> None:
        if watch := self._watches.pop(key, None):
            await watch.stop()

    def announcement(self, key: str, version: int | None) -> tuple[bytes, str]:
        """A channel and a message. Version 0 is a deletion, and None a change of presence."""
        message = self.node if version is None else f"{self.node} {version}"
        return channel(key, self._client.url.database), message

    def note_own_save(self, key: str, version: int) -> None:
        if watch := self._watches.get(key):
            watch.version = version

    def listener(self, key: bytes) -> Listener:
        server = self._client.primary_of(key)
        if server not in self._listeners or self._listeners[server].closed:
            self._listeners[server] = Listener(self._client.direct(server))
        return self._listeners[server]

    async def close(self) -> None:
        await asyncio.gather(*map(self.unwatch, [*self._watches]))
        await asyncio.gather(*(listener.close() for listener in self._listeners.values()))


class Watch:
    def __init__(
        self,
        client: Client,
        changes: RedisChanges,
        key: str,
        on_change: Callable[[int | None], None],
    ) -> None:
        self.version: int | None = None
        """The latest that the watcher has been told of, or has saved itself."""
        self._client = client
        self._changes = changes
        self._key = record_key(key)
        self._channel = channel(key, client.url.database)
        self._on_change = on_change
        self._listener: Listener | None = None
        self._stopped = False
        self._lost = asyncio.Event()
        self._follower = asyncio.create_task(self._follow())

    def hear(self, message: bytes) -> None:
        node, _, version = message.decode().partition(" ")
        if node == self._changes.node:
            return

        if version:
            self.version = int(version)
        self._on_change(int(version or 0) or None)

    def lose(self) -> None:
        self._lost.set()
        self._on_change(None)

    async def stop(self) -> None:
        # It is not cancelled: redis-py drops a connection whose sender is, and others share it.
        self._stopped = True
        self._on_change = lambda version: None
        self._lost.set()
        if self._listener:
            await self._listener.unsubscribe(self._channel)

    async def _follow(self) -> None:
        while not self._stopped:
            self._lost.clear()
            try:
                await self._look()
            except StoreError:
                self.lose()

            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    await self._lost.wait()
                await asyncio.sleep(0 if self._stopped else RETRY_SECONDS)

    async def _look(self) -> None:
        before = self.version
        stored = int(await self._client.ask("HGET", self._key, "version") or 0)
        missed = stored not in (before, self.version)
        if missed:
            self.version = stored
        if self._stopped:
            return

        # Subscribing again after a missed announcement finds out a listener that has gone silent.
        listener = self._changes.listener(self._key)
        if missed or not listener.serves(self._channel):
            former, self._listener = self._listener, listener
            await listener.subscribe(self._channel, self)
            self._on_change(None)
            if former and former is not listener:
                await former.unsubscribe(self._channel)
