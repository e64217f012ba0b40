"""WebKit, Firefox and a TV's Chromium 87, which Playwright can't drive as a system installs them.

Each is reached through the protocol that it speaks: WebDriver, WebDriver BiDi, or DevTools.
"""

import asyncio
import base64
import json
import os
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count

from playwright.async_api import async_playwright

from tests.support.processes import eventually, free_port, is_listening
from tests.support.programs import find_program

START_SECONDS = 120
ANSWER_SECONDS = 60

# Run by the system's own Python, which has PyQt. It presses the keys named on its input.
QT_WINDOW = """
import os, sys
from PyQt5.QtCore import QSocketNotifier, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

def press():
    for name in os.read(0, 4096).decode().split():
        QTest.keyClick(window.focusProxy(), getattr(Qt, f"Key_{name}"))

application = QApplication(["tv"])
window = QWebEngineView()
window.resize(int(sys.argv[1]), int(sys.argv[2]))
window.setHtml("")
window.show()
window.activateWindow()
keys = QSocketNotifier(0, QSocketNotifier.Read, activated=press)
application.exec()
"""


class WebKit:
    def __init__(self, http, url):
        self._http, self._url = http, url

    @classmethod
    @asynccontextmanager
    async def start(cls, http, folder, size):
        port = free_port()
        command = [find_program("WebKitWebDriver"), f"--port={port}"]
        async with _running(command, folder, port):
            engine = cls(http, f"http://127.0.0.1:{port}/session")
            session = await engine._call("POST", "", capabilities={})
            engine._url += f"/{session['sessionId']}"
            await engine._call("POST", "/window/rect", width=size[0], height=size[1])
            yield engine

    async def open(self, url):
        await self._call("POST", "/url", url=url)

    async def evaluate(self, expression):
        return await self._call("POST", "/execute/sync", script=f"return {expression}", args=[])

    async def screenshot(self):
        return base64.b64decode(await self._call("GET", "/screenshot"))

    async def _call(self, method, path, **body):
        async with asyncio.timeout(ANSWER_SECONDS):
            answer = await self._http.request(method, self._url + path, json=body or None)
            assert answer.ok, await answer.text()
            return (await answer.json())["value"]


class Firefox:
    def __init__(self, socket):
        self._call = _caller(socket)
        self._tab = None

    @classmethod
    @asynccontextmanager
    async def start(cls, http, folder, size):
        port = free_port()
        command = [await _firefox(), "--headless", "--profile", folder]
        async with (
            _running([*command, f"--remote-debugging-port={port}"], folder, port),
            http.ws_connect(f"ws://127.0.0.1:{port}/session", max_msg_size=0) as socket,
        ):
            engine = cls(socket)
            await engine._call("session.new", capabilities={})
            engine._tab = await engine._call("browsingContext.create", type="tab")
            viewport = {"width": size[0], "height": size[1]}
            await engine._call("browsingContext.setViewport", viewport=viewport, **engine._tab)
            yield engine

    async def open(self, url):
        await self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    async def evaluate(self, expression):
        script = {"expression": f"JSON.stringify([{expression}])", "awaitPromise": False}
        answer = await self._call("script.evaluate", target=self._tab, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])[0]

    async def screenshot(self):
        answer = await self._call("browsingContext.captureScreenshot", **self._tab)
        return base64.b64decode(answer["data"])


class Chromium87:
    def __init__(self, socket, keys):
        self._keys = keys
        self._call = _caller(socket)

    @classmethod
    @asynccontextmanager
    async def start(cls, http, folder, size):
        port = free_port()
        variables = {
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu",
            "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
            # Chromium refuses to start as root with its sandbox.
            **({"QTWEBENGINE_DISABLE_SANDBOX": "1"} if os.geteuid() == 0 else {}),
        }

        async def pages():
            return await (await http.get(f"http://127.0.0.1:{port}/json")).json()

        command = ["/usr/bin/python3", "-c", QT_WINDOW, *size]
        async with _running(command, folder, port, **variables) as window:
            [page] = await eventually(pages, START_SECONDS)
            async with http.ws_connect(page["webSocketDebuggerUrl"], max_msg_size=0) as socket:
                yield cls(socket, window.stdin)

    async def open(self, url):
        await self._call("Page.navigate", url=url)

    async def evaluate(self, expression):
        answer = await self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    async def screenshot(self):
        return base64.b64decode((await self._call("Page.captureScreenshot"))["data"])

    def press(self, key):
        """By Qt's name for it. The page gets it a moment later."""
        self._keys.write(f"{key}\n".encode())
        self._keys.flush()

    async def type(self, text):
        """As a TV's on-screen keyboard does."""
        await self._call("Input.insertText", text=text)


def _caller(socket):
    """BiDi and DevTools frame their commands alike."""
    numbers = count(1)

    async def call(method, **params):
        number = next(numbers)
        async with asyncio.timeout(ANSWER_SECONDS):
            await socket.send_json({"id": number, "method": method, "params": params})
            while (answer := await socket.receive_json()).get("id") != number:
                pass
        assert "error" not in answer, answer
        return answer["result"]

    return call


async def _firefox():
    if installed := os.environ.get("FIREFOX") or shutil.which("firefox-esr"):
        return installed
    async with async_playwright() as playwright:
        return playwright.firefox.executable_path


@asynccontextmanager
async def _running(command, folder, port, **variables):
    """On a screen of its own, until it listens on this port."""
    with _process_group([find_program("Xvfb"), "-displayfd", 1], stdout=subprocess.PIPE) as xvfb:
        display = (await asyncio.to_thread(xvfb.stdout.readline)).decode().strip()
        home = {"HOME": str(folder), "PATH": os.environ["PATH"], "DISPLAY": f":{display}"}
        with _process_group(command, env=home | variables, stdin=subprocess.PIPE) as engine:

            async def is_ready():
                assert engine.poll() is None, f"{command[0]} stopped."
                return await is_listening(port)

            await eventually(is_ready, START_SECONDS)
            yield engine


@contextmanager
def _process_group(command, **options):
    with subprocess.Popen([*map(str, command)], start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
