"""The deck editions that rooms refer to, kept in the store for as long as those rooms."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakKeyDictionary, WeakValueDictionary

from revelations.decks.builtin import builtin_deck
from revelations.room import document
from revelations.room.state import Room
from revelations.rules.deck import Deck
from revelations.server.config import DAY
from revelations.server.ops.logs import event
from revelations.store.interface import ConflictError, Record, Store


class EditionRepository:
    """Rooms that play the same edition share one copy of it in memory."""

    def __init__(self, store: Store, offered: Iterable[Deck]) -> None:
        self._store = store
        self._loaded = WeakValueDictionary({document.edition_name(deck): deck for deck in offered})
        self._kept_until: WeakKeyDictionary[Deck, float] = WeakKeyDictionary()
        self._loading = asyncio.Lock()

    def shared(self, deck: Deck) -> Deck:
        return self._loaded.setdefault(document.edition_name(deck), deck)

    async def decode_room(self, data: bytes) -> Room:
        editions = {
            name: self._loaded.get(name) or await self._load_once(name)
            for name in document.editions_of(data)
        }
        return document.decode_room(data, editions)

    def are_kept(self, room: Room, until: float) -> bool:
        kept = self._kept_until
        return all(kept.get(deck, 0.0) >= until for deck in room.game.editions)

    async def keep(self, room: Room, until: float) -> None:
        # With a day to spare, this is due once a day and not at every move.
        until += DAY
        for deck in room.game.editions:
            key = _key(document.edition_name(deck))
            if not await self._store.records.extend(key, until):
                data = document.encode_edition(deck)
                with suppress(ConflictError):
                    await self._store.records.save(Record(key, 1, data, until), expected=0)
            self._kept_until[deck] = until

    async def _load_once(self, name: str) -> Deck:
        """After a restart, all the rooms of a school ask for the same edition together."""
        async with self._loading:
            return self._loaded.get(name) or await self._load(name)

    async def _load(self, name: str) -> Deck:
        record = await self._store.records.load(_key(name))
        if record is None:
            # Only a damaged store gets here, and other cards are better than a lost game.
            event("edition_missing", logging.WARNING)
            return builtin_deck()
        return self.shared(await asyncio.to_thread(document.decode_edition, record.data, name))


def _key(name: str) -> str:
    return f"edition:{name}"
