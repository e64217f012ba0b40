"""Backpressure for a socket's input, which aiohttp has no setting for.

aiohttp parses all that has arrived, up to half a megabyte for each socket, so 400 sockets sending
empty frames took 400 MB and stalled the loop for seconds. This protocol stands in front of
aiohttp's and passes everything on, but a little at a time. The rest waits in the sender's kernel.
"""

import asyncio
import time

from revelations.server.ops.cpu_shares import Payer

READ_BYTES = 1024

# One for all sockets, since each read is copied out at once.
_buffer = memoryview(bytearray(READ_BYTES))


class ReadGate(asyncio.BufferedProtocol):
    __slots__ = ("_fed", "_inner", "_open", "_paused", "_payer", "_resuming", "_transport", "used")

    def __init__(self, transport: asyncio.Transport, inner: asyncio.Protocol, payer: Payer) -> None:
        self.used = False
        self._transport = transport
        self._inner = inner
        self._payer = payer
        self._open = True
        self._fed = False
        """Something has been read since it was opened."""
        self._paused = False
        self._resuming: asyncio.Task[None] | None = None
        transport.set_protocol(self)

    def open(self) -> None:
        self._open, self._fed = True, False
        if self._paused and not (self._resuming or self._transport.is_closing()):
            self._paused = False
            self._transport.resume_reading()

    def shut(self) -> None:
        """With no backlog, one more read may get through. That spares most messages a pause."""
        self._open = False
        if not self._fed:
            self._pause()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.used = self._fed = True
        if nbytes < READ_BYTES:
            self._inner.data_received(bytes(_buffer[:nbytes]))
        else:
            started = time.thread_time()
            self._inner.data_received(bytes(_buffer))
            self._payer.charge(time.thread_time() - started)
            self._resuming = self._resuming or asyncio.create_task(self._resume_in_turn())

        if self._resuming or not self._open:
            self._pause()

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._inner.connection_lost(exc)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def _pause(self) -> None:
        if not self._transport.is_closing():
            self._paused = True
            self._transport.pause_reading()

    async def _resume_in_turn(self) -> None:
        await self._payer.wait()
        self._resuming = None
        if self._open:
            self.open()
