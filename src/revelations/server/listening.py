"""Opening a port, and serving an application on it."""

import asyncio
import errno
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiohttp import web

BACKLOG = 4096
PORTS_TO_TRY = 20

# Windows has other numbers for these, and words them in the user's language.
_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "this machine has no such address",
    errno.EACCES: "permission denied",
}


class ListenError(Exception):
    """The server can't listen where it was told to. The message is one line for the operator."""


def listen(host: str, port: int) -> socket.socket:
    both = not host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in host else socket.AF_INET
    try:
        if not host:
            # Windows and macOS would let us in beside a program that listens on one of these,
            # and give it our visitors.
            for narrower in ("127.0.0.1", "0.0.0.0"):
                socket.create_server((narrower, port)).close()
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        place = f"{host} port {port}".strip()
        raise ListenError(
            f"Can't listen on {place}: {_cause(error)}. Try another --port or --host."
        ) from None


def listen_on_or_after(host: str, port: int) -> socket.socket:
    """The next ports come before a random one, since browsers remember their seats by port."""
    for candidate in range(port, min(port + PORTS_TO_TRY, 65_536)):
        with suppress(ListenError):
            return listen(host, candidate)
    return listen(host, 0)


def _cause(error: OSError) -> str:
    number = error.errno or 0
    if number in (socket.EAI_NONAME, socket.EAI_AGAIN) or number <= 0:
        return "unknown host"
    return _CAUSES.get(number) or str(error.strerror).partition(" (")[0].lower()


@asynccontextmanager
async def serving(
    app: web.Application,
    listener: socket.socket,
    hang_up: Callable[[], Awaitable[None]] | None = None,
) -> AsyncIterator[None]:
    """On the way out, `hang_up` runs once no new connection can come."""
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=3.0, keepalive_timeout=75.0, auto_decompress=False
    )
    await runner.setup()
    accepting = accepting_one_by_one if sys.platform == "win32" else _accepting
    try:
        async with accepting(runner, listener):
            yield
    finally:
        listener.close()
        if hang_up:
            await hang_up()
        await runner.cleanup()


@asynccontextmanager
async def _accepting(runner: web.AppRunner, listener: socket.socket) -> AsyncIterator[None]:
    site = web.SockSite(runner, listener.dup(), backlog=BACKLOG)
    await site.start()
    try:
        yield
    finally:
        await site.stop()


@asynccontextmanager
async def accepting_one_by_one(
    runner: web.AppRunner, listener: socket.socket
) -> AsyncIterator[None]:
    """On Windows, asyncio's own server closes for good when one accept fails (CPython 93821)."""

    async def accept() -> None:
        assert runner.server
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(runner.server, connection)
            except OSError:
                # A cause that lasts, such as having no socket left, must not make this spin.
                await asyncio.sleep(0.01)

    listener.setblocking(False)
    asyncio.get_running_loop().set_exception_handler(_log_unless_reset)
    task = asyncio.create_task(accept())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def _log_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio logs an error for each phone that drops its connection."""
    in_accept = "IocpProactor.accept" in repr(context.get("future"))
    if not (in_accept or isinstance(context.get("exception"), ConnectionResetError)):
        loop.default_exception_handler(context)
