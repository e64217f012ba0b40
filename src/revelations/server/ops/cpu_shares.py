"""Processor time, charged to whoever asked for it. Past its share, a client waits its turn.

Time is measured and not estimated, so a new route or command is covered without being listed.
"""

import asyncio
import time
import types
from collections.abc import Callable, Coroutine, Generator, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from revelations.server.ops import metrics

T = TypeVar("T")

IN_A_ROW = 0.002
"""Even within its burst, a client that has had this long rests as long, while others are served."""
LONGEST_REST = 0.02
FORGET_EVERY = 10.0


class Share(NamedTuple):
    name: str
    fraction: float
    """Of one core, in the long run."""
    burst: float
    """Seconds of processor time that may be used at once."""


Account = tuple[Share, str]


class CpuShares:
    """A leaky bucket for each account, kept as the time at which it will be empty."""

    def __init__(self) -> None:
        self._empty_at: dict[Account, float] = {}
        self._rested_at: dict[Account, float] = {}
        self._queues: WeakValueDictionary[Account, asyncio.Lock] = WeakValueDictionary()

    def charge(self, account: Account, seconds: float) -> None:
        now = time.monotonic()
        empty_at = max(self._empty_at.get(account, 0.0), now)
        self._empty_at[account] = empty_at + seconds / account[0].fraction

        rested_at = max(self._rested_at.get(account, 0.0), now - seconds) + 2 * seconds
        self._rested_at[account] = min(rested_at, now + LONGEST_REST)

    async def wait(self, accounts: Sequence[Account]) -> None:
        """A queue is held while waiting in the next, so a room has one place in its address's."""
        if not any(one in self._queues or self._delay(one) > 0 for one in accounts):
            return

        async with self._queues.setdefault(accounts[0], asyncio.Lock()):
            delay = max(self._delay(accounts[0]), 0.0)
            metrics.SLOWED.inc(delay)
            await asyncio.sleep(delay)
            await self.wait(accounts[1:])

    async def forget_idle(self) -> None:
        while True:
            await asyncio.sleep(FORGET_EVERY)
            now = time.monotonic()
            self._empty_at = {one: due for one, due in self._empty_at.items() if due > now}
            self._rested_at = {one: due for one, due in self._rested_at.items() if due > now}

    def _delay(self, account: Account) -> float:
        share = account[0]
        within_burst = self._empty_at.get(account, 0.0) - share.burst / share.fraction
        rested = self._rested_at.get(account, 0.0) - IN_A_ROW
        return max(within_burst, rested) - time.monotonic()


class Payer:
    """Whoever a request or a message comes from, and the accounts that pay for it."""

    __slots__ = ("_shares", "_step_began", "accounts", "address")

    def __init__(self, shares: CpuShares, address: str, accounts: tuple[Account, ...]) -> None:
        self.address = address
        self._shares = shares
        self.accounts = accounts
        self._step_began: float | None = None

    def charge(self, seconds: float) -> None:
        for account in self.accounts:
            self._shares.charge(account, seconds)

    async def wait(self) -> None:
        # A socket may get through many messages without yielding, so its step is charged so far.
        if self._step_began is not None:
            self._end_step()
            self._step_began = time.thread_time()
        await self._shares.wait(self.accounts)

    @types.coroutine
    def pay_for(self, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """Await `work` one step at a time, so that what runs between its steps isn't charged."""
        PAYER.set(self)
        error: BaseException | None = None
        while True:
            self._step_began = time.thread_time()
            try:
                awaited = work.throw(error) if error else work.send(None)
            except StopIteration as end:
                result: T = end.value
                return result
            finally:
                error = None
                self._end_step()

            try:
                yield awaited
            except BaseException as thrown:
                error = thrown
            # A failed future's traceback leads back here, and that cycle would hold a whole upload.
            del awaited

    def _end_step(self) -> None:
        if self._step_began is not None:
            self.charge(time.thread_time() - self._step_began)
            self._step_began = None


PAYER: ContextVar[Payer | None] = ContextVar("payer", default=None)
"""Set while a request or a message is served, and inherited by the tasks that it starts."""


async def in_thread(work: Callable[..., T], *arguments: Any) -> T:
    """As `asyncio.to_thread`, at the cost of whoever is being served."""
    spent = 0.0

    def timed() -> T:
        nonlocal spent
        started = time.thread_time()
        try:
            return work(*arguments)
        finally:
            spent = time.thread_time() - started

    try:
        return await asyncio.to_thread(timed)
    finally:
        if payer := PAYER.get():
            payer.charge(spent)
