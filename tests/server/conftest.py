import asyncio
import json
from collections import namedtuple
from functools import partial
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestServer as InProcess
from yarl import URL

from revelations.server.app import make_app
from revelations.server.config import Config
from revelations.server.node import Node
from revelations.store.sqlite import SqliteStore
from tests.support.processes import Server


class Answer(namedtuple("Answer", "status headers body")):
    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]

    @property
    def message(self):
        return self.json["error"]["message"]


@pytest.fixture
def call(http):
    """`await call(server, "POST /api/rooms", json={})` gives the whole answer."""

    async def call(server, request, **options):
        method, path = request.split()
        url = URL(server.url + path, encoded=True)
        async with http.request(method, url, allow_redirects=False, **options) as response:
            return Answer(response.status, response.headers, await response.read())

    return call


@pytest.fixture(scope="session")
async def _lasting_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lasting")
    server = await Server(folder, "--trusted-proxy=127.0.0.1").start()
    yield server
    await server.kill()


@pytest.fixture
def running(_lasting_server):
    """One server for all the tests that neither stop it nor use up a quota of 127.0.0.1."""
    before = _lasting_server.crashes
    yield _lasting_server
    assert _lasting_server.crashes == before


@pytest.fixture
async def inside(tmp_path):
    """A server in the test's own process, whose store the test can slow or break."""
    store = await SqliteStore.open(tmp_path / "store.sqlite")
    node = Node(Config(""), store)
    async with InProcess(make_app(node), host="127.0.0.1") as server:
        url, hold_saves = str(server.make_url("")), partial(_hold_saves, store)
        yield SimpleNamespace(store=store, node=node, url=url, hold_saves=hold_saves)
        await node.hang_up()
    await node.stop()
    await store.close()


def _hold_saves(store, prefix):
    gate = SimpleNamespace(reached=asyncio.Event(), open=asyncio.Event())
    save = store.records.save

    async def slow(record, expected):
        if record.key.startswith(prefix):
            gate.reached.set()
            await gate.open.wait()
        await save(record, expected)

    store.records.save = slow
    return gate
