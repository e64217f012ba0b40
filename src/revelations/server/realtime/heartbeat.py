"""Finding the sockets that died without closing, and those that nobody reads."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import WSMsgType

from revelations.server.realtime.connection import Connection
from revelations.server.realtime.ticks import until_tick

PING_AFTER = 20.0
"""Longer than our client waits to send its own ping, so an idle phone gets none of these."""
DROP_AFTER = 30.0
PINGS_IN_A_ROW = 64


class Heartbeat:
    """One for the whole node, so that pings leave together and their pongs come back together."""

    def __init__(self) -> None:
        self._connections: set[Connection] = set()
        self._pinged_up_to = -math.inf

    @contextmanager
    def watching(self, connection: Connection) -> Iterator[None]:
        # Its hello may have waited long enough to miss its ping.
        connection.heard = time.monotonic()
        self._connections.add(connection)
        try:
            yield
        finally:
            self._connections.remove(connection)

    async def run_for_ever(self) -> None:
        tick = PING_AFTER / 10
        while True:
            due = await self._beat(tick)
            await asyncio.sleep(max(due - time.monotonic(), tick / 20))

    async def _beat(self, tick: float) -> float:
        """Drop the dead, ping those who have just fallen silent, and say when more is due."""
        now = time.monotonic()
        quiet_since, due = now - PING_AFTER, now + until_tick(tick, tick)
        quiet = [one for one in self._connections if one.heard <= quiet_since]
        for connection in quiet:
            if (deadline := connection.heard + DROP_AFTER) <= now:
                connection.drop()
            else:
                due = min(due, deadline)

        await _ping([one for one in quiet if one.heard > self._pinged_up_to], within=tick * 0.8)
        self._pinged_up_to = quiet_since
        return due


async def _ping(connections: list[Connection], within: float) -> None:
    """A crowd's pings are spread out, or the games would wait behind all their pongs."""
    for count, connection in enumerate(connections, 1):
        await connection.write(b"", WSMsgType.PING)
        if count % PINGS_IN_A_ROW == 0:
            await asyncio.sleep(within * PINGS_IN_A_ROW / len(connections))
