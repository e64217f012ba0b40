"""What a socket has sent and is not yet answered.

Left with aiohttp, that could be half a megabyte for each socket. Here it is counted and bounded.
"""

import asyncio
from collections.abc import Callable, Coroutine

from aiohttp import WSMsgType

from revelations.protocol.errors import RefusedError
from revelations.server.ops import limits

FRAME_OVERHEAD = 128
"""What even an empty frame weighs in memory."""

Answer = Callable[[WSMsgType, bytes], Coroutine[None, None, None]]


class Inbox:
    """Frames are answered in order, by a task that exists only while there are some."""

    __slots__ = ("_address", "_answer", "_budget", "_frames", "_size", "_worker")

    def __init__(self, answer: Answer, budget: limits.MemoryBudget, address: str) -> None:
        self._answer = answer
        self._budget = budget
        self._address = address
        self._frames: list[tuple[WSMsgType, bytes]] = []
        self._size = 0
        self._worker: asyncio.Task[None] | None = None

    def put(self, kind: WSMsgType, data: bytes) -> None:
        # One frame always fits, so that a flood elsewhere can't close an ordinary socket.
        if self._worker is None:
            self._worker = asyncio.create_task(self._work(kind, data))
            return

        size = len(data) + FRAME_OVERHEAD
        if self._size + size > limits.INBOX_BYTES or not self._budget.take(self._address, size):
            raise RefusedError("rate_limited", "Too many messages are waiting for their answers.")
        self._size += size
        self._frames.append((kind, data))

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    def clear(self) -> None:
        self._frames.clear()
        self._release(self._size)

    async def _work(self, kind: WSMsgType, data: bytes) -> None:
        try:
            await self._answer(kind, data)
            while self._frames:
                kind, data = self._frames.pop(0)
                self._release(len(data) + FRAME_OVERHEAD)
                await asyncio.sleep(0)
                await self._answer(kind, data)
        finally:
            self._worker = None

    def _release(self, size: int) -> None:
        self._size -= size
        self._budget.release(self._address, size)
