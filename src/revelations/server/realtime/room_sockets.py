"""The sockets that one node has on one room."""

from collections.abc import Iterator

from revelations.protocol.errors import RefusedError
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection


class RoomSockets:
    __slots__ = ("_connections",)

    def __init__(self) -> None:
        self._connections: list[Connection] = []

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._connections)

    def __len__(self) -> int:
        return len(self._connections)

    @property
    def devices(self) -> frozenset[str]:
        return frozenset(connection.device for connection in self._connections)

    async def add(self, connection: Connection) -> None:
        same = [one for one in self if one.device == connection.device and not one.closing]
        if len(same) >= limits.SOCKETS_PER_DEVICE:
            # The newcomer wins, or a phone's own dead sockets could keep it from its seat.
            await min(same, key=lambda one: one.heard).turn_away(RefusedError("too_many_sockets"))
        elif same and len(self) >= limits.SOCKETS_PER_ROOM:
            # A device's first socket always fits, or other people's tabs could keep a player out.
            raise RefusedError("too_many_sockets")

        self._connections.append(connection)
        metrics.SOCKETS.inc()

    def remove(self, connection: Connection) -> None:
        self._connections.remove(connection)
        metrics.SOCKETS.dec()

    async def turn_away(self, refusal: RefusedError) -> None:
        for connection in self:
            await connection.turn_away(refusal)
