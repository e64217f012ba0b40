"""Servers die and networks fail, and nobody has to do anything about it."""

import asyncio
import resource
import signal

import pytest
from playwright.async_api import expect

from tests.support.devices import Table
from tests.support.party import twin_of
from tests.support.processes import eventually
from tests.support.relay import Relay
from tests.support.screens import Screen, site
from tests.support.tapping import (
    gather_round,
    scripted,
    tap_the_guesses,
    tap_to_the_vote,
)

PING_AFTER = 10
"""Seconds of silence, after which a page asks whether the server is still there."""

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
async def relay(server):
    async with Relay(server.port) as relay:
        yield relay


@pytest.fixture
async def phone(open_screen):
    return await open_screen(rough=True)


@pytest.fixture
async def table(http, server, relay, phone):
    """At the first vote. Seat `a` is Enola's phone, behind the relay, and also `table[0]`."""
    await gather_round(site(relay), Enola=phone)
    others = await scripted(http, server, phone, "Diego", "Felix")
    table = Table([await twin_of(http, server, phone), *others])
    await table[0].do("start", first="a")
    await table.play_until("vote")
    await phone.is_at("vote")
    return table


async def is_back(screen):
    await expect(screen.page.locator(".banner.trouble")).to_have_count(0)


async def moves_since(table, version):
    """Counted after a command that changes the version once, and so follows all that came."""
    return (await table[0].do("configure"))["version"] - version - 1


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "stopped"])
async def test_browsers_finish_the_round_when_the_server_goes_in_mid_vote(
    http, server, open_screen, how
):
    enola, diego, felix = screens = [await open_screen(rough=True) for _ in range(3)]
    await gather_round(site(server), Enola=enola, Diego=diego, Felix=felix)
    await enola.tap("lobby.start")
    await tap_to_the_vote(screens)
    witness = await twin_of(http, server, enola)
    await enola.card(0).tap()
    await witness.until(lambda: witness.you["votes"] == {"a": 0})
    version = witness.view["version"]

    await server.stop(how)
    await diego.sees("link.lost")
    await diego.card(0).tap()
    await diego.sees("link.pending")
    await server.start()

    await felix.sees("vote.yours", name="Felix")
    await enola.sees("waiting.for", names="Felix")
    await felix.card(3).tap()
    await tap_the_guesses(screens)
    for screen in screens:
        await screen.sees("recap.points", round=1, count=2)

    await witness.connect()
    votes = {guess["target"]: guess["vote"] for guess in witness.room["guesses"]}
    assert votes == {"a": 0, "b": 0, "c": 3}
    # Two votes and three guesses.
    assert witness.view["version"] == version + 5


@pytest.mark.parametrize("outage", [Relay.cut, Relay.freeze], ids=["reset", "silent"])
async def test_a_vote_made_during_an_outage_is_delivered_once(relay, phone, table, outage):
    version = table[0].view["version"]
    outage(relay)
    await phone.skip(PING_AFTER)
    await phone.sees("link.lost")
    await phone.card(4).tap()
    await phone.sees("link.pending")
    await table[1].do("vote", seat="b", slot=1)

    relay.mend()

    await phone.sees("waiting.for", names="Felix")
    await table[0].until(lambda: table[0].you["votes"] == {"a": 4})
    await is_back(phone)
    assert await moves_since(table, version) == 2


async def test_hunches_made_offline_outlast_a_change_of_vote(relay, phone, table):
    relay.cut()
    await phone.sees("link.lost")
    await phone.card(4).tap()
    for slot in (1, 2):
        await phone.page.locator(f".hunching .slot-{slot}").tap()
    await phone.tap("vote.change")
    await phone.card(5).tap()

    relay.mend()

    await table[0].until(lambda: len(table[0].you["hunches"]) == 2)
    assert [(one["target"], one["slot"]) for one in table[0].you["hunches"]] == [("b", 1), ("c", 2)]
    assert table[0].you["votes"] == {"a": 5}


async def test_a_hunch_that_comes_too_late_is_visibly_dropped(relay, phone, table):
    await phone.card(4).tap()
    await table[0].until(lambda: table[0].you["votes"])
    relay.cut()
    await phone.page.locator(".hunching .slot-1").tap()
    await table.play_until("recap")

    relay.mend()

    await phone.sees("error.stale")


async def test_a_phone_that_was_offline_at_the_end_sees_the_result_until_it_leaves_it(
    relay, phone, table
):
    relay.cut()
    await table.play_until("recap")
    await table[0].do("end")
    await table[0].do("start", first="a")

    relay.mend()

    await phone.sees("ending.rounds", count=1)
    await phone.page.reload()
    await phone.tap("ending.join")
    await phone.page.reload()
    assert await phone.is_at("swap", "over") == "swap"


async def test_a_phone_that_reloads_after_play_again_sees_the_result(phone, table):
    await table.play_until("recap")
    await table[0].do("end")
    await phone.is_at("over")
    await table[0].do("start", first="a")
    await phone.sees("ending.join")

    await phone.page.reload()

    await phone.sees("ending.rounds", count=1)
    await phone.tap("ending.join")
    await phone.is_at("swap")


