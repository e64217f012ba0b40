"""A room that moves ten times a second on each of two servers, until its input closes.

It is a process of its own, so that making the load doesn't delay its clock.
"""

import asyncio
import json
import sys
import time

import aiohttp

from tests.support.devices import Table

EVERY = 0.1


async def keep_moving(table, delay, stop):
    host, times = table[0], []
    await asyncio.sleep(delay)
    while not stop.done():
        started = time.perf_counter()
        await host.do("configure", locked=not host.room["locked"])
        took = time.perf_counter() - started
        # A stall also holds up the moves that should have been made meanwhile.
        times += [took - missed * EVERY for missed in range(int(took / EVERY) + 1)]
        host.messages.clear()
        await asyncio.sleep(EVERY - took % EVERY)
    return times


async def main(address, loaded, quiet):
    async with aiohttp.ClientSession(headers={"X-Forwarded-For": address}) as http:
        tables = [await Table.seat(http, url, players=4) for url in (loaded, quiet)]
        print("seated", flush=True)
        await asyncio.to_thread(sys.stdin.readline)

        stop = asyncio.ensure_future(asyncio.to_thread(sys.stdin.read))
        moves = (keep_moving(table, turn * EVERY / 2, stop) for turn, table in enumerate(tables))
        print(json.dumps(await asyncio.gather(*moves)))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
