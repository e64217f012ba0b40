"""The quick game, live and over days."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.party import emotion, gather, twin_of
from tests.support.quick import gather_quick, read_reveal, send_answers, tap_an_answer
from tests.support.relay import Relay
from tests.support.screens import TV, Screen, site
from tests.support.tapping import accessibility_faults, gather_round, scripted

ROUNDS = 5
SHARED = "navigator.share = async (message) => { window.shared = message; }"


@pytest.mark.slow
async def test_two_phones_that_are_never_online_together_finish_and_see_every_explanation(
    http, server, open_screen
):
    phones = {"Enola": await open_screen(), "Félix": await open_screen()}
    enola, felix = phones.values()
    link = await enola.create(site(server), "couple", "quick")
    await enola.sit("Enola")
    tab = await twin_of(http, server, enola)
    await tab.do("configure", rounds=ROUNDS)
    await tab.close()
    await enola.page.goto("about:blank")
    await felix.join(link, "Félix")
    await felix.page.goto("about:blank")

    visits, answered = dict.fromkeys(phones, 0), dict.fromkeys(phones, 0)
    read = {name: [] for name in phones}

    async def visit(name):
        """Do all that there is to do, and leave. Say whether the result was shown."""
        phone = phones[name]
        await phone.page.goto(link)
        visits[name] += 1
        while (scene := await phone.is_at("lobby", "vote", "answers", "voted", "over")) != "over":
            if scene == "lobby":
                await phone.tap("lobby.start")
                await phone.is_at("vote")
            elif scene == "answers":
                read[name] += await read_reveal(phone)
            elif scene == "vote":
                await expect(phone.page).to_have_title("Your turn · Révélations")
                answered[name] += 1
                await tap_an_answer(phone, why=f"{name} {answered[name]}")
                sent = phone.page.locator(".hint", has_text=phone.words("quick.sent"))
                await expect(sent.or_(phone.page.locator(".at-answers"))).to_be_visible()
            else:
                await expect(phone.page).to_have_title("Révélations")
                break
        await phone.page.goto("about:blank")
        return scene == "over"

    playing = list(phones)
    while playing:
        playing = [name for name in playing if not await visit(name)]

    assert answered == dict.fromkeys(phones, ROUNDS)
    everything = sorted(f"{name} {n}" for name in phones for n in range(1, ROUNDS + 1))
    assert {name: sorted(lines) for name, lines in read.items()} == dict.fromkeys(read, everything)
    # Félix also came once to sit down, and Enola to make the room.
    assert max(visits.values()) + 1 <= ROUNDS


async def test_an_answer_survives_a_reload_and_can_be_changed_until_the_last_is_in(
    http, server, open_screen
):
    phone = await open_screen()
    table = await gather_quick(http, server, phone, names=("Enola", "Félix"))
    felt, guessed = emotion(phone, table, 5), emotion(phone, table, 1)

    await phone.card(0).tap()
    await phone.is_at("guess")
    await phone.card(1).tap()
    await phone.field("quick.why").fill("It happened to me")
    await phone.page.reload()
    await expect(phone.field("quick.why")).to_have_value("It happened to me")
    await phone.tap("quick.send")
    await phone.sees("quick.sent")

    for slot, ending in ((3, "cancel"), (5, "quick.send")):
        await phone.tap("quick.change")
        await phone.page.get_by_role("button", name=phone.words("quick.mine")).tap()
        await phone.card(slot).tap()
        await phone.tap(ending)
        await phone.sees("quick.sent")
        assert table[0].you["votes"] != {"a": 3}

    await send_answers(table[1:], vote=1, guess=0)
    await expect(phone.title).to_have_text("Round 1: 1 point")
    await expect(phone.page.locator(".flip .card-name")).to_have_text([guessed, felt])
    assert await read_reveal(phone) == ["It happened to me"]
    await phone.is_at("vote")


async def test_a_reveal_and_a_result_that_were_missed_are_shown_after_a_rematch(
    http, server, open_screen
):
    phone = await open_screen()
    table = await gather_quick(http, server, phone, rounds=1, names=("Enola", "Félix"))
    await tap_an_answer(phone)
    await phone.sees("quick.sent")
    link = phone.page.url
    await phone.page.goto("about:blank")

    await send_answers(table[1:], why="The last word")
    await table[0].do("start")
    await phone.page.goto(link)

    assert await read_reveal(phone) == ["The last word"]
    await expect(phone.title).to_have_text("4 stars")
    await phone.tap("ending.join")
    await phone.is_at("vote")
    await phone.page.reload()
    assert await phone.is_at("vote", "answers", "over") == "vote"


async def test_someone_who_sat_out_sees_each_reveal_in_order(http, server, open_screen):
    phone = await open_screen()
    table = await gather_quick(http, server, phone)
    await phone.is_at("vote")
    link = phone.page.url
    await phone.page.goto("about:blank")

    await table[0].do("sit_out", seat="a")
    for why in ("First", "Second"):
        await send_answers(table[1:], why=why)
    await phone.page.goto(link)

    assert await read_reveal(phone) == ["First", "First"]
    assert await read_reveal(phone) == ["Second", "Second"]
    await phone.sees("out.back")


async def test_a_shared_device_shows_nobody_the_last_holders_answer(http, server, open_screen):
    device = await open_screen()
    table = await gather(http, server, device, names=("Enola", "Félix"))
    await device.add_players("Diego")
    await table[0].do("configure", mode="quick", rounds=1)
    await table[0].do("start")

    await device.tap("cover.me", name="Enola")
    await tap_an_answer(device, why="Enola’s secret")
    await device.tap("cover.me", name="Diego")
    await tap_an_answer(device, vote=2)

    await device.tap("quick.change")
    await device.page.locator("dialog").get_by_role("button", name="Enola").tap()
    await device.is_at("vote")
    await expect(device.page.locator(".chosen")).to_have_count(0)
    await device.card(1).tap()
    await device.is_at("guess")
    await device.card(1).tap()
    await expect(device.field("quick.why")).to_have_value("")
    await device.tap("cancel")

    await send_answers(table[1:])
    assert await read_reveal(device) == ["Enola’s secret"]
    await device.is_at("over")


async def test_the_tv_plays_each_reveal_and_moves_on_by_itself(http, server, open_screen):
    phone, tv = await open_screen(), await open_screen(TV)
    table = await gather_quick(http, server, phone, tv=tv, rounds=2)
    await tv.is_at("voted")
    await tv.hold_beat()

    await send_answers(table, why="Because")
    await expect(tv.page.locator(".pair")).to_have_count(3)
    await expect(tv.page.locator(".flip .card-name")).to_have_count(0)
    await expect(tv.page.locator(".pair-line").first).to_be_hidden()
    await expect(tv.page.locator(".score")).to_have_count(0)

    await tv.turn_card()
    await tv.sees_text("Round 2/2")
    await expect(tv.page.locator(".score")).to_have_text("3 points")
    await send_answers(table)
    await expect(tv.title).to_have_text("4 stars")


async def test_a_reminder_names_who_is_awaited_and_links_to_the_room(http, server, open_screen):
    phone = await open_screen()
    table = await gather_quick(http, server, phone)
    await send_answers(table[:2])

    await phone.tap("quick.nudge")
    await phone.sees("copied")

    await phone.page.evaluate(f"() => {{ {SHARED} }}")
    await phone.tap("quick.nudge")
    shared = await phone.page.evaluate("shared")
    assert shared["text"] == "Maëva, it’s your turn in Révélations!"
    assert shared["url"].endswith(f"/{phone.code}")


async def test_a_pair_can_put_a_situation_aside(http, server, open_screen):
    phone = await open_screen()
    table = await gather_quick(http, server, phone, names=("Enola", "Félix"))
    aside = table.room["situation"]["text"]

    await phone.tap("skip")
    await phone.sees("quick.skip.pair")
    await phone.tap("skip")
    await phone.tap("quick.next")

    await phone.is_at("vote")
    await phone.sees_text("Round 1/3")
    await expect(phone.page.locator(".situation .text")).not_to_have_text(aside)


async def skip(device):
    await device.do("sit_out", seat=device.seat)
    await device.do("sit_in", seat=device.seat)


async def test_a_partners_skip_gives_the_answer_back_with_the_reason(http, server, open_screen):
    phone = await open_screen()
    table = await gather_quick(http, server, phone, names=("Enola", "Félix"))
    situation, felt = table.room["situation"]["text"], emotion(phone, table, 3)
    await tap_an_answer(phone, vote=3, why="It happened to me")
    await phone.sees("quick.sent")

    await skip(table[1])
    await table[0].do("next")

    await phone.page.reload()
    await phone.sees("returned.why.too_few_players")
    for text in (situation.partition("{")[0], felt, "It happened to me"):
        await phone.sees_text(text)
    assert await accessibility_faults(phone) == []
    await phone.tap("returned.done")
    await phone.is_at("vote")
    await table[0].until(lambda: not table[0].you["dropped"])


async def test_a_half_typed_explanation_is_given_back_to_its_author_alone(
    http, server, open_screen
):
    device = await open_screen()
    table = await gather(http, server, device, names=("Enola", "Félix"))
    await device.add_players("Diego")
    await table[0].do("configure", mode="quick")
    await table[0].do("start")
    await device.tap("cover.me", name="Enola")
    await device.card(0).tap()
    await device.is_at("guess")
    await device.card(0).tap()
    await device.field("quick.why").fill("Enola’s sec")

    await table[0].do("end")

    await device.is_at("cover")
    await expect(device.page.get_by_text("Enola’s sec")).to_have_count(0)
    await device.tap("cover.me", name="Enola")
    await device.sees_text("Enola’s sec")
    await device.tap("returned.done")
    await device.is_at("over")


@pytest.fixture
async def closed_tab(http, server, open_screen):
    """Enola has answered offline and closed her tab. It gives Félix, her twin and a way back."""
    phone = await open_screen(rough=True)
    async with Relay(server.port) as relay:
        link = await gather_round(site(relay), Enola=phone)
        [felix] = await scripted(http, server, phone, "Félix")
        twin = await twin_of(http, server, phone)
        await twin.do("configure", mode="quick")
        await twin.do("start")
        await phone.is_at("vote")
        relay.cut()
        await tap_an_answer(phone, vote=3, why="It happened to me")
        await phone.sees("quick.unsent")
        await phone.page.close()
        relay.mend()

        async def open_tab():
            tab = Screen(await phone.page.context.new_page(), "en")
            await tab.page.goto(link)
            return tab

        yield felix, twin, open_tab


async def test_an_answer_sent_offline_outlasts_its_tab_and_counts_once(closed_tab):
    felix, twin, open_tab = closed_tab
    version = twin.view["version"]

    tabs = await asyncio.gather(open_tab(), open_tab())

    for tab in tabs:
        await tab.sees("quick.sent")
    assert (await twin.do("configure"))["version"] == version + 2
    assert twin.you["votes"] == {"a": 3}
    await send_answers([felix])
    assert await read_reveal(tabs[0]) == ["It happened to me"]


async def test_an_offline_answer_that_a_skip_has_outrun_gives_its_text_back(closed_tab):
    felix, twin, open_tab = closed_tab
    await skip(felix)
    await twin.do("next")

    tab = await open_tab()

    await tab.sees("returned.too_late")
    await tab.page.reload()
    await tab.sees_text("It happened to me")
    await tab.tap("returned.done")
    await tab.is_at("vote")
    assert twin.you["votes"] == {}


async def test_the_menu_gives_way_to_the_answers(http, server, open_screen):
    phone = await open_screen()
    table = await gather_quick(http, server, phone)
    await phone.open_menu()

    await send_answers(table, vote=3, guess=3)
    await phone.is_at("answers")
    await expect(phone.page.locator("dialog")).to_be_hidden()