async def test_a_tap_whose_answer_was_lost_is_not_applied_twice(relay, phone, table):
    relay.lose_answers()
    await phone.card(4).tap()
    await table[0].until(lambda: table[0].you["votes"] == {"a": 4})
    await table[0].do("vote", seat="a", slot=2)
    await phone.sees("link.pending")

    relay.mend()
    await is_back(phone)
    await phone.tap("vote.peek")

    emotion = phone.words(f"emotion.{table.room['board'][2]['emotion']}")
    await expect(phone.page.locator(".peek")).to_contain_text(emotion)
    assert table[0].you["votes"] == {"a": 2}


async def test_a_tap_that_the_game_has_outrun_is_visibly_dropped(relay, phone, table):
    relay.freeze()
    await phone.page.context.set_offline(True)
    await phone.card(4).tap()
    await table.play_until("vote", round=2)

    relay.mend()
    await phone.page.context.set_offline(False)

    await phone.sees("error.stale")
    await phone.sees("bar.round", round=2, rounds=8)
    await phone.is_at("vote")
    assert table[0].you["votes"] == {}


async def test_a_page_that_was_frozen_while_its_socket_died_catches_up(relay, phone, table):
    debugger = await phone.page.context.new_cdp_session(phone.page)
    await debugger.send("Debugger.enable")
    await debugger.send("Debugger.pause")
    relay.freeze()
    await table.play_until("vote", round=3)

    relay.mend()
    await debugger.detach()
    await phone.skip(PING_AFTER)

    await phone.sees("bar.round", round=3, rounds=8)
    await phone.card(5).tap()
    await table[0].until(lambda: table[0].you["votes"] == {"a": 5})


async def test_a_reload_keeps_the_seat_and_a_tap_that_had_not_left(relay, phone, table):
    version = table[0].view["version"]
    relay.holds_upgrades = True
    await phone.page.route("**/poll*", lambda route: route.abort())
    relay.cut()
    relay.mend()
    await phone.card(4).tap()

    await phone.page.reload()
    await expect(phone.page.locator("main.notice")).to_be_visible()
    relay.holds_upgrades = False

    await phone.is_at("voted")
    await table[0].until(lambda: table[0].you["votes"] == {"a": 4})
    assert await moves_since(table, version) == 1


async def test_a_page_whose_loading_was_cut_short_loads_itself_again(phone, table):
    await phone.page.route("**/api/info", lambda route: route.abort(), times=1)

    await phone.page.reload()

    await phone.sees("vote.yours", name="Enola")
    assert len([line for line in phone.complaints if "Failed to load" not in line]) == 1
    phone.complaints.clear()


async def test_a_slow_network_is_not_taken_for_a_dead_one(http, server, open_screen):
    phone, [host] = await open_screen(), await Table.seat(http, server.url, players=1)
    async with Relay(server.port) as relay:
        await phone.page.goto(site(relay))
        await phone.sees("tagline")
        relay.delay = 0.4

        await phone.join(f"{site(relay)}/{host.code}", "Enola")
        await phone.add_players("Diego", "Felix")

        assert relay.sockets_opened == 1
        await phone.page.close()


async def test_two_tabs_are_one_player_and_either_can_play(phone, table):
    tab = Screen(await phone.page.context.new_page(), "en")
    await tab.page.goto(phone.page.url)

    await tab.card(1).tap()
    await phone.tap("vote.change")
    await phone.card(2).tap()
    await table[0].until(lambda: table[0].you["votes"] == {"a": 2})
    await phone.page.close()
    await table.play_until("vote", round=2)

    await tab.sees("bar.round", round=2, rounds=8)
    assert (len(table.room["players"]), table.room["watchers"], tab.complaints) == (3, 0, [])


async def test_two_tabs_opened_at_once_are_one_device(http, server, phone):
    [host] = await Table.seat(http, server.url, players=1)
    tab, held = Screen(await phone.page.context.new_page(), "en"), []
    await tab.page.route("**/devices", lambda route: held.append(route))
    await tab.page.goto(f"{site(server)}/{host.code}")
    await eventually(lambda: held)
    await phone.join(tab.page.url, "Enola")

    await held[0].continue_()

    await expect(tab.page.locator(".seat.mine")).to_have_text("Enola")


async def test_with_storage_blocked_a_player_plays_and_a_reload_keeps_the_seat(
    http, server, open_screen
):
    phone = await open_screen(script=NO_STORAGE)
    await gather_round(site(server), Enola=phone)
    [diego] = await scripted(http, server, phone, "Diego")

    await phone.page.reload()
    await phone.tap("lobby.start")

    await diego.until(lambda: diego.room["phase"] == "swap")
    assert diego.room["watchers"] == 0


@pytest.mark.own_server
async def test_a_failing_store_is_shown_and_the_tap_goes_through_when_it_recovers(
    http, server, open_screen, phone, table
):
    tv = await open_screen(rough=True)
    await phone.let_in(tv, f"{site(server)}/{phone.code}")
    await table[0].until(lambda: table.room["watchers"] == 1)
    version, unlimited = table[0].view["version"], resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, unlimited))

    await phone.card(4).tap()
    await phone.sees("link.store")
    await tv.skip(PING_AFTER)
    await tv.sees("link.store")
    assert table[0].you["votes"] == {}
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    await table[0].until(lambda: table[0].you["votes"] == {"a": 4})
    await tv.skip(PING_AFTER)
    await asyncio.gather(is_back(phone), is_back(tv))
    assert await moves_since(table, version) == 1
