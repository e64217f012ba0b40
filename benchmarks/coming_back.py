"""How long a real browser takes to be back in its seat after each kind of outage.

Run from the project's root: `python -m benchmarks.coming_back`.

The clock starts when the outage ends. Another device then changes the room, and the clock stops
when the page shows that change and no longer says that it is reconnecting.
"""

import argparse
import asyncio
import random
import signal
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial

import aiohttp
from playwright.async_api import Browser, Page, async_playwright

from scripts.chaos.processes import Server
from scripts.chromium import HOST, launch
from tests.support.relay import Relay

OUTAGES = (0.2, 3.0, 40.0)
"""In seconds. The longest outlasts the server's patience with a silent socket."""

HEARTBEAT = 10.0

SHOWS = """name => document.querySelector("main .seats")?.textContent.includes(name)
  && document.querySelector(".seat.mine") && !document.querySelector(".banner.trouble")"""


@dataclass
class Scene:
    server: Server
    relay: Relay
    page: Page


Outage = Callable[[Scene], AbstractAsyncContextManager[None]]


@asynccontextmanager
async def stopped(how: int, scene: Scene) -> AsyncIterator[None]:
    await scene.server.stop(how)
    yield
    await scene.server.start()


@asynccontextmanager
async def offline(scene: Scene) -> AsyncIterator[None]:
    scene.relay.freeze()
    await scene.page.context.set_offline(True)
    yield
    scene.relay.mend()
    await scene.page.context.set_offline(False)


@asynccontextmanager
async def reset(scene: Scene) -> AsyncIterator[None]:
    scene.relay.cut()
    yield
    scene.relay.mend()


@asynccontextmanager
async def silent(scene: Scene) -> AsyncIterator[None]:
    scene.relay.freeze()
    yield
    scene.relay.mend()


@asynccontextmanager
async def tapped(scene: Scene) -> AsyncIterator[None]:
    async with silent(scene):
        yield
    await scene.page.mouse.click(1, 1)


@asynccontextmanager
async def locked(scene: Scene) -> AsyncIterator[None]:
    """The worst of locks: scripts stop, the socket dies unclosed, and no event tells of waking."""
    debugger = await scene.page.context.new_cdp_session(scene.page)
    await debugger.send("Debugger.enable")
    await debugger.send("Debugger.pause")
    scene.relay.freeze()
    yield
    scene.relay.mend()
    await debugger.detach()


@asynccontextmanager
async def reloaded(scene: Scene) -> AsyncIterator[None]:
    address = scene.page.url
    await scene.page.goto("about:blank")
    yield
    await scene.page.evaluate("address => { location = address }", address)


KINDS: dict[str, Outage] = {
    "Server killed": partial(stopped, signal.SIGKILL),
    "Server stopped": partial(stopped, signal.SIGTERM),
    "Network lost, and the browser knows": offline,
    "Connections reset": reset,
    "Connections silent": silent,
    "Connections silent, then a tap": tapped,
    "Page frozen, connections silent": locked,
    "Page loaded again": reloaded,
}


async def measure(browser: Browser, outage: Outage, seconds: float, delay: float) -> float:
    await asyncio.sleep(delay)
    with tempfile.TemporaryDirectory() as folder:
        server = await Server(folder).start()
        try:
            async with Relay(server.port) as relay, await browser.new_context() as context:
                page = await context.new_page()
                code, token = await _sit(server, relay, page)
                # An outage may start anywhere between two heartbeats.
                await asyncio.sleep(1 + HEARTBEAT * random.random())
                async with outage(Scene(server, relay, page)):
                    await asyncio.sleep(seconds)

                start = time.monotonic()
                await _arrive(server, code, token, "Diego")
                await page.wait_for_function(SHOWS, arg="Diego", polling=20)
                return time.monotonic() - start
        finally:
            await server.kill()


async def _sit(server: Server, relay: Relay, page: Page) -> tuple[str, str]:
    async with aiohttp.request("POST", f"{server.url}/api/rooms", json={}) as response:
        room = await response.json()
    await page.goto(f"http://{HOST}:{relay.port}/{room['code']}")
    await page.locator("main input").fill("Enola")
    await page.keyboard.press("Enter")
    await page.locator(".seat.mine").wait_for()
    return room["code"], room["token"]


async def _arrive(server: Server, code: str, token: str, name: str) -> None:
    address = f"{server.url}/api/rooms/{code}/ws"
    async with aiohttp.ClientSession() as http, http.ws_connect(address) as socket:
        await socket.send_json({"type": "hello", "token": token})
        await socket.send_json({"type": "sit", "id": "sit", "name": name})
        while (await socket.receive_json()).get("ack") != "sit":
            pass


async def report(runs: int) -> None:
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        print("| Outage |", " | ".join(f"Of {seconds:g} s" for seconds in OUTAGES), "|")
        print("| --- " * (len(OUTAGES) + 1) + "|")
        for name, outage in KINDS.items():
            # Runs overlap, the longest first, since they mostly wait.
            jobs = [seconds for seconds in reversed(OUTAGES) for _ in range(runs)]
            times = await asyncio.gather(
                *(measure(browser, outage, seconds, 4 * n) for n, seconds in enumerate(jobs))
            )
            groups = [times[first : first + runs] for first in range(0, len(jobs), runs)]
            cells = (f"{statistics.median(one):.1f} ({max(one):.1f})" for one in reversed(groups))
            print(f"| {name} |", " | ".join(cells), "|", flush=True)
        await browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description="Seconds to come back: median (worst).")
    parser.add_argument("--runs", type=int, default=3)
    asyncio.run(report(parser.parse_args().runs))


if __name__ == "__main__":
    main()
