"""Giving orders to the load generator, which is `generator/main.js`."""

import json
import select
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks import machine
from benchmarks.process import Process, Server

ORDER_SECONDS = 300
_MAIN = Path(__file__).parent / "generator" / "main.js"


@dataclass(frozen=True)
class Count:
    moves: int
    """Those that reached all eight clients."""
    bytes: int
    p50: float
    """Milliseconds from asking for a move until its last player has it."""
    p99: float


class Load(Process):
    def __init__(self, adapter: str, *servers: Server) -> None:
        ports = [server.port for server in servers]
        super().__init__(["node", _MAIN, adapter, *ports], machine.LOAD, piped=True)
        self.errors: list[str] = []
        """Missed moves, refusals and lost sockets. Each puts its room out of play."""
        self.strict = True
        """Whether the first error ends the run."""

    def open(self, rooms: int) -> list[str]:
        """Add rooms of eight seated players, and give their codes."""
        return list(self._order("open", rooms))

    def play(self, codes: list[str], moves: int) -> None:
        """Make so many moves in each of these rooms, flat out."""
        self._order("play", codes, moves)

    def stagger(self, moves: int) -> None:
        """Put the rooms at evenly spread points of their next so many moves."""
        self._order("stagger", moves)

    def flat_out(self) -> None:
        """Until `stop`, each room moves as soon as its last move has reached everyone."""
        self._order("flatOut")

    def pace(self, moves_a_second: float) -> None:
        """Until `stop`, the rooms move in turn at even intervals, however the server copes."""
        self._order("pace", moves_a_second)

    def stop(self) -> None:
        """Wait until every move in flight has reached everyone."""
        self._order("stop")

    def count(self) -> Count:
        """What happened since the last count."""
        return Count(**self._order("count"))

    def expect_restart(self) -> None:
        self._order("expectRestart")

    def await_return(self) -> None:
        """Wait until every client has a view again, at the version that it last saw."""
        self._order("awaitReturn")

    def _order(self, *words: object) -> Any:
        assert self.child.stdin and self.child.stdout
        self._expect_running()
        self.child.stdin.write(json.dumps(words).encode() + b"\n")
        self.child.stdin.flush()

        answered, _, _ = select.select([self.child.stdout], [], [], ORDER_SECONDS)
        line = self.child.stdout.readline() if answered else b""
        if not line:
            raise self.failure(f"The load generator did not answer {words[0]!r}.")

        answer = json.loads(line)
        self.errors += answer["errors"]
        if self.errors and self.strict:
            raise self.failure(f"{len(self.errors)} rooms failed. {self.errors[0]}")
        return answer["value"]
