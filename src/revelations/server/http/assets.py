"""The web client's build, compressed once and served under a digest of them all.

They can be cached for ever, since a release that changes any of them changes every address.
"""

import gzip
import hashlib
import posixpath
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

from revelations.protocol.errors import RefusedError

# Not `mimetypes`: on Windows it asks the registry, which often calls scripts plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}

FOR_EVER = "public, max-age=31536000, immutable"


class Assets:
    def __init__(self) -> None:
        self._files = dict(_walk(files("revelations") / "static"))
        self.digest = hashlib.sha256(repr(sorted(self._files.items())).encode()).hexdigest()[:10]
        self._compressed: dict[str, bytes] = {}

        page = self._files["index.html"]
        self._files["index.html"] = page.replace(b"DIGEST", self.digest.encode())

    def page(self, request: web.Request, status: int = 200) -> web.Response:
        return self._respond(request, "index.html", "no-cache", status)

    def file(self, request: web.Request, digest: str, name: str) -> web.Response:
        if name not in self._files:
            raise RefusedError("not_found")
        # In a rolling upgrade, a page may ask this node for another release's file.
        return self._respond(request, name, FOR_EVER if digest == self.digest else "no-store")

    def _respond(
        self, request: web.Request, name: str, cache: str, status: int = 200
    ) -> web.Response:
        body, kind = self._files[name], _TYPES[posixpath.splitext(name)[1]]
        headers = {"Content-Type": kind, "Cache-Control": cache, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", "") and kind != "image/png":
            if name not in self._compressed:
                self._compressed[name] = gzip.compress(body, mtime=0)
            body, headers["Content-Encoding"] = self._compressed[name], "gzip"
        return web.Response(body=body, headers=headers, status=status)


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif posixpath.splitext(entry.name)[1] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()
