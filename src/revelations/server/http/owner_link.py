"""The QR code of an owner's link."""

from aiohttp import web

from revelations.protocol.errors import RefusedError
from revelations.server.http.origins import quota_holder
from revelations.server.http.qr_codes import qr_response
from revelations.server.http.responses import bearer, spend
from revelations.server.keys import hashed, read_code
from revelations.server.node import NODE
from revelations.server.ops import limits

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/owner.svg")
async def owner_qr_code(request: web.Request) -> web.Response:
    """The server keeps only a hash of the key. It comes in a header, which no access log holds."""
    node = request.app[NODE]
    await node.limits.expect_unspent(limits.WRONG_CODES, quota_holder(request, node.config))
    await spend(request, limits.ROOM_READS)

    key = bearer(request)
    code = read_code(request.match_info["code"])
    loaded = await node.rooms.load(code) if code else None
    if loaded is None or loaded[0].owner_key_hash != hashed(key):
        await spend(request, limits.WRONG_CODES)
        raise RefusedError("bad_owner_key" if loaded else "no_such_room")

    return qr_response(request, f"{code}#owner={key}")
