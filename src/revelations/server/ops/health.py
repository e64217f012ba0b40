"""Whether the store is working, as far as this node can tell."""

import asyncio
import logging
import time

from revelations.server.ops.logs import event
from revelations.store.interface import Store, StoreError

RECHECK_SECONDS = 0.5


class Health:
    def __init__(self, store: Store) -> None:
        self._failing = asyncio.Event()
        self._store = store
        self._checked = 0.0
        self._checking = asyncio.Lock()

    @property
    def ok(self) -> bool:
        return not self._failing.is_set()

    def failed(self, error: StoreError) -> None:
        if self.ok:
            event("store_failing", logging.ERROR, cause=str(error))
        self._failing.set()

    def worked(self) -> None:
        if not self.ok:
            event("store_recovered")
        self._failing.clear()

    async def check(self) -> bool:
        """Try a write. Callers who come at the same time share one."""
        asked = time.monotonic()
        async with self._checking:
            if self._checked < asked:
                try:
                    await self._store.check()
                    self.worked()
                except StoreError as error:
                    self.failed(error)
                self._checked = time.monotonic()
        return self.ok

    async def watch_for_recovery(self) -> None:
        while True:
            await self._failing.wait()
            await asyncio.sleep(RECHECK_SECONDS)
            if not self.ok:
                await self.check()
