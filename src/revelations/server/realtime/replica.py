"""This node's copy of a room, kept in step with the store and shown to the room's sockets here."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import WSCloseCode

from revelations.api.record_keys import room_key
from revelations.protocol.errors import RefusedError
from revelations.room.decide import next_version
from revelations.room.handlers.turns import opened_if_due
from revelations.room.state import Context, Room
from revelations.rules.deck import Deck
from revelations.server.realtime.broadcaster import Broadcaster
from revelations.server.realtime.presence import Presence
from revelations.server.realtime.room_sockets import RoomSockets
from revelations.server.realtime.stored_room import StoredRoom
from revelations.server.services import Services
from revelations.store.capacity import StoreFullError
from revelations.store.interface import ConflictError, StoreError


class Replica:
    def __init__(self, code: str, services: Services) -> None:
        self.services = services
        self.lock = asyncio.Lock()
        """Held by whoever changes the room or its presence."""
        self.upkeep_due = asyncio.Event()
        self.stored = StoredRoom(code, services.rooms)
        self.sockets = RoomSockets()
        self.presence = Presence(
            services.store, room_key(code), services.config.away_after, services.started
        )
        self.views = Broadcaster(
            self.stored, self.sockets, self.presence, services, on_behind=self.upkeep_due.set
        )

    @property
    def room(self) -> Room:
        return self.stored.room

    def context(self, device: str = "", decks: Mapping[str, Deck | None] | None = None) -> Context:
        return self.presence.context(device, self.services.config.tones, decks)

    async def change(self, decision: Callable[[Room], Room], *, by_a_member: bool = True) -> bool:
        """Save what is decided, and say whether it changed anything. Hold the lock."""
        presence_is_fresh = False
        while True:
            if self.stored.needs_reload:
                await self.reload()

            before = self.room
            try:
                room = decision(before)
            except RefusedError:
                # Another node may have made it legal a moment ago.
                if await self.reload():
                    continue
                raise
            if room is before:
                return False

            if _may_sign_out_offline_devices(before, room) and not presence_is_fresh:
                await self.renew_presence()
                presence_is_fresh = True
                continue
            try:
                await self.stored.save(room, by_a_member=by_a_member)
            except ConflictError:
                presence_is_fresh = False
                continue
            except StoreError:
                # The save may have landed all the same, and then everyone must see it.
                self.upkeep_due.set()
                raise
            if room.devices_made != before.devices_made or room.requests != before.requests:
                self.presence.update(room)
            return True

    async def apply(
        self,
        change: Callable[[Room, Context], Room],
        *,
        by_a_member: bool,
        found: Mapping[str, Deck | None] | None = None,
    ) -> None:
        """Save and show a change that is not a command. Hold the lock."""

        def decision(room: Room) -> Room:
            context = self.context(decks=found)
            return next_version(room, change(room, context), context)

        if await self.change(decision, by_a_member=by_a_member):
            await self.views.broadcast_counts()

    async def open_if_due(self) -> None:
        """Open a round or a game that opens by itself, if its time has come. Hold the lock."""
        if self.room.mode.due_at(self.room, self.context()) is not None:
            # The room is still shown if this fails, and the next visit or tick tries again.
            with suppress(StoreError, StoreFullError):
                await self.apply(opened_if_due, by_a_member=False)

    async def reload(self, token_hash: str | None = None) -> bool:
        """Load the stored room. If it has changed, broadcast it and return True."""
        known = self.room if self.stored.version else None
        try:
            await self.stored.reload(None if known else token_hash)
        except RefusedError as refusal:
            await self.sockets.turn_away(refusal)
            raise
        if known is None or self.room == known:
            return known is None

        if self.room.version <= known.version:
            # The store was restored. Versions never go down on a socket, so start new ones.
            for connection in self.sockets:
                connection.close(WSCloseCode.SERVICE_RESTART)
        elif self.room.step == known.step:
            await self.views.broadcast_counts()
        else:
            await self.views.broadcast()
        return True

    async def renew_presence(self) -> bool:
        """Learn who is here. If that changes the views, broadcast them and return True."""
        await self.presence.renew(self.sockets.devices)
        self.presence.update(self.room)
        if outdated := self.views.outdated:
            await self.views.broadcast_counts()
        return outdated


def _may_sign_out_offline_devices(before: Room, after: Room) -> bool:
    """Such a change needs fresh presence, or it could sign out someone who is here."""
    locks = after.settings.locked and not before.settings.locked
    return locks or len(after.devices) < len(before.devices)
