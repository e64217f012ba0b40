"""A room in this node's memory. Its commands run in order: decide, save, and only then send."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import WSCloseCode

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room import decks
from revelations.room.decide import decide, decks_needed
from revelations.room.members import keys
from revelations.room.members.arrival import Arrival, arrive
from revelations.room.state import Context, Room
from revelations.rules.deck import Deck
from revelations.rules.phases import Phase
from revelations.server.realtime.batch import Batch
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.replica import Replica
from revelations.server.realtime.upkeep import Upkeep
from revelations.server.services import Services
from revelations.store.interface import StoreError


class LiveRoom(Replica):
    def __init__(self, code: str, services: Services) -> None:
        super().__init__(code, services)
        self._upkeep = Upkeep()
        self.batch: Batch | None = None

    # Commands

    async def submit(self, connection: Connection, command: commands.Command) -> None:
        if type(command) in self.room.mode.batched:
            await self._submit_in_batch(connection, command)
            return

        async with self.lock:
            # Answers that came before a `close` must count.
            if self.batch:
                await self._save_batch()
            if connection.closing:
                return

            found, phase = None, self.room.game.phase
            if ids := decks_needed(self.room, command, self.context(connection.device)):
                found = await self.services.decks.find(ids, self.room.preset)

            acks = {connection: command.id}
            if await self.change(lambda room: self._decide(room, connection, command, found)):
                await self.views.broadcast(acks)
            else:
                await self.views.send(acks, acks)

            if self.room.deleted:
                await self.sockets.turn_away(RefusedError("no_such_room"))
                return
            if self.room.game.phase is Phase.OVER and phase is not Phase.OVER:
                await self.refresh_decks()
            await self.open_if_due()

    def _decide(
        self,
        room: Room,
        connection: Connection,
        command: commands.Command,
        found: Mapping[str, Deck | None] | None = None,
    ) -> Room:
        if not keys.still_opens(room, connection.device, connection.token_hash):
            raise RefusedError("removed")
        return decide(room, command, self.context(connection.device, found))

    async def _submit_in_batch(self, connection: Connection, command: commands.Command) -> None:
        opens = self.batch is None
        batch = self.batch = self.batch or Batch()
        batch.commands[connection] = command
        if opens:
            await batch.gather(self.services.clock)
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
            return batch.decide(room, self._decide)

        try:
            changed = await self.change(decision)
            # With no save to prove this copy current, a refusal may be out of date: reload.
            while not changed and batch.errors and await self.reload():
                changed = await self.change(decision)

            await self.views.send(batch.acks, batch.acks)
            if changed:
                await self.views.broadcast_counts()
        except Exception as error:
            batch.errors = dict.fromkeys(batch.commands, error)
        finally:
            batch.settled.set()

    # Changes that no socket asks for

    async def admit(self, arrival: Arrival) -> Room:
        async with self.lock:
            await self.reload()
            await self.renew_presence()
            knocks = self.room.settings.locked and not arrival.has_a_key
            await self.apply(
                lambda room, context: arrive(room, arrival, context), by_a_member=not knocks
            )
            return self.room

    async def visit(self) -> Room:
        """Bring the room up to the present, as a socket's arrival does."""
        async with self.lock:
            await self.reload()
            await self.refresh_decks()
            await self.open_if_due()
            return self.room

    async def change_members(self, change: Callable[[Room, Context], Room]) -> None:
        async with self.lock:
            await self.reload()
            await self.apply(change, by_a_member=True)

    async def change_in_background(self, change: Callable[[Room, Context], Room]) -> None:
        """Unlike a member's change, this doesn't put off the room's expiry."""
        async with self.lock:
            await self.apply(change, by_a_member=False)

    async def refresh_decks(self) -> None:
        """Between games, take up what has become of the room's saved decks. Hold the lock."""
        # If this fails, the next `start` does it, and the room must open all the same.
        with suppress(StoreError, RefusedError):
            if self.stored.needs_reload:
                await self.reload()
            if found := await self.services.rooms.find_edited_decks(self.room):
                await self.apply(decks.refreshed, by_a_member=False, found=found)

    # Sockets coming and going

    async def attach(self, connection: Connection, token_hash: str, seen: int) -> None:
        async with self.lock:
            # While it has sockets, this node is told of every change to the room.
            follows = self.sockets and self.stored.is_at_least(seen)
            if connection.polls and follows and await self._attach_again(connection, token_hash):
                return

            await self.reload(token_hash)
            connection.device = keys.device_with(self.room, token_hash)
            connection.token_hash = token_hash
            await self.stored.note_opened()
            await self.refresh_decks()
            await self.open_if_due()
            await self.sockets.add(connection)
            try:
                presence_changed = await self.renew_presence()
            except BaseException:
                self.sockets.remove(connection)
                raise
            # A change of presence has been broadcast to this socket too, unless that is put off.
            if not presence_changed or self.room.mode.throttles_views:
                await self.views.send([connection])
            self._upkeep.start(self)

    async def _attach_again(self, poll: Connection, token_hash: str) -> bool:
        """The next poll of a device that is still here changes nothing, and needs no store."""
        device = keys.holder_of(self.room, token_hash)
        if not (device and device in self.sockets.devices):
            return False

        poll.device, poll.token_hash = device, token_hash
        await self.sockets.add(poll)
        await self.views.send([poll])
        return True

    def detach(self, connection: Connection) -> None:
        self.sockets.remove(connection)
        if connection.polls:
            self.sockets.expect_next_poll(
                connection, lambda: self._note_lost(connection, silent=True)
            )
        else:
            self._note_lost(connection, silent=connection.dropped)

    def _note_lost(self, connection: Connection, *, silent: bool) -> None:
        # A dead socket was lost when it fell silent, and the table has been waiting since then.
        silence = time.monotonic() - connection.heard if silent else 0.0
        self.presence.socket_lost(connection.device, silence)
        self.upkeep_due.set()

    async def hang_up(self) -> None:
        """Let the saves under way be acknowledged, then ask every client to come back."""
        async with self.lock:
            await self._save_batch()
            closing = [one.close(WSCloseCode.SERVICE_RESTART) for one in self.sockets]
        await asyncio.gather(*closing)
