"""A socket that has said hello: one answer to each message."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType

from revelations.api.decoding import decode_message, id_in
from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import Pong
from revelations.room.decide import COMMANDS
from revelations.server.node import Node
from revelations.server.ops import limits, metrics
from revelations.server.ops.cpu_shares import Payer
from revelations.server.realtime.connection import Connection
from revelations.server.realtime.live_room import LiveRoom

_accepted = {kind: metrics.COMMANDS.labels(kind.__struct_config__.tag) for kind in COMMANDS}


class Conversation:
    __slots__ = ("_connection", "_live", "_node", "_payer")

    def __init__(self, node: Node, connection: Connection, live: LiveRoom, payer: Payer) -> None:
        self._node = node
        self._connection = connection
        self._live = live
        self._payer = payer

    async def run_in_own_task(self) -> None:
        """In a task of its own, so that each message needn't pass through every middleware."""

        async def paid() -> None:
            await self._payer.pay_for(self._run())

        await asyncio.create_task(paid())

    async def _run(self) -> None:
        connection, payer = self._connection, self._payer
        while frame := await connection.receive():
            await payer.wait()
            if connection.closing or self._node.stopping:
                return
            await self._answer(*frame)

    async def _answer(self, kind: WSMsgType, data: bytes) -> None:
        connection = self._connection
        allowed = not self._node.config.rate_limit or connection.bucket.allows(connection.heard)
        if kind is WSMsgType.PING:
            await connection.write(data, WSMsgType.PONG)
        elif kind is not WSMsgType.PONG:
            try:
                if not allowed:
                    raise RefusedError("rate_limited")
                await self._handle(_message(kind, data))
            except Exception as error:
                await connection.refuse(self._node.refusal_for(error), id_in(data))

    async def _handle(self, message: commands.ClientMessage) -> None:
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
    if kind is WSMsgType.BINARY:
        raise RefusedError("bad_request", "Messages are JSON in text frames.")
    if len(data) <= limits.MESSAGE_BYTES:
        return decode_message(data)

    # Only a playlist or a lesson needs more.
    with suppress(RefusedError):
        if isinstance(message := decode_message(data), commands.Configure | commands.OpenLesson):
            return message
    raise RefusedError("too_large", f"A message may have {limits.MESSAGE_BYTES} bytes.")
