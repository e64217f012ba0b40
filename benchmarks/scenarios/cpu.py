"""What a move costs each server when its rooms play flat out."""

from contextlib import ExitStack

from benchmarks.contenders import BOARDGAME, COLYSEUS, OURS, chosen, in_turn, running
from benchmarks.plan import Plan
from benchmarks.results import Result
from benchmarks.window import CPU, LOAD_BUSY, RATE, SERVER_BUSY, steady_window


def run(plan: Plan) -> Result:
    result = Result(f"Flat out: {plan.rooms} rooms of 8", [CPU, RATE, SERVER_BUSY, LOAD_BUSY])

    # Filling the rooms is slow, so the servers stay up and take turns.
    with ExitStack() as stack:
        names = chosen(plan, OURS, BOARDGAME, COLYSEUS)
        contenders = {name: stack.enter_context(running(name, plan)) for name in names}
        for _, load in contenders.values():
            load.open(plan.rooms)
            load.stagger(plan.stagger)

        for name in in_turn(plan.cpu_runs, names):
            server, load = contenders[name]
            load.flat_out()
            result.add(name, steady_window(plan, load, server, plan.cpu_seconds))

    result.compare(CPU, OURS, BOARDGAME, COLYSEUS)
    return result
