"""A room's past games: a page of its journal, and a group's report."""

from functools import partial

from aiohttp import web

from revelations.api.report_files import FileOptions, report_file
from revelations.decks.exporting.spreadsheet import CONTENT_TYPES
from revelations.protocol.errors import RefusedError
from revelations.room import journal
from revelations.room.journal import KeptGame
from revelations.room.state import Room
from revelations.room.views.journal import journal_view, page_for, report_view, reported_number
from revelations.server.http.deck_requests import regional_separator
from revelations.server.http.opening import opened_room
from revelations.server.http.quotas import spend
from revelations.server.http.requests import number_in, wanted_language
from revelations.server.http.responses import answer
from revelations.server.node import NODE
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import in_thread

MOST_UTC_OFFSET = 14 * 60

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/journal")
async def show_journal(request: web.Request) -> web.Response:
    room, context, expires = await opened_room(request)
    await spend(request, limits.JOURNALS)
    page, lang = page_for(room, context, partial(number_in, request)), wanted_language(request)
    games = [game for number in page.numbers if (game := await _game(request, room, number))]
    return answer(await in_thread(journal_view, room, page, games, lang, expires))


@routes.get("/api/rooms/{code}/report")
async def show_report(request: web.Request) -> web.Response:
    room, context, _ = await opened_room(request)
    number = reported_number(room, context, number_in(request, "game"))
    format, lang = request.query.get("format", "json"), wanted_language(request)
    if format != "json" and format not in CONTENT_TYPES:
        raise RefusedError("bad_request", "The format is json, csv or xlsx.")
    utc_offset = number_in(request, "utc_offset") or 0
    if abs(utc_offset) > MOST_UTC_OFFSET:
        raise RefusedError("bad_request", "`utc_offset` is in minutes, from -840 to 840.")

    await spend(request, limits.JOURNALS)
    game = await _game(request, room, number)
    if game is None:
        raise RefusedError("not_found", "The journal has no such game.")

    report = report_view(room, game, lang)
    if format == "json":
        return answer(report)

    options = FileOptions(lang, utc_offset, regional_separator(request), room.audience)
    async with request.app[NODE].deck_traffic.deck_work():
        body = await in_thread(report_file, report, format, options)
    headers = {"Content-Disposition": f'attachment; filename="revelations-report.{format}"'}
    return web.Response(body=body, content_type=CONTENT_TYPES[format], headers=headers)


async def _game(request: web.Request, room: Room, number: int) -> KeptGame | None:
    if number == room.game_number:
        return journal.present_game(room)
    return await request.app[NODE].rooms.journal.load(room.code, number)
