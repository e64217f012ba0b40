"""What a room needs between commands, for as long as it has sockets on this node."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from revelations.api.record_keys import room_key
from revelations.room.policy import stalls_at
from revelations.server.realtime.replica import Replica
from revelations.server.realtime.ticks import until_tick
from revelations.store.interface import StoreError

RETRY_SECONDS = 0.25


class Upkeep:
    """It holds its room only while it runs, so that a room leaves memory with its last socket."""

    def __init__(self) -> None:
        self._running = False

    def start(self, replica: Replica) -> None:
        if not self._running:
            self._running = True
            replica.services.spawn(self._run(replica))

    async def _run(self, replica: Replica) -> None:
        try:
            # A socket may arrive while the last one's leaving is being told to the store.
            while replica.sockets:
                await _maintain(replica)
                with suppress(StoreError):
                    async with replica.lock:
                        await replica.presence.renew(replica.sockets.devices)
                with suppress(StoreError):
                    await replica.services.store.changes.unwatch(room_key(replica.stored.code))
        finally:
            self._running = False


async def _maintain(replica: Replica) -> None:
    watching, services, due = False, replica.services, replica.upkeep_due
    while replica.sockets:
        due.clear()
        wait = RETRY_SECONDS
        try:
            if not watching:
                await _watch(replica)
                watching = True
            wait = await _catch_up(replica)
        except StoreError as error:
            services.health.failed(error)
        except Exception as error:
            # This node can't follow the room any more. Another may, so nobody is left waiting.
            await replica.sockets.turn_away(services.refusal_for(error))

        timer = asyncio.get_running_loop().call_later(wait, due.set)
        await due.wait()
        timer.cancel()


async def _watch(replica: Replica) -> None:
    key = room_key(replica.stored.code)
    await replica.services.store.changes.watch(key, partial(_on_change, replica))
    # Another node may have saved between the load and the watch.
    replica.stored.needs_reload = True


def _on_change(replica: Replica, version: int | None) -> None:
    if version is None or version > replica.stored.version:
        replica.stored.needs_reload = True
        replica.upkeep_due.set()


async def _catch_up(replica: Replica) -> float:
    """Do what is due, and say how many seconds until more is."""
    async with replica.lock:
        if replica.stored.needs_reload or replica.stored.expired:
            await replica.reload()
        await replica.open_if_due()
        await replica.renew_presence()

    if behind := [connection for connection in replica.sockets if connection.behind]:
        await replica.views.send(behind)
        return RETRY_SECONDS

    now, stall, period = time.time(), stalls_at(replica.room), replica.presence.renew_every
    waits = [until_tick(period, tick=period / 5), replica.presence.next_change - now]
    if stall is not None and stall > now:
        waits.append(stall - now)
    return max(min(waits), 0.01)
