"""Erasing the editions of deleted decks, once no room refers to them.

No lock is shared between nodes, so the order of the steps is what keeps an edition that is in use:

- To take up an edition, a node writes a pin, sees that the deck exists, saves the room, and unpins.
- A sweep sees that the deck is gone, then reads the pins, and then the rooms.

So a room that took it up in time is found by its pin or by its record, and no room can do so later.

A room also leaves a `holder:EDITION:CODE` before it saves, so that a sweep reads only those rooms.
An outdated holder only costs a read, so it is erased only when its room or its edition is.
"""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

import msgspec

from revelations.api.record_keys import deck_key, edition_key, room_key
from revelations.server.repositories.orphans import delete_orphans
from revelations.store.interface import CENTURY, ConflictError, Record, Records, StoreError

PIN_SECONDS = 120.0

_PIN = "pin:"
_HOLDER = "holder:"
_FIRST_FORMAT_WITH_HOLDERS = 3
# Looking for names, without decoding, works on a room of any format and on a damaged one.
_EDITION_NAME = re.compile(rb'"([0-9a-f]{20})"')
_SAVED_DECK = re.compile(rb'\{"format":(\d+),"id":"([0-9a-f]{16})"')


class _Origin(NamedTuple):
    deck: str
    has_holders: bool


def saved_origin(edition: bytes) -> _Origin | None:
    """None for an edition of a built-in deck or of the operator's."""
    found = _SAVED_DECK.match(edition)
    return found and _Origin(found[2].decode(), int(found[1]) >= _FIRST_FORMAT_WITH_HOLDERS)


class EditionSweep:
    def __init__(self, records: Records) -> None:
        self.due = asyncio.Event()
        self.release: Callable[[str], Awaitable[None]] | None = None
        """Makes the room with this code let go of the deleted decks that no game of it needs."""
        self._records = records
        self._origins: dict[str, _Origin | None] = {}
        """By edition name. An edition never changes, so each is read once."""
        self._lock = asyncio.Lock()
        self._sweeps_begun = 0

    async def run(self) -> None:
        """Callers who come during a sweep share the next one."""
        begun = self._sweeps_begun
        async with self._lock:
            if self._sweeps_begun == begun:
                self._sweeps_begun += 1
                await self._sweep()

    async def run_when_due(self) -> None:
        while await self.due.wait():
            self.due.clear()
            with suppress(StoreError):
                await self.run()

    @asynccontextmanager
    async def pinning(self, names: Iterable[str]) -> AsyncIterator[None]:
        key, data = _PIN + secrets.token_hex(8), msgspec.json.encode([*names])
        await self._records.save(Record(key, 1, data, time.time() + PIN_SECONDS), expected=0)
        try:
            yield
        except StoreError:
            # The room's save may yet land, so the pin is left to expire.
            raise
        except Exception:
            await self._unpin(key)
            raise
        await self._unpin(key)

    async def _unpin(self, key: str) -> None:
        # Not deleted, since a deletion makes SQLite empty its log.
        with suppress(StoreError, ConflictError):
            await self._records.save(Record(key, 2, b"", time.time() + 1), expected=1)

    async def note_holder(self, code: str, name: str) -> None:
        record = Record(f"{_HOLDER}{name}:{code}", 1, b"", time.time() + CENTURY)
        with suppress(ConflictError):
            await self._records.save(record, expected=0)

    async def forget_holder(self, code: str, names: Iterable[str]) -> None:
        await self._records.delete(*(f"{_HOLDER}{name}:{code}" for name in names))

    async def forget_gone_rooms(self) -> None:
        """Pins are read before rooms, so a room that is being made is found by one or the other."""
        holders = {key: key.split(":") async for key in self._records.keys(_HOLDER)}
        if holders:
            pinned = {name async for pin in self._records.scan(_PIN) for name in _names_in(pin)}
            codes = {key: code for key, (_, name, code) in holders.items() if name not in pinned}
            await delete_orphans(self._records, codes)

    async def _sweep(self) -> None:
        editions = await self._of_deleted_decks()
        holders = await self._holders(editions)
        if holders and self.release:
            for key in holders:
                if key.startswith(room_key("")):
                    await self.release(key.removeprefix(room_key("")))
            holders = await self._holders(editions)

        if unused := set(editions).difference(*holders.values()):
            noted = [key for name in unused for key in await self._noted(name)]
            await self._records.delete(*map(edition_key, unused), *noted)

    async def _holders(self, editions: Mapping[str, _Origin]) -> dict[str, set[str]]:
        """By the key of a pin or a room, which of these editions it refers to."""
        if not editions:
            return {}
        return {
            record.key: held
            async for record in self._possible_holders(editions)
            if (held := editions.keys() & _names_in(record))
        }

    async def _possible_holders(self, editions: Mapping[str, _Origin]) -> AsyncIterator[Record]:
        async for pin in self._records.scan(_PIN):
            yield pin

        if all(origin.has_holders for origin in editions.values()):
            noted = [key for name in editions for key in await self._noted(name)]
            rooms = {room_key(key.rpartition(":")[2]) for key in noted}
        else:
            rooms = {key async for key in self._records.keys(room_key(""))}
        for key in rooms:
            if room := await self._records.load(key):
                yield room

    async def _noted(self, name: str) -> list[str]:
        return [key async for key in self._records.keys(f"{_HOLDER}{name}:")]

    async def _of_deleted_decks(self) -> dict[str, _Origin]:
        prefix = edition_key("")
        names = [key.removeprefix(prefix) async for key in self._records.keys(prefix)]
        known = self._origins
        self._origins = {
            name: known[name] if name in known else await self._read_origin(name) for name in names
        }

        saved = {name: origin for name, origin in self._origins.items() if origin}
        decks = {key async for key in self._records.keys(deck_key(""))} if saved else set()
        return {name: one for name, one in saved.items() if deck_key(one.deck) not in decks}

    async def _read_origin(self, name: str) -> _Origin | None:
        record = await self._records.load(edition_key(name))
        return saved_origin(record.data) if record else None


def _names_in(record: Record) -> set[str]:
    return {name.decode() for name in _EDITION_NAME.findall(record.data)}
