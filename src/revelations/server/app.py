"""Putting the routes together, and running them until told to stop."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aiohttp import web
from msgspec.structs import replace

from revelations.server.config import Config
from revelations.server.http import decks, routes
from revelations.server.http.addresses import is_local, phone_urls
from revelations.server.http.responses import add_headers, answer_errors
from revelations.server.node import NODE, Node
from revelations.server.ops.limits import DECKS_AT_ONCE
from revelations.server.ops.logs import event
from revelations.store import open_store

BACKLOG = 4096

OnReady = Callable[[Config, list[str], bool], None]
"""Given the settings in force, the addresses for phones, and whether those are of no use."""


class ListenError(Exception):
    """The server can't listen where it was told to. The message is one line for the operator."""


def make_app(node: Node) -> web.Application:
    app = web.Application(middlewares=[answer_errors])
    app[NODE] = node
    app.on_response_prepare.append(add_headers)

    sub_path = node.config.sub_path
    if sub_path:

        async def add_slash(request: web.Request) -> web.Response:
            return web.Response(status=308, headers={"Location": f"{sub_path}/"})

        app.router.add_get(sub_path, add_slash)

    # A proxy may strip the sub-path or leave it on.
    for prefix in dict.fromkeys((sub_path, "")):
        for route in (*decks.routes, *routes.routes):
            assert isinstance(route, web.RouteDef)
            app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    return app


async def serve(config: Config, on_ready: OnReady) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)

    _allow_many_sockets()
    _rein_in_threads(loop)
    with _listen(config) as listener:
        config = replace(config, port=listener.getsockname()[1])
        store = await open_store(config.store)
        try:
            for warning in await store.warnings():
                event("store_may_lose_data", logging.WARNING, advice=warning)
            await _run(Node(config, store), listener, stop, on_ready)
        finally:
            await store.close()
    event("stopped")


async def _run(node: Node, listener: socket.socket, stop: asyncio.Event, on_ready: OnReady) -> None:
    runner = web.AppRunner(
        make_app(node),
        access_log=None,
        shutdown_timeout=3.0,
        keepalive_timeout=75.0,
        auto_decompress=False,
    )
    await runner.setup()
    site = web.SockSite(runner, listener.dup(), backlog=BACKLOG)
    await site.start()

    # What is loaded by now lives for good, so the collector needn't walk it again.
    gc.freeze()
    # A move makes many short-lived objects and almost no cycles, so collections can be rare.
    gc.set_threshold(100_000, 2, 2)
    urls = phone_urls(node.config)
    on_ready(node.config, urls, is_local(urls[0]))
    try:
        await stop.wait()
    finally:
        listener.close()
        await site.stop()
        await node.hang_up()
        await runner.cleanup()
        await node.stop()


def _listen(config: Config) -> socket.socket:
    both = not config.host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in config.host else socket.AF_INET
    try:
        return socket.create_server(
            (config.host, config.port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        number = error.errno or 0
        cause = os.strerror(number).lower() if number > 0 else "unknown host"
        place = f"{config.host} port {config.port}".strip()
        raise ListenError(
            f"Can't listen on {place}: {cause}. Try another --port or --host."
        ) from None


def _rein_in_threads(loop: asyncio.AbstractEventLoop) -> None:
    # Each thread reserves some 70 MB of address space. One more than deck work uses is enough.
    loop.set_default_executor(ThreadPoolExecutor(DECKS_AT_ONCE + 1))
    # While a thread works on a deck, a move waits this long after each of its system calls.
    sys.setswitchinterval(0.001)


def _allow_many_sockets() -> None:
    """The usual default of 256 or 1,024 open files is less than a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
