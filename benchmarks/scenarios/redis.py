"""What a move costs on Redis, with one node and with a room's players spread over two."""

import shutil
import time
from contextlib import ExitStack
from typing import Any, cast

from redis import Redis

from benchmarks import machine
from benchmarks.contenders import OURS, new_folder, our_server
from benchmarks.load import Load
from benchmarks.plan import Plan
from benchmarks.process import Server, free_port
from benchmarks.results import Column, Result, Sample
from benchmarks.window import CPU, RATE, measuring

NODES_CPU = Column(CPU.key, "Nodes' CPU per move, µs")
REDIS_CPU = Column("redis_cpu", "Redis's CPU per move, µs")
TO_REDIS = Column("to_redis", "Bytes to Redis per move")
FROM_REDIS = Column("from_redis", "Bytes from Redis per move")

LAYOUTS = {"One node": [machine.SERVER], "Two nodes": [machine.SERVER, machine.SECOND_NODE]}


class RedisServer(Server):
    greeting = b"PING\r\n"


def run(plan: Plan) -> Result:
    result = Result(
        f"On Redis: {plan.rooms} rooms of 8, flat out",
        [NODES_CPU, REDIS_CPU, RATE, TO_REDIS, FROM_REDIS],
    )
    if not shutil.which("redis-server"):
        result.notes.append("Not measured: `redis-server` is not on the PATH.")
        return result

    for row, cores in LAYOUTS.items():
        with ExitStack() as stack:
            redis = _start_redis(plan, stack)
            url, version = f"redis://127.0.0.1:{redis.port}", _info(redis)["redis_version"]
            nodes = [stack.enter_context(our_server(url, core)) for core in cores]
            load = stack.enter_context(Load(OURS, *nodes))
            load.open(plan.rooms)
            load.stagger(plan.stagger)
            for _ in range(plan.runs):
                result.add(row, _measure(plan, load, nodes, redis))

    result.notes.append(f"Redis {version}.")
    if len(machine.CORES) <= machine.REDIS:
        result.notes.append(
            "With fewer than four cores, processes share them, so moves a second don't show what "
            "a second node adds. CPU per move does."
        )
    return result


def _start_redis(plan: Plan, stack: ExitStack) -> Server:
    port = free_port()
    settings = {
        "bind": "127.0.0.1",
        "port": port,
        "dir": stack.enter_context(new_folder(plan)),
        "appendonly": "yes",
        "appendfsync": "always",
        "save": "",
        # A rewrite of the log would fall in some windows and not in others.
        "auto-aof-rewrite-percentage": 0,
    }
    flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
    return stack.enter_context(RedisServer(["redis-server", *flags], machine.REDIS, port))


def _measure(plan: Plan, load: Load, nodes: list[Server], redis: Server) -> Sample:
    load.flat_out()
    time.sleep(plan.warm_up)

    with measuring(load, nodes) as sample:
        before = _totals(redis)
        time.sleep(plan.seconds)
        after = _totals(redis)
    load.stop()
    return sample | {key: (after[key] - before[key]) / sample["moves"] for key in after}


def _totals(redis: Server) -> Sample:
    info = _info(redis)
    return {
        REDIS_CPU.key: redis.cpu_seconds() * 1e6,
        TO_REDIS.key: info["total_net_input_bytes"],
        FROM_REDIS.key: info["total_net_output_bytes"],
    }


def _info(redis: Server) -> dict[str, Any]:
    with Redis("127.0.0.1", redis.port, socket_timeout=10) as client:
        return cast("dict[str, Any]", client.info())
