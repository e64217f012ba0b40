"""Sending a room's views to its sockets on this node."""

import asyncio
import math
import time
from collections.abc import Callable, Hashable, Iterable, Mapping

from revelations.protocol.errors import RefusedError
from revelations.room.members.keys import still_opens
from revelations.room.policy import stalls_at
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.presence import Presence
from revelations.server.realtime.room_sockets import RoomSockets
from revelations.server.realtime.stored_room import StoredRoom
from revelations.server.realtime.view_encoder import ViewEncoder
from revelations.server.services import Services

COUNT_EVERY = 0.3
"""Seconds between two broadcasts that only change a group's counts."""

Acks = Mapping[Connection, str]
NO_ACKS: Acks = {}


class Broadcaster:
    def __init__(
        self,
        stored: StoredRoom,
        sockets: RoomSockets,
        presence: Presence,
        services: Services,
        on_behind: Callable[[], None],
    ) -> None:
        self._stored = stored
        self._sockets = sockets
        self._presence = presence
        self._services = services
        self._on_behind = on_behind
        self._shown: Hashable = None
        self._shown_at = -math.inf
        self._delayed: asyncio.Task[None] | None = None

    @property
    def outdated(self) -> bool:
        """Whether the views have changed with no change to the room."""
        return self._facts_outside_the_room() != self._shown

    async def send(self, to: Iterable[Connection], acks: Acks = NO_ACKS) -> None:
        """An acknowledgement is always sent. Any other view skips a congested socket."""
        room = self._stored.room
        by_language: dict[str, list[Connection]] = {}
        signed_out = []
        for connection in to:
            if not still_opens(room, connection.device, connection.token_hash):
                signed_out.append(connection)
                # Its own command may have signed it out, and is still owed an answer.
                if connection in acks:
                    by_language.setdefault(connection.lang, []).append(connection)
            elif connection.congested and connection not in acks:
                if not connection.behind:
                    connection.behind = True
                    self._on_behind()
            else:
                connection.behind = False
                by_language.setdefault(connection.lang, []).append(connection)

        context = self._presence.context("", self._services.config.tones)
        for lang, readers in by_language.items():
            views = ViewEncoder(room, context, [one.device for one in readers], lang)
            # All are encoded first, since a write drives that code out of the CPU's caches.
            frames = [views.encode(one.device, acks.get(one), one.shown) for one in readers]
            for connection, frame in zip(readers, frames, strict=True):
                if connection.brief:
                    connection.shown = views.shown_to(connection.device)
                await connection.write(frame)
        for connection in signed_out:
            # If its device is still there, the link that it came by was replaced.
            code = "bad_token" if connection.device in room.devices else "removed"
            await connection.turn_away(RefusedError(code))

    async def broadcast(self, acks: Acks = NO_ACKS) -> None:
        if self._delayed:
            self._delayed.cancel()
            self._delayed = None
        self._shown, self._shown_at = self._facts_outside_the_room(), self._services.clock.now()
        await self.send(self._sockets, acks)

    async def broadcast_counts(self) -> None:
        """For news of who is here or has answered. A group gets it a few times a second."""
        if not self._stored.room.mode.throttles_views:
            await self.broadcast()
        elif self._delayed is None:
            self._delayed = self._services.spawn(self._broadcast_later())

    async def _broadcast_later(self) -> None:
        clock = self._services.clock
        await clock.sleep(self._shown_at + COUNT_EVERY - clock.now())
        self._delayed = None
        await self.broadcast()

    def _facts_outside_the_room(self) -> Hashable:
        room, presence = self._stored.room, self._presence
        deadline = stalls_at(room)
        stalled = deadline is not None and deadline <= time.time()
        return presence.away, presence.offline if room.requests else None, stalled
