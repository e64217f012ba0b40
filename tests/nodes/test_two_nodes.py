"""Two real nodes on one store behave as one server."""

import asyncio

import pytest

from revelations.server.ops.limits import WRONG_CODES
from tests.support.devices import Table, ask_to_join, join, make_room
from tests.support.processes import REVELATIONS, eventually
from tests.support.saved_decks import draft, save_deck


def away(device):
    return [player["name"] for player in device.room["players"] if player["away"]]


async def last_words(device):
    await device.until(lambda: device.closed)
    return device.messages[-1]["code"]


@pytest.mark.parametrize("redis", ["alone", "cluster"], indirect=True)
async def test_eight_players_vote_at_the_same_instant_and_no_vote_is_lost(http, urls):
    table = await Table.seat(http, urls, players=8)
    votes = {device.seat: number % 6 for number, device in enumerate(table)}

    for round in (1, 2, 3):
        await table.play_until("vote", round)
        before = table[0].view["version"]
        await asyncio.gather(
            *(one.do("vote", seat=one.seat, slot=votes[one.seat]) for one in table)
        )
        await table.settle()
        assert table[0].view["version"] == before + 8

        await table.play_until("recap")
        assert {guess["target"]: guess["vote"] for guess in table.room["guesses"]} == votes

    for device in table:
        versions = [message["version"] for message in device.messages]
        assert versions == sorted(versions)


async def test_a_command_sent_to_both_nodes_at_once_is_applied_once(http, urls):
    tab = await make_room(http, urls[0])
    other_tab = tab.twin(urls[1])
    await other_tab.connect()

    await asyncio.gather(*(one.do("sit", name="Enola", id="same") for one in (tab, other_tab)))

    assert len(tab.room["players"]) == len(other_tab.room["players"]) == 1


async def test_a_room_has_a_subscriber_only_on_the_nodes_that_serve_it(http, redis, urls):
    async def has_subscribers(count):
        channel = f"revelations:{{room:{host.code}}}:0"
        return (await redis.call("PUBSUB", "SHARDNUMSUB", channel))[1] == count

    host = await make_room(http, urls[0])
    await eventually(lambda: has_subscribers(1))
    guest = await join(http, urls[1], host.code)
    await eventually(lambda: has_subscribers(2))

    await asyncio.gather(host.close(), guest.close())
    await eventually(lambda: has_subscribers(0))


async def test_a_player_is_away_only_without_a_socket_on_any_node(http, start_nodes):
    first, second = await start_nodes("--away-after", 1)
    host, two_tabs, one_tab = await Table.seat(http, [first.url, second.url])
    other_tab = two_tabs.twin(first.url)
    await other_tab.connect()

    await two_tabs.close()
    await one_tab.close()
    await host.until(lambda: away(host) == ["Player 3"])

    await one_tab.twin(second.url).connect()
    await host.until(lambda: away(host) == [])


async def test_the_players_of_a_killed_node_are_away_until_they_reach_another(http, start_nodes):
    first, second = await start_nodes("--away-after", 1)
    table = await Table.seat(http, [first.url, second.url], players=4)
    await table.play_until("vote")

    await second.kill()
    await table[0].until(lambda: away(table[0]) == ["Player 2", "Player 4"])

    for device in table[1::2]:
        device.url = first.url
        await device.connect()
    await table[0].until(lambda: away(table[0]) == [])
    await table.play_until("over")


async def test_a_deck_saved_on_one_node_is_played_edited_and_deleted_on_the_other(http, urls):
    id, owner = await save_deck(http, urls[0], "Postman")
    table = await Table.seat(http, urls[::-1], decks=[id])
    await table.play_until("vote", round=1)

    edit = await http.put(f"{urls[1]}/api/decks/{id}", json=draft("Plumber"), headers=owner)
    assert edit.status == 200
    assert (await (await http.get(f"{urls[0]}/api/decks/{id}")).json())["title"] == "Plumber"
    assert (await http.delete(f"{urls[1]}/api/decks/{id}", headers=owner)).status == 204
    assert (await http.get(f"{urls[0]}/api/decks/{id}")).status == 404

    await table.play_until("vote", round=2)
    assert all(device.room["situation"]["text"].startswith("Postman") for device in table)


async def test_a_device_removed_on_one_node_is_put_out_on_the_other(http, urls):
    host, guest, _ = await Table.seat(http, urls)
    await host.do("remove", seat=guest.seat)

    assert await last_words(guest) == "removed"
    for url in urls:
        assert (await guest.twin(url).connect())["code"] == "bad_token"


async def test_a_room_deleted_on_one_node_is_gone_from_the_other_and_the_store(http, redis, urls):
    host, guest, _ = await Table.seat(http, urls)
    await host.do("delete")

    assert await last_words(guest) == "no_such_room"
    assert await redis.call("KEYS", f"*{host.code}*") == []


async def test_an_idle_room_expires_on_every_node(http, redis, start_nodes):
    first, second = await start_nodes("--room-days", 4 / 86_400)
    host = await make_room(http, first.url)
    guest = await join(http, second.url, host.code)

    assert [await last_words(host), await last_words(guest)] == ["no_such_room"] * 2
    assert await redis.call("KEYS", f"*{host.code}*") == []


@pytest.mark.slow
async def test_an_address_has_one_allowance_over_all_nodes(http, urls):
    async def guess(url):
        async with http.post(f"{url}/api/rooms/BBBBBB/devices", json={}) as response:
            return response.status

    assert {await guess(urls[number % 2]) for number in range(WRONG_CODES.most)} == {404}
    assert [await guess(url) for url in urls] == [429, 429]


async def test_a_link_replaced_on_one_node_closes_its_sockets_on_the_other(http, urls):
    owner = await make_room(http, urls[0])
    onlooker = await join(http, urls[1], owner.code, key=owner.owner_key)

    await owner.new_key()

    assert await last_words(onlooker) == "bad_token"
    for url in urls:
        assert (await onlooker.twin(url).connect())["code"] == "bad_token"


async def test_locking_keeps_a_tv_that_has_just_connected_to_the_other_node(http, urls):
    host, _ = await Table.seat(http, urls[0], players=2)
    tv, lurker = [await ask_to_join(http, urls[1], host.code) for _ in range(2)]
    await tv.connect()

    await host.do("start")

    await tv.until(lambda: tv.room["phase"] == "swap")
    assert (await lurker.connect())["code"] == "bad_token"
    await host.let_in(late := await ask_to_join(http, urls[1], host.code, name="Diego"))
    assert late.room["watchers"] == 2


@pytest.mark.parametrize("mode", ["classic", "talking", "spotlight"])
async def test_two_nodes_give_a_view_one_name_so_a_poll_may_go_to_either(
    http, redis, start_server, mode
):
    # Two forks would hash texts alike, and so put their sets in the same order.
    urls = [(await start_server(store=redis.url, command=one)).url for one in ((), REVELATIONS)]
    table = await Table.seat(http, urls, players=4, mode=mode, rounds=1)
    while table.room["phase"] != "over":
        await table.move()
        for device in table[:2]:
            first, second = [await device.twin(url).poll() for url in urls]
            assert first == second
