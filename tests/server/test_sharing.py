"""`--share`, and the controls of the host's own machine."""

import asyncio
import signal
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from revelations.server.hosting import tunnel
from tests.support.cloudflared import ADDRESS, Cloudflared
from tests.support.devices import Table
from tests.support.networks import WITH_TWO_NETWORKS
from tests.support.processes import Server, eventually, is_listening


@pytest.fixture(scope="module")
async def running_at_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    server = await Server(folder, variables={"PATH": str(folder)}).start()
    yield server
    await server.kill()


@pytest.fixture
def cloudflared(tmp_path):
    return Cloudflared(tmp_path)


@pytest.fixture
async def shared(start_server, cloudflared):
    options = {"tuning": WITH_TWO_NETWORKS, "variables": cloudflared.variables}
    server = await start_server("--share", **options)
    await eventually(lambda: ADDRESS in server.output)
    return server


@pytest.fixture
def control(call):
    """Calls the controls as the server's own page would."""

    async def control(server, request, **headers):
        url = (await call(server, "GET /api/info")).json["controls"]
        controls = SimpleNamespace(url=url.removesuffix("/"))
        headers = {name: one for name, one in ({"Origin": server.url} | headers).items() if one}
        return await call(controls, request, headers=headers)

    return control


async def test_the_terminal_follows_the_laptop_to_a_hotspot(start_server):
    server = await start_server(host=None, tuning=WITH_TWO_NETWORKS)
    await eventually(lambda: f"http://192.168.1.20:{server.port}/" in server.output)

    server.process.send_signal(signal.SIGUSR1)
    await eventually(lambda: f"scan:  http://172.20.10.2:{server.port}/" in server.output)


async def test_a_shared_game_is_played_through_the_tunnel(shared, cloudflared, http, call):
    table = await Table.seat(http, [cloudflared.url, shared.url])
    await table.play_until("recap")
    await table[1].ws.send_json({"type": "ping"})
    await table[1].until(lambda: table[1].messages[-1].get("shared") == ADDRESS)

    assert "Cloudflare carries" in shared.output
    for place in (shared, cloudflared):
        info = (await call(place, "GET /api/info")).json
        assert (info["url"], info["local"]) == (ADDRESS, False)


async def test_people_in_the_room_keep_the_local_address(start_server, cloudflared, call, control):
    options = {"tuning": WITH_TWO_NETWORKS, "variables": cloudflared.variables}
    server = await start_server("--share", host=None, **options)
    await eventually(lambda: ADDRESS in server.output)

    async def addresses(place, **headers):
        info = (await call(place, "GET /api/info", headers=headers)).json
        return info["url"], info["shared"]

    assert await addresses(server) == (f"http://192.168.1.20:{server.port}/", ADDRESS)
    assert await addresses(cloudflared, Host=ADDRESS.split("/")[2]) == (ADDRESS, ADDRESS)

    # For a Wi-Fi that keeps its devices apart.
    await control(server, f"POST /address?url={ADDRESS}")
    assert await addresses(server) == (ADDRESS, ADDRESS)


async def test_a_dropped_tunnel_is_shown_and_comes_back(shared, cloudflared, call, control):
    cloudflared.drop()
    await eventually(lambda: "friends far away are cut off" in shared.output)
    assert (await control(shared, "GET /")).json["sharing"] == "interrupted"
    assert (await call(shared, "GET /api/info")).json["shared"] is None

    cloudflared.connect()
    await eventually(lambda: shared.output.count(ADDRESS) == 2)
    assert (await call(shared, "GET /api/info")).json["shared"] == ADDRESS


@pytest.fixture
async def start_tunnel(monkeypatch):
    states = []
    started = tunnel.Tunnel(web.Application, lambda one: states.append((one.state, one.url)))

    def start(cloudflared):
        monkeypatch.setenv("PATH", cloudflared.variables["PATH"])
        started.start()
        return states

    yield start
    await started.stop()


async def test_an_address_with_no_connection_is_never_shown(start_tunnel, tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "START_SECONDS", 1.0)
    monkeypatch.setattr(tunnel, "NAME_SECONDS", 0.0)
    states = start_tunnel(Cloudflared(tmp_path, "web only"))

    await eventually(lambda: len(states) > 1)
    assert states == [("starting", None), ("failed", None)]


