"""Making a room, getting into it, and what its devices can ask for without a socket."""

import re
import time

from aiohttp import web

from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import View
from revelations.protocol.rooms import AddedDevice, MadeRoom, NewDevice, NewRoom, WaitingTexts
from revelations.protocol.terms import DeviceKind
from revelations.room import policy
from revelations.room.handlers.admission import device_with, wants_name
from revelations.room.handlers.review import texts_to_review
from revelations.room.journal import journal_view
from revelations.room.state import Context, Device, Room
from revelations.room.views import private_view, shared_view
from revelations.server.http.origins import quota_holder
from revelations.server.http.responses import answer, bearer, read_json, spend
from revelations.server.keys import hashed, new_secret, read_code
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import in_thread
from revelations.server.ops.logs import event
from revelations.server.realtime.live_room import LiveRoom

# The first that matches. An iPad says that it is a Mac, and so passes for a computer.
_KINDS: dict[DeviceKind, re.Pattern[str]] = {
    "tv": re.compile(r"TV|Tizen|Web0S|CrKey|BRAVIA|\bAFT"),
    "tablet": re.compile(r"iPad|Tablet"),
    "phone": re.compile(r"iPhone|Mobile"),
    "computer": re.compile(r"Windows|Macintosh|X11"),
}

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    wish = await read_json(request, NewRoom)
    await spend(request, limits.ROOMS)

    (token, maker), owner_key = _new_device(request), new_secret()
    room = await request.app[NODE].rooms.create(wish, maker, hashed(owner_key))
    event("room_created")
    return answer(MadeRoom(room.code, token, owner_key), 201)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: web.Request) -> web.Response:
    node = request.app[NODE]
    wish = await read_json(request, NewDevice)
    # Past the limit a right code is refused too, or guessing could simply go on.
    await node.limits.expect_unspent(limits.WRONG_CODES, quota_holder(request, node.config))
    await spend(request, limits.JOINS)

    token, device = _new_device(request)
    try:
        live = node.live_room(request.match_info["code"])
        key_hash = None if wish.owner_key is None else hashed(wish.owner_key)
        if key_hash and await _made_owner(live, bearer(request), key_hash):
            return answer(AddedDevice(live.room.code, bearer(request), wants_name(live.room)), 201)
        await live.admit(device, key_hash, wish.name)
    except RefusedError as refusal:
        await _charge_for_guessing(request, refusal)
        raise
    return answer(AddedDevice(live.room.code, token, wants_name(live.room)), 201)


@routes.get("/api/rooms/{code}")
async def show_room(request: web.Request) -> web.Response:
    """A look at the room that doesn't count as being there, and says nothing of who is."""
    room, context = await opened_room(request)
    lang = wanted_language(request)
    return answer(
        View(room.version, shared_view(room, set(), lang), private_view(room, context, lang))
    )


@routes.get("/api/rooms/{code}/texts")
async def show_texts(request: web.Request) -> web.Response:
    room, context = await opened_room(request)
    policy.expect(room, context, "review_text")
    return answer(WaitingTexts(texts_to_review(room)))


@routes.get("/api/rooms/{code}/journal")
async def show_journal(request: web.Request) -> web.Response:
    node = request.app[NODE]
    room, context = await opened_room(request)
    await spend(request, limits.JOURNALS)
    kept = await node.rooms.journal.load(room.code)
    return answer(await in_thread(journal_view, room, kept, context, wanted_language(request)))


async def opened_room(request: web.Request) -> tuple[Room, Context]:
    """The room as stored, for the device whose token comes with the request."""
    node = request.app[NODE]
    await spend(request, limits.ROOM_READS)
    token = bearer(request)
    try:
        code = read_code(request.match_info["code"])
        loaded = await node.rooms.load(code, hashed(token)) if code else None
        if loaded is None:
            raise RefusedError("no_such_room")
        device = device_with(loaded[0], hashed(token))
    except RefusedError as refusal:
        await _charge_for_guessing(request, refusal)
        raise
    return loaded[0], Context(device, now=time.time(), ceiling=node.config.tones)


async def _made_owner(live: LiveRoom, token: str, key_hash: str) -> bool:
    """A device that is already in the room keeps its seats. False if it is not one."""
    if not token:
        return False
    try:
        await live.make_owner(hashed(token), key_hash)
    except RefusedError as refusal:
        if refusal.code in ("bad_token", "claim_pending"):
            return False
        raise
    return True


async def _charge_for_guessing(request: web.Request, refusal: RefusedError) -> None:
    if refusal.code in ("no_such_room", "bad_token", "bad_owner_key"):
        await spend(request, limits.WRONG_CODES)


def _new_device(request: web.Request) -> tuple[str, Device]:
    """A token for the browser, and all that the room keeps of it."""
    agent, token = request.headers.get("User-Agent", ""), new_secret()
    unknown: DeviceKind = "tablet" if "Android" in agent else ""
    kind = next((kind for kind, words in _KINDS.items() if words.search(agent)), unknown)
    return token, Device(hashed(token), round(time.time(), 1), kind)


def wanted_language(request: web.Request) -> str:
    return request.query.get("lang", "en")[:100]
