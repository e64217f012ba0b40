"""The web client's pages and files."""

from urllib.parse import quote, urlencode

from aiohttp import web

from revelations.api.keys import read_code
from revelations.server.node import NODE

PAGES = ("", "decks", "lessons", "print")
PUNCTUATION = ".,;:!)]>'\"…»"
"""What a link picks up from the sentence around it."""

routes = web.RouteTableDef()


@routes.get("/static/{digest}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    return request.app[NODE].assets.file(request, **request.match_info)


@routes.get("/")
@routes.get("/{page}")
async def page(request: web.Request) -> web.Response:
    name = request.match_info.get("page", "")
    if name.rstrip(PUNCTUATION) not in (name, ""):
        return _redirect(request, "./")
    # A mistyped link still gets the client, which says so and asks for the code.
    return request.app[NODE].assets.page(request, 200 if name in PAGES or read_code(name) else 404)


@routes.get("/{page}/")
async def page_with_slash(request: web.Request) -> web.Response:
    return _redirect(request, "../")


def _redirect(request: web.Request, base: str) -> web.Response:
    """Relative, since a proxy may have stripped a sub-path."""
    name = request.match_info["page"].rstrip(PUNCTUATION)
    location = base + quote(read_code(name) or name, safe="", errors="replace")
    if query := urlencode(request.query, errors="replace"):
        location += f"?{query}"
    return web.Response(status=308, headers={"Location": location})
