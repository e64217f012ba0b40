"""Rooms into the store and out of it."""

import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from revelations.decks.builtin import builtin_deck
from revelations.protocol.errors import RefusedError
from revelations.room.document import encode_room
from revelations.room.handlers.admission import admit
from revelations.room.handlers.settings import allowed, new_room, under_ceiling
from revelations.room.state import Device, Room
from revelations.rules.deck import Tone
from revelations.server.config import DAY, Config
from revelations.server.keys import new_code, room_key
from revelations.server.ops import metrics
from revelations.server.repositories.decks import DeckRepository
from revelations.store.interface import ConflictError, Record, Store


class RoomRepository:
    def __init__(self, store: Store, decks: DeckRepository, config: Config) -> None:
        self.lifetime = config.room_days * DAY
        self._store = store
        self._decks = decks
        self._editions = decks.editions
        self._ceiling = config.tones

    async def create(
        self,
        maker: Device,
        tones: Collection[Tone] | None,
        deck_ids: Sequence[str],
        played: Collection[str],
    ) -> Room:
        decks = await self._decks.find(deck_ids)
        if decks.keys() != set(deck_ids):
            raise RefusedError("no_such_deck")

        tones = allowed(tones or self._ceiling, self._ceiling)
        while True:
            seed = secrets.randbits(63)
            empty = new_room(
                new_code(), seed=seed, decks=[*decks.values()], tones=tones, played=played
            )
            room = admit(empty, maker)
            try:
                await self._editions.keep(room, time.time() + self.lifetime)
                await self.save(room, expected=0)
            except ConflictError:
                continue
            return room

    async def load(self, code: str) -> tuple[Room, Record] | None:
        while record := await self._store.records.load(room_key(code)):
            stored = await self._editions.decode_room(record.data)
            room = under_ceiling(stored, self._ceiling, spare=builtin_deck())
            if room is stored:
                return room, record

            # This is a change like any other, so it is saved before anyone sees it.
            with suppress(ConflictError):
                await self.save(room, expected=record.version)
                return room, replace(record, version=room.version)
        return None

    async def save(self, room: Room, expected: int) -> None:
        key, now = room_key(room.code), time.time()
        if room.deleted:
            await self._store.records.delete(key)
            return

        expires = now + self.lifetime
        if not self._editions.are_kept(room, expires):
            await self._editions.keep(room, expires)
        await self._store.records.save(
            Record(key, room.version, encode_room(room), expires), expected
        )
        metrics.SAVE_TIME.observe(time.time() - now)
