"""From a link or a code to the first card."""

import io
from urllib.parse import urlsplit

import segno
from playwright.async_api import expect

from revelations.server.http.addresses import is_local
from tests.support.party import gather, start
from tests.support.screens import TV, site


def seats(screen):
    return screen.page.locator("main .seat bdi")


def tones(screen):
    return screen.page.locator("main").get_by_label("Tones").locator(".chip")


async def clipboard(screen):
    """Pasted into a field, as plain http allows nothing else."""
    await screen.page.goto(screen.page.url.rpartition("/")[0])
    await screen.field("home.code").focus()
    await screen.page.keyboard.press("ControlOrMeta+V")
    return await screen.field("home.code").input_value()


async def test_a_guest_follows_the_link_types_a_name_and_presses_enter(server, open_screen):
    host, guest = await open_screen(), await open_screen()
    link = await host.create(site(server))
    await host.sit("Enola")

    await guest.page.goto(link)
    await expect(guest.field("join.name")).to_be_focused()
    await guest.page.keyboard.type("Diego\n")

    await expect(seats(host)).to_have_text(["Enola", "Diego"])
    await expect(guest.title).to_have_text("Waiting for Enola")
    await expect(guest.page.locator(".seat.mine .pawn")).to_have_class("pawn teal")


async def test_a_guest_joins_by_a_code_typed_any_way(server, open_screen):
    host, guest = await open_screen(), await open_screen()
    await host.create(site(server))
    await host.sit("Enola")
    code = await host.page.locator(".code").inner_text()

    await guest.page.goto(site(server))
    await guest.field("home.code").fill(f"{code[:3]} {code[3:]} ".lower())
    await guest.tap("home.join")
    await guest.sit("Diego")

    await expect(seats(host)).to_have_text(["Enola", "Diego"])


async def test_a_player_changes_to_any_free_colour(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone)
    await phone.page.locator(".seat.mine").tap()

    await expect(phone.button("colour.teal")).to_be_disabled()
    await phone.tap("colour.rose")

    await table[1].until(lambda: table[1].room["players"][0]["colour"] == "rose")
    shape = phone.page.locator(".seat.mine .pawn use")
    await expect(shape).to_have_attribute("href", "#art-player-rose")


async def test_a_host_sets_the_seat_order_and_the_first_player(http, server, open_screen):
    host, guest = await open_screen(), await open_screen()
    await gather(http, server, host, guest)

    await host.page.get_by_role("button", name="Maëva").tap()
    await host.tap("seat.earlier")
    await expect(seats(guest)).to_have_text(["Enola", "Maëva", "Félix"])
    await host.flip("seat.first")
    await host.tap("close")
    await host.tap("lobby.start")

    await expect(guest.title).to_have_text("Maëva is swapping an emotion")


async def test_who_is_playing_sets_the_tones(server, open_screen):
    host = await open_screen()
    for company, expected in (
        ("adults", ["Light", "Serious", "Spicy"]),
        ("family", ["Light", "Serious"]),
        ("children", ["Light"]),
    ):
        await host.create(site(server), company)
        await host.sit("Enola")
        await expect(host.page.get_by_role("button", pressed=True)).to_have_text(expected)


async def test_everyone_sees_the_tones_and_one_always_stays_on(http, server, open_screen):
    host, guest, tv = await open_screen(), await open_screen(), await open_screen(TV)
    await gather(http, server, host, guest, tv=tv, audience="family")
    await expect(tones(guest)).to_have_text(["Light", "Serious"])

    await host.tap("tone.light")
    await host.tap("tone.serious")

    await host.sees("tones.one")
    for screen in (guest, tv):
        await expect(tones(screen)).to_have_text(["Serious"])
        await screen.sees_text("106 situations")


