"""A room in this node's memory. Its commands run in order: decide, save, and only then send."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.frames import CloseCode

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.decide import decide
from revelations.room.handlers.admission import admit
from revelations.room.state import Context, Device, Room
from revelations.rules.deck import Deck
from revelations.rules.errors import IllegalMoveError
from revelations.server.keys import room_key
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.presence import Presence
from revelations.server.realtime.room_sockets import RoomSockets
from revelations.server.services import Services
from revelations.store.interface import ConflictError, StoreError

RETRY_SECONDS = 0.25


class LiveRoom:
    room: Room
    """As last stored. Set by the first `refresh`."""

    def __init__(self, code: str, services: Services) -> None:
        self.audience = RoomSockets()
        self._code = code
        self._services = services
        self._presence = Presence(
            services.store, room_key(code), services.config.away_after, services.started
        )
        self._turn = asyncio.Lock()
        self._stored = 0
        self._expires = 0.0
        self._doubtful = True
        """The store may hold something else than `room`."""
        self._away: frozenset[str] = frozenset()
        self._keeping = False
        self._watching = False
        self._alarm: asyncio.Future[None] | None = None
        self._nudged = False

    # Changing the room

    async def submit(self, connection: Connection, command: commands.Command) -> None:
        async with self._turn:
            if connection.closing:
                return

            decks = await self._decks_for(command) if type(command) in _NEED_DECKS else _NO_DECKS
            context = Context(connection.device, self._away, self._services.config.tones, decks)
            changed = await self._change(lambda room: decide(room, command, context))

            to = None if changed else [connection]
            self._show(to, connection, command.id)
            if self.room.deleted:
                self._vanish()

    async def admit(self, device: Device) -> None:
        async with self._turn:
            await self._refresh()
            if await self._attend():
                self._show()
            await self._change(lambda room: admit(room, device, self._away))
            self._show()

    def _show(
        self, to: list[Connection] | None = None, asker: Connection | None = None, ack: str = ""
    ) -> None:
        if self.audience.show(self.room, self._away, to, asker, ack):
            self._nudge()

    async def _change(self, decision: Callable[[Room], Room]) -> bool:
        while True:
            if self._doubtful:
                await self._refresh()

            try:
                room = decision(self.room)
            except (RefusedError, IllegalMoveError):
                # Another node may have made it legal a moment ago.
                if await self._refresh():
                    continue
                raise
            if room is self.room:
                return False

            try:
                await self._services.vault.save(room, self._stored)
            except ConflictError:
                self._doubtful = True
                continue
            except StoreError:
                self._on_change(None)
                raise

            self.room, self._stored = room, room.version
            self._expires = time.time() + self._services.vault.lifetime
            return True

    async def _decks_for(self, command: commands.Command) -> dict[str, Deck]:
        if isinstance(command, commands.Configure):
            return await self._services.library.find(command.decks or ())
        return await self._services.library.find(deck.id for deck in self.room.game.supply.decks)

    # Following the store

    async def _refresh(self) -> bool:
        """Take what the store holds, and say whether it is news."""
        self._doubtful = False
        try:
            loaded = await self._services.vault.load(self._code)
        except BaseException:
            self._doubtful = True
            raise
        if loaded is None:
            self._vanish()
            raise RefusedError("no_such_room")

        room, record = loaded
        known = self.room if self._stored else None
        self.room, self._stored, self._expires = room, record.version, record.expires
        if room == known:
            return False

        if known and room.version <= known.version:
            # The store was restored. Versions never go down on a socket, so start new ones.
            for connection in self.audience:
                connection.close(CloseCode.SERVICE_RESTART)
        self._show()
        return True

    def _on_change(self, version: int | None) -> None:
        if version is None or version > self._stored:
            self._doubtful = True
            self._nudge()

    def _vanish(self) -> None:
        self._doubtful = True
        for connection in self.audience:
            connection.turn_away(RefusedError("no_such_room"))

    # Sockets coming and going

    async def attach(self, connection: Connection, token_hash: str) -> None:
        async with self._turn:
            await self._refresh()
            devices = {device.token_hash: id for id, device in self.room.devices.items()}
            if token_hash not in devices:
                raise RefusedError("bad_token")

            connection.device = devices[token_hash]
            self.audience.add(connection)
            try:
                changed = await self._attend()
            except BaseException:
                self.audience.remove(connection)
                raise
            self._show(None if changed else [connection])

            if not self._keeping:
                self._keeping = True
                self._services.spawn(self._keep())

    def detach(self, connection: Connection) -> None:
        self.audience.remove(connection)
        # A dead socket was lost when it fell silent, and the table has been waiting since then.
        self._presence.socket_lost(connection.device, connection.dead_for)
        self._nudge()

    def show_again(self, connection: Connection, ack: str) -> None:
        self._show([connection], connection, ack)

    async def hang_up(self) -> None:
        """Let the save under way be acknowledged, then ask every client to come back."""
        async with self._turn:
            closing = [one.close(CloseCode.SERVICE_RESTART) for one in self.audience]
        await asyncio.gather(*closing)

    async def _attend(self) -> bool:
        """Learn who is away, and say whether that has changed."""
        await self._presence.exchange(self.audience.devices)
        now, before = time.time(), self._away
        deadlines = self._presence.deadlines(self.room, self.audience.devices)
        self._away = frozenset(id for id, deadline in deadlines.items() if deadline <= now)
        return self._away != before

    # Between commands

    async def _keep(self) -> None:
        """For as long as the room has sockets here, keep them up to date."""
        store, key = self._services.store, room_key(self._code)
        try:
            while self.audience:
                self._watching = False
                while self.audience:
                    await self._sleep(await self._catch_up())

                with suppress(StoreError):
                    async with self._turn:
                        await self._presence.exchange(self.audience.devices)
                with suppress(StoreError):
                    await store.changes.unwatch(key)
        finally:
            self._keeping = False

    async def _catch_up(self) -> float:
        """Do what is due, and say how long until more is."""
        self._nudged = False
        for connection in self.audience:
            connection.check_pulse()

        try:
            if not self._watching:
                await self._services.store.changes.watch(room_key(self._code), self._on_change)
                # Another node may have saved between the load and the watch.
                self._watching = self._doubtful = True
            async with self._turn:
                if self._doubtful or self._expires < time.time():
                    await self._refresh()
                changed = await self._attend()
        except RefusedError:
            return RETRY_SECONDS
        except StoreError as error:
            self._services.health.failed(error)
            return RETRY_SECONDS
        except Exception as error:
            # This node can't follow the room any more. Another may, so nobody is left waiting.
            refusal = self._services.refusal_for(error)
            for connection in self.audience:
                connection.turn_away(refusal)
            return RETRY_SECONDS

        behind = [connection for connection in self.audience if connection.behind]
        if changed or behind:
            self._show(None if changed else behind)
        if behind:
            return RETRY_SECONDS

        now = time.time()
        deadlines = self._presence.deadlines(self.room, self.audience.devices)
        waits = (due - now for id, due in deadlines.items() if id not in self._away)
        return max(min([self._presence.renew_every, *waits]), 0.001)

    async def _sleep(self, seconds: float) -> None:
        if self._nudged:
            return
        loop = asyncio.get_running_loop()
        self._alarm = loop.create_future()
        timer = loop.call_later(seconds, self._nudge)
        await self._alarm
        timer.cancel()

    def _nudge(self) -> None:
        self._nudged = True
        if self._alarm and not self._alarm.done():
            self._alarm.set_result(None)


_NEED_DECKS = frozenset({commands.Start, commands.Configure})
_NO_DECKS: dict[str, Deck] = {}
