"""Records, each as one hash."""

import asyncio
import math
import re
import time
from collections.abc import AsyncIterator

from revelations.store.interface import FORMAT, ConflictError, Record, Records
from revelations.store.redis import scripts
from revelations.store.redis.changes import RedisChanges
from revelations.store.redis.client import CALLS_AT_ONCE, Client
from revelations.store.redis.keys import FORMAT_KEY, record_key

KEYS_AT_ONCE = 2000
CLOCKS_AGREE_WITHIN = 60.0

DELETIONS_AT_ONCE = CALLS_AT_ONCE // 2
"""The other half is left to the games."""


class RedisRecords(Records):
    def __init__(self, client: Client, changes: RedisChanges, *, marked: bool) -> None:
        self._client = client
        self._changes = changes
        self._marked = marked

    async def load(self, key: str) -> Record | None:
        version, data, written, left_ms = await self._client.run(scripts.LOAD, record_key(key))
        if not version:
            return None

        expires, by_lifetime = float(written or 0), time.time() + left_ms / 1000
        if abs(expires - by_lifetime) > CLOCKS_AGREE_WITHIN and left_ms >= 0:
            expires = by_lifetime
        return Record(key, int(version), data or b"", expires)

    async def save(self, record: Record, expected: int) -> None:
        # Here and not at opening, so that a store that is only read stays as it was.
        if not self._marked:
            await self._client.run(scripts.MARK, FORMAT_KEY, FORMAT)
            self._marked = True

        saved = await self._client.run(
            scripts.SAVE,
            record_key(record.key),
            expected,
            record.version,
            record.data,
            record.expires,
            _milliseconds_until(record.expires),
            *self._changes.announcement(record.key, record.version),
        )
        if not saved:
            raise ConflictError(record.key)
        self._changes.note_own_save(record.key, record.version)

    async def delete(self, *keys: str) -> None:
        # One call for each key, since a cluster keeps them in different slots.
        for start in range(0, len(keys), DELETIONS_AT_ONCE):
            await asyncio.gather(*map(self._delete, keys[start : start + DELETIONS_AT_ONCE]))

    async def _delete(self, key: str) -> None:
        await self._client.run(scripts.DELETE, record_key(key), *self._changes.announcement(key, 0))

    async def extend(self, key: str, expires: float) -> bool:
        expiry = expires, _milliseconds_until(expires)
        return bool(await self._client.run(scripts.EXTEND, record_key(key), *expiry))

    async def keys(self, prefix: str = "") -> AsyncIterator[str]:
        pattern = record_key(re.sub(r"[\\*?\[]", r"\\\g<0>", prefix) + "*")
        # A scan may give a key more than once.
        seen: set[bytes] = set()
        for server in self._client.primaries:
            cursor = None
            while cursor != 0:
                cursor, names = await self._client.ask_server(
                    server, "SCAN", cursor or 0, "MATCH", pattern, "COUNT", KEYS_AT_ONCE
                )
                for name in set(names) - seen:
                    yield name.decode().partition("{")[2].removesuffix("}")
                seen.update(names)


def _milliseconds_until(when: float) -> int:
    return math.ceil((when - time.time()) * 1000)
