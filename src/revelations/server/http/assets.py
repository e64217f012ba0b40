"""The web client's files, compressed once and served under a digest of them all.

They can be cached for ever, since a release that changes any of them changes every address.
"""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

from revelations.protocol.errors import RefusedError
from revelations.server.http.bundle import beside, bundled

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
_STYLE_IMPORT = re.compile(rb'@import "([^"]+)";')

FOR_EVER = "public, max-age=31536000, immutable"


class Assets:
    def __init__(self) -> None:
        self._files = dict(_walk(files("revelations") / "web"))
        self.digest = hashlib.sha256(repr(sorted(self._files.items())).encode()).hexdigest()[:10]
        self._compressed: dict[str, bytes] = {}

        scripts = [name for name in self._files if name.endswith(".js")]
        # A checkout on Windows may have changed the ends of the lines.
        sources = {name: self._files.pop(name).decode().replace("\r\n", "\n") for name in scripts}
        self._files |= {name: text.encode() for name, text in bundled(sources, "main.js").items()}

        for name, content in self._files.items():
            if name.endswith(".css"):
                self._files[name] = self._with_imports(name, content)
        self._files["index.html"] = self._index()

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

    def _with_imports(self, name: str, style: bytes) -> bytes:
        """A style sheet and those that it imports, in one request."""
        return _STYLE_IMPORT.sub(lambda m: self._files[beside(name, m[1].decode())], style)

    def _index(self) -> bytes:
        languages = {
            posixpath.basename(name).removesuffix(".json"): json.loads(content)["language"]
            for name, content in sorted(self._files.items())
            if posixpath.dirname(name) == "lang"
        }
        page = self._files["index.html"].decode()
        page = page.replace('{ "LANGUAGES": "" }', json.dumps(languages))
        return page.replace("DIGEST", self.digest).encode()


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif posixpath.splitext(entry.name)[1] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()
