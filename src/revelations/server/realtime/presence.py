"""Who in one room is away, over all nodes."""

import time
from collections.abc import Set

from revelations.room.state import Room
from revelations.store.interface import Store


class Presence:
    """A node vouches for its devices a few seconds at a time, so one that dies stops doing so."""

    __slots__ = (
        "_away_after",
        "_key",
        "_left",
        "_started",
        "_store",
        "_until",
        "_vouched",
        "renew_every",
    )

    def __init__(self, store: Store, key: str, away_after: float, node_started: float) -> None:
        self.renew_every = min(max(away_after / 6, 0.1), 5.0)
        self._store = store
        self._key = key
        self._away_after = away_after
        self._started = node_started
        self._vouched: Set[str] = frozenset()
        self._until: dict[str, float] = {}
        self._left: dict[str, float] = {}

    def socket_lost(self, device: str, seconds_ago: float) -> None:
        self._left[device] = max(self._left.get(device, 0.0), time.time() - seconds_ago)

    async def exchange(self, here: Set[str]) -> None:
        """Tell the store who has a socket on this node, and learn about everyone else."""
        now, left, self._left = time.time(), self._left, {}
        words = {device: left.get(device, now) - now for device in self._vouched - here}
        words |= dict.fromkeys(here, self.renew_every)
        heard = await self._store.presence.renew(self._key, words, announce=here != self._vouched)

        now = time.time()
        self._vouched = here
        self._until = {device: now + seconds for device, seconds in heard.items()}

    def deadlines(self, room: Room, here: Set[str]) -> dict[str, float]:
        """When each device that has no socket here is away, or will be."""
        # A device that nobody has heard of gets its full time after a restart.
        return {
            id: self._until.get(id, max(device.joined, self._started)) + self._away_after
            for id, device in room.devices.items()
            if id not in here and id not in self._vouched
        }
