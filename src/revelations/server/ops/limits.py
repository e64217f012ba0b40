"""How much one client may ask. A school of 200 devices behind one address stays under all of it."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from msgspec import Struct

from revelations.protocol.errors import RefusedError
from revelations.server.keys import hashed
from revelations.server.ops.cpu_shares import CpuShares, Payer, Share
from revelations.store.interface import Store

MESSAGE_BYTES = 16 * 1024
FRAME_BYTES = 64 * 1024
"""Past this a frame isn't even read, so the only answer is a close."""
BODY_BYTES = 64 * 1024
BODY_SECONDS = 60.0
NESTING = 8
HELLO_SECONDS = 5.0
FRAMES_BEFORE_HELLO = 10

MESSAGES_PER_SECOND = 30
MESSAGES_AT_ONCE = 300

SOCKETS_PER_DEVICE = 8
SOCKETS_PER_ROOM = 500
SOCKETS_PER_ADDRESS = 2000
UNGREETED_PER_ADDRESS = 400

ROOM_MESSAGES = Share("a room's messages", fraction=0.2, burst=3.0)
ADDRESS_MESSAGES = Share("an address's messages", fraction=0.4, burst=8.0)
ADDRESS_REQUESTS = Share("an address's requests", fraction=0.25, burst=6.0)

DECKS_AT_ONCE = 2
DECKS_WAITING = 200
DECK_BYTES_IN_TRANSIT = 48 * 1024 * 1024
"""Uploads and downloads in a node's memory. One address may have half."""
DECKS_IN_MEMORY = 128 * 1024 * 1024
LARGE_DECKS_IN_MEMORY = 96 * 1024 * 1024
SMALL_DECK_BYTES = 64 * 1024


class Quota(Struct, frozen=True):
    what: str
    most: int
    seconds: float


ROOMS = Quota("new rooms", 600, 3600)
JOINS = Quota("joins", 3000, 600)
WRONG_CODES = Quota("wrong codes", 600, 600)
ROOM_READS = Quota("looks at a room", 6000, 600)
JOURNALS = Quota("journals and reports", 600, 600)
DECKS = Quota("new decks", 400, 86_400)
DECK_BYTES = Quota("bytes of saved decks", 100_000_000, 86_400)
EXPORTS = Quota("exports", 600, 3600)
DECK_REQUESTS = Quota("deck requests", 2000, 600)


class TokenBucket:
    """A socket's allowance of messages, which refills steadily."""

    __slots__ = ("_left", "_when")

    def __init__(self) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._when = time.monotonic()

    def allows(self, now: float) -> bool:
        left = min(self._left + (now - self._when) * MESSAGES_PER_SECOND, MESSAGES_AT_ONCE)
        self._left, self._when = left - (left >= 1), now
        return left >= 1


class Limits:
    """Quotas are counted in the store, across nodes. Open sockets are counted by each node."""

    def __init__(self, store: Store, enabled: bool) -> None:
        self.cpu = CpuShares()
        self._store = store
        self._enabled = enabled
        self._open: Counter[tuple[str, str]] = Counter()
        self._deck_workers = asyncio.Semaphore(DECKS_AT_ONCE)
        self._decks_waiting = 0
        self._in_transit: Counter[str] = Counter()

    def payer_of_requests(self, address: str) -> Payer:
        """Apart from messages, so that a flood of requests doesn't slow its neighbours' games."""
        accounts = (self.cpu.account(ADDRESS_REQUESTS, address),) if self._enabled else ()
        return Payer(address, accounts)

    def enter_room(self, payer: Payer, code: str) -> None:
        """From its hello on, a socket's time is charged as messages, and no longer as a request."""
        if self._enabled:
            payer.accounts = (
                self.cpu.account(ROOM_MESSAGES, code),
                self.cpu.account(ADDRESS_MESSAGES, payer.address),
            )

    async def spend(self, quota: Quota, address: str, amount: int = 1) -> None:
        if self._enabled and await self._count(quota, address, amount) > quota.most:
            raise _refusal(quota)

    async def expect_unspent(self, quota: Quota, address: str) -> None:
        if self._enabled and await self._count(quota, address, 0) >= quota.most:
            raise _refusal(quota)

    @contextmanager
    def hold(self, what: str, most: int, address: str) -> Iterator[None]:
        key = (what, address)
        if self._enabled and self._open[key] >= most:
            # Not `too_many_sockets`, which tells a client to stop trying: this will pass.
            raise RefusedError("rate_limited", f"An address may have {most} {what}.")

        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    @contextmanager
    def transit(self, address: str) -> Iterator[Callable[[int], None]]:
        """Give a function that counts bytes as being in memory until the block ends."""
        carried, held = self._in_transit, 0

        def carry(size: int) -> None:
            nonlocal held
            if max(carried.total() + size, 2 * (carried[address] + size)) > DECK_BYTES_IN_TRANSIT:
                raise _busy()
            carried[address] += size
            held += size

        try:
            yield carry
        finally:
            carried[address] -= held
            if not carried[address]:
                del carried[address]

    @asynccontextmanager
    async def deck_work(self) -> AsyncIterator[None]:
        """Reading and writing deck files takes turns, to leave the processor to the games."""
        if self._decks_waiting >= DECKS_WAITING:
            raise _busy()

        self._decks_waiting += 1
        try:
            async with self._deck_workers:
                yield
        finally:
            self._decks_waiting -= 1

    async def _count(self, quota: Quota, address: str, amount: int) -> int:
        return await self._store.counters.add(
            hashed(f"{quota.what} {address}"), quota.seconds, amount
        )


def _busy() -> RefusedError:
    return RefusedError("rate_limited", "The server is busy with other decks. Try again.")


def _refusal(quota: Quota) -> RefusedError:
    limit = f"{quota.most} {quota.what} in {quota.seconds / 60:g} minutes"
    return RefusedError("rate_limited", f"An address is limited to {limit}. Try again later.")
