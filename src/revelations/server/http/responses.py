"""Answering a request, with JSON or with a refusal."""

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from revelations.protocol.errors import RefusedError
from revelations.server.http.origins import refuse_cross_site_writes
from revelations.server.node import NODE
from revelations.server.ops import metrics

_STATUS = {
    "bad_secret": 403,
    "bad_token": 403,
    "bad_owner_key": 403,
    "bad_key": 403,
    "claim_pending": 403,
    "deck_not_allowed": 403,
    "not_allowed": 403,
    "not_host": 403,
    "not_owner": 403,
    "locked": 403,
    "no_such_deck": 404,
    "no_such_lesson": 404,
    "no_such_room": 404,
    "not_found": 404,
    "room_full": 409,
    "too_many_claims": 409,
    "stale": 409,
    "too_large": 413,
    "bad_deck": 422,
    "bad_lesson": 422,
    "newer_lesson": 422,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
    "store_full": 507,
}


def answer(content: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(content)
    return web.Response(body=body, status=status, content_type="application/json")


@web.middleware
async def answer_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        refuse_cross_site_writes(request)
        return await handler(request)
    except web.HTTPClientError as error:
        code = "not_found" if error.status == 404 else "bad_request"
        return _refuse(RefusedError(code, error.reason), error.status)
    except ConnectionError:
        return web.Response(status=400)
    except Exception as error:
        # Kept in a variable here, the error would make a cycle that holds on to the whole body.
        return _refuse(request.app[NODE].refusal_for(error))


def _refuse(refusal: RefusedError, status: int | None = None) -> web.Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    error = {"code": refusal.code, "message": str(refusal)}
    return answer({"error": error}, status or _STATUS.get(refusal.code, 400))
