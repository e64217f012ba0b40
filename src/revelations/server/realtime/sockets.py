"""The life of a WebSocket: the hello, then one answer to each message."""

import asyncio

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Pong
from revelations.room.decide import COMMANDS
from revelations.server.decoding import decode, id_in
from revelations.server.http.addresses import client_address
from revelations.server.keys import hashed
from revelations.server.node import NODE, Node
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.live_room import LiveRoom

BRAKE_SECONDS = 0.001
"""A flood of frames is read no faster than this, which leaves the processor to other sockets."""

_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)

_decoder: msgspec.json.Decoder[commands.ClientMessage] = msgspec.json.Decoder(
    commands.ClientMessage
)
_accepted = {kind: metrics.COMMANDS.labels(kind.__struct_config__.tag) for kind in COMMANDS}


async def serve_socket(request: web.Request) -> web.StreamResponse:
    node = request.app[NODE]
    address = client_address(request, node.config)
    connection = await Connection.accept(request)
    try:
        with node.limits.hold("sockets", limits.SOCKETS_PER_ADDRESS, address):
            if live := await _greet(node, connection, request.match_info["code"], address):
                try:
                    await _converse(node, connection, live)
                finally:
                    live.detach(connection)
    except Exception as error:
        await connection.turn_away(node.refusal_for(error))

    await connection.close(WSCloseCode.SERVICE_RESTART if node.stopping else WSCloseCode.OK)
    return connection.response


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
        live = node.live_room(code)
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
                kind, data = frame
                if kind in _MESSAGES:
                    return data
                await asyncio.sleep(BRAKE_SECONDS)
    except TimeoutError:
        raise RefusedError("hello_timeout") from None
    finally:
        node.ungreeted.discard(connection)
    return None


async def _converse(node: Node, connection: Connection, live: LiveRoom) -> None:
    bucket = limits.TokenBucket() if node.config.rate_limit else None

    while not node.stopping and (frame := await connection.receive()):
        kind, data = frame
        hasty = bucket is not None and not bucket.allows(connection.heard)
        if hasty:
            await asyncio.sleep(BRAKE_SECONDS)
        if kind not in _MESSAGES:
            continue

        try:
            if hasty:
                raise RefusedError("rate_limited")
            if len(data) > limits.MESSAGE_BYTES:
                raise RefusedError("too_large", f"A message may have {limits.MESSAGE_BYTES} bytes.")
            if kind is WSMsgType.BINARY:
                raise RefusedError("bad_request", "Messages are JSON in text frames.")

            message = decode(data, _decoder)
            if isinstance(message, commands.Command):
                await live.submit(connection, message)
                _accepted[type(message)].inc()
            else:
                await _answer(node, connection, live, message)
        except Exception as error:
            await connection.refuse(node.refusal_for(error), id_in(data))


async def _answer(
    node: Node, connection: Connection, live: LiveRoom, message: commands.Message
) -> None:
    match message:
        case commands.Ping():
            await connection.send(Pong(node.assets.digest, node.health.ok, node.addresses.shared))
        case commands.Language():
            connection.lang = message.lang
            await live.show([connection], {connection: message.id})
        case _:
            raise RefusedError("bad_request", "This socket has already said hello.")
