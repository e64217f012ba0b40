"""A typed line is never lost, and is nobody else's to see until it is sent."""

from playwright.async_api import expect

from tests.support.party import NAMES, gather, start
from tests.support.screens import TV


async def test_a_line_outlasts_the_round_and_a_reload(http, server, open_screen):
    phone, tv = await open_screen(), await open_screen(TV)
    table = await gather(http, server, phone, tv=tv)
    await start(table, "recap")
    await phone.tap("explain")
    await phone.page.keyboard.type("It happened")
    await tv.sees("explain.typing", name="Enola")

    await table[0].do("next")
    await phone.page.reload()
    await phone.tap("explain.finish", name="Enola")
    await expect(phone.field("explain.label")).to_have_value("It happened")
    await phone.field("explain.label").fill("It happened to me")
    await phone.tap("explain.send")

    await expect(tv.page.locator(".note .line")).to_have_text("It happened to me")
    await expect(tv.page.locator(".aside-words")).to_have_count(0)
    await expect(phone.button("explain.finish", name="Enola")).to_have_count(0)


async def test_each_seat_of_a_shared_device_has_its_own_draft(http, server, open_screen):
    tablet = await open_screen()
    table = await gather(http, server, tablet, names=NAMES[:1])
    await table[0].do("sit", name="Diego")
    await start(table, "recap")

    for name, left in (("Enola", ""), ("Diego", ""), ("Enola", "Enola’s secret")):
        await tablet.tap("explain.as", name=name)
        await expect(tablet.field("explain.label")).to_have_value(left)
        await tablet.field("explain.label").fill(f"{name}’s secret")
        await tablet.tap("close")


async def test_a_line_can_wait_for_approval_or_be_turned_off(http, server, open_screen):
    owner, guest = await open_screen(), await open_screen()
    table = await gather(http, server, owner, guest)
    await table[0].do("configure", typed="approve_all")
    await start(table, "guess")
    await table.move()
    await guest.tap("explain")
    await guest.field("explain.label.held").fill("It happened to me")
    await guest.tap("explain.send")
    await guest.sees("explain.held")
    await expect(owner.page.locator(".verdict .line")).to_have_count(0)

    await table[0].do("configure", typed="off")
    await expect(guest.button("explain")).to_have_count(0)
