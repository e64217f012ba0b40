"""Turning a device's reminders on and off."""

from urllib.parse import urlsplit

from aiohttp import web

from revelations.api.keys import hashed
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import Key, Subscription
from revelations.room import reminders
from revelations.server.http.opening import change_members, opened_room
from revelations.server.http.page_urls import join_url
from revelations.server.http.requests import bearer, read_json
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.reminders import web_push

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/reminders")
async def show_key(request: web.Request) -> web.Response:
    await opened_room(request)
    _site(request)
    key = await request.app[NODE].rooms.reminders.key_or_create(web_push.new_key)
    return answer(Key(web_push.public_key(key)))


@routes.put("/api/rooms/{code}/reminders")
async def subscribe(request: web.Request) -> web.Response:
    opened = await opened_room(request)
    body = await read_json(request, Subscription)
    token, site = hashed(bearer(request)), _site(request)
    await change_members(
        request,
        opened,
        lambda room, context: reminders.subscribed(room, token, body, site, context),
    )
    return web.Response(status=204)


@routes.delete("/api/rooms/{code}/reminders")
async def unsubscribe(request: web.Request) -> web.Response:
    opened = await opened_room(request)
    device = opened.context.device
    await change_members(request, opened, lambda room, _: reminders.unsubscribed(room, device))
    return web.Response(status=204)


def _site(request: web.Request) -> str:
    url = urlsplit(join_url(request))
    if url.scheme != "https":
        raise RefusedError("not_allowed", "Reminders need a server with https.")
    return f"https://{url.hostname}"
