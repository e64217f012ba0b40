"""The sockets that one node has on one room, and sending them their views."""

from collections.abc import Iterable, Iterator, Set

import msgspec

from revelations.protocol.errors import RefusedError
from revelations.room.state import Room
from revelations.room.views import Viewer
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection

_encode = msgspec.json.Encoder().encode
_HEAD = b'{"type":"view","version":%d,"room":%b,"you":'
_UNKNOWN = (None, b"")


class RoomSockets:
    __slots__ = ("_connections", "_private", "_viewer")

    def __init__(self) -> None:
        self._connections: list[Connection] = []
        self._viewer: Viewer | None = None
        self._private: dict[str, tuple[str, bytes]] = {}
        """Each device's own part of the latest view, with the language that it was encoded in."""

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

        The part that all share is encoded once for each language, and a device's own part only
        when it has changed.
        """
        viewer = self._look_at(room, away)
        heads: dict[str, bytes] = {}
        fell_behind = False

        for connection in self._connections if to is None else to:
            if connection.congested and connection is not asker:
                fell_behind |= not connection.behind
                connection.behind = True
                continue
            connection.behind = False

            device, lang = connection.device, connection.lang
            read_in, you = self._private.get(device, _UNKNOWN)
            if read_in != lang:
                if device not in room.devices:
                    connection.turn_away(RefusedError("removed"))
                    continue
                you = _encode(viewer.private(device, lang))
                self._private[device] = lang, you

            if lang not in heads:
                heads[lang] = _HEAD % (room.version, _encode(viewer.shared(lang)))
            tail = b',"ack":%b}' % _encode(ack) if connection is asker else b"}"
            connection.write(heads[lang], you + tail)
        return fell_behind

    def _look_at(self, room: Room, away: Set[str]) -> Viewer:
        earlier = self._viewer
        viewer = self._viewer = Viewer(room, away, earlier)
        concerned = viewer.concerned_since(earlier) if earlier else None
        if concerned is None:
            self._private.clear()
        for device in concerned or ():
            self._private.pop(device, None)
        return viewer
