"""A socket that has said hello: one answer to each message."""

import asyncio
import time

import msgspec
from aiohttp import WSMsgType

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Pong
from revelations.room.decide import COMMANDS
from revelations.server.decoding import decode, id_in
from revelations.server.node import Node
from revelations.server.ops import limits, metrics
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.inbox import Inbox
from revelations.server.realtime.live_room import LiveRoom

MESSAGES: msgspec.json.Decoder[commands.ClientMessage] = msgspec.json.Decoder(
    commands.ClientMessage
)

_accepted = {kind: metrics.COMMANDS.labels(kind.__struct_config__.tag) for kind in COMMANDS}


class Conversation:
    __slots__ = ("_bucket", "_connection", "_live", "_node", "_payer")

    def __init__(self, node: Node, connection: Connection, live: LiveRoom, address: str) -> None:
        self._node = node
        self._connection = connection
        self._live = live
        self._bucket = limits.TokenBucket() if node.config.rate_limit else None
        self._payer = node.limits.payer_of_messages(address, live.stored.code)

    async def run(self) -> None:
        """Until the socket closes. A command that came just before the close still counts."""
        connection = self._connection
        inbox = Inbox(self._take_turn, self._node.limits.unanswered, self._payer.address)
        try:
            while frame := await connection.receive():
                inbox.put(*frame)
        except RefusedError as refusal:
            await connection.turn_away(refusal)

        if connection.closing:
            inbox.clear()
        await inbox.finish()

    async def _take_turn(self, kind: WSMsgType, data: bytes) -> None:
        connection = self._connection
        # Answers are never skipped, so a client that doesn't read them isn't listened to.
        while connection.congested and not connection.closing:
            await asyncio.sleep(0.25)

        await self._payer.wait()
        if not (connection.closing or self._node.stopping):
            await self._payer.pay_for(self._answer(kind, data))

    async def _answer(self, kind: WSMsgType, data: bytes) -> None:
        connection = self._connection
        connection.heard = time.monotonic()
        allowed = self._bucket is None or self._bucket.allows(connection.heard)
        if kind is WSMsgType.PING:
            await connection.write(data, WSMsgType.PONG)
        elif kind is not WSMsgType.PONG:
            try:
                if not allowed:
                    raise RefusedError("rate_limited")
                await self._obey(_message(kind, data))
            except Exception as error:
                await connection.refuse(self._node.refusal_for(error), id_in(data))

    async def _obey(self, message: commands.ClientMessage) -> None:
        node, connection = self._node, self._connection
        match message:
            case commands.Command():
                await self._live.submit(connection, message)
                _accepted[type(message)].inc()
            case commands.Ping():
                pong = Pong(node.assets.digest, node.health.ok, node.addresses.shared)
                await connection.send(pong)
            case commands.Language():
                connection.lang = message.lang
                await self._live.views.send([connection], {connection: message.id})
            case _:
                raise RefusedError("bad_request", "This socket has already said hello.")


def _message(kind: WSMsgType, data: bytes) -> commands.ClientMessage:
    if len(data) > limits.MESSAGE_BYTES:
        raise RefusedError("too_large", f"A message may have {limits.MESSAGE_BYTES} bytes.")
    if kind is WSMsgType.BINARY:
        raise RefusedError("bad_request", "Messages are JSON in text frames.")
    return decode(data, MESSAGES)
