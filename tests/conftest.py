import gc
import os
import signal
from contextlib import AsyncExitStack

import aiohttp
import pytest
from hypothesis import HealthCheck, settings

from tests.support.daily import clock  # noqa: F401
from tests.support.inside import serving_inside
from tests.support.processes import Server
from tests.support.push_service import push_service  # noqa: F401
from tests.support.serverless import built, one_file, static_host  # noqa: F401
from tests.support.shared_servers import SharedServers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# With this set, every server would compile the package again as it starts.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Under `nohup` or `&`, the servers would inherit a signal as ignored. A handler is not inherited.
for number in (signal.SIGHUP, signal.SIGINT):
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


def pytest_collection_finish():
    # The modules and the tests live to the end, so no collection of garbage need walk them.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def start_server(tmp_path):
    """Starts real servers, and checks afterwards that none of them logged a crash."""
    servers = []

    async def start(*flags, **options):
        servers.append(Server(tmp_path, *flags, **options))
        return await servers[-1].start()

    yield start

    for server in servers:
        await server.kill()
    for server in servers:
        for sign in ("Traceback", "request_failed", "never retrieved", "Error handling"):
            assert sign not in server.output, server.output


@pytest.fixture(scope="session")
async def _shared_servers(tmp_path_factory):
    servers = SharedServers(lambda: tmp_path_factory.mktemp("server"))
    yield servers
    await servers.take_back(for_good=True)


@pytest.fixture
async def shared_server(_shared_servers):
    """`await shared_server(*flags)` gives a server that earlier tests may have used."""
    yield _shared_servers.lend
    await _shared_servers.take_back()


@pytest.fixture
async def server(request, shared_server, start_server):
    """A server with no flags. It is shared, unless the test is marked `own_server`."""
    is_own = request.node.get_closest_marker("own_server")
    return await (start_server() if is_own else shared_server())


@pytest.fixture
def start_tuned(start_server):
    """Starts the real server with some constants changed, so that no test waits for minutes."""

    async def start(constants, *flags):
        lines = [f"revelations.{name} = {value!r}" for name, value in constants.items()]
        return await start_server(*flags, tuning="\n".join(lines))

    return start


@pytest.fixture
async def start_inside():
    """`await start_inside(store_address)` gives a server in the test's own process."""
    async with AsyncExitStack() as stack:
        yield lambda *where, **config: stack.enter_async_context(serving_inside(*where, **config))
