"""From a link or a code to the first card."""

import io
from urllib.parse import urlsplit

import segno
from playwright.async_api import expect

from revelations.server.hosting.addresses import is_local
from tests.support.party import gather, start, twin_of
from tests.support.saved_decks import save_deck
from tests.support.screens import TV, site


def seats(screen):
    return screen.page.locator("main .seat bdi")


def tones(screen):
    return screen.page.locator("dialog").get_by_label("Tones").locator(".chip")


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
    await expect(guest.page.locator(".seat.mine .pawn use")).to_have_attribute(
        "href", "#art-player-teal"
    )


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


async def test_who_is_playing_sets_the_room_and_what_is_offered(http, server, open_screen):
    host = await open_screen()
    for audience in ("class", "team"):
        await host.create(site(server), audience, "group")
        assert (await twin_of(http, server, host)).room["mode"] == "group"

    # Children come last, since the home page then has the adult check.
    for audience, mode, played_as, offered in (
        ("friends", None, "classic", ["Light", "Serious", "Spicy"]),
        ("couple", "quick", "quick", ["Light", "Serious", "Spicy"]),
        ("family", None, "classic", ["Light", "Serious"]),
        ("team", "classic", "classic", ["Light", "Serious"]),
        ("children", None, "talking", []),
    ):
        await host.create(site(server), audience, mode)
        await host.sit("Enola")
        await host.sees(f"mode.{played_as}.hint")
        await host.open_menu()
        await expect(tones(host)).to_have_text(offered)
        room = (await twin_of(http, server, host)).room
        assert room["audience"] == audience
        assert (room["boards"] == "fitting") == (audience in ("couple", "family", "team"))


async def test_a_hosts_lobby_has_the_players_an_invitation_the_length_and_start(
    http, server, open_screen
):
    host = await open_screen()
    table = await gather(http, server, host, names=("Enola", "Diego"))

    facts = f"Guessing game · Light, Serious, Spicy · {table.room['situations']} situations"
    await expect(host.page.locator("main button")).to_have_text(
        ["Copy link", "Enola", "Diego", "Add a player here", facts, "3", "5", "8", "Start the game"]
    )
    await expect(host.page.locator(".seats li")).to_have_count(2)


async def test_a_host_picks_a_length_a_way_of_playing_and_boards(http, server, open_screen):
    host, guest = await open_screen(), await open_screen()
    table = await gather(http, server, host, guest)
    await expect(guest.button("length.rounds", count=3)).to_have_count(0)

    await host.tap("length.rounds", count=3)
    await host.open_menu()
    await host.choose("mode.talking")
    await host.choose("boards.fitting")

    await table[0].until(lambda: table.room["boards"] == "fitting")
    await guest.sees("length.rounds", count=3)
    await guest.sees("mode.talking.hint")

    await host.choose("mode.quick")
    await guest.sees("mode.quick.hint")


async def test_a_name_is_corrected_and_typing_survives_a_reload(server, open_screen):
    phone = await open_screen()
    await phone.create(site(server))
    await phone.field("join.name").fill("Enoal")
    await phone.page.reload()
    await phone.tap("join.go")

    await phone.page.locator(".seat.mine").tap()
    await expect(phone.field("seat.rename")).to_have_value("Enoal")
    await phone.field("seat.rename").fill("Enola")
    await phone.page.reload()
    await phone.page.locator(".seat.mine").tap()
    await phone.tap("save")

    await expect(seats(phone)).to_have_text(["Enola"])


async def test_a_link_opens_whatever_a_message_added_to_it(server, open_screen):
    phone = await open_screen()
    link = await phone.create(site(server))
    for ending in ("/", ".", "?x=1"):
        await phone.page.goto(link + ending)
        await phone.sees("join.title")
        await expect(phone.page).to_have_url(link)

        await phone.page.goto(site(server))
        await phone.field("home.code").fill(link + ending)
        await phone.tap("home.join")
        await phone.sees("join.title")


async def test_packs_are_mixed_and_a_deck_comes_back_from_the_editor(http, server, open_screen):
    id, _ = await save_deck(http, server.url, "Postman")
    host = await open_screen()
    [twin, *_] = await gather(http, server, host)

    def decks():
        return [deck["id"] for deck in twin.room["decks"]]

    await host.open_menu()
    await host.flip("pack.table")
    await host.flip("pack.work")
    await host.flip("deck.builtin")
    await twin.until(lambda: decks() == ["table", "work"])
    editor = host.page.get_by_role("link", name=host.words("deck.make"))
    await expect(editor).to_have_attribute("href", f"decks?room={twin.code}")

    await host.page.goto(f"{site(server)}/{twin.code}?deck={id}")
    await host.sees("deck.foreign", name="Postman")
    assert decks() == ["table", "work"]
    await host.tap("deck.add")
    await twin.until(lambda: decks() == [id, "table", "work"])


async def test_everyone_sees_the_tones_and_one_always_stays_on(http, server, open_screen):
    host, guest, tv = await open_screen(), await open_screen(), await open_screen(TV)
    table = await gather(http, server, host, guest, tv=tv, audience="family")
    await expect(guest.page.locator(".facts")).to_contain_text("· Light, Serious")

    await host.page.locator(".facts button").tap()
    await host.tap("tone.light")
    await host.tap("tone.serious")

    await host.sees("tones.one")
    await table[0].until(lambda: table.room["tones"] == ["serious"])
    for screen in (guest, tv):
        await expect(screen.page.locator(".facts")).to_contain_text("· Serious ·")
        await screen.sees("situations", count=table.room["situations"])


async def test_a_tone_that_is_turned_off_leaves_the_card_in_hand(http, server, open_screen):
    host = await open_screen()
    table = await gather(http, server, host)
    await table[0].do("configure", decks=["builtin"])
    await start(table, "choose")
    hand = host.page.locator(".hand .tone")
    await expect(hand).to_have_count(3)

    await host.open_menu()
    await host.tap("tone.spicy")
    await host.tap("close")

    await expect(hand).to_have_count(2)
    assert sorted(await hand.all_text_contents()) == ["Light", "Serious"]


async def test_a_tone_that_the_server_bars_is_never_offered(start_server, open_screen):
    server = await start_server("--tones", "light,serious")
    host = await open_screen()
    await host.page.goto(site(server))
    await host.tap("create")
    await expect(host.page.locator("dialog")).not_to_contain_text("spicy")

    await host.say_who_plays("friends")
    await host.sit("Enola")
    await host.open_menu()

    await expect(tones(host)).to_have_text(["Light", "Serious"])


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
    async with host.page.expect_response("**/qr.svg?*") as picture:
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
    await tv.open_menu()
    await shows_no_code()

    await tv.page.get_by_role("link", name=tv.words("home")).tap()
    await tv.sees_text("Enola")
    assert code not in await tv.page.content()
    await tv.page.locator(".kept").tap()
    await tv.open_menu()
    await shows_no_code()

    await tv.flip("code.hide")
    await tv.tap("close")
    await expect(tv.page.locator(".code")).to_have_text(code)
    await expect(tv.page).to_have_url(f"{site(server)}/{code}")
