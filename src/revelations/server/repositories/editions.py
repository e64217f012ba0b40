"""The deck editions that rooms refer to, kept in the store for as long as those rooms."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from revelations.decks.builtin import builtin_deck
from revelations.protocol.errors import RefusedError
from revelations.room import document
from revelations.room.state import Room
from revelations.rules.deck import Deck
from revelations.server.config import DAY
from revelations.server.keys import DECK_ID, deck_key, edition_key
from revelations.server.ops.cpu_shares import in_thread
from revelations.server.ops.logs import event
from revelations.server.repositories.damage import UNREADABLE, refusing_damaged
from revelations.server.repositories.deck_memory import DeckMemory, weight
from revelations.server.repositories.edition_sweep import EditionSweep, saved_deck_id
from revelations.store.capacity import Capacity
from revelations.store.interface import ConflictError, Record, Store, StoreError


class EditionRepository:
    """Rooms that play the same edition share one copy of it in memory."""

    def __init__(self, store: Store, offered: Iterable[Deck], capacity: Capacity) -> None:
        self.sweep = EditionSweep(store.records)
        self._records = store.records
        self._capacity = capacity
        self._offered = {deck.id: deck for deck in offered}
        self._loaded = WeakValueDictionary(
            {document.edition_name(deck): deck for deck in self._offered.values()}
        )
        self._memory = DeckMemory()
        self._kept_at: WeakKeyDictionary[Deck, float] = WeakKeyDictionary()
        self._loading = asyncio.Lock()

    def shared(self, deck: Deck) -> Deck:
        return self._loaded.setdefault(document.edition_name(deck), deck)

    async def decode_room(self, data: bytes) -> Room:
        with refusing_damaged("room"):
            names = document.editions_of(data)
        editions = {name: self._loaded.get(name) or await self._load_once(name) for name in names}
        with refusing_damaged("room"):
            return document.decode_room(data, editions)

    async def decode_deck(self, decode: Callable[[bytes], Deck], data: bytes) -> Deck:
        """Decode a saved deck off the loop, if there is memory for it. Give the shared copy."""

        def work() -> tuple[Deck, int]:
            deck = decode(data)
            document.edition_name(deck)  # Hashed here, and remembered.
            return deck, weight(deck)

        self._memory.expect_space(len(data))
        deck, size = await in_thread(work)
        self._memory.hold(deck, size)
        return self.shared(deck)

    def are_settled(self, room: Room, previous: Room | None) -> bool:
        """Whether `saving` has nothing to do, as at nearly every move."""
        same = previous is not None and room.editions == previous.editions
        return same and not self._due(room.editions)

    @asynccontextmanager
    async def saving(
        self, room: Room, previous: Room | None, expires: float
    ) -> AsyncIterator[None]:
        """Around a room's save or deletion: store what it takes up, and erase what it lets go."""
        before = previous.editions if previous else []
        after = [] if room.deleted else room.editions

        if taken := [deck for deck in after if deck not in before and self.is_saved(deck)]:
            async with self.sweep.pinning(map(document.edition_name, taken)):
                if await self._any_deleted(taken):
                    raise RefusedError("no_such_deck", "That deck has just been deleted.")
                await self._expect_space(taken)
                await self._keep([*taken, *self._due(after)], expires)
                yield
        else:
            if due := self._due(after):
                await self._keep(due, expires)
            yield

        if dropped := [deck for deck in before if deck not in after and self.is_saved(deck)]:
            # The room is saved, whatever happens here. A later sweep makes up for a failed one.
            with suppress(StoreError):
                if await self._any_deleted(dropped):
                    await self.sweep.run()

    def is_saved(self, deck: Deck) -> bool:
        return deck.id not in self._offered and bool(DECK_ID.fullmatch(deck.id))

    async def _any_deleted(self, decks: list[Deck]) -> bool:
        # Unlike a load, this doesn't fetch the deck to learn that it exists.
        return not all([await self._records.extend(deck_key(one.id), time.time()) for one in decks])

    async def _expect_space(self, decks: list[Deck]) -> None:
        """Or one room could go on filling a full store, with an edition after each edit."""
        for deck in decks:
            if not await self._records.extend(
                edition_key(document.edition_name(deck)), time.time()
            ):
                await self._capacity.require()

    def _due(self, decks: list[Deck]) -> list[Deck]:
        now = time.time()
        return [deck for deck in decks if abs(now - self._kept_at.get(deck, 0.0)) > DAY]

    async def _keep(self, decks: list[Deck], expires: float) -> None:
        # With a day to spare, this is due once a day and not at every move.
        now, until = time.time(), expires + DAY
        for deck in dict.fromkeys(decks):
            key = edition_key(document.edition_name(deck))
            if not await self._records.extend(key, until):
                data = document.encode_edition(deck)
                with suppress(ConflictError):
                    await self._records.save(Record(key, 1, data, until), expected=0)
            self._kept_at[deck] = now

    async def _load_once(self, name: str) -> Deck:
        """After a restart, all the rooms of a school ask for the same edition together."""
        async with self._loading:
            return self._loaded.get(name) or await self._load(name)

    async def _load(self, name: str) -> Deck:
        if record := await self._records.load(edition_key(name)):
            decode = partial(document.decode_edition, name=name)
            with suppress(*UNREADABLE):
                if saved_deck_id(record.data):
                    return await self.decode_deck(decode, record.data)
                return self.shared(await in_thread(decode, record.data))

        # Only a damaged store gets here, and other cards are better than a lost game.
        event("edition_missing", logging.WARNING)
        return builtin_deck()
