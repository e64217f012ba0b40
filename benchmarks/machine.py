"""Which core runs what, and what the figures were measured on."""

import os
import platform
import sqlite3
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import psutil

CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
CAN_PIN = len(CORES) >= 2

# Places in CORES. On two cores, the second node joins the first, and Redis joins the load.
SERVER, LOAD, SECOND_NODE, REDIS = range(4)


def pinned(place: int) -> AbstractContextManager[None]:
    """Run on one core. So will any process started meanwhile, with all its threads."""
    place = place if place < len(CORES) else place % 2
    return _on_cores(CORES[place : place + 1])


def unpinned() -> AbstractContextManager[None]:
    return _on_cores(CORES)


@contextmanager
def _on_cores(cores: list[int]) -> Iterator[None]:
    if sys.platform == "linux" and CAN_PIN:
        before = os.sched_getaffinity(0)
        os.sched_setaffinity(0, cores)
        try:
            yield
        finally:
            os.sched_setaffinity(0, before)
    else:
        yield


def describe(folder: Path) -> dict[str, str]:
    memory = psutil.virtual_memory().total / 2**30
    return {
        "Hardware": f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB",
        "System": f"{platform.system()} {platform.release()}, stores on {_file_system(folder)}",
        "Load average at the start": f"{os.getloadavg()[0]:.2f}",
        "Pinning": (
            f"servers on core {CORES[SERVER]}, load on core {CORES[LOAD]}"
            if CAN_PIN
            else "none, since it takes Linux and two cores: servers and load may compete"
        ),
        "Python": _python(),
        "SQLite": sqlite3.sqlite_version,
        **{name: version(name) for name in ("revelations", "aiohttp", "uvloop", "msgspec")},
    }


def _python() -> str:
    """Most builds are optimized by profiling, but pyenv's aren't by default."""
    flags = sysconfig.get_config_var("CONFIG_ARGS")
    plain = flags and "--enable-optimizations" not in flags
    return platform.python_version() + (", built without --enable-optimizations" if plain else "")


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()


def _file_system(folder: Path) -> str:
    mounts = psutil.disk_partitions(all=True)
    above = [mount for mount in mounts if folder.resolve().is_relative_to(mount.mountpoint)]
    kind = max(reversed(above), key=lambda mount: len(mount.mountpoint)).fstype
    return f"{kind} (in memory, so a sync costs nothing)" if kind == "tmpfs" else kind
