"""The process's own settings: its garbage collector, its threads and its open files."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from revelations.server.ops.limits import DECKS_AT_ONCE


def collect_garbage_less_often() -> None:
    # What is loaded by now lives for good, so the collector needn't walk it again.
    gc.freeze()
    # A move makes many short-lived objects and almost no cycles, so collections can be rare.
    gc.set_threshold(100_000, 2, 2)


def limit_threads(loop: asyncio.AbstractEventLoop) -> None:
    # Each thread reserves some 70 MB of address space. One more than deck work uses is enough.
    loop.set_default_executor(ThreadPoolExecutor(DECKS_AT_ONCE + 1))
    # While a thread works on a deck, a move waits this long after each of its system calls.
    sys.setswitchinterval(0.001)


def allow_many_sockets() -> None:
    """The usual default of 256 or 1,024 open files is less than a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
