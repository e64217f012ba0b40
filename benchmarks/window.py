"""What a stretch of play costs."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from benchmarks.load import Load
from benchmarks.plan import Plan
from benchmarks.process import BenchmarkError, Process
from benchmarks.results import Column, Sample

CPU = Column("cpu", "CPU per move, µs")
RATE = Column("rate", "Moves a second")
BYTES = Column("bytes", "Bytes to players per move")
SERVER_BUSY = Column("server_busy", "Server's core, %")
LOAD_BUSY = Column("load_busy", "Load's core, %")
RESIDENT = Column("resident", "Memory, MiB")
P50 = Column("p50", "Latency p50, ms", digits=1)
P99 = Column("p99", "p99, ms", digits=1)


@contextmanager
def measuring(load: Load, servers: Sequence[Process]) -> Iterator[Sample]:
    """Give a sample that is filled in at the end of the block."""

    def clocks() -> tuple[float, float, float]:
        return time.monotonic(), sum(one.cpu_seconds() for one in servers), load.cpu_seconds()

    sample: Sample = {}
    load.count()
    start = clocks()
    yield sample
    count = load.count()
    seconds, server_cpu, load_cpu = (now - then for now, then in zip(clocks(), start, strict=True))

    if not count.moves:
        raise BenchmarkError("No move was completed. Try a longer window, with --seconds.")
    sample |= {
        "moves": count.moves,
        CPU.key: server_cpu / count.moves * 1e6,
        RATE.key: count.moves / seconds,
        BYTES.key: count.bytes / count.moves,
        SERVER_BUSY.key: server_cpu / seconds * 100,
        LOAD_BUSY.key: load_cpu / seconds * 100,
        RESIDENT.key: sum(one.resident_bytes() for one in servers) / 2**20,
        P50.key: count.p50,
        P99.key: count.p99,
    }


def steady_window(plan: Plan, load: Load, server: Process, seconds: float) -> Sample:
    """Let a load that has just started settle, measure it, and stop it."""
    time.sleep(plan.warm_up)
    with measuring(load, [server]) as sample:
        time.sleep(seconds)
    load.stop()
    return sample
