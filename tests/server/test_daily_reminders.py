"""A daily game on a server, and its reminders, which go to a stand-in on loopback alone."""

import asyncio
import base64
import json
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from py_vapid import Vapid

from revelations.room import push_endpoints
from revelations.server.reminders import sender
from revelations.store.transfer import migrate
from tests.support.daily import PARIS, moment
from tests.support.devices import join, make_room
from tests.support.inside import serving_inside
from tests.support.processes import eventually
from tests.support.redis import Redis

RUN_FOR_EVER = sender.ReminderSender.run_for_ever
BEHIND_HTTPS = {"Host": "game.example", "X-Forwarded-Proto": "https"}


@pytest.fixture
def service(push_service):
    return push_service


@pytest.fixture
def address(tmp_path):
    return str(tmp_path / "store.sqlite")


async def call(device, method, body=None, headers=BEHIND_HTTPS):
    url = f"{device.url}/api/rooms/{device.code}/reminders"
    async with device.http.request(method, url, json=body, headers=device.bearer | headers) as one:
        return one.status, await one.json() if one.status != 204 else None


async def gather(http, server, service=None):
    """Ana has voted, and asked for reminders. Ben has sat down."""
    ana = await make_room(http, server.url, audience="couple", pace="daily")
    await ana.do("sit", name="Ana")
    await ana.do("set_zone", zone=PARIS)
    await ana.do("start")
    await ana.do("answer", seat=ana.seat, vote=0, guess=0, text="Private")
    ben = await join(http, server.url, ana.code)
    await ben.do("sit", name="Ben")

    couple = SimpleNamespace(ana=ana, ben=ben, key=None)
    if service:
        couple.key = (await call(ana, "GET"))[1]["key"]
        wish = service.subscription | {"zone": PARIS, "lang": "en"}
        assert await call(ana, "PUT", wish) == (204, None)
    return couple


async def ben_votes(couple):
    await couple.ben.do("answer", seat=couple.ben.seat, vote=0, guess=0)


async def test_the_next_day_opens_for_a_socket_that_stayed_and_for_a_look_at_the_room(
    clock, start_inside, address, http
):
    server = await start_inside(address, away_after=1)
    stayed, left = await gather(http, server), await gather(http, server)
    for couple in (stayed, left):
        await ben_votes(couple)
    await asyncio.gather(left.ana.close(), left.ben.close())
    assert stayed.ben.you["next_at"] == moment("2027-03-02 00:00")

    clock("2027-03-02 00:01")
    assert (await left.ana.call("GET"))["room"]["round"] == 2
    await stayed.ben.until(lambda: stayed.ben.room["round"] == 2)


async def test_a_reminder_is_encrypted_and_signed_and_holds_nothing_that_was_typed(
    clock, service, start_inside, address, http
):
    server = await start_inside(address)
    couple = await gather(http, server, service)
    await ben_votes(couple)
    clock("2027-03-01 12:05")
    await server.node.reminders.send_due()

    assert service.messages == [
        {"room": couple.ana.code, "text": "The votes are in. Come and see."}
    ]
    [headers] = service.headers
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={couple.key}")
    claims = json.loads(base64.urlsafe_b64decode(headers["Authorization"].split(".")[1] + "=="))
    assert claims["sub"] == "https://game.example"
    # It is not delivered in the night, to a phone that was off until then.
    night = moment("2027-03-01 22:00")
    assert night - time.time() - 1 <= int(headers["TTL"]) <= night - moment("2027-03-01 12:05")


async def test_a_server_sends_by_itself(clock, service, start_inside, address, http, monkeypatch):
    monkeypatch.setattr(sender.ReminderSender, "run_for_ever", RUN_FOR_EVER)
    monkeypatch.setattr(sender, "LOOK_EVERY", 0.05)
    await ben_votes(await gather(http, await start_inside(address), service))
    clock("2027-03-01 12:05")

    await eventually(lambda: service.messages)


