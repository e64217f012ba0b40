"""The security and caching headers of every response."""

from aiohttp import web

from revelations.server.http.page_urls import connect_sources

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'; img-src 'self' blob:"
)
_PAGE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    headers.popall("Server", None)
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "no-store")
    # These mean nothing on a script or a style sheet, and would weigh on a first visit.
    if not headers.get("Content-Type", "").startswith(("text/javascript", "text/css")):
        headers.update(_PAGE_HEADERS)
    if response.content_type == "text/html":
        sources = " ".join(connect_sources(request))
        headers["Content-Security-Policy"] = f"{_POLICY}; connect-src 'self' {sources}"
