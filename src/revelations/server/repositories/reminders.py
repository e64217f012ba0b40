"""Which rooms to look at in each minute, and the key that signs what is then sent."""

import time
from collections.abc import Callable
from contextlib import suppress

from revelations.room.reminders import next_look
from revelations.room.state import Context, Room
from revelations.server.time_zones import zone_named
from revelations.store.interface import CENTURY, ConflictError, Record, Records

_KEY = "push:key"
_CURSOR = "push:cursor"
_KEPT_MINUTES = 30 * 24 * 60
"""After a longer stop, a room is next looked at when somebody plays in it."""
_SKEW_MINUTES = 5
"""A node whose clock is behind may list a room under a minute that another has done."""


class ReminderRepository:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def key(self) -> bytes | None:
        """The signing key. There is none until a browser first asks for it."""
        record = await self._records.load(_KEY)
        return record.data if record else None

    async def key_or_create(self, new: Callable[[], bytes]) -> bytes:
        while (key := await self.key()) is None:
            with suppress(ConflictError):
                await self._records.save(Record(_KEY, 1, new(), time.time() + CENTURY), 0)
        return key

    async def schedule_before_save(self, room: Room, previous: Room) -> None:
        """Before, since a needless look at a room is harmless, and a missed one is not."""
        context = Context("", now=time.time(), zone=zone_named)
        look = next_look(room, context)
        if look is not None and look != next_look(previous, context):
            await self.add(room.code, look)

    async def add(self, code: str, when: float) -> None:
        # A minute is looked at once it is over. One more leaves time for the room's own save.
        minute = max(int(when // 60), int(time.time() // 60) + 1)
        key, expires = _minute_key(minute), (minute + _KEPT_MINUTES) * 60
        while True:
            held = await self._records.load(key)
            version, codes = (held.version, held.data.split()) if held else (0, [])
            if code.encode() in codes:
                return None
            with suppress(ConflictError):
                record = Record(key, version + 1, b" ".join([*codes, code.encode()]), expires)
                return await self._records.save(record, version)

    async def minutes_to_do(self) -> range:
        now, cursor = int(time.time() // 60), await self._records.load(_CURSOR)
        done = min(int(cursor.data), now) if cursor else now
        return range(max(done - _SKEW_MINUTES, now - _KEPT_MINUTES), now)

    async def rooms_in(self, minute: int) -> list[str]:
        record = await self._records.load(_minute_key(minute))
        return record.data.decode().split() if record else []

    async def forget(self, minute: int) -> None:
        await self._records.delete(_minute_key(minute))

    async def note_done(self, minutes: range) -> None:
        held, data = await self._records.load(_CURSOR), str(minutes.stop).encode()
        if held is None or held.data != data:
            version = held.version if held else 0
            with suppress(ConflictError):
                record = Record(_CURSOR, version + 1, data, time.time() + CENTURY)
                await self._records.save(record, version)


def _minute_key(minute: int) -> str:
    return f"push:due:{minute}"
