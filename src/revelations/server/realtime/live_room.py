"""A room in this node's memory. Its commands run in order: decide, save, and only then send."""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterable, Mapping

from aiohttp import WSCloseCode

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.decide import decide
from revelations.room.handlers.admission import admit_asking, device_with
from revelations.room.handlers.decks import decks_needed
from revelations.room.policy import stalls_at
from revelations.room.state import Context, Device, Room
from revelations.rules.deck import Deck
from revelations.rules.errors import IllegalMoveError
from revelations.server.keys import room_key
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.presence import Presence
from revelations.server.realtime.room_sockets import RoomSockets
from revelations.server.realtime.stored_room import StoredRoom
from revelations.server.realtime.upkeep import Upkeep
from revelations.server.realtime.view_encoder import ViewEncoder
from revelations.server.services import Services
from revelations.store.interface import ConflictError, StoreError


class LiveRoom:
    def __init__(self, code: str, services: Services) -> None:
        self.lock = asyncio.Lock()
        """Held by whoever changes the room or its presence."""
        self.stored = StoredRoom(code, services.rooms)
        self.sockets = RoomSockets()
        self.presence = Presence(
            services.store, room_key(code), services.config.away_after, services.started
        )
        self._services = services
        self._upkeep = Upkeep(services)
        self._shown: Hashable = None

    @property
    def room(self) -> Room:
        return self.stored.room

    # Changing the room

    async def submit(self, connection: Connection, command: commands.Command) -> None:
        async with self.lock:
            if connection.closing:
                return

            ids = decks_needed(self.room, command, self._context(connection.device))
            decks = await self._services.rooms.find_decks(ids, self.room.preset) if ids else {}
            changed = await self._change(
                lambda room: decide(room, command, self._context(connection.device, decks))
            )

            await self.show(None if changed else [connection], {connection: command.id})
            if self.room.deleted:
                await self.sockets.turn_away(RefusedError("no_such_room"))

    async def admit(self, device: Device, owner_key_hash: str | None, name: str | None) -> None:
        async with self.lock:
            await self.reload()
            if await self.renew_presence():
                await self.show()
            await self._change(
                lambda room: admit_asking(room, device, owner_key_hash, name, self._context(""))
            )
            await self.show()

    async def _change(self, decision: Callable[[Room], Room]) -> bool:
        """Save what is decided, and say whether it changed anything."""
        while True:
            if self.stored.needs_reload:
                await self.reload()

            try:
                room = decision(self.room)
            except (RefusedError, IllegalMoveError):
                # Another node may have made it legal a moment ago.
                if await self.reload():
                    continue
                raise
            if room is self.room:
                return False

            try:
                await self.stored.save(room)
            except ConflictError:
                continue
            except StoreError:
                # The save may have landed all the same, and then everyone must see it.
                self._upkeep.wake()
                raise
            return True

    def _context(self, device: str, decks: Mapping[str, Deck | None] | None = None) -> Context:
        away, offline, ceiling = (
            self.presence.away,
            self.presence.offline,
            self._services.config.tones,
        )
        return Context(device, away, offline, time.time(), ceiling, decks or {})

    # Keeping the sockets up to date

    async def show(
        self, to: Iterable[Connection] | None = None, acks: dict[Connection, str] | None = None
    ) -> None:
        if to is None:
            self._shown = self._outside_facts()
        views = ViewEncoder(self.room, self._context(""))
        if await self.sockets.show(self.room, views, to, acks or {}):
            self._upkeep.wake()

    async def reload(self) -> bool:
        """Take what the store holds. If it is news, show it and say so."""
        known = self.room if self.stored.version else None
        try:
            await self.stored.reload()
        except RefusedError as refusal:
            await self.sockets.turn_away(refusal)
            raise
        if self.room == known:
            return False

        if known and self.room.version <= known.version:
            # The store was restored. Versions never go down on a socket, so start new ones.
            for connection in self.sockets:
                connection.close(WSCloseCode.SERVICE_RESTART)
        await self.show()
        return True

    async def renew_presence(self) -> bool:
        """Learn who is here, and say whether that changes the views."""
        await self.presence.renew(self.sockets.devices)
        self.presence.update(self.room)
        return self._outside_facts() != self._shown

    def _outside_facts(self) -> Hashable:
        """All that views depend on beside the room."""
        deadline = stalls_at(self.room)
        stalled = deadline is not None and deadline <= time.time()
        return self.presence.away, self.presence.offline if self.room.claims else None, stalled

    # Sockets coming and going

    async def attach(self, connection: Connection, token_hash: str) -> None:
        async with self.lock:
            await self.reload()
            connection.device = device_with(self.room, token_hash)
            await self.sockets.add(connection)
            try:
                changed = await self.renew_presence()
            except BaseException:
                self.sockets.remove(connection)
                raise
            await self.show(None if changed else [connection])
            self._upkeep.start(self)

    def detach(self, connection: Connection) -> None:
        self.sockets.remove(connection)
        # A dead socket was lost when it fell silent, and the table has been waiting since then.
        self.presence.socket_lost(connection.device, connection.dead_for)
        self._upkeep.wake()

    async def hang_up(self) -> None:
        """Let the save under way be acknowledged, then ask every client to come back."""
        async with self.lock:
            closing = [one.close(WSCloseCode.SERVICE_RESTART) for one in self.sockets]
        await asyncio.gather(*closing)
