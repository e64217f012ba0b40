"""Rooms into the store and out of it."""

import secrets
import time
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from revelations.decks.builtin import BUILTIN, PACKS, box_for, pack
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import NewRoom
from revelations.room.audiences import PRESETS, Preset
from revelations.room.document import encode_room
from revelations.room.handlers.admission import admit
from revelations.room.handlers.decks import decks_to_refresh
from revelations.room.handlers.settings import new_room, under_ceiling
from revelations.room.journal import outgoing_entry
from revelations.room.state import Device, Room
from revelations.rules.deck import Deck
from revelations.server.config import DAY, Config
from revelations.server.keys import new_code, room_key
from revelations.server.ops import metrics
from revelations.server.repositories.decks import DeckRepository
from revelations.server.repositories.journal import JournalRepository
from revelations.store.capacity import Capacity
from revelations.store.interface import ConflictError, Record, Store


class RoomRepository:
    def __init__(self, store: Store, decks: DeckRepository, config: Config) -> None:
        self.lifetime = config.room_days * DAY
        self.journal = JournalRepository(store.records)
        self._store = store
        self._capacity = Capacity(store, config.max_store_mb)
        self._decks = decks
        self._editions = decks.editions
        self._ceiling = config.tones

    async def create(self, wish: NewRoom, maker: Device, owner_key_hash: str) -> Room:
        await self._capacity.require()
        preset = PRESETS[wish.audience]
        found = await self.find_decks(wish.decks or preset.decks, preset)
        decks = [deck for deck in found.values() if deck]
        if len(decks) < len(found):
            raise RefusedError("no_such_deck")

        while True:
            seed = secrets.randbits(63)
            empty = new_room(new_code(), wish, seed=seed, decks=decks, ceiling=self._ceiling)
            room = admit(
                replace(empty, owner_key_hash=owner_key_hash, step_began=maker.joined), maker
            )
            try:
                await self.save(room, previous=None, expected=0)
            except ConflictError:
                continue
            return room

    async def find_decks(self, ids: Collection[str], preset: Preset) -> dict[str, Deck | None]:
        """Each deck's latest edition for this audience, or None if there is no such deck."""
        found = await self._decks.find(id for id in ids if id not in (BUILTIN, *PACKS))
        found |= {id: self._editions.shared(pack(id)) for id in ids if id in PACKS}
        if BUILTIN in ids:
            found[BUILTIN] = self._editions.shared(box_for(preset.box))
        return {id: found.get(id) for id in ids}

    async def find_edited_decks(self, room: Room) -> dict[str, Deck | None]:
        """What `with_latest_decks` needs, if a saved deck has been edited or deleted. Else none."""
        ids = decks_to_refresh(room)
        held = [one for one in room.game.editions if self._editions.is_saved(one)]
        if not (ids and held):
            return {}

        latest = await self.find_decks(ids, room.preset)
        edited = (not _same_content(deck, latest.get(deck.id, deck)) for deck in held)
        return latest if any(edited) else {}

    async def load(self, code: str, token_hash: str | None = None) -> tuple[Room, Record] | None:
        """Given a token's hash, refuse a wrong one before the room's decks are read."""
        while record := await self._store.records.load(room_key(code)):
            if token_hash is not None and token_hash.encode() not in record.data:
                raise RefusedError("bad_token")

            stored = await self._editions.decode_room(record.data)
            room = under_ceiling(stored, self._ceiling, spare=box_for(stored.preset.box))
            if room is stored:
                return room, record

            # This is a change like any other, so it is saved before anyone sees it.
            with suppress(ConflictError):
                await self.save(room, stored, expected=record.version)
                return room, replace(record, version=room.version)
        return None

    async def save_journal(self, before: Room, after: Room, expired_at: float) -> None:
        """Do to the journal what this change asks, ahead of the room's own save.

        `expired_at` is when the room would have expired without it.
        """
        # A journal outlives its room by one period, so that it is extended only once in each.
        period, expires = min(DAY, self.lifetime / 30), time.time() + self.lifetime
        if after.deleted or after.journal_cleared != before.journal_cleared:
            await self.journal.delete(after.code)
        elif entry := outgoing_entry(before, after):
            await self.journal.add(after.code, entry, expires + period)
        elif after.games and expires // period != expired_at // period:
            await self.journal.keep(after.code, expires + period)

    async def save(self, room: Room, previous: Room | None, expected: int) -> None:
        key, now = room_key(room.code), time.time()
        records, expires = self._store.records, now + self.lifetime
        if room.deleted:
            async with self._editions.saving(room, previous, expires):
                await records.delete(key)
            return

        record = Record(key, room.version, encode_room(room), expires)
        if self._editions.are_settled(room, previous):
            await records.save(record, expected)
        else:
            async with self._editions.saving(room, previous, expires):
                await records.save(record, expected)
        metrics.SAVE_TIME.observe(time.time() - now)


def _same_content(held: Deck, latest: Deck | None) -> bool:
    """An edition stored in an earlier format has another name than the same deck has today."""
    return latest is held or bool(
        latest and (latest.title, latest.cards) == (held.title, held.cards)
    )
