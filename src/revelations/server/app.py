"""Putting the routes together, and running them until told to stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Protocol

from aiohttp import web
from msgspec.structs import replace

from revelations.protocol.hosting import Sharing
from revelations.server.config import Config
from revelations.server.hosting.addresses import follow_network
from revelations.server.hosting.controls import make_controls
from revelations.server.hosting.tunnel import Tunnel
from revelations.server.http import (
    deck_files,
    decks,
    journal,
    lessons,
    members,
    pages,
    reminders,
    rooms,
    status,
)
from revelations.server.http.headers import add_headers
from revelations.server.http.quotas import share_cpu
from revelations.server.http.responses import answer_errors
from revelations.server.listening import listen, listen_on_or_after, serving
from revelations.server.node import NODE, Node
from revelations.server.ops import tuning
from revelations.server.ops.logs import event
from revelations.server.realtime import sockets
from revelations.store import open_store

_API = (deck_files, decks, journal, lessons, members, reminders, rooms, sockets, status)
ROUTES = [route for module in (*_API, pages) for route in module.routes]
OPERATOR_PATHS = ("/metrics", "/healthz")


class Announcer(Protocol):
    """Tells whoever started the server where to find it."""

    def started(self, config: Config, urls: list[str]) -> None: ...

    def moved(self, url: str) -> None: ...

    def sharing(self, state: Sharing, url: str | None) -> None: ...


def make_app(node: Node, *, for_tunnel: bool = False) -> web.Application:
    app = web.Application(middlewares=[share_cpu, answer_errors])
    app[NODE] = node
    app.on_response_prepare.append(add_headers)

    sub_path = node.config.sub_path
    if sub_path:

        async def add_slash(request: web.Request) -> web.Response:
            return web.Response(status=308, headers={"Location": f"{sub_path}/"})

        app.router.add_get(sub_path, add_slash)

    # A proxy may strip the sub-path or leave it on.
    for prefix in dict.fromkeys((sub_path, "")):
        for route in ROUTES:
            if not (for_tunnel and route.path in OPERATOR_PATHS):
                app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    return app


async def serve(config: Config, announcer: Announcer) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)

    tuning.allow_many_sockets()
    tuning.limit_threads(loop)
    open_port = listen_on_or_after if config.standalone else listen
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(open_port(config.host, config.port))
        config = replace(config, port=listener.getsockname()[1])

        store = await open_store(config.store)
        stack.push_async_callback(store.close)
        for warning in await store.warnings():
            event("store_may_lose_data", logging.WARNING, advice=warning)
        if config.max_store_mb:
            # A store that won't tell its size would refuse every new room, and look healthy.
            await store.size()

        node = Node(config, store)
        stack.push_async_callback(node.stop)
        tunnel = await stack.enter_async_context(_hosting(node, announcer, stop.set))
        await stack.enter_async_context(serving(make_app(node), listener, node.hang_up))

        tuning.collect_garbage_less_often()
        announcer.started(config, [address.url for address in node.addresses.for_phones()])
        node.spawn(follow_network(config, announcer.moved))
        if config.share:
            tunnel.start()
        await stop.wait()
    event("stopped")


@asynccontextmanager
async def _hosting(
    node: Node, announcer: Announcer, stop: Callable[[], None]
) -> AsyncIterator[Tunnel]:
    """The tunnel, not yet started, and the controls for the server's own computer."""
    config, addresses = node.config, node.addresses

    def follow(tunnel: Tunnel) -> None:
        addresses.shared = tunnel.url
        announcer.sharing(tunnel.state, tunnel.url)

    tunnel = Tunnel(lambda: make_app(node, for_tunnel=True), follow)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(tunnel.stop)
        # With either setting, this is a server behind a proxy, and nobody sits at it.
        if not (config.public_url or config.trusted_proxies):
            listener = socket.create_server(("127.0.0.1", 0))
            addresses.controls_port = listener.getsockname()[1]
            controls = make_controls(config, addresses, tunnel, stop)
            await stack.enter_async_context(serving(controls, listener))
        yield tunnel
