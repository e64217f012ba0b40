"""The decks that a room can pick: the built-in one, the operator's, and those that people saved."""

import asyncio
import re
import time
import zlib
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import msgspec

from revelations.api.keys import hashed
from revelations.api.record_keys import deck_key
from revelations.api.saved_decks import (
    SavedDeck,
    SentDeck,
    deck_id,
    decode_saved,
    edited,
    latest_edition,
)
from revelations.decks.builtin import built_in, builtin_deck
from revelations.protocol.errors import RefusedError
from revelations.room.audiences import Preset
from revelations.room.decks import SAVED_DECK_ID, is_built_in
from revelations.room.formats import FORMAT
from revelations.rules.deck import Deck
from revelations.server.config import DAY, Config
from revelations.server.ops.cpu_shares import in_thread
from revelations.server.repositories.damage import refusing_damaged
from revelations.server.repositories.editions import EditionRepository
from revelations.store.capacity import Capacity
from revelations.store.interface import ConflictError, Record, Store, StoreError

_SECRET_HASH = re.compile(rb'"secret_hash":\s*"([\w-]+)"')


class DeckRepository:
    def __init__(self, store: Store, config: Config) -> None:
        self.offered = {deck.id: deck for deck in (builtin_deck(), *config.decks)}
        self._capacity = Capacity(store, config.max_store_mb)
        self.editions = EditionRepository(
            store, self.offered.values(), self._capacity, config.room_days
        )
        self._store = store
        self._lifetime = config.deck_days * DAY
        # One deck is read at a time, so that a crowd asking for large ones can't fill the memory.
        self._reading = asyncio.Lock()
        self._decoded: WeakValueDictionary[tuple[str, int, int], Deck] = WeakValueDictionary()
        self._recent: deque[Deck] = deque(maxlen=4)

    async def find(self, ids: Iterable[str], preset: Preset) -> dict[str, Deck | None]:
        """Each one's latest edition for this audience, if any. Using a deck keeps it alive."""
        return {id: await self._latest(id, preset) for id in ids}

    async def create(self, sent: SentDeck, secret: str) -> tuple[str, int]:
        """Save a deck, and give its id and version. One secret only ever makes one deck."""
        id, saved = deck_id(secret), SavedDeck(FORMAT, hashed(secret), sent.title, sent.entries)
        try:
            await self._save(id, saved, expected=0)
        except ConflictError:
            # The first answer was lost, and its author may have typed more before trying again.
            return id, await self.edit(id, secret, SentDeck(sent.entries, sent.title))
        return id, 1

    async def open(self, id: str, secret: str) -> tuple[SavedDeck, int]:
        """A saved deck and its version, for whoever holds its secret."""
        async with self._reading:
            record = await self._authorised(id, secret)
            with refusing_damaged("deck"):
                return await in_thread(decode_saved, record.data), record.version

    async def edit(self, id: str, secret: str, sent: SentDeck) -> int:
        """Replace a deck's content, and give its new version."""
        saved, version = await self.open(id, secret)
        if after := edited(saved, version, sent):
            await self._save(id, after, expected=version, replacing=saved)
            return version + 1
        return version

    async def delete(self, id: str, secret: str) -> None:
        await self.expect_secret(id, secret)
        await self._store.records.delete(deck_key(id))
        # The deck is gone, whatever happens here. A later sweep makes up for a failed one.
        with suppress(StoreError):
            await self.editions.sweep.run()

    async def expect_secret(self, id: str, secret: str) -> None:
        async with self._reading:
            await self._authorised(id, secret)

    async def _authorised(self, id: str, secret: str) -> Record:
        """It decodes nothing, so a wrong secret is cheap, and a damaged deck can be deleted."""
        record = await self._load(id)
        if record is None:
            raise RefusedError("no_such_deck")

        stored = _SECRET_HASH.search(record.data, 0, 200)
        opens = stored[1].decode() == hashed(secret) if stored else deck_id(secret) == id
        if not opens:
            raise RefusedError("bad_secret")
        return record

    async def _latest(self, id: str, preset: Preset) -> Deck | None:
        if is_built_in(id):
            return self.editions.shared(built_in(id, preset))
        if id in self.offered:
            return self.offered[id]

        async with self._reading:
            record = await self._load(id)
            if record is None:
                return None

            # The checksum tells two decks with one version apart, after a store is restored.
            mark = (id, record.version, zlib.crc32(record.data))
            deck = self._decoded.get(mark)
            if deck is None:
                with refusing_damaged("deck"):
                    deck = await self.editions.decode_deck(partial(latest_edition, id), record.data)
                self._decoded[mark] = deck
                self._recent.append(deck)
            return deck

    async def _load(self, id: str) -> Record | None:
        if not SAVED_DECK_ID.fullmatch(id):
            return None

        record = await self._store.records.load(deck_key(id))
        # Every use counts, but only the first of the day or so is worth a write.
        expires = time.time() + self._lifetime
        if record and expires - record.expires > min(DAY, self._lifetime / 100):
            await self._store.records.extend(record.key, expires)
        return record

    async def _save(
        self, id: str, saved: SavedDeck, expected: int, replacing: SavedDeck | None = None
    ) -> None:
        data, expires = msgspec.json.encode(saved), time.time() + self._lifetime
        growth = len(data) - (len(msgspec.json.encode(replacing)) if replacing else 0)
        if growth > 0:
            await self._capacity.require(growth)
        await self._store.records.save(Record(deck_key(id), expected + 1, data, expires), expected)