async def test_the_key_and_what_is_due_survive_a_restart_and_a_copy_of_the_store(
    clock, service, start_inside, address, http
):
    async with serving_inside(address) as server:
        couple = await gather(http, server, service)
        await ben_votes(couple)
        clock("2027-03-01 12:05")
        await server.node.reminders.send_due()
    await migrate(address, f"{address}.copy")

    clock("2027-03-02 03:00")
    server = await start_inside(f"{address}.copy")
    await server.node.reminders.send_due()
    assert len(service.messages) == 1

    clock("2027-03-02 08:02")
    await server.node.reminders.send_due()
    await server.node.reminders.send_due()
    assert [one["text"] for one in service.messages[1:]] == ["It’s your turn."]
    assert service.headers[1]["Authorization"].endswith(f"k={couple.key}")


async def test_several_nodes_send_it_once_and_list_no_rooms(clock, service, tmp_path, http):
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(Redis(tmp_path))
        nodes = [await stack.enter_async_context(serving_inside(redis.url)) for _ in range(3)]
        await ben_votes(await gather(http, nodes[0], service))
        for one in nodes:
            one.store.records.keys = None

        clock("2027-03-01 12:05")
        await asyncio.gather(*(one.node.reminders.send_due() for one in nodes))

    assert len(service.messages) == 1


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (307, True), (500, True)])
async def test_a_subscription_goes_when_the_service_says_so_and_no_redirect_is_followed(
    clock, service, start_inside, address, http, status, kept
):
    server, service.status = await start_inside(address), status
    couple = await gather(http, server, service)
    await ben_votes(couple)
    clock("2027-03-01 12:05")
    await server.node.reminders.send_due()

    assert service.paths == ["/push"]
    assert (await couple.ana.call("GET"))["you"]["reminded"] is kept


async def test_a_slow_service_delays_no_move(clock, service, start_inside, address, http):
    server = await start_inside(address)
    couple = await gather(http, server, service)
    await ben_votes(couple)
    service.may_answer.clear()
    clock("2027-03-01 12:05")
    sending = asyncio.create_task(server.node.reminders.send_due())
    await service.reached.wait()

    await couple.ben.do("next")
    assert not sending.done()
    service.may_answer.set()
    await sending


@pytest.mark.parametrize("ending", ["turned off", "room deleted", "no longer allowed"])
async def test_nothing_is_sent_once_a_subscription_has_ended(
    clock, service, start_inside, address, http, monkeypatch, ending
):
    server = await start_inside(address)
    couple = await gather(http, server, service)
    await ben_votes(couple)
    if ending == "turned off":
        await call(couple.ana, "DELETE")
    elif ending == "room deleted":
        await couple.ana.do("delete")
    else:
        monkeypatch.setattr(push_endpoints, "is_known", lambda _: False)

    clock("2027-03-01 12:05")
    await server.node.reminders.send_due()
    assert service.paths == []


async def test_turning_reminders_on_or_off_opens_the_room_once(
    service, start_inside, address, http, monkeypatch
):
    server = await start_inside(address)
    ana = (await gather(http, server)).ana
    opened = AsyncMock(wraps=server.node.rooms.note_opened)
    monkeypatch.setattr(server.node.rooms, "note_opened", opened)

    assert await call(ana, "PUT", service.subscription | {"zone": PARIS}) == (204, None)
    assert await call(ana, "DELETE") == (204, None)
    assert opened.await_count == 2


async def test_subscribing_needs_https_and_an_allowed_endpoint(
    service, start_inside, address, http
):
    ana = (await gather(http, await start_inside(address))).ana
    wish = service.subscription | {"zone": PARIS}

    assert (await call(ana, "PUT", wish, headers={}))[0] == 403
    assert (await call(ana, "PUT", wish | {"endpoint": f"{service.url}/other"}))[0] == 400