async def test_a_host_changes_the_tones_in_mid_game_and_the_leader_redraws(
    http, server, open_screen
):
    host = await open_screen()
    await start(await gather(http, server, host), "choose")
    await expect(host.page.locator(".hand .tone")).to_have_text(["Light", "Serious", "Spicy"])
    first = await host.page.locator(".hand .text").all_inner_texts()

    await host.open_settings()
    await host.tap("tone.spicy")
    await host.tap("close")
    await host.tap("choose.redraw")

    await expect(host.page.locator(".hand .text").first).not_to_have_text(first[0])
    await expect(host.page.locator(".hand .tone")).to_have_text(["Light", "Serious"])


async def test_a_tone_above_the_servers_ceiling_is_never_offered(start_server, open_screen):
    server = await start_server("--tones", "light,serious")
    host = await open_screen()
    await host.page.goto(site(server))
    await host.tap("create")
    adults = host.page.get_by_role("button", name="Adults")
    await expect(adults.locator("small")).to_have_text("Light and Serious")

    await adults.tap()
    await host.sit("Enola")

    await expect(tones(host)).to_have_text(["Light", "Serious"])
    await host.sees_text("212 situations")


async def test_a_hosts_browser_carries_what_it_played_into_its_next_room(http, server, open_screen):
    host = await open_screen()
    table = await gather(http, server, host)
    await start(table, "swap")
    played = []
    for round in (1, 2):
        await table.play_until("vote", round)
        await host.sees_text(table.room["situation"]["text"])
        played.append(table.room["situation"]["id"])

    async with host.page.expect_request("**/api/rooms") as creation:
        await host.create(site(server))

    assert (await creation.value).post_data_json["played"] == played


async def test_a_reload_keeps_the_seat_and_the_vote(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone)
    await start(table, "vote")
    await phone.is_at("vote")
    picked = await phone.card(3).inner_text()
    await phone.card(3).tap()
    await table[0].until(lambda: table[0].you["votes"])

    await phone.page.reload()

    await expect(phone.title).to_have_text("Waiting for Félix and Maëva")
    await expect(phone.page.locator(".peek")).to_have_text("Peek")
    await phone.tap("vote.peek")
    await expect(phone.page.locator(".peek .card-name")).to_have_text(picked)


async def test_the_link_is_copied_on_plain_http(server, open_screen):
    host = await open_screen()
    link = await host.create(site(server))
    await host.sit("Enola")
    assert await host.page.evaluate("navigator.clipboard") is None

    await host.tap("invite.copy")

    await host.sees("copied")
    assert await clipboard(host) == link


async def test_a_host_on_localhost_shows_an_address_that_phones_can_reach(
    start_server, open_screen
):
    server = await start_server(host=None)
    host = await open_screen()
    await host.create(f"http://localhost:{server.port}")
    async with host.page.expect_response("**/qr.svg") as picture:
        await host.sit("Enola")
    drawn = await (await picture.value).body()
    link = f"http://{await host.page.locator('.address').inner_text()}/{host.code}"

    assert not is_local(link)
    assert urlsplit(link).port == server.port
    expected = io.BytesIO()
    segno.make_qr(link, mask=2).save(
        expected, kind="svg", omitsize=True, border=3, dark="#2b1a24", light="#fdf6e9"
    )
    assert drawn == expected.getvalue()

    await host.tap("invite.copy")
    await host.sees("copied")
    assert await clipboard(host) == link


async def test_a_streamer_hides_the_code_even_across_a_reload(http, server, open_screen):
    phone, tv = await open_screen(), await open_screen(TV)
    table = await gather(http, server, phone, tv=tv)
    code = phone.code

    async def shows_no_code():
        await tv.sees("invite.hidden")
        await expect(tv.page.locator("img")).to_have_count(0)
        assert code not in await tv.page.content()
        assert code not in await tv.page.evaluate("location.href")

    await tv.tap("code.hide")
    await shows_no_code()
    await start(table, "vote")
    await tv.page.reload()
    await tv.is_at("voted")
    await tv.tap("menu")
    await shows_no_code()

    await tv.flip("code.hide")
    await tv.tap("close")
    await expect(tv.page.locator(".code")).to_have_text(code)
    await expect(tv.page).to_have_url(f"{site(server)}/{code}")
