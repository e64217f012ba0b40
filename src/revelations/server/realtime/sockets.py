"""The life of a WebSocket: the hello, then one answer to each message."""

import asyncio
import time

import msgspec
from aiohttp import web
from websockets.frames import CloseCode, Opcode

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Pong
from revelations.room.decide import HANDLERS
from revelations.server.decoding import decode, id_in
from revelations.server.http.addresses import client_address
from revelations.server.keys import hashed
from revelations.server.node import NODE, Node
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.live_room import LiveRoom

BRAKE_SECONDS = 0.001
"""A flood of frames is read no faster than this, which leaves the processor to other sockets."""

_MESSAGES = (Opcode.TEXT, Opcode.BINARY)

_decoder: msgspec.json.Decoder[commands.ClientMessage] = msgspec.json.Decoder(
    commands.ClientMessage
)
_accepted = {kind: metrics.COMMANDS.labels(kind.__struct_config__.tag) for kind in HANDLERS}


async def serve_socket(request: web.Request) -> web.StreamResponse:
    node = request.app[NODE]
    address = client_address(request, node.config)
    connection = Connection.take_over(request)
    node.spawn(_serve(node, connection, request.match_info["code"], address))
    return web.Response()


async def _serve(node: Node, connection: Connection, code: str, address: str) -> None:
    try:
        with node.limits.hold("sockets", limits.SOCKETS_PER_ADDRESS, address):
            if live := await _greet(node, connection, code, address):
                try:
                    await _converse(node, connection, live)
                finally:
                    live.detach(connection)
    except Exception as error:
        connection.turn_away(node.refusal_for(error))
    finally:
        connection.close(CloseCode.SERVICE_RESTART if node.stopping else CloseCode.NORMAL_CLOSURE)


async def _greet(node: Node, connection: Connection, code: str, address: str) -> LiveRoom | None:
    with node.limits.hold("sockets awaiting a hello", limits.UNGREETED_PER_ADDRESS, address):
        data = await _first_message(node, connection)
    if data is None or node.stopping:
        return None

    hello = decode(data, _decoder)
    if not isinstance(hello, commands.Hello):
        raise RefusedError("bad_request", "The first message must be a hello.")

    connection.lang = hello.lang
    try:
        live = node.room(code)
        await live.attach(connection, hashed(hello.token))
    except RefusedError as refusal:
        # A right token always works, so that one guesser can't cut off a whole school.
        if refusal.code in ("no_such_room", "bad_token"):
            await node.limits.spend(limits.WRONG_CODES, address)
        raise
    return live


async def _first_message(node: Node, connection: Connection) -> bytes | None:
    node.ungreeted.add(connection)
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            while not node.stopping and (frame := await connection.receive()):
                if frame.opcode in _MESSAGES:
                    return bytes(frame.data)
                await asyncio.sleep(BRAKE_SECONDS)
    except TimeoutError:
        raise RefusedError("hello_timeout") from None
    finally:
        node.ungreeted.discard(connection)
    return None


async def _converse(node: Node, connection: Connection, live: LiveRoom) -> None:
    pace = limits.TokenBucket() if node.config.rate_limit else None

    while not node.stopping:
        # Answers are never skipped, so a client that doesn't read them isn't listened to.
        while connection.congested and not connection.transport.is_closing():
            await asyncio.sleep(0.1)

        frame = await connection.receive()
        if frame is None:
            return

        connection.heard = time.monotonic()
        hasty = pace is not None and not pace.allows(connection.heard)
        if hasty:
            await asyncio.sleep(BRAKE_SECONDS)
        if frame.opcode not in _MESSAGES:
            continue

        data = bytes(frame.data)
        try:
            if hasty:
                raise RefusedError("rate_limited")
            if len(data) > limits.MESSAGE_BYTES:
                raise RefusedError("too_large", f"A message may have {limits.MESSAGE_BYTES} bytes.")
            if frame.opcode is Opcode.BINARY:
                raise RefusedError("bad_request", "Messages are JSON in text frames.")

            message = decode(data, _decoder)
            if isinstance(message, commands.Command):
                await live.submit(connection, message)
                _accepted[type(message)].inc()
            else:
                _answer(node, connection, live, message)
        except Exception as error:
            connection.refuse(node.refusal_for(error), id_in(data))


def _answer(node: Node, connection: Connection, live: LiveRoom, message: commands.Message) -> None:
    match message:
        case commands.Ping():
            connection.send(Pong(node.assets.digest, node.health.ok, node.addresses.shared))
        case commands.Language():
            connection.lang = message.lang
            live.show_again(connection, ack=message.id)
        case _:
            raise RefusedError("bad_request", "This socket has already said hello.")
