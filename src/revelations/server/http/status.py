"""What the server says of itself, to a page and to an operator."""

import asyncio
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from revelations.api.info import Info, offered
from revelations.protocol.errors import RefusedError
from revelations.server.hosting.addresses import is_local
from revelations.server.http.page_urls import controls_url, join_url
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.ops.metrics import STORE_BYTES
from revelations.store.interface import StoreError

routes = web.RouteTableDef()


@routes.get("/api/info")
async def info(request: web.Request) -> web.Response:
    node = request.app[NODE]
    config, url = node.config, join_url(request)
    decks = offered(node.decks.offered.values(), config.tones)
    days, controls = (config.room_days, config.deck_days), controls_url(request)
    local, shared = is_local(url), node.addresses.shared
    return answer(Info(url, local, config.tones, decks, *days, controls, config.uploads, shared))


@routes.get("/api/ping")
async def ping(request: web.Request) -> web.Response:
    """The cheapest way for a client to learn that the network and the server are back."""
    return web.Response(status=204)


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    if not await request.app[NODE].health.check():
        raise RefusedError("unavailable", "The store is failing. The server's log says why.")
    return answer({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    # The other figures matter most when the store is failing, so they don't wait long for it.
    with suppress(StoreError, TimeoutError):
        async with asyncio.timeout(1):
            STORE_BYTES.set(await request.app[NODE].store.size())
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})
