"""A room in this node's memory. Its commands run in order: decide, save, and only then send."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import WSCloseCode

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.decide import can_wait, decide, next_version
from revelations.room.handlers.admission import admit_asking, device_with, with_owner
from revelations.room.handlers.decks import decks_needed, with_latest_decks
from revelations.room.state import Context, Device, Room
from revelations.rules.deck import Deck
from revelations.rules.errors import IllegalMoveError
from revelations.server.keys import room_key
from revelations.server.realtime.batch import Batch
from revelations.server.realtime.broadcaster import Broadcaster
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.presence import Presence
from revelations.server.realtime.room_sockets import RoomSockets
from revelations.server.realtime.stored_room import StoredRoom
from revelations.server.realtime.upkeep import Upkeep
from revelations.server.services import Services
from revelations.store.interface import ConflictError, StoreError


class LiveRoom:
    def __init__(self, code: str, services: Services) -> None:
        self._services = services
        self._upkeep = Upkeep(services)
        self.lock = asyncio.Lock()
        """Held by whoever changes the room or its presence."""
        self.stored = StoredRoom(code, services.rooms)
        self.sockets = RoomSockets()
        self.presence = Presence(
            services.store, room_key(code), services.config.away_after, services.started
        )
        self.views = Broadcaster(
            self.stored, self.sockets, self.presence, services, on_behind=self._upkeep.wake
        )
        self.batch: Batch | None = None

    @property
    def room(self) -> Room:
        return self.stored.room

    # Changing the room

    async def submit(self, connection: Connection, command: commands.Command) -> None:
        if can_wait(self.room, command):
            await self._submit_in_batch(connection, command)
            return

        async with self.lock:
            # Answers that came before a `close` must count.
            if self.batch:
                await self._save_batch()
            if connection.closing:
                return

            context, acks = self._context(connection.device), {connection: command.id}
            if ids := decks_needed(self.room, command, context):
                decks = await self._services.rooms.find_decks(ids, self.room.preset)
                context = self._context(connection.device, decks)

            if await self._change(lambda room: decide(room, command, context)):
                await self.views.broadcast(acks)
            else:
                await self.views.send(acks, acks)

            if self.room.deleted:
                await self.sockets.turn_away(RefusedError("no_such_room"))

    async def admit(self, device: Device, owner_key_hash: str | None, name: str | None) -> None:
        async with self.lock:
            await self.reload()
            await self.renew_presence()
            await self._change(
                lambda room: admit_asking(room, device, owner_key_hash, name, self._context(""))
            )
            await self.views.broadcast_counts()

    async def refresh_decks(self) -> None:
        """Between games, take up what has become of the room's saved decks. Hold the lock."""

        def refreshed(room: Room) -> Room:
            context = self._context("", decks)
            after = with_latest_decks(room, context)
            return room if after is room else next_version(room, after, context.now)

        # If this fails, the next `start` does it, and the room must open all the same.
        with suppress(StoreError, RefusedError):
            decks = await self._services.rooms.find_edited_decks(self.room)
            if decks and await self._change(refreshed):
                await self.views.broadcast()

    async def _submit_in_batch(self, connection: Connection, command: commands.Command) -> None:
        opens = self.batch is None
        batch = self.batch = self.batch or Batch()
        batch.commands[connection] = command
        if opens:
            await batch.gather()
            async with self.lock:
                if self.batch is batch:
                    await self._save_batch()

        await batch.settled.wait()
        if connection in batch.errors:
            raise batch.errors[connection]

    async def _save_batch(self) -> None:
        batch, self.batch = self.batch, None
        if batch is None:
            return

        def decision(room: Room) -> Room:
            return batch.decide(room, self._context)

        try:
            changed = await self._change(decision)
            # A save proves that the refusals were about the latest room. Without one, look again.
            while not changed and batch.errors and await self.reload():
                changed = await self._change(decision)

            await self.views.send(batch.acks, batch.acks)
            if changed:
                await self.views.broadcast_counts()
        except Exception as error:
            batch.errors = dict.fromkeys(batch.commands, error)
        finally:
            batch.settled.set()

    async def make_owner(self, token_hash: str, owner_key_hash: str) -> None:
        async with self.lock:
            if await self._change(lambda room: with_owner(room, token_hash, owner_key_hash)):
                await self.views.broadcast()

    async def _change(self, decision: Callable[[Room], Room]) -> bool:
        """Save what is decided, and say whether it changed anything."""
        while True:
            if self.stored.needs_reload:
                await self.reload()

            before = self.room
            try:
                room = decision(before)
            except (RefusedError, IllegalMoveError):
                # Another node may have made it legal a moment ago.
                if await self.reload():
                    continue
                raise
            if room is before:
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
        return self.presence.context(device, self._services.config.tones, decks)

    # Following the store

    async def reload(self, token_hash: str | None = None) -> bool:
        """Take what the store holds. If it is news, show it and say so."""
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
        """Learn who is here. If that changes the views, show them and say so."""
        await self.presence.renew(self.sockets.devices)
        self.presence.update(self.room)
        if outdated := self.views.outdated:
            await self.views.broadcast_counts()
        return outdated

    # Sockets coming and going

    async def attach(self, connection: Connection, token_hash: str) -> None:
        async with self.lock:
            await self.reload(token_hash)
            connection.device = device_with(self.room, token_hash)
            await self.refresh_decks()
            await self.sockets.add(connection)
            try:
                shown = await self.renew_presence() and not self.room.way.led
            except BaseException:
                self.sockets.remove(connection)
                raise
            if not shown:
                await self.views.send([connection])
            self._upkeep.start(self)

    def detach(self, connection: Connection) -> None:
        self.sockets.remove(connection)
        # A dead socket was lost when it fell silent, and the table has been waiting since then.
        silence = time.monotonic() - connection.heard if connection.dropped else 0.0
        self.presence.socket_lost(connection.device, silence)
        self._upkeep.wake()

    async def hang_up(self) -> None:
        """Let the saves under way be acknowledged, then ask every client to come back."""
        async with self.lock:
            await self._save_batch()
            closing = [one.close(WSCloseCode.SERVICE_RESTART) for one in self.sockets]
        await asyncio.gather(*closing)
