"""The built-in lessons, and reading one's file. A teacher's own are kept by the browser."""

from aiohttp import web

from revelations.lessons.builtin import lesson_list
from revelations.lessons.file import read_lesson
from revelations.protocol.limits import MAX_LESSON_BYTES
from revelations.server.http.requests import read_body, wanted_language
from revelations.server.http.responses import answer

routes = web.RouteTableDef()


@routes.get("/api/lessons")
async def list_lessons(request: web.Request) -> web.Response:
    return answer(lesson_list(wanted_language(request)))


@routes.post("/api/lessons/read")
async def read_file(request: web.Request) -> web.Response:
    return answer(read_lesson(await read_body(request, MAX_LESSON_BYTES)))
