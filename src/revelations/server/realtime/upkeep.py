"""What a room needs between commands, for as long as it has sockets on this node."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from revelations.room.policy import stalls_at
from revelations.server.keys import room_key
from revelations.server.realtime.ticks import until_tick
from revelations.server.services import Services
from revelations.store.interface import StoreError

if TYPE_CHECKING:
    from revelations.server.realtime.live_room import LiveRoom

RETRY_SECONDS = 0.25


class Upkeep:
    """It holds its room only while it runs, so that a room leaves memory with its last socket."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._due = asyncio.Event()
        self._running = False

    def start(self, live: "LiveRoom") -> None:
        if not self._running:
            self._running = True
            self._services.spawn(self._run(live))

    def wake(self) -> None:
        self._due.set()

    async def _run(self, live: "LiveRoom") -> None:
        try:
            # A socket may arrive while the last one's leaving is being told to the store.
            while live.sockets:
                await self._maintain(live)
                with suppress(StoreError):
                    async with live.lock:
                        await live.presence.renew(live.sockets.devices)
                with suppress(StoreError):
                    await self._services.store.changes.unwatch(room_key(live.stored.code))
        finally:
            self._running = False

    async def _maintain(self, live: "LiveRoom") -> None:
        watching = False
        while live.sockets:
            self._due.clear()
            wait = RETRY_SECONDS
            try:
                if not watching:
                    await self._watch(live)
                    watching = True
                wait = await _catch_up(live)
            except StoreError as error:
                self._services.health.failed(error)
            except Exception as error:
                # This node can't follow the room any more. Another may, so nobody is left waiting.
                await live.sockets.turn_away(self._services.refusal_for(error))

            timer = asyncio.get_running_loop().call_later(wait, self.wake)
            await self._due.wait()
            timer.cancel()

    async def _watch(self, live: "LiveRoom") -> None:
        key = room_key(live.stored.code)
        await self._services.store.changes.watch(key, partial(self._on_change, live))
        # Another node may have saved between the load and the watch.
        live.stored.needs_reload = True

    def _on_change(self, live: "LiveRoom", version: int | None) -> None:
        if version is None or version > live.stored.version:
            live.stored.needs_reload = True
            self.wake()


async def _catch_up(live: "LiveRoom") -> float:
    """Do what is due, and say how many seconds until more is."""
    async with live.lock:
        if live.stored.needs_reload or live.stored.expired:
            await live.reload()
        await live.renew_presence()

    if behind := [connection for connection in live.sockets if connection.behind]:
        await live.views.send(behind)
        return RETRY_SECONDS

    now, stall, period = time.time(), stalls_at(live.room), live.presence.renew_every
    waits = [until_tick(period, tick=period / 5), live.presence.next_change - now]
    if stall is not None and stall > now:
        waits.append(stall - now)
    return max(min(waits), 0.01)
