"""What the deck routes share: a deck is large, so its bytes and its work are rationed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from revelations.decks.exporting import separator
from revelations.decks.notices import DeckFileError
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_FILE_BYTES
from revelations.server.http.client_address import client_address
from revelations.server.http.quotas import spend
from revelations.server.http.requests import read_body
from revelations.server.node import NODE
from revelations.server.ops import limits

CountBytes = Callable[[int], None]


def in_transit(handler: Callable[[web.Request, CountBytes], Awaitable[web.Response]]) -> Handler:
    """Decks are large: count each from its first byte in to its last byte out."""

    async def counted(request: web.Request) -> web.StreamResponse:
        node = request.app[NODE]
        await spend(request, limits.DECK_REQUESTS)
        with node.deck_traffic.transit(client_address(request, node.config)) as count_bytes:
            response = await handler(request, count_bytes)
            # A short answer may tell of a save, and must not be refused after the fact.
            if (size := response.content_length or 0) > limits.BODY_BYTES:
                count_bytes(size)
                await _deliver(request, response)
            return response

    return counted


async def _deliver(request: web.Request, response: web.Response) -> None:
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()


async def read_deck_body(request: web.Request, count_bytes: CountBytes) -> bytes:
    # The same deck takes more room as JSON than as a file.
    return await read_body(request, 2 * MAX_FILE_BYTES, count_bytes)


@asynccontextmanager
async def deck_work(request: web.Request) -> AsyncIterator[None]:
    """Take a turn at the node's deck work, and say what is wrong in the user's language."""
    try:
        async with request.app[NODE].deck_traffic.deck_work():
            yield
    except DeckFileError as error:
        raise RefusedError("bad_deck", error.message(message_language(request))) from None


def message_language(request: web.Request) -> str:
    return request.query.get("lang") or _device_language(request)


def regional_separator(request: web.Request) -> str:
    return separator.regional_separator(request.query.get("lang", ""), _device_language(request))


def _device_language(request: web.Request) -> str:
    return request.headers.get("Accept-Language", "").split(",")[0].partition(";")[0]
