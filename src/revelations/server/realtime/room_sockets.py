"""The sockets that one node has on one room. A poll counts as a socket while it lasts."""

import asyncio
from collections.abc import Callable, Iterator

from revelations.protocol.errors import RefusedError
from revelations.server.ops import limits, metrics
from revelations.server.ops.token_bucket import TokenBucket
from revelations.server.realtime.connection import Connection

NEXT_POLL_SECONDS = 5.0
"""Between two polls, a device is still here."""


class RoomSockets:
    __slots__ = ("_between_polls", "_connections")

    def __init__(self) -> None:
        self._connections: list[Connection] = []
        self._between_polls: dict[str, tuple[TokenBucket, asyncio.TimerHandle]] = {}

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._connections)

    def __bool__(self) -> bool:
        return bool(self._connections or self._between_polls)

    @property
    def devices(self) -> frozenset[str]:
        return frozenset(connection.device for connection in self._connections).union(
            self._between_polls
        )

    async def add(self, connection: Connection) -> None:
        same = [one for one in self if one.device == connection.device and not one.closing]
        if len(same) >= limits.SOCKETS_PER_DEVICE:
            # The newcomer wins, or a phone's own dead sockets could keep it from its seat.
            await min(same, key=lambda one: one.heard).turn_away(RefusedError("too_many_sockets"))
        elif same and len(self._connections) >= limits.SOCKETS_PER_ROOM:
            # A device's first socket always fits, or other people's tabs could keep a player out.
            raise RefusedError("too_many_sockets")

        if connection.polls and connection.device in self._between_polls:
            # Otherwise each request would start with a full allowance.
            connection.bucket, _ = self._between_polls[connection.device]
        self._connections.append(connection)
        metrics.SOCKETS.inc()

    def remove(self, connection: Connection) -> None:
        self._connections.remove(connection)
        metrics.SOCKETS.dec()

    def expect_next_poll(self, last: Connection, on_none: Callable[[], None]) -> None:
        def give_up() -> None:
            del self._between_polls[last.device]
            on_none()

        if last.device in self._between_polls:
            self._between_polls[last.device][1].cancel()
        timer = asyncio.get_running_loop().call_later(NEXT_POLL_SECONDS, give_up)
        self._between_polls[last.device] = last.bucket, timer

    async def turn_away(self, refusal: RefusedError) -> None:
        for connection in self:
            await connection.turn_away(refusal)
