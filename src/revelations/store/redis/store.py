"""The store's interface, in Redis's commands."""

import asyncio
import math
import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from typing import Self

import msgspec

from revelations.store.interface import FORMAT, ConflictError, Record, StoreError
from revelations.store.redis import scripts
from revelations.store.redis.durability import risks
from revelations.store.redis.shards import Shards
from revelations.store.redis.url import Address, Url
from revelations.store.redis.watch import Watch, announcement

KEYS_AT_ONCE = 50

_FORMAT_KEY = b"revelations:format"
_decode_attendance = msgspec.json.Decoder(dict[str, float]).decode


class RedisStore:
    def __init__(self, url: Url) -> None:
        self._url = url
        self._shards = Shards(url)
        self._node = secrets.token_hex(6)
        self._watches: dict[str, Watch] = {}
        self._marked = False
        self.records = self.changes = self.presence = self.counters = self

    @classmethod
    async def open(cls, url: str) -> Self:
        """Opening writes nothing. The first save marks the store with this release's format."""
        store = cls(Url(url))
        try:
            await store._shards.discover()
            await store._expect_known_format()
        except BaseException:
            await store.close()
            raise
        return store

    async def load(self, key: str) -> Record | None:
        fields = await self._shards.ask("HMGET", _name(key), "version", "data", "expires")
        version, data, expires = fields
        return Record(key, int(version), data, float(expires)) if version else None

    async def save(self, record: Record, expected: int) -> None:
        if not self._marked:
            await self._shards.run(scripts.MARK, _FORMAT_KEY, FORMAT)
            self._marked = True

        saved = await self._shards.run(
            scripts.SAVE,
            _name(record.key),
            expected,
            record.version,
            record.data,
            record.expires,
            _milliseconds(record.expires),
            *self._news(record.key, record.version),
        )
        if not saved:
            raise ConflictError(record.key)
        if watch := self._watches.get(record.key):
            watch.version = record.version

    async def delete(self, key: str) -> None:
        await self._shards.run(scripts.DELETE, _name(key), *self._news(key, 0))

    async def extend(self, key: str, expires: float) -> bool:
        found = await self._shards.run(scripts.EXTEND, _name(key), expires, _milliseconds(expires))
        return bool(found)

    async def scan(self) -> AsyncIterator[Record]:
        # A scan may give a key more than once.
        seen: set[str] = set()
        for address in self._shards.slots.primaries:
            async for keys in self._scan(address):
                for record in await asyncio.gather(*map(self.load, keys - seen)):
                    if record:
                        yield record
                seen |= keys

    async def watch(self, key: str, on_change: Callable[[int | None], None]) -> None:
        await self.unwatch(key)
        channel = self._channel(key)
        self._watches[key] = Watch(self._shards, self._node, _name(key), channel, on_change)

    async def unwatch(self, key: str) -> None:
        if watch := self._watches.pop(key, None):
            await watch.stop()

    async def renew(
        self, key: str, leases: Mapping[str, float], *, announce: bool = False
    ) -> dict[str, float]:
        words = msgspec.json.encode(dict(leases))
        heard = await self._shards.run(
            scripts.ATTEND, _name(key), self._node, words, int(announce), *self._news(key, None)
        )
        return _decode_attendance(heard)

    async def add(self, name: str, window: float, amount: int = 1) -> int:
        key = f"revelations:count:{name}".encode()
        if not amount:
            return int(await self._shards.ask("GET", key) or 0)
        return int(await self._shards.run(scripts.COUNT, key, amount, _milliseconds(window)))

    async def check(self) -> None:
        probes = self._shards.slots.key_on_each_primary(b"revelations:probe:")
        await asyncio.gather(*(self._shards.ask("SET", key, "", "EX", 1) for key in probes))

    async def warnings(self) -> list[str]:
        primaries = sorted(self._shards.slots.primaries)
        found = await asyncio.gather(*(risks(self._shards, address) for address in primaries))
        return [risk for shard in found for risk in shard]

    async def close(self) -> None:
        await asyncio.gather(*map(self.unwatch, [*self._watches]))
        await self._shards.close()

    async def _expect_known_format(self) -> None:
        found = await self._shards.ask("GET", _FORMAT_KEY) or b"0"
        if not found.isdigit() or int(found) > FORMAT:
            raise StoreError(
                f"The store at {self._url.address} comes from a newer release "
                f"(format {found.decode(errors='replace')}; this one reads {FORMAT}). "
                "It was left untouched: upgrade to open it."
            )
        self._marked = int(found) == FORMAT

    async def _scan(self, address: Address) -> AsyncIterator[set[str]]:
        cursor = None
        while cursor != b"0":
            cursor, names = await self._shards.ask_server(
                address, "SCAN", cursor or 0, "MATCH", _name("*"), "COUNT", KEYS_AT_ONCE
            )
            yield {name.decode().partition("{")[2].removesuffix("}") for name in names}

    def _channel(self, key: str) -> bytes:
        """Unlike keys, channels are common to all of a server's databases."""
        return b"%b:%d" % (_name(key), self._url.database)

    def _news(self, key: str, version: int | None) -> tuple[bytes, str]:
        return self._channel(key), announcement(self._node, version)


def _name(key: str) -> bytes:
    """The braces put a record and its channel in the same slot of a cluster."""
    return b"revelations:{%b}" % key.encode(errors="replace")


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)
