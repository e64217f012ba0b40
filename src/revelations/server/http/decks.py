"""Importing, saving and exporting people's own decks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from revelations.decks.checks import Reading, checked
from revelations.decks.entry import Entry, entries_of
from revelations.decks.exporting.writer import write_csv, write_xlsx
from revelations.decks.isolated import read_isolated
from revelations.decks.limits import MAX_FILE_BYTES
from revelations.decks.notices import DeckFileError
from revelations.protocol.errors import RefusedError
from revelations.room.text import clean_line
from revelations.server.decoding import decode
from revelations.server.http.addresses import client_address
from revelations.server.http.responses import answer, read_body, spend
from revelations.server.node import NODE
from revelations.server.ops import limits

MAX_TITLE = 60
MAX_NOTICES = 200

_EXPORTS = {
    "csv": (write_csv, "text/csv"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}

Carry = Callable[[int], None]

routes = web.RouteTableDef()


class Draft(Struct):
    entries: list[Entry]
    title: str = ""
    version: int | None = None
    """When editing: the version that was opened, so that nobody's edit is overwritten."""


class Remark(Struct):
    code: str
    row: int | None
    message: str


class Preview(Struct):
    entries: list[Entry]
    notices: list[Remark]
    more_notices: int


class Saved(Struct, omit_defaults=True):
    id: str
    version: int
    secret: str | None = None


class Shown(Struct):
    id: str
    title: str
    entries: list[Entry]
    version: int | None = None


_draft_decoder = msgspec.json.Decoder(Draft)


def _in_transit(handler: Callable[[web.Request, Carry], Awaitable[web.Response]]) -> Handler:
    """Decks are large: count each from its first byte in to its last byte out."""

    async def counted(request: web.Request) -> web.StreamResponse:
        node = request.app[NODE]
        await spend(request, limits.DECK_REQUESTS)
        with node.limits.transit(client_address(request, node.config)) as carry:
            response = await handler(request, carry)
            # A short answer may tell of a save, and must not be refused after the fact.
            if (size := response.content_length or 0) > limits.BODY_BYTES:
                carry(size)
                await _deliver(request, response)
            return response

    return counted


@routes.post("/api/decks/read")
@_in_transit
async def read_file(request: web.Request, carry: Carry) -> web.Response:
    try:
        data = await read_body(request, MAX_FILE_BYTES, carry)
    except RefusedError as refusal:
        if refusal.code != "too_large":
            raise
        error = DeckFileError("file_too_large", limit=MAX_FILE_BYTES >> 20)
        raise RefusedError("too_large", error.message(_lang(request))) from None

    async with _working(request):
        return _preview(request, await read_isolated(data, request.query.get("name", "")))


@routes.post("/api/decks/export")
@_in_transit
async def export(request: web.Request, carry: Carry) -> web.Response:
    kind = request.query.get("format", "csv")
    if kind not in _EXPORTS:
        raise RefusedError("bad_request", "The format is csv or xlsx.")

    write, content_type = _EXPORTS[kind]
    async with _draft(request, carry) as draft:
        body = await asyncio.to_thread(write, draft.entries, _lang(request))
    headers = {"Content-Disposition": f'attachment; filename="revelations.{kind}"'}
    return web.Response(body=body, content_type=content_type, headers=headers)


@routes.post("/api/decks")
@_in_transit
async def create(request: web.Request, carry: Carry) -> web.Response:
    async with _draft(request, carry) as draft:
        await spend(request, limits.DECKS)
        await spend(request, limits.DECK_BYTES, request.content.total_bytes)
        id, secret = await request.app[NODE].decks.create(draft.title, draft.entries)
    return answer(Saved(id, 1, secret), 201)


@routes.get("/api/decks/{id}")
@_in_transit
async def show(request: web.Request, carry: Carry) -> web.Response:
    """Whoever has the secret gets the whole deck, and others the tones that this server allows."""
    node, id = request.app[NODE], request.match_info["id"]
    if "Authorization" in request.headers:
        saved, version = await node.decks.open(id, _secret(request))
        return answer(Shown(id, saved.title, saved.entries, version))

    deck = (await node.decks.find([id])).get(id)
    if deck is None:
        raise RefusedError("no_such_deck")
    entries = [entry for entry in entries_of(deck) if entry.tone in node.config.tones]
    return answer(Shown(id, deck.title, entries))


@routes.put("/api/decks/{id}")
@_in_transit
async def edit(request: web.Request, carry: Carry) -> web.Response:
    decks, id, secret = request.app[NODE].decks, request.match_info["id"], _secret(request)
    async with _draft(request, carry) as draft:
        await spend(request, limits.DECK_BYTES, request.content.total_bytes)
        version = await decks.edit(id, secret, draft.title, draft.entries, draft.version)
    return answer(Saved(id, version))


@routes.delete("/api/decks/{id}")
async def delete(request: web.Request) -> web.Response:
    await spend(request, limits.DECK_REQUESTS)
    await request.app[NODE].decks.delete(request.match_info["id"], _secret(request))
    return web.Response(status=204)


async def _deliver(request: web.Request, response: web.Response) -> None:
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()


@asynccontextmanager
async def _draft(request: web.Request, carry: Carry) -> AsyncIterator[Draft]:
    """Decoded, a deck weighs several times more, so it exists only during its turn."""
    # The same deck takes more room as JSON than as a file.
    body = await read_body(request, 2 * MAX_FILE_BYTES, carry)
    async with _working(request):
        yield await asyncio.to_thread(_checked_draft, body)


def _checked_draft(body: bytes) -> Draft:
    draft = decode(body, _draft_decoder)
    title = draft.title.strip() and clean_line(draft.title, MAX_TITLE)
    return Draft(checked(draft.entries).entries, title, draft.version)


@asynccontextmanager
async def _working(request: web.Request) -> AsyncIterator[None]:
    """Take a turn at the node's deck work, and say what is wrong in the user's language."""
    try:
        async with request.app[NODE].limits.deck_work():
            yield
    except DeckFileError as error:
        raise RefusedError("bad_deck", error.message(_lang(request))) from None


def _preview(request: web.Request, reading: Reading) -> web.Response:
    shown = reading.notices[:MAX_NOTICES]
    remarks = [Remark(one.code, one.row, one.message(_lang(request))) for one in shown]
    return answer(Preview(reading.entries, remarks, len(reading.notices) - len(shown)))


def _lang(request: web.Request) -> str:
    preferred = request.headers.get("Accept-Language", "").split(",")[0].partition(";")[0]
    return request.query.get("lang") or preferred


def _secret(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")
