"""What a server prints, over all its starts."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Output:
    """It comes through pipes, so that a limit on the server's file sizes loses none of it."""

    def __init__(self) -> None:
        self._received = bytearray()
        self._pipes: dict[int, asyncio.AbstractEventLoop] = {}

    @property
    def text(self) -> str:
        """All that has been printed up to this instant."""
        for pipe in [*self._pipes]:
            self._drain(pipe)
        return self._received.decode(errors="replace")

    @contextmanager
    def new_pipe(self) -> Iterator[int]:
        """The descriptor for a process to write to. Start the process within the block."""
        pipe, writable = os.pipe()
        os.set_blocking(pipe, False)
        self._pipes[pipe] = asyncio.get_running_loop()
        self._pipes[pipe].add_reader(pipe, self._drain, pipe)
        try:
            yield writable
        finally:
            os.close(writable)

    def _drain(self, pipe: int) -> None:
        with suppress(BlockingIOError):
            while chunk := os.read(pipe, 65_536):
                self._received += chunk
            self._pipes.pop(pipe).remove_reader(pipe)
            os.close(pipe)
