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
    __slots__ = (
        "_cpu_wait",
        "_inner",
        "_payer",
        "_read_since_open",
        "_resume_is_scheduled",
        "_transport",
        "_transport_paused",
        "_wants_input",
        "has_read_anything",
    )

    def __init__(self, transport: asyncio.Transport, inner: asyncio.Protocol, payer: Payer) -> None:
        self.has_read_anything = False
        """Frames that are sent with the handshake bypass the gate, and leave this false."""
        self._transport = transport
        self._inner = inner
        self._payer = payer
        self._wants_input = True
        self._read_since_open = False
        self._transport_paused = False
        self._resume_is_scheduled = False
        self._cpu_wait: asyncio.Task[None] | None = None
        """After a read that filled the buffer, the next one waits for the sender's CPU share."""
        transport.set_protocol(self)

    def open(self) -> None:
        """Call this before asking aiohttp for a message."""
        self._wants_input, self._read_since_open = True, False
        if self._transport_paused and not self._resume_is_scheduled:
            # Resumed twice in one turn, Windows' loop starts two reads into the same buffer.
            self._resume_is_scheduled = True
            asyncio.get_running_loop().call_soon(self._resume)

    def shut(self) -> None:
        """Call this once aiohttp has given a message.

        If that took no new read, aiohttp has a backlog, so reading stops now. Otherwise it stops
        only if more arrives before `open`, which saves most messages a pause and a resume.
        """
        self._wants_input = False
        if not self._read_since_open:
            self._pause()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.has_read_anything = self._read_since_open = True
        if nbytes < READ_BYTES:
            self._inner.data_received(bytes(_buffer[:nbytes]))
        else:
            started = time.thread_time()
            self._inner.data_received(bytes(_buffer))
            self._payer.charge(time.thread_time() - started)
            self._cpu_wait = self._cpu_wait or asyncio.create_task(self._resume_after_cpu_wait())

        if self._cpu_wait or not self._wants_input:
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
            self._transport_paused = True
            self._transport.pause_reading()

    def _resume(self) -> None:
        self._resume_is_scheduled = False
        if self._wants_input and not (self._cpu_wait or self._transport.is_closing()):
            self._transport_paused = False
            self._transport.resume_reading()

    async def _resume_after_cpu_wait(self) -> None:
        await self._payer.wait()
        self._cpu_wait = None
        if self._wants_input:
            self.open()
