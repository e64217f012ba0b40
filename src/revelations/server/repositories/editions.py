"""The deck editions that rooms refer to, kept in the store for as long as those rooms."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from revelations.api.record_keys import deck_key, edition_key
from revelations.decks.builtin import built_in_editions
from revelations.protocol.errors import RefusedError
from revelations.room import document
from revelations.room.decks import SAVED_DECK_ID
from revelations.room.editions import decode_edition, edition_name, encode_edition, lost_edition
from revelations.room.formats import UNREADABLE
from revelations.room.state import Room
from revelations.rules.deck import Deck
from revelations.server.config import DAY
from revelations.server.ops.cpu_shares import in_thread
from revelations.server.ops.logs import event
from revelations.server.repositories.damage import refusing_damaged
from revelations.server.repositories.deck_memory import DeckMemory, weight
from revelations.server.repositories.edition_sweep import EditionSweep, saved_origin
from revelations.store.capacity import Capacity
from revelations.store.interface import ConflictError, Record, Store, StoreError


class EditionRepository:
    """Rooms that play the same edition share one copy of it in memory."""

    def __init__(
        self, store: Store, offered: Iterable[Deck], capacity: Capacity, room_days: float
    ) -> None:
        self.sweep = EditionSweep(store.records)
        self._records = store.records
        self._capacity = capacity
        # With a day to spare, keeping an edition is due once a day and not at every move.
        self._lifetime = (room_days + 1) * DAY
        self._offered = {deck.id: deck for deck in offered}
        self._loaded = WeakValueDictionary(
            {edition_name(deck): deck for deck in self._offered.values()}
        )
        self._lost: WeakValueDictionary[str, Deck] = WeakValueDictionary()
        self._memory = DeckMemory()
        self._kept_at: WeakKeyDictionary[Deck, float] = WeakKeyDictionary()
        self._loading = asyncio.Lock()

    def shared(self, deck: Deck) -> Deck:
        return self._loaded.setdefault(edition_name(deck), deck)

    async def decode_room(self, data: bytes, names: Iterable[str]) -> Room:
        editions = {name: self._loaded.get(name) or await self._load_once(name) for name in names}
        with refusing_damaged("room"):
            return document.decode_room(data, editions)

    async def decode_deck(self, decode: Callable[[bytes], Deck], data: bytes) -> Deck:
        """Decode a saved deck off the loop, if there is memory for it. Give the shared copy."""

        def work() -> tuple[Deck, int]:
            deck = decode(data)
            edition_name(deck)  # Hashed here, and remembered.
            return deck, weight(deck)

        self._memory.expect_space(len(data))
        deck, size = await in_thread(work)
        self._memory.hold(deck, size)
        return self.shared(deck)

    def are_unchanged(self, room: Room, previous: Room | None) -> bool:
        """Whether `saving` has nothing to do, as at nearly every move."""
        same = previous is not None and room.editions == previous.editions
        return same and not self._due(room.editions)

    @asynccontextmanager
    async def saving(self, room: Room, previous: Room | None) -> AsyncIterator[None]:
        """Around a room's save or deletion: store what it takes up, and erase what it lets go."""
        before = previous.editions if previous else []
        after = [] if room.deleted else room.editions
        # The store may have lost these since this node last saw them, so they are always checked.
        taken = [deck for deck in after if deck not in before]

        if saved := [deck for deck in taken if self.is_saved(deck)]:
            async with self.sweep.pinning(map(edition_name, saved)):
                if await self._any_deleted(saved):
                    raise RefusedError("no_such_deck", "That deck has just been deleted.")
                await self._expect_space(saved)
                await self._take_up(room, taken, after)
                yield
        else:
            await self._take_up(room, taken, after)
            yield

        if room.deleted and (names := _sweepable_names(before)):
            with suppress(StoreError):
                await self.sweep.forget_holder(room.code, names)
        if dropped := [deck for deck in before if deck not in after and self.is_saved(deck)]:
            # The room is saved, whatever happens here. A later sweep makes up for a missed one.
            with suppress(StoreError):
                if await self._any_deleted(dropped):
                    self.sweep.due.set()

    async def keep(self, decks: list[Deck]) -> None:
        """Put off the expiry of these editions, so that they outlast a room that is opened now."""
        await self._store(self._due(decks))

    def is_saved(self, deck: Deck) -> bool:
        return deck.id not in self._offered and bool(SAVED_DECK_ID.fullmatch(deck.id))

    async def _take_up(self, room: Room, taken: list[Deck], held: list[Deck]) -> None:
        for name in _sweepable_names(taken):
            await self.sweep.note_holder(room.code, name)
        await self._store([*taken, *self._due(held)])

    async def _any_deleted(self, decks: list[Deck]) -> bool:
        # Unlike a load, this doesn't fetch the deck to learn that it exists.
        return not all([await self._records.extend(deck_key(one.id), time.time()) for one in decks])

    async def _expect_space(self, decks: list[Deck]) -> None:
        """Otherwise a room could go on filling a full store, with an edition after each edit."""
        for deck in decks:
            if not await self._records.extend(edition_key(edition_name(deck)), time.time()):
                await self._capacity.require()

    def _due(self, decks: list[Deck]) -> list[Deck]:
        now = time.time()
        return [deck for deck in decks if abs(now - self._kept_at.get(deck, 0.0)) > DAY]

    async def _store(self, decks: list[Deck]) -> None:
        now = time.time()
        for deck in dict.fromkeys(decks):
            key, until = edition_key(edition_name(deck)), now + self._lifetime
            if deck.cards and not await self._records.extend(key, until):
                with suppress(ConflictError):
                    await self._records.save(Record(key, 1, encode_edition(deck), until), 0)
            self._kept_at[deck] = now

    async def _load_once(self, name: str) -> Deck:
        """After a restart, all the rooms of a school ask for the same edition together."""
        async with self._loading:
            return self._loaded.get(name) or await self._load(name)

    async def _load(self, name: str) -> Deck:
        if record := await self._records.load(edition_key(name)):
            decode = partial(decode_edition, name=name)
            with suppress(*UNREADABLE):
                if saved_origin(record.data):
                    return await self.decode_deck(decode, record.data)
                return self.shared(await in_thread(decode, record.data))

        # Only a damaged store gets here.
        event("edition_missing", logging.WARNING)
        same = (deck for deck in built_in_editions() if edition_name(deck) == name)
        if built_in := next(same, None):
            return self.shared(built_in)
        # Always the same stand-in, or each load of its room would look like a restored store.
        return self._lost.setdefault(name, lost_edition(name))


def _sweepable_names(decks: list[Deck]) -> list[str]:
    """A sweep goes by the id alone, and an operator's deck may have one like a saved deck's."""
    return [edition_name(deck) for deck in decks if SAVED_DECK_ID.fullmatch(deck.id)]
