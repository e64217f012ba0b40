"""Saving, showing and deleting people's own decks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from aiohttp import web

from revelations.api.keys import new_secret
from revelations.api.saved_decks import (
    Saved,
    SentDeck,
    checked_deck,
    preset_named,
    shown_to,
    shown_to_author,
)
from revelations.protocol.errors import RefusedError
from revelations.room.decks import SAVED_DECK_ID, expect_suitable
from revelations.server.http.deck_requests import CountBytes, deck_work, in_transit, read_deck_body
from revelations.server.http.qr_codes import qr_response
from revelations.server.http.quotas import spend
from revelations.server.http.requests import bearer
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import in_thread

routes = web.RouteTableDef()


@routes.post("/api/decks")
@in_transit
async def create(request: web.Request, count_bytes: CountBytes) -> web.Response:
    node = request.app[NODE]
    if not node.config.uploads:
        raise RefusedError("not_allowed", "This server does not save new decks.")

    async with _sent_deck(request, count_bytes) as sent:
        await spend(request, limits.DECKS)
        await _spend_bytes(request, sent)
        secret = sent.secret or new_secret()
        id, version = await node.decks.create(sent, secret)
    return answer(Saved(id, version, secret), 201)


@routes.get("/api/decks/{id}")
@in_transit
async def show(request: web.Request, count_bytes: CountBytes) -> web.Response:
    """Whoever has the secret gets the whole deck, and others the tones that this server allows."""
    node, id = request.app[NODE], request.match_info["id"]
    if "Authorization" in request.headers:
        saved, version = await node.decks.open(id, bearer(request))
        return answer(shown_to_author(id, saved, version))

    preset = preset_named(request.query.get("audience", "friends"))
    expect_suitable(preset, [id])
    deck = (await node.decks.find([id], preset))[id]
    return answer(shown_to(preset, deck, node.config.tones))


@routes.get("/api/decks/{id}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any well-formed id, so it doesn't tell which decks exist."""
    await spend(request, limits.DECK_REQUESTS)
    id = request.match_info["id"]
    if not SAVED_DECK_ID.fullmatch(id):
        raise RefusedError("no_such_deck")
    return qr_response(request, f"?deck={id}")


@routes.put("/api/decks/{id}")
@in_transit
async def edit(request: web.Request, count_bytes: CountBytes) -> web.Response:
    node, id, secret = request.app[NODE], request.match_info["id"], bearer(request)
    await node.decks.expect_secret(id, secret)
    async with _sent_deck(request, count_bytes) as sent:
        await _spend_bytes(request, sent)
        version = await node.decks.edit(id, secret, sent)
    await node.deck_changed(id)
    return answer(Saved(id, version))


@routes.delete("/api/decks/{id}")
async def delete(request: web.Request) -> web.Response:
    await spend(request, limits.DECK_REQUESTS)
    node, id = request.app[NODE], request.match_info["id"]
    await node.decks.delete(id, bearer(request))
    await node.deck_changed(id)
    return web.Response(status=204)


async def _spend_bytes(request: web.Request, sent: SentDeck) -> None:
    """NFC makes some texts several times longer, so what is stored can outweigh what was sent."""
    stored = len(msgspec.json.encode(sent.entries))
    await spend(request, limits.DECK_BYTES, max(stored, request.content.total_bytes))


@asynccontextmanager
async def _sent_deck(request: web.Request, count_bytes: CountBytes) -> AsyncIterator[SentDeck]:
    """Decoded, a deck weighs several times more, so it exists only during its turn."""
    body = await read_deck_body(request, count_bytes)
    async with deck_work(request):
        yield await in_thread(checked_deck, body)
