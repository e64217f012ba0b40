"""The real server, as a process that can be stopped, killed and started again."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from scripts.chaos.output import Output

REVELATIONS = (sys.executable, "-m", "revelations")
START_SECONDS = 60
STOP_SECONDS = 30

# Below the range that the kernel hands out, so that no outgoing connection takes the port of a
# server while it is down.
PORTS = range(10_000, 30_000)
BLOCK = 200

_ports_taken = count()


class StartError(AssertionError):
    """A server did not come up. The message is what it printed."""


@cache
def _own_block() -> socket.socket:
    """Holding a UDP port claims the TCP ports after it, so that parallel runs never meet."""
    claim, blocks = socket.socket(type=socket.SOCK_DGRAM), list(PORTS[::BLOCK])
    shift = os.getpid() % len(blocks)
    for first in blocks[shift:] + blocks[:shift]:
        with suppress(OSError):
            claim.bind(("127.0.0.1", first))
            return claim
    raise StartError("Every block of ports is in use.")


def free_port() -> int:
    first: int = _own_block().getsockname()[1]
    while True:
        port = first + next(_ports_taken) % BLOCK
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port


def clean_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if "REVELATIONS_" not in name}


class Server:
    """`revelations serve` with these flags. The store is a file in `folder` unless given."""

    def __init__(
        self,
        folder: Path | str,
        *flags: object,
        store: Path | str | None = None,
        host: str | None = "127.0.0.1",
        command: Sequence[str] = REVELATIONS,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.store = str(store or Path(folder) / "store.sqlite")
        self.flags = [*map(str, flags), *(["--host", host] if host else [])]
        self.command = command
        self.process: subprocess.Popen[bytes] | None = None
        self._folder = folder
        self._variables = dict(variables or {})
        self._output = Output()

    @property
    def output(self) -> str:
        return self._output.text

    @property
    def crashes(self) -> list[str]:
        """The lines of its output that tell of a bug."""
        signs = ("Traceback", "_failed", "never retrieved", "Error handling", "Exception in")
        return [line for line in self.output.splitlines() if any(sign in line for sign in signs)]

    async def start(self) -> "Server":
        arguments = ["serve", f"--port={self.port}", "--store", self.store, *self.flags]
        with self._output.new_pipe() as pipe:
            self.process = self._launch(arguments, clean_environment() | self._variables, pipe)

        deadline = time.monotonic() + START_SECONDS
        while not await self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                await self.kill()
                raise StartError(self.output)
            await asyncio.sleep(0.02)
        return self

    async def stop(self, how: int = signal.SIGTERM) -> int | None:
        """Give the exit code."""
        if self.process is None:
            return None

        self.process.send_signal(how)
        try:
            async with asyncio.timeout(STOP_SECONDS):
                while self.process.poll() is None:
                    await asyncio.sleep(0.005)
        finally:
            self.process.send_signal(signal.SIGKILL)
        return self.process.poll()

    async def kill(self) -> None:
        await self.stop(signal.SIGKILL)

    def _launch(
        self, arguments: list[str], environment: dict[str, str], output: int
    ) -> subprocess.Popen[bytes]:
        command = [*self.command, *arguments]
        return subprocess.Popen(
            command, stdout=output, stderr=output, cwd=self._folder, env=environment
        )

    async def _answers(self) -> bool:
        try:
            async with asyncio.timeout(10):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                writer.write(b"GET /api/ping HTTP/1.0\r\n\r\n")
                answer = await reader.read()
        except OSError:
            return False
        writer.close()
        return b" 204 " in answer
