"""Charging a request to its address: quotas, wrong codes and processor time."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from revelations.protocol.errors import RefusedError
from revelations.server.http.client_address import client_address
from revelations.server.http.origins import quota_holder
from revelations.server.node import NODE
from revelations.server.ops import limits


async def spend(request: web.Request, quota: limits.Quota, amount: int = 1) -> None:
    node = request.app[NODE]
    await node.limits.spend(quota, quota_holder(request, node.config), amount)


@asynccontextmanager
async def counting_wrong_codes(request: web.Request) -> AsyncIterator[None]:
    try:
        yield
    except RefusedError as refusal:
        if refusal.code in ("no_such_room", "bad_token", "bad_owner_key", "bad_key"):
            await spend(request, limits.WRONG_CODES)
        raise


async def expect_tries_left(request: web.Request) -> None:
    """Past the limit a right code is refused too, or guessing could simply go on."""
    node = request.app[NODE]
    await node.limits.expect_unspent(limits.WRONG_CODES, quota_holder(request, node.config))


@web.middleware
async def share_cpu(request: web.Request, handler: Handler) -> web.StreamResponse:
    async def serve() -> web.StreamResponse:
        return await handler(request)

    node = request.app[NODE]
    payer = node.limits.payer_of_requests(client_address(request, node.config))
    await payer.wait()
    return await payer.pay_for(serve())
