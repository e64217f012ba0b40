"""Opening a room for the device whose token comes with a request."""

import time
from collections.abc import Callable
from typing import NamedTuple

from aiohttp import web

from revelations.api.keys import hashed, read_code
from revelations.protocol.errors import RefusedError
from revelations.room.members.keys import device_with
from revelations.room.state import Context, Room
from revelations.server.http.quotas import counting_wrong_codes, spend
from revelations.server.http.requests import bearer
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.repositories.rooms import Loaded
from revelations.server.time_zones import zone_named


class Opened(NamedTuple):
    room: Room
    context: Context
    expires: float


async def opened_room(request: web.Request) -> Opened:
    """This puts off the room's expiry, but doesn't mark the device as present."""
    node, token_hash = request.app[NODE], hashed(bearer(request))
    await spend(request, limits.ROOM_READS)
    async with counting_wrong_codes(request):
        room, expires, _ = await loaded_room(request, token_hash)
        device = device_with(room, token_hash)

    context = Context(device, now=time.time(), server_tones=node.config.tones, zone=zone_named)
    return Opened(room, context, await node.rooms.note_opened(room, expires))


async def change_members(
    request: web.Request, opened: Opened, change: Callable[[Room, Context], Room]
) -> None:
    await spend(request, limits.JOINS)
    await request.app[NODE].live_room(opened.room.code).change_members(change)


async def loaded_room(request: web.Request, token_hash: str | None = None) -> Loaded:
    code = read_code(request.match_info["code"])
    loaded = await request.app[NODE].rooms.load(code, token_hash) if code else None
    if loaded is None:
        raise RefusedError("no_such_room")
    if not loaded.up_to_date:
        raise RefusedError("unavailable")
    return loaded
