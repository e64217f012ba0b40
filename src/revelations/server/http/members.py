"""Making a room and getting into it, and the links and codes that stand for a member."""

import re
import time

from aiohttp import web
from msgspec.structs import replace

from revelations.api.keys import hashed, new_secret, read_code
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import AddedDevice, Key, MadeRoom, NewDevice, NewKey, NewRoom
from revelations.protocol.terms import DeviceKind
from revelations.room.members import keys
from revelations.room.members.arrival import Arrival, wants_name
from revelations.room.state import Device
from revelations.server.http.opening import change_members, loaded_room, opened_room
from revelations.server.http.qr_codes import qr_response
from revelations.server.http.quotas import counting_wrong_codes, expect_tries_left, spend
from revelations.server.http.requests import bearer, read_json
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.logs import event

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
    body = await read_json(request, NewRoom)
    await spend(request, limits.ROOMS)

    (token, maker), owner_key = _new_device(request), new_secret()
    room = await request.app[NODE].rooms.create(body, replace(maker, key=hashed(owner_key)))
    event("room_created")
    return answer(MadeRoom(room.code, token, owner_key), 201)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: web.Request) -> web.Response:
    body = await read_json(request, NewDevice)
    await expect_tries_left(request)
    await spend(request, limits.JOINS)

    token, device = _new_device(request)
    sent = (body.key, body.owner_key, body.invitation)
    key, owner_key, invitation = (None if one is None else hashed(one) for one in sent)
    arrival = Arrival(device, hashed(bearer(request)), key, owner_key, invitation, body.name)
    async with counting_wrong_codes(request):
        room = await request.app[NODE].live_room(request.match_info["code"]).admit(arrival)

    if number := keys.waiting_number(room, hashed(token)):
        return answer(AddedDevice(room.code, token, name_wanted=False, number=number), 201)
    if keys.holder_of(room, hashed(token)) is None:
        token = bearer(request)
    id = keys.device_with(room, hashed(token))
    return answer(AddedDevice(room.code, token, wants_name(room, id)), 201)


@routes.post("/api/rooms/{code}/keys")
async def replace_key(request: web.Request) -> web.Response:
    body = await read_json(request, NewKey)
    token, key = hashed(bearer(request)), new_secret()
    await change_members(
        request,
        await opened_room(request),
        lambda room, _: keys.with_new_key(room, token, hashed(key), only_here=body.only_here),
    )
    return answer(Key(key), 201)


@routes.post("/api/rooms/{code}/invitations")
async def invite_owner(request: web.Request) -> web.Response:
    token, code = hashed(bearer(request)), new_secret()
    await change_members(
        request,
        await opened_room(request),
        lambda room, context: keys.with_invitation(room, token, hashed(code), context),
    )
    return answer(Key(code), 201)


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any well-formed code, so it doesn't tell which rooms exist."""
    code = read_code(request.match_info["code"])
    if code is None:
        raise RefusedError("no_such_room")

    return qr_response(request, f"{code}#unnamed" if "unnamed" in request.query else code)


@routes.get("/api/rooms/{code}/owner.svg")
async def invitation_qr_code(request: web.Request) -> web.Response:
    """The server keeps only its hash. It comes in a header, which no access log holds."""
    await expect_tries_left(request)
    await spend(request, limits.ROOM_READS)
    async with counting_wrong_codes(request):
        room = (await loaded_room(request)).room
        keys.inviter_and_key(room, hashed(bearer(request)), time.time())
    return qr_response(request, f"{room.code}#lead={bearer(request)}")


def _new_device(request: web.Request) -> tuple[str, Device]:
    """A token for the browser, and all that the room keeps of it."""
    agent, token = request.headers.get("User-Agent", ""), new_secret()
    unknown: DeviceKind = "tablet" if "Android" in agent else ""
    kind = next((kind for kind, words in _KINDS.items() if words.search(agent)), unknown)
    return token, Device({hashed(token): ""}, round(time.time(), 1), kind)
