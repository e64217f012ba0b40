"""The pages, the rooms, and what an operator looks at."""

import io
import time

import segno
from aiohttp import web
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from revelations.decks.builtin import BUILTIN
from revelations.protocol.commands import Decks, Id, Tones
from revelations.protocol.errors import RefusedError
from revelations.room.state import Device
from revelations.rules.deck import Tone
from revelations.server.http.addresses import client_address, controls_url, is_local, join_url
from revelations.server.http.responses import answer, read_json, spend
from revelations.server.keys import hashed, new_secret, read_code
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.logs import event
from revelations.server.realtime.sockets import serve_socket

PAGES = ("", "decks", "print")

routes = web.RouteTableDef()
routes.get("/api/rooms/{code}/ws")(serve_socket)


class NewRoom(Struct):
    tones: Tones | None = None
    decks: Decks = (BUILTIN,)
    played: frozenset[Id] = frozenset()
    """Ids of situations that the host has played in other rooms."""


class NewDevice(Struct):
    pass


class Admission(Struct):
    code: str
    token: str


class OfferedDeck(Struct):
    id: str
    title: str
    situations: int


class Info(Struct):
    url: str
    """Where phones can join."""
    local: bool
    """True when the server listens on this machine only, so that no phone can."""
    tones: tuple[Tone, ...]
    decks: list[OfferedDeck]
    room_days: float
    deck_days: float
    controls: str | None
    """Where the host's own machine finds its controls."""


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    wish = await read_json(request, NewRoom)
    await spend(request, limits.ROOMS)

    token, maker = _new_device()
    room = await request.app[NODE].rooms.create(maker, wish.tones, wish.decks, wish.played)
    event("room_created")
    return answer(Admission(room.code, token), 201)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: web.Request) -> web.Response:
    node = request.app[NODE]
    await read_json(request, NewDevice)
    # Past the limit a right code is refused too, or guessing could simply go on.
    await node.limits.expect_unspent(limits.WRONG_CODES, client_address(request, node.config))
    await spend(request, limits.JOINS)

    token, device = _new_device()
    try:
        live = node.live_room(request.match_info["code"])
        await live.admit(device)
    except RefusedError as refusal:
        if refusal.code == "no_such_room":
            await spend(request, limits.WRONG_CODES)
        raise
    return answer(Admission(live.room.code, token), 201)


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any well-formed code, so it doesn't tell which rooms exist."""
    code = read_code(request.match_info["code"])
    if code is None:
        raise RefusedError("no_such_room")

    picture = io.BytesIO()
    link = join_url(request, request.app[NODE].config)[:300] + code
    segno.make_qr(link, mask=2).save(
        picture, kind="svg", omitsize=True, border=3, dark="#2b1a24", light="#fdf6e9"
    )
    response = web.Response(body=picture.getvalue(), content_type="image/svg+xml")
    response.enable_compression()
    return response


@routes.get("/api/info")
async def info(request: web.Request) -> web.Response:
    node = request.app[NODE]
    config, url = node.config, join_url(request, node.config)
    decks = [
        OfferedDeck(deck.id, deck.title, deck.count(config.tones))
        for deck in node.decks.offered.values()
    ]
    days, controls = (config.room_days, config.deck_days), controls_url(request, config)
    return answer(Info(url, is_local(url), config.tones, decks, *days, controls))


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
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


@routes.get("/static/{digest}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    return request.app[NODE].assets.file(request, **request.match_info)


@routes.get("/")
@routes.get("/{page}")
async def page(request: web.Request) -> web.Response:
    name = request.match_info.get("page", "")
    # A mistyped link still gets the client, which says so and asks for the code.
    return request.app[NODE].assets.page(request, 200 if name in PAGES or read_code(name) else 404)


@routes.get("/{page}/")
async def page_with_slash(request: web.Request) -> web.Response:
    code = read_code(request.match_info["page"])
    if code is None:
        raise RefusedError("not_found")
    return web.Response(status=308, headers={"Location": f"../{code}"})


def _new_device() -> tuple[str, Device]:
    """A token for the browser, and all that the room keeps of it."""
    token = new_secret()
    return token, Device(hashed(token), round(time.time(), 1))
