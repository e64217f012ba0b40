"""Rooms into the store and out of it."""

import secrets
import time
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from revelations.api.keys import new_code
from revelations.api.record_keys import room_key
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import NewRoom
from revelations.room import journal
from revelations.room.audiences import PRESETS
from revelations.room.creating import first_decks, new_room
from revelations.room.decks import to_refresh
from revelations.room.document import Header, encode_room, header_of
from revelations.room.formats import FORMAT, NewerFormatError
from revelations.room.state import Device, Room
from revelations.room.tones import within_server_tones
from revelations.rules.deck import Deck
from revelations.server.config import Config
from revelations.server.ops import metrics
from revelations.server.repositories.damage import refusing_damaged
from revelations.server.repositories.decks import DeckRepository
from revelations.server.repositories.journal import JournalRepository
from revelations.server.repositories.lifetime import lifetime
from revelations.server.repositories.reminders import ReminderRepository
from revelations.store.capacity import Capacity
from revelations.store.interface import ConflictError, Record, Store, StoreError

GAMES_ON_A_FULL_STORE = 50
"""A room's first games are kept even when there is no space for a new room."""


class Loaded(NamedTuple):
    room: Room
    expires: float
    up_to_date: bool = True
    """False if the store couldn't take its upgrade. It can then be shown or deleted, no more."""


class RoomRepository:
    def __init__(self, store: Store, decks: DeckRepository, config: Config) -> None:
        self.journal = JournalRepository(store.records)
        self.reminders = ReminderRepository(store.records)
        self._records = store.records
        self._capacity = Capacity(store, config.max_store_mb)
        self._decks = decks
        self._editions = decks.editions
        self._server_tones = config.tones
        self._days = config.room_days

    async def create(self, options: NewRoom, maker: Device) -> Room:
        await self._capacity.require()
        decks = await self._decks.find(first_decks(options), PRESETS[options.audience])
        while True:
            seed = secrets.randbits(63)
            room = new_room(
                new_code(), options, maker, seed=seed, decks=decks, server_tones=self._server_tones
            )
            with suppress(ConflictError):
                await self.save(room, None, self.expiry_from_now(room))
                return room

    async def find_edited_decks(self, room: Room) -> dict[str, Deck | None]:
        """Between games, what has become of the room's saved decks, if any has changed."""
        ids = to_refresh(room)
        held = [one for one in room.editions if one.id in ids and self._editions.is_saved(one)]
        latest = await self._decks.find({deck.id for deck in held}, room.preset)
        return {} if all(_same_content(deck, latest[deck.id]) for deck in held) else latest

    async def load(self, code: str, token_hash: str | None = None) -> Loaded | None:
        """Given a token's hash, refuse a wrong one before the room's decks are read."""
        while record := await self._records.load(room_key(code)):
            if token_hash is not None and token_hash.encode() not in record.data:
                raise RefusedError("bad_token")

            with refusing_damaged("room"):
                header = header_of(record.data)
            room = await self._editions.decode_room(record.data, header.editions)
            with suppress(ConflictError):
                loaded = await self._brought_up_to_date(Loaded(room, record.expires), header)
                room = within_server_tones(loaded.room, self._server_tones)
                return None if room.deleted else loaded._replace(room=room)
        return None

    async def bring_all_up_to_date(self) -> bool:
        """Apply today's format and `--room-days` to every room, even those that nobody opens.

        False if the store couldn't take one of them.
        """
        async for record in self._records.scan(room_key("")):
            with suppress(RefusedError, NewerFormatError), refusing_damaged("room"):
                if not self._is_up_to_date(header_of(record.data)):
                    loaded = await self.load(record.key.removeprefix(room_key("")))
                    if loaded and not loaded.up_to_date:
                        return False
        return True

    def expiry_from_now(self, room: Room) -> float:
        return time.time() + lifetime(room, self._days)

    async def note_opened(self, room: Room, expires: float) -> float:
        """Keep a room that a member has opened, and say until when."""
        until = self.expiry_from_now(room)
        # Every visit counts, but only the first of the hour is worth a write.
        if until - expires > min(3600, lifetime(room, self._days) / 100):
            with suppress(StoreError):
                await self._editions.keep(room.editions)
                await self._records.extend(room_key(room.code), until)
                return until
        return expires

    async def save(self, room: Room, previous: Room | None, expires: float) -> None:
        """Raises `ConflictError` unless the store still holds `previous`."""
        key, began = room_key(room.code), time.time()
        expected = previous.version if previous else 0
        change = journal.change_for(previous, room) if previous else None
        if previous and change:
            await self._change_journal(previous, change)

        if room.deleted:
            async with self._editions.saving(room, previous):
                await self._records.delete(key)
            return

        if previous and room.subscribers:
            await self.reminders.schedule_before_save(room, previous)
        record = Record(key, room.version, encode_room(room, self._days), expires)
        if self._editions.are_unchanged(room, previous):
            await self._records.save(record, expected)
        else:
            async with self._editions.saving(room, previous):
                await self._records.save(record, expected)
        metrics.SAVE_TIME.observe(time.time() - began)

        if previous and change and change.erase:
            # The latest game was in the room's own record, and only a deletion empties the log.
            with suppress(StoreError):
                await self.journal.delete_game(room.code, previous.game_number)

    async def _change_journal(self, previous: Room, change: journal.Change) -> None:
        """Before the room's save, so that a crash loses no game, and erasing frees space."""
        stored = await self._records.load(room_key(previous.code))
        if stored is None or stored.version != previous.version:
            raise ConflictError(previous.code)
        if change.add and previous.games > GAMES_ON_A_FULL_STORE:
            await self._capacity.require()
        await self.journal.apply(previous, change)

    def _is_up_to_date(self, header: Header) -> bool:
        return (header.format, header.room_days) == (FORMAT, self._days)

    async def _brought_up_to_date(self, stored: Loaded, header: Header) -> Loaded:
        if self._is_up_to_date(header):
            return stored

        room, games = stored.room, []
        if header.format < FORMAT:
            games = await self.journal.load_format_2(room)
            room = journal.with_games_listed(room, games)
        try:
            if header.format < FORMAT:
                return await self._upgrade(room, games)
            return await self._apply_room_days(stored, header.room_days or self._days)
        except StoreError:
            # On a full disk, its owner must still get in to delete it.
            return Loaded(room, stored.expires, up_to_date=False)

    async def _upgrade(self, room: Room, games: list[journal.KeptGame]) -> Loaded:
        for game in games:
            await self.journal.save(room.code, game)
        # Nothing says how long it was to be kept, so it gets its full time.
        upgraded = Loaded(replace(room, version=room.version + 1), self.expiry_from_now(room))
        await self.save(upgraded.room, room, upgraded.expires)
        await self.journal.delete_format_2(room.code)
        return upgraded

    async def _apply_room_days(self, stored: Loaded, earlier_days: float) -> Loaded:
        room = stored.room
        last_opened = min(stored.expires - lifetime(room, earlier_days), time.time())
        expires = last_opened + lifetime(room, self._days)
        # Its version stays, since nothing has changed for anyone who is in it.
        after = replace(room, deleted=expires <= time.time())
        await self.save(after, room, expires)
        return Loaded(after, expires)


def _same_content(held: Deck, latest: Deck | None) -> bool:
    """An edition stored in an earlier format has another name than the same deck has today."""
    return latest is held or bool(
        latest and (latest.title, latest.cards) == (held.title, held.cards)
    )
