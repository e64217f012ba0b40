"""Records to store, and a watcher that remembers what it was told."""

import time

from revelations.store.interface import Record, StoreError
from tests.support.processes import eventually

KEY = "room:BKTRMW"
NEXT_WEEK = time.time() + 7 * 86_400


def record(version=1, data=b"{}", key=KEY, expires=NEXT_WEEK):
    return Record(key, version, data, expires)


async def everything(store):
    return sorted([one async for one in store.records.scan()], key=lambda one: one.key)


async def works(store):
    try:
        await store.check()
    except StoreError:
        return False
    return True


class Watcher(list):
    """What `on_change` was called with since the subscription began."""

    @classmethod
    async def on(cls, store, key=KEY):
        watcher = cls()
        await store.changes.watch(key, watcher.append)
        await watcher.hears(None)
        return watcher

    async def hears(self, news):
        """Wait for this, and forget all until then."""
        await eventually(lambda: news in self)
        self.clear()

    async def hears_anything(self):
        await eventually(lambda: self)
        self.clear()

    async def hears_announcements_from(self, writer, key=KEY):
        """Only an announcement carries a version, so this waits for a working subscription."""

        async def save_is_announced():
            if any(self):
                return True
            version = (await writer.records.load(key)).version
            await writer.records.save(record(version + 1, key=key), expected=version)
            return False

        self.clear()
        await eventually(save_is_announced)
