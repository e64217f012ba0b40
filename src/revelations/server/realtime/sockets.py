"""The life of a WebSocket or a poll: the handshake, the hello, the conversation and the close."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web

from revelations.api.decoding import decode_message
from revelations.api.keys import hashed
from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.server.http.quotas import counting_wrong_codes
from revelations.server.http.requests import read_body
from revelations.server.http.responses import answer
from revelations.server.node import NODE, Node
from revelations.server.ops import limits
from revelations.server.ops.cpu_shares import PAYER, Payer
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.conversation import Conversation
from revelations.server.realtime.live_room import LiveRoom
from revelations.server.realtime.poll import Poll
from revelations.server.realtime.websocket import WebSocket

HELLO_BYTES = 1024


routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/ws")
async def serve_socket(request: web.Request) -> web.StreamResponse:
    payer = PAYER.get()
    assert payer
    socket = await WebSocket.accept(request, payer)
    with request.app[NODE].heartbeat.watching(socket):
        await _serve(request, socket, payer)
    return socket.response


@routes.post("/api/rooms/{code}/poll")
async def serve_poll(request: web.Request) -> web.StreamResponse:
    payer = PAYER.get()
    assert payer
    body = await read_body(request, HELLO_BYTES + limits.FRAME_BYTES)
    poll = Poll(body, request.query.get("seen", ""))
    await _serve(request, poll, payer)
    return answer(poll.answer)


async def _serve(request: web.Request, connection: Connection, payer: Payer) -> None:
    node = request.app[NODE]
    try:
        with node.limits.hold("sockets", limits.SOCKETS_PER_ADDRESS, payer.address):
            if live := await _greet(request, connection, payer):
                node.limits.enter_room(payer, live.stored.code)
                try:
                    await Conversation(node, connection, live, payer).run_in_own_task()
                finally:
                    live.detach(connection)
    except Exception as error:
        await connection.turn_away(node.refusal_for(error))

    await connection.close(WSCloseCode.SERVICE_RESTART if node.stopping else WSCloseCode.OK)


async def _greet(request: web.Request, connection: Connection, payer: Payer) -> LiveRoom | None:
    node = request.app[NODE]
    with node.limits.hold("sockets awaiting a hello", limits.UNGREETED_PER_ADDRESS, payer.address):
        data = await _first_message(node, connection)
        # Many handshakes can be made cheaply first, and all their hellos sent together.
        await payer.wait()
    if data is None or node.stopping:
        return None

    hello = decode_message(data)
    if not isinstance(hello, commands.Hello):
        raise RefusedError("bad_request", "The first message must be a hello.")

    connection.lang, connection.brief = hello.lang, hello.brief and not connection.polls
    # A right token always works, so that one guesser can't cut off a whole school.
    async with counting_wrong_codes(request):
        live = node.live_room(request.match_info["code"])
        await live.attach(connection, hashed(hello.token), hello.version)
    return live


async def _first_message(node: Node, connection: Connection) -> bytes | None:
    node.ungreeted.add(connection)
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            for _ in range(limits.FRAMES_BEFORE_HELLO):
                if node.stopping or not (frame := await connection.receive()):
                    return None

                kind, data = frame
                if kind is WSMsgType.PING:
                    await connection.write(data, WSMsgType.PONG)
                elif kind is not WSMsgType.PONG:
                    return data
    except TimeoutError:
        raise RefusedError("hello_timeout") from None
    finally:
        node.ungreeted.discard(connection)
    raise RefusedError("bad_request", "The first message must be a hello.")
