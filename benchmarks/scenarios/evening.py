"""What a host pays for: rooms that move now and then, and each stack's own heartbeat."""

import time
from contextlib import ExitStack

from benchmarks.contenders import BOARDGAME, COLYSEUS, COLYSEUS_DEFAULT, OURS, chosen, running
from benchmarks.plan import SEATS, Plan
from benchmarks.results import Column, Result
from benchmarks.window import BYTES, P50, P99, RESIDENT, SERVER_BUSY, measuring

PLAYER_HOUR = Column("player_hour", "CPU per player-hour, ms")


def run(plan: Plan) -> Result:
    result = Result(
        f"An evening: {plan.rooms} rooms of 8, each moving every {plan.move_every:g} seconds",
        [PLAYER_HOUR, RESIDENT, P50, P99, BYTES],
    )

    # They leave their core nearly idle, so they run side by side and meet the same disturbances.
    with ExitStack() as stack:
        names = chosen(plan, OURS, BOARDGAME, COLYSEUS, COLYSEUS_DEFAULT)
        contenders = {name: stack.enter_context(running(name, plan, limits=True)) for name in names}
        for _, load in contenders.values():
            load.open(plan.rooms)
            load.stagger(plan.stagger)
        for _, load in contenders.values():
            load.pace(plan.rooms / plan.move_every)
        time.sleep(plan.evening_warm_up)

        for _run in range(plan.runs):
            with ExitStack() as windows:
                samples = {
                    name: windows.enter_context(measuring(load, [server]))
                    for name, (server, load) in contenders.items()
                }
                time.sleep(plan.evening_seconds)

            for name, sample in samples.items():
                core_share = sample[SERVER_BUSY.key] / 100
                result.add(
                    name, sample | {PLAYER_HOUR.key: core_share * 3_600_000 / (plan.rooms * SEATS)}
                )

        for _, load in contenders.values():
            load.stop()

    result.compare(PLAYER_HOUR, OURS, BOARDGAME, COLYSEUS, COLYSEUS_DEFAULT)
    return result
