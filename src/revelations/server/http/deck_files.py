"""Importing and exporting deck files."""

import re
from urllib.parse import quote

import msgspec
from aiohttp import web

from revelations.api.decoding import decode
from revelations.api.saved_decks import decoded_deck
from revelations.decks.exporting.spreadsheet import CONTENT_TYPES
from revelations.decks.importing.choices import Choices
from revelations.decks.isolated import export_isolated, preview_isolated
from revelations.decks.limits import MEGABYTE
from revelations.decks.notices import DeckFileError
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_FILE_BYTES
from revelations.server.http.deck_requests import (
    CountBytes,
    deck_work,
    in_transit,
    message_language,
    read_deck_body,
    regional_separator,
)
from revelations.server.http.quotas import spend
from revelations.server.http.requests import read_body
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import in_thread

routes = web.RouteTableDef()


@routes.post("/api/decks/preview")
@in_transit
async def preview(request: web.Request, count_bytes: CountBytes) -> web.Response:
    name, chosen = request.query.get("name", ""), request.query.get("choices", "{}")
    choices = decode(chosen.encode(errors="replace"), msgspec.json.Decoder(Choices))
    data = await _file(request, count_bytes)
    async with deck_work(request):
        body = await preview_isolated(data, name, choices, message_language(request))
    return web.Response(body=body, content_type="application/json")


@routes.post("/api/decks/export")
@in_transit
async def export(request: web.Request, count_bytes: CountBytes) -> web.Response:
    kind = request.query.get("format", "csv")
    if kind not in CONTENT_TYPES:
        raise RefusedError("bad_request", "The format is csv or xlsx.")

    await spend(request, limits.EXPORTS)
    body = await read_deck_body(request, count_bytes)
    async with deck_work(request):
        sent = await in_thread(decoded_deck, body)
        file = await export_isolated(
            kind, sent.entries, sent.title, message_language(request), regional_separator(request)
        )
    headers = {"Content-Disposition": _attachment(sent.title, kind)}
    return web.Response(body=file, content_type=CONTENT_TYPES[kind], headers=headers)


async def _file(request: web.Request, count_bytes: CountBytes) -> bytes:
    try:
        return await read_body(request, MAX_FILE_BYTES, count_bytes)
    except RefusedError as refusal:
        if refusal.code != "too_large":
            raise
        error = DeckFileError("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
        raise RefusedError("too_large", error.message(message_language(request))) from None


def _attachment(title: str, kind: str) -> str:
    header = f'attachment; filename="revelations.{kind}"'
    name = " ".join(re.findall(r"[\w'’-]+", title))
    return f"{header}; filename*=UTF-8''{quote(name, safe='')}.{kind}" if name else header