async def test_a_new_name_is_given_15_seconds_to_exist(start_tunnel, cloudflared, monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def no_long_sleep(seconds):
        if seconds > 5:
            waits.append((seconds, states[-1]))
        await sleep(0 if seconds > 5 else seconds)

    monkeypatch.setattr(asyncio, "sleep", no_long_sleep)
    states = start_tunnel(cloudflared)

    await eventually(lambda: states[-1] == ("on", ADDRESS))
    assert waits == [(15, ("starting", None))]


async def test_the_tunnel_leads_to_no_metrics_and_no_controls(shared, cloudflared, call):
    as_the_host = {"Host": f"localhost:{shared.port}", "Origin": f"http://localhost:{shared.port}"}

    assert (await call(shared, "GET /metrics")).status == 200
    for headers in (as_the_host, as_the_host | {"CF-Connecting-IP": "127.0.0.1"}):
        for path in ("/metrics", "//metrics", "/%6detrics", "/healthz"):
            assert (await call(cloudflared, f"GET {path}", headers=headers)).status == 404
        assert (await call(cloudflared, "GET /api/info", headers=headers)).json["controls"] is None


async def test_limits_are_counted_by_visitor_in_the_tunnel_only(start_server, cloudflared, call):
    tuning = (
        "from revelations.server.ops import limits; limits.ROOMS = limits.Quota('rooms', 1, 600)\n"
        "from revelations.server.hosting import tunnel; tunnel.NAME_SECONDS = 0\n"
    )
    server = await start_server("--share", tuning=tuning, variables=cloudflared.variables)
    await eventually(lambda: ADDRESS in server.output)

    async def make_room(place, visitor, claimed):
        headers = {"CF-Connecting-IP": visitor, "X-Forwarded-For": f"{claimed}, {visitor}"}
        return (await call(place, "POST /api/rooms", headers=headers)).status

    assert await make_room(cloudflared, "203.0.113.1", claimed="192.0.2.1") == 201
    assert await make_room(cloudflared, "203.0.113.1", claimed="192.0.2.2") == 429
    assert await make_room(cloudflared, "203.0.113.2", claimed="192.0.2.1") == 201
    assert await make_room(server, "203.0.113.3", claimed="192.0.2.3") == 201
    assert await make_room(server, "203.0.113.4", claimed="192.0.2.4") == 429


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
async def test_the_tunnel_ends_with_the_server(shared, cloudflared, how):
    assert not cloudflared.has_ended()
    await shared.stop(how)
    await eventually(cloudflared.has_ended)


async def test_when_cloudflared_dies_the_link_goes_back(shared, cloudflared, call, control):
    cloudflared.process.kill()
    await eventually(lambda: "the game is not shared" in shared.output)

    assert (await call(shared, "GET /api/info")).json["url"] == f"{shared.url}/"
    assert (await control(shared, "GET /")).json["sharing"] == "failed"


async def test_without_the_internet_the_game_goes_on_and_says_why(start_server, tmp_path, call):
    server = await start_server("--share", variables=Cloudflared(tmp_path, "offline").variables)
    await eventually(lambda: "the game is not shared" in server.output)

    assert "failed to request quick Tunnel" in server.output
    assert (await call(server, "GET /api/info")).json["url"] == f"{server.url}/"


async def test_without_cloudflared_the_server_says_how_to_get_it(start_server, tmp_path, control):
    server = await start_server("--share", variables={"PATH": str(tmp_path)})
    await eventually(lambda: "github.com/cloudflare/cloudflared" in server.output)

    assert (await control(server, "GET /")).json["sharing"] == "not_installed"


async def test_the_host_starts_and_stops_one_tunnel(start_server, cloudflared, control, call):
    server = await start_server(tuning=WITH_TWO_NETWORKS, variables=cloudflared.variables)
    assert ((await control(server, "GET /")).json["sharing"], cloudflared.runs) == ("off", [])

    for _ in range(2):
        await control(server, "POST /share")
    await eventually(lambda: ADDRESS in server.output)
    assert (await control(server, "POST /stop-sharing")).json["sharing"] == "off"

    await eventually(cloudflared.has_ended)
    assert len(cloudflared.runs) == 1
    assert not await is_listening(int(cloudflared.url.rpartition(":")[2]))
    assert (await call(server, "GET /api/info")).json["url"] == f"{server.url}/"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:3000"},
        {"X-Forwarded-For": "203.0.113.1"},
    ],
)
async def test_no_other_page_can_use_the_controls(running_at_home, control, headers):
    assert (await control(running_at_home, "GET /")).status == 200
    for request in ("GET /", "POST /address", "POST /stop-sharing"):
        assert (await control(running_at_home, request, **headers)).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost:1"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=203.0.113.1"},
        {"X-Real-IP": "203.0.113.1"},
        {"Via": "1.1 proxy"},
    ],
)
async def test_a_request_that_was_passed_on_is_offered_no_controls(running_at_home, call, headers):
    assert (await call(running_at_home, "GET /api/info", headers=headers)).json["controls"] is None


async def test_a_proxy_that_adds_no_header_reaches_no_control(running_at_home, call):
    async with aiohttp.ClientSession(version=aiohttp.HttpVersion10) as nginx:
        info = await (await nginx.get(f"{running_at_home.url}/api/info")).json()
    own_page = {"Origin": running_at_home.url}

    assert info["controls"] is None
    assert (await call(running_at_home, "POST /stop-sharing", headers=own_page)).status == 405


async def test_a_server_behind_a_proxy_has_no_controls(running, call):
    assert (await call(running, "GET /api/info")).json["controls"] is None


async def test_only_the_app_can_be_stopped_from_its_page(running_at_home, control):
    assert (await control(running_at_home, "POST /stop")).status == 404


async def test_the_host_switches_to_another_of_the_machines_addresses(start_server, control, call):
    server = await start_server(host=None, tuning=WITH_TWO_NETWORKS)
    wifi, vpn = (f"http://{host}:{server.port}/" for host in ("192.168.1.20", "10.5.0.2"))

    async def choose(url):
        await control(server, f"POST /address?url={url}")
        return (await call(server, "GET /api/info")).json["url"]

    assert (await control(server, "GET /")).json["addresses"] == [
        {"url": wifi, "adapter": "wlan0"},
        {"url": vpn, "adapter": "nordlynx"},
    ]
    assert await choose(vpn) == vpn
    assert await choose("http://elsewhere.example/") == wifi
