"""What the browser's worker calls: a request in, and out its answer and what to store."""

import re
import traceback
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec

from revelations.decks.notices import DeckFileError
from revelations.local.records import Records
from revelations.local.rooms import Rooms
from revelations.local.routes import ROUTES, Request
from revelations.protocol.errors import RefusedError
from revelations.room.formats import NewerFormatError


class Response(NamedTuple):
    ok: bool
    body: bytes
    changes: dict[str, str | None]
    """To be stored, all or none, before the body is used. If that fails, make a new `Host`."""


class Host:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._records = Records(stored)
        self._rooms = Rooms(self._records)

    def answer(
        self, method: str, address: str, body: bytes = b"", secret: str = "", locale: str = "en"
    ) -> Response:
        url = urlsplit(address)
        request = Request(self._records, self._rooms, parse_qsl(url.query), body, secret, locale)
        try:
            result = _route(f"{method} /{url.path}", request)
        except Exception as error:
            self._records.roll_back()
            refusal = _refusal_for(error, request.message_language)
            fields = {"code": refusal.code, "message": str(refusal), "seat": refusal.seat}
            return Response(False, msgspec.json.encode({"error": fields}), {})

        encoded = result if isinstance(result, bytes) else msgspec.json.encode(result)
        return Response(True, encoded, self._records.commit())


def _route(call: str, request: Request) -> object:
    for pattern, handler in ROUTES.items():
        if found := re.fullmatch(re.sub(r"{\w+}", "([^/]+)", pattern), call):
            return handler(request, *map(unquote, found.groups()))
    raise RefusedError("not_found")


def _refusal_for(error: Exception, lang: str) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case DeckFileError():
            return RefusedError("bad_deck", error.message(lang))
        case NewerFormatError():
            return RefusedError("newer_release", str(error))
        case _:
            traceback.print_exception(error)
            return RefusedError("internal")
