"""The sockets that one node has on one room, and sending them their views."""

from collections.abc import Iterable, Iterator, Set

from revelations.protocol.errors import RefusedError
from revelations.room.state import Room
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.view_encoder import ViewEncoder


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

    def add(self, connection: Connection) -> None:
        same = [one for one in self if one.device == connection.device and not one.closing]
        if len(same) >= limits.SOCKETS_PER_DEVICE:
            # The newcomer wins, or a phone's own dead sockets could keep it from its seat.
            min(same, key=lambda one: one.heard).turn_away(RefusedError("too_many_sockets"))
        elif same and len(self) >= limits.SOCKETS_PER_ROOM:
            # A device's first socket always fits, or other people's tabs could keep a player out.
            raise RefusedError("too_many_sockets")

        self._connections.append(connection)
        metrics.SOCKETS.inc()

    def remove(self, connection: Connection) -> None:
        self._connections.remove(connection)
        metrics.SOCKETS.dec()

    def show(
        self,
        room: Room,
        away: Set[str],
        to: Iterable[Connection] | None = None,
        asker: Connection | None = None,
        ack: str = "",
    ) -> bool:
        """Send `View` messages, and say whether a socket has just fallen behind.

        The part that all share is encoded once for each language.
        """
        views = ViewEncoder(room, away)
        fell_behind = False

        for connection in self._connections if to is None else to:
            if connection.congested and connection is not asker:
                fell_behind |= not connection.behind
                connection.behind = True
            elif connection.device not in room.devices:
                connection.turn_away(RefusedError("removed"))
            else:
                connection.behind = False
                answered = ack if connection is asker else None
                connection.write(views.encode(connection.device, connection.lang, answered))
        return fell_behind
