"""Which of a room's devices are offline or away, over all nodes."""

import math
import time
from collections.abc import Mapping, Set

from revelations.room.state import Context, Room
from revelations.rules.deck import Deck, Tone
from revelations.server.time_zones import zone_named
from revelations.store.interface import Store

LEASE_RENEWALS = 1.5
"""A lease outlasts the next renewal, or other nodes would see its device come and go."""


class Presence:
    """Each node renews a short lease for its connected devices. If it dies, the leases expire."""

    def __init__(self, store: Store, key: str, away_after: float, node_started: float) -> None:
        self.renew_every = min(max(away_after / 3, 0.1), 10.0)
        self.offline: frozenset[str] = frozenset()
        """The devices with no socket on any node."""
        self.away: frozenset[str] = frozenset()
        """Those that have been offline for a while."""
        self.next_change = math.inf
        """When either set will grow, unless a device connects."""
        self._store = store
        self._key = key
        self._away_after = away_after
        self._started = node_started
        self._leased: Set[str] = frozenset()
        self._lease_ends: dict[str, float] = {}
        self._lost: dict[str, float] = {}

    def context(
        self,
        device: str,
        server_tones: tuple[Tone, ...],
        decks: Mapping[str, Deck | None] | None = None,
    ) -> Context:
        now = time.time()
        return Context(device, self.away, self.offline, now, server_tones, decks or {}, zone_named)

    def socket_lost(self, device: str, seconds_ago: float) -> None:
        self._lost[device] = max(self._lost.get(device, 0.0), time.time() - seconds_ago)

    async def renew(self, here: Set[str]) -> None:
        """Tell the store who has a socket on this node, and learn about everyone else."""
        now, lost, self._lost = time.time(), self._lost, {}
        leases = {device: lost.get(device, now) - now for device in self._leased - here}
        leases |= dict.fromkeys(here, self.renew_every * LEASE_RENEWALS)
        known = await self._store.presence.renew(self._key, leases, announce=here != self._leased)

        now = time.time()
        self._leased = here
        self._lease_ends = {id: now + left for id, left in known.items() if id not in here}

    def update(self, room: Room) -> None:
        """Work out `offline` and `away` from the leases as last read."""
        now = time.time()
        # A device that nobody has heard of gets its full time after a restart.
        ends = {
            id: self._lease_ends.get(id) or min(max(device.joined, self._started), now)
            for id, device in room.devices.items()
            if id not in self._leased
        }
        self.offline = frozenset(id for id, end in ends.items() if end <= now)
        self.away = frozenset(id for id, end in ends.items() if end + self._away_after <= now)

        changes = (due for end in ends.values() for due in (end, end + self._away_after))
        self.next_change = min((due for due in changes if due > now), default=math.inf)
