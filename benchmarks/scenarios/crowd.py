"""Holding a crowd on one process, getting it back after a restart, and letting it go."""

import statistics
import time
from contextlib import closing
from http.client import HTTPConnection

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.contenders import OURS, new_folder, our_server
from benchmarks.load import Load
from benchmarks.plan import SEATS, Plan
from benchmarks.process import Server
from benchmarks.results import Column, Result, Sample
from benchmarks.window import P50, P99, RATE, RESIDENT, SERVER_BUSY, measuring

READINGS = 60
EMPTYING_SECONDS = 60

GROWTH = Column("growth", "Memory's growth", digits=2)
DOWN = Column("down", "From stop to first answer, s", digits=1)
ALL_BACK = Column("all_back", "From stop to all back, s", digits=1)


def run(plan: Plan) -> Result:
    result = Result(
        f"A crowd: {plan.crowd_rooms * SEATS:,} sockets on one process, at the evening's pace",
        [SERVER_BUSY, RATE, RESIDENT, GROWTH, P50, P99, DOWN, ALL_BACK],
    )

    with (
        new_folder(plan) as folder,
        our_server(folder / "store") as server,
        Load(OURS, server) as load,
    ):
        codes = load.open(plan.crowd_rooms)
        load.stagger(plan.stagger)
        load.strict = False
        sample = _hold(plan, load, server, result.series)

        load.expect_restart()
        stopped = time.monotonic()
        server.shut_down()
        with our_server(folder / "store", port=server.port) as successor:
            sample[DOWN.key] = time.monotonic() - stopped
            load.await_return()
            sample[ALL_BACK.key] = time.monotonic() - stopped
            # Being back means being able to play on.
            load.play(codes, 1)

            load.shut_down()
            left = _rooms_left(successor)

    result.add(OURS, sample | {GROWTH.key: _growth(result.series)})
    result.notes += [
        f"Errors: {len(load.errors)}. Rooms in memory once all had left: {left}.",
        *load.errors[:5],
    ]
    result.sound = not load.errors and not left
    return result


def _hold(plan: Plan, load: Load, server: Server, series: list[Sample]) -> Sample:
    load.pace(plan.crowd_rooms / plan.move_every)
    start = time.monotonic()
    with measuring(load, [server]) as sample:
        for _ in range(READINGS):
            time.sleep(plan.crowd_seconds / READINGS)
            resident = server.resident_bytes() / 2**20
            series.append({"seconds": time.monotonic() - start, RESIDENT.key: resident})
    load.stop()
    return sample


def _growth(series: list[Sample]) -> float:
    """The first quarter is left out, as the time for the process to settle."""
    sizes, quarter = [reading[RESIDENT.key] for reading in series], len(series) // 4
    return statistics.median(sizes[-quarter:]) / statistics.median(sizes[quarter : 2 * quarter])


def _rooms_left(server: Server) -> int:
    deadline = time.monotonic() + EMPTYING_SECONDS
    while (rooms := _rooms_in_memory(server)) and time.monotonic() < deadline:
        time.sleep(0.25)
    return rooms


def _rooms_in_memory(server: Server) -> int:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=EMPTYING_SECONDS)) as http:
        http.request("GET", "/metrics")
        families = text_string_to_metric_families(http.getresponse().read().decode())
    return next(int(one.samples[0].value) for one in families if one.name == "revelations_rooms")
