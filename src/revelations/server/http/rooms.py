"""What a room's devices can read without a socket."""

from aiohttp import web
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_DECKS_LISTED
from revelations.protocol.messages import View
from revelations.protocol.rooms import WaitingTexts
from revelations.protocol.terms import BUILTIN, PACKS
from revelations.room import decks, policy
from revelations.room.handlers.turns import opened_if_due
from revelations.room.typed import texts_to_review
from revelations.room.views import private_view, shared_view
from revelations.room.views.members import device_list
from revelations.server.http.opening import opened_room
from revelations.server.http.quotas import spend
from revelations.server.http.requests import wanted_language
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import in_thread

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}")
async def show_room(request: web.Request) -> web.Response:
    """Nobody is away in this view."""
    (room, context, _), lang = await opened_room(request), wanted_language(request)
    if opened_if_due(room, context) is not room:
        room = await request.app[NODE].live_room(room.code).visit()
    if room.requests:
        # Who may answer a claim depends on whether the seat's holder is connected.
        live = request.app[NODE].live_room(room.code)
        async with live.lock:
            await live.reload()
            await live.renew_presence()
        context = replace(context, offline=live.presence.offline)

    view = View(room.version, shared_view(room, set(), lang), private_view(room, context, lang))
    return answer(view)


@routes.get("/api/rooms/{code}/texts")
async def show_texts(request: web.Request) -> web.Response:
    room, context, _ = await opened_room(request)
    policy.expect(room, context, "review_text")
    return answer(WaitingTexts(texts_to_review(room)))


@routes.get("/api/rooms/{code}/devices")
async def show_devices(request: web.Request) -> web.Response:
    room, context, _ = await opened_room(request)
    return answer(device_list(room, context))


@routes.get("/api/rooms/{code}/decks")
async def list_decks(request: web.Request) -> web.Response:
    """The built-in decks, the server's own, and each saved one that `with` names."""
    node, saved = request.app[NODE], request.query.getall("with", [])
    room, context, _ = await opened_room(request)
    policy.expect(room, context, "choose_decks")
    if len(saved) > MAX_DECKS_LISTED:
        raise RefusedError("bad_request", f"Name at most {MAX_DECKS_LISTED} decks.")
    await spend(request, limits.DECK_REQUESTS, 1 + len(saved))

    ids = dict.fromkeys([BUILTIN, *PACKS, *node.decks.offered, *saved])
    async with node.deck_traffic.deck_work():
        context = replace(context, decks=await node.decks.find(ids, room.preset))
        return answer(await in_thread(decks.on_offer, room, context))


@routes.get("/api/rooms/{code}/decks/{id}")
async def show_deck(request: web.Request) -> web.Response:
    node, id = request.app[NODE], request.match_info["id"]
    room, context, _ = await opened_room(request)
    policy.expect(room, context, "choose_decks")
    await spend(request, limits.DECK_REQUESTS)

    async with node.deck_traffic.deck_work():
        context = replace(context, decks=await node.decks.find([id], room.preset))
        return answer(await in_thread(decks.contents, room, id, context))
