"""The time by which records expire, which a wrong system clock can't move."""

import time
from sqlite3 import Connection
from typing import Self

LARGEST_STEP = 3600.0
"""A longer jump of the system's clock is left out, and so is a longer time switched off."""

MONTH = 30 * 86_400.0


class ExpiryClock:
    """The store's time is the system's, less all the jumps that it has left out.

    Nothing on the machine can tell two years switched off from a clock that is two years wrong,
    so it assumes a wrong clock: that mistake destroys no data.
    """

    def __init__(self, last_seen: float, skipped: float) -> None:
        self._last_seen = last_seen
        self._skipped = skipped
        self._ticks = time.monotonic()

    @classmethod
    def read(cls, connection: Connection) -> Self:
        has_table = connection.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'clock'"
        ).fetchone()
        if has_table and (row := connection.execute("SELECT * FROM clock").fetchone()):
            return cls(*row)

        # Format 1 has no clock. Its server erased expired records, so it last ran before the
        # earliest expiry that is left.
        (first,) = connection.execute("SELECT min(expires) FROM records WHERE version").fetchone()
        overdue = first is not None and first < time.time() - LARGEST_STEP
        return cls(first - MONTH if overdue else time.time(), 0.0)

    def look(self) -> tuple[float, float]:
        """The system's time, and how far it is ahead of the store's."""
        now, ticks = time.time(), time.monotonic()
        jump = (now - self._last_seen) - (ticks - self._ticks)
        if abs(jump) > LARGEST_STEP:
            self._skipped += jump
        self._last_seen, self._ticks = now, ticks
        return now, self._skipped


def write_clock(connection: Connection, last_seen: float, skipped: float) -> None:
    connection.execute(
        "REPLACE INTO clock (rowid, last_seen, skipped) VALUES (1, ?, ?)", (last_seen, skipped)
    )
