"""Reading a request: its body, its token and its query."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from revelations.api.decoding import decode
from revelations.protocol.errors import RefusedError
from revelations.server.ops import limits

T = TypeVar("T")


async def read_body(
    request: web.Request, most: int, on_chunk: Callable[[int], None] | None = None
) -> bytes:
    too_large = f"A body here may have {most} bytes at most."
    if (request.content_length or 0) > most:
        raise RefusedError("too_large", too_large)

    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > most:
                    raise RefusedError("too_large", too_large)
                if on_chunk:
                    on_chunk(len(chunk))
    except (TimeoutError, ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise RefusedError("bad_request", "The body did not arrive whole.") from None
    return bytes(body)


async def read_json(request: web.Request, kind: type[T]) -> T:
    return decode(await read_body(request, limits.BODY_BYTES) or b"{}", msgspec.json.Decoder(kind))


def bearer(request: web.Request) -> str:
    """A device's token, an owner's key or a deck's secret. Empty if the request has none."""
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def wanted_language(request: web.Request) -> str:
    return request.query.get("lang", "en")[:100]


def number_in(request: web.Request, name: str) -> int | None:
    try:
        return int(request.query[name]) if name in request.query else None
    except ValueError:
        raise RefusedError("bad_request", f"`{name}` is a whole number.") from None
