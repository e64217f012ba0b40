"""With no other node to share them with, presence and counters stay in memory."""

import time
from collections.abc import Mapping

DAY = 86_400.0


class MemoryPresence:
    def __init__(self) -> None:
        self._ends: dict[str, dict[str, float]] = {}

    async def renew(
        self, key: str, leases: Mapping[str, float], *, announce: bool = False
    ) -> dict[str, float]:
        now = time.monotonic()
        known = self._ends.get(key, {})
        if leases:
            known = self._ends[key] = known | {id: now + left for id, left in leases.items()}
        return {device: end - now for device, end in known.items()}

    def forget(self, key: str) -> None:
        self._ends.pop(key, None)

    def sweep(self) -> None:
        yesterday = time.monotonic() - DAY
        self._ends = {
            key: recent
            for key, known in self._ends.items()
            if (recent := {id: end for id, end in known.items() if end > yesterday})
        }


class MemoryCounters:
    def __init__(self) -> None:
        self._totals: dict[str, tuple[int, float]] = {}

    async def add(self, name: str, window: float, amount: int = 1) -> int:
        now = time.monotonic()
        total, ends = self._totals.get(name, (0, now))
        if ends <= now:
            total, ends = 0, now + window
        if amount:
            self._totals[name] = (total + amount, ends)
        return total + amount

    def sweep(self) -> None:
        now = time.monotonic()
        self._totals = {name: one for name, one in self._totals.items() if one[1] > now}
