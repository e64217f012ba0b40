"""A public https address for this server, from a Cloudflare quick tunnel."""

import asyncio
import logging
import os
import re
import shutil
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from revelations.protocol.hosting import Sharing
from revelations.server.listening import serving
from revelations.server.ops.logs import event

START_SECONDS = 45.0
NAME_SECONDS = 15.0
"""The wait for a new name to resolve. Probing it would cache the failure for half an hour."""

# cloudflared also names `api.trycloudflare.com`, when it can't reach it.
_ADDRESS = re.compile(rb"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# After the time and the level, since the rest of a line may quote a visitor's request.
_CONNECTED = re.compile(rb"\S+ \S+ Registered tunnel connection")
_DROPPED = re.compile(rb"\S+ \S+ (Lost connection|Retrying connection|Connection terminated)")

# Runs a command until this shell's input closes, which it does even if the server is killed.
_UNTIL_INPUT_CLOSES = '"$@" & exec >&- 2>&-; read _; kill -s KILL -- -$$'


class Tunnel:
    """The tunnel has its own port, so its requests are told apart without trusting a header."""

    def __init__(
        self, make_app: Callable[[], web.Application], on_change: Callable[["Tunnel"], None]
    ) -> None:
        self.state: Sharing = "off"
        self.url: str | None = None
        self._make_app = make_app
        self._on_change = on_change
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._task and not self._task.done():
            return

        if program := shutil.which("cloudflared"):
            self._set_state("starting")
            self._task = asyncio.create_task(self._run(program))
        else:
            self._set_state("not_installed")

    async def stop(self) -> None:
        if self._task and not self._task.done():
            if not self._task.cancelling():
                self._task.cancel()
            await asyncio.wait([self._task])
            self._set_state("off")

    async def _run(self, program: str) -> None:
        app = self._make_app()
        app.middlewares.insert(0, _use_visitor_address)
        try:
            with socket.create_server(("127.0.0.1", 0)) as listener:
                origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
                async with serving(app, listener), _cloudflared(program, origin) as output:
                    await self._follow(output)
        except (OSError, ValueError) as error:
            event("cloudflared_error", logging.WARNING, cause=type(error).__name__)
        self._set_state("failed")

    async def _follow(self, output: asyncio.StreamReader) -> None:
        if not (url := await _address_once_connected(output)):
            return

        await asyncio.sleep(NAME_SECONDS)
        self._set_state("on", url)
        # A quick tunnel has one connection, and keeps its name when it makes another.
        async for line in output:
            if self.state == "on" and _DROPPED.match(line):
                self._set_state("interrupted")
            elif self.state != "on" and _CONNECTED.match(line):
                self._set_state("on", url)

    def _set_state(self, state: Sharing, url: str | None = None) -> None:
        self.state, self.url = state, url
        self._on_change(self)


async def _address_once_connected(output: asyncio.StreamReader) -> str | None:
    """cloudflared prints the address first, and may then try to connect for ever."""
    url, line = None, b""
    with suppress(TimeoutError):
        async with asyncio.timeout(START_SECONDS):
            async for line in output:
                if found := _ADDRESS.search(line):
                    url = f"{found[0].decode()}/"
                elif url and _CONNECTED.match(line):
                    return url

    # No visitor has come yet, so the line holds no room's code.
    event("cloudflared_error", logging.WARNING, cause=line.decode(errors="replace").strip())
    return None


@web.middleware
async def _use_visitor_address(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Trust only what Cloudflare writes: CF-Connecting-IP, and the last X-Forwarded-For hop."""
    hops = ",".join(request.headers.getall("X-Forwarded-For", ()))
    visitor = request.headers.get("CF-Connecting-IP", hops.rpartition(",")[2].strip())
    return await handler(request.clone(remote=visitor, scheme="https"))


@asynccontextmanager
async def _cloudflared(program: str, origin: str) -> AsyncIterator[asyncio.StreamReader]:
    # The rules in a user's own cloudflared settings would take the place of --url.
    command = [program, "tunnel", "--url", origin, "--no-autoupdate", "--config", os.devnull]
    # Left alone, a quick tunnel insists on UDP, which many schools and offices block.
    command += ["--protocol", "http2"]
    if sys.platform != "win32":
        command = ["/bin/sh", "-c", _UNTIL_INPUT_CLOSES, "sh", *command]

    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    try:
        yield process.stdout
    finally:
        process.stdin.close()
        if sys.platform == "win32":
            with suppress(ProcessLookupError):
                process.kill()
        await process.wait()
