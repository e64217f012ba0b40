"""The real server, as a process that a test can stop, kill and start again."""

import asyncio
import subprocess
import sys
import time
from pathlib import Path

from scripts.chaos import processes
from scripts.chaos.processes import REVELATIONS, clean_environment, free_port
from tests.support.forks import Fork, run_fork

__all__ = [
    "CAPPED",
    "PATIENCE",
    "REVELATIONS",
    "Server",
    "clean_environment",
    "eventually",
    "free_port",
    "is_listening",
    "run",
]

PATIENCE = 60
"""Seconds to wait for what must happen. Only a failing test waits that long."""

_CAP = "import resource; resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))"
CAPPED = (sys.executable, "-c", f"{_CAP}; from revelations.cli import main; main()")
"""The command line, with 512 MB of address space."""


class Server(processes.Server):
    """A fork, in which the code in `tuning` runs first. With a `command`, a program of its own."""

    def __init__(self, folder, *flags, tuning="", command=(), **options):
        super().__init__(folder, *flags, command=command, **options)
        self.tuning = tuning

    def _launch(self, arguments, environment, output):
        if self.command:
            return super()._launch(arguments, environment, output)
        return Fork(arguments, self.tuning, self._folder, environment, output, output)


def run(*arguments, tuning="", command=(), cwd=None, check=False):
    """Run the command line to its end. `tuning` and `command` are as for a `Server`."""
    arguments, environment = [*map(str, arguments)], clean_environment()
    if command:
        options = {"env": environment, "cwd": cwd, "timeout": 2 * PATIENCE, "text": True}
        done = subprocess.run([*command, *arguments], capture_output=True, **options)
    else:
        done = run_fork(arguments, tuning, cwd or Path.cwd(), environment, 2 * PATIENCE)
    assert done.returncode == 0 or not check, done.stderr
    return done


async def eventually(condition, seconds=PATIENCE):
    """Wait for a function, plain or async, to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        result = condition()
        if asyncio.iscoroutine(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < deadline, "The condition never came true."
        await asyncio.sleep(0.02)


async def is_listening(port):
    try:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        return False
    writer.close()
    return True
