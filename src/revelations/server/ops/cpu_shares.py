"""Processor time, charged to whoever asked for it. Past its share, a client waits its turn.

Time is measured and not estimated, so a new route or command is covered without being listed.
"""

import asyncio
import time
import types
from collections.abc import Callable, Coroutine, Generator
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from revelations.server.ops import metrics

T = TypeVar("T")

TAKE_TURNS_AFTER = 0.002
"""Seconds of processor time in a row, after which the loop serves others between two messages."""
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
        self._queues: WeakValueDictionary[Account, asyncio.Lock] = WeakValueDictionary()

    def charge(self, account: Account, seconds: float) -> None:
        start = max(self._empty_at.get(account, 0.0), time.monotonic())
        self._empty_at[account] = start + seconds / account[0].fraction

    async def wait(self, account: Account) -> None:
        if self._used(account) < TAKE_TURNS_AFTER:
            return

        share = account[0]
        async with self._queues.setdefault(account, asyncio.Lock()):
            delay = max(self._used(account) - share.burst, 0.0) / share.fraction
            metrics.SLOWED.inc(delay)
            await asyncio.sleep(delay)

    async def forget_idle(self) -> None:
        while True:
            await asyncio.sleep(FORGET_EVERY)
            now = time.monotonic()
            self._empty_at = {one: due for one, due in self._empty_at.items() if due > now}

    def _used(self, account: Account) -> float:
        return (self._empty_at.get(account, 0.0) - time.monotonic()) * account[0].fraction


class Payer:
    """Whoever a request or a message comes from, and the accounts that pay for it."""

    __slots__ = ("_accounts", "_shares", "address")

    def __init__(self, shares: CpuShares, address: str, accounts: tuple[Account, ...]) -> None:
        self.address = address
        self._shares = shares
        self._accounts = accounts

    def charge(self, seconds: float) -> None:
        for account in self._accounts:
            self._shares.charge(account, seconds)

    async def wait(self) -> None:
        for account in self._accounts:
            await self._shares.wait(account)

    @types.coroutine
    def pay_for(self, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """Await `work` one step at a time, so that what runs between its steps isn't charged."""
        PAYER.set(self)
        error: BaseException | None = None
        while True:
            started = time.thread_time()
            try:
                awaited = work.throw(error) if error else work.send(None)
            except StopIteration as end:
                result: T = end.value
                return result
            finally:
                error = None
                self.charge(time.thread_time() - started)

            try:
                yield awaited
            except BaseException as thrown:
                error = thrown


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
