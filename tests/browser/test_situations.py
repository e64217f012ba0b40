"""How a situation is shown, beyond its words."""

from playwright.async_api import expect

from tests.support.party import gather, start


def text(screen):
    return screen.page.locator(".situation .text").first


async def test_a_situation_names_a_player_who_is_told_so(http, server, open_screen):
    enola, felix = await open_screen(), await open_screen()
    table = await gather(http, server, enola, felix)
    await table[0].do("configure", decks=["table"])
    await start(table, "vote")

    for screen in (enola, felix):
        await expect(text(screen)).to_contain_text("Félix")
    await felix.sees("situation.about", name="Félix")
    await expect(enola.page.locator(".about")).to_have_count(0)


async def test_a_played_situation_is_hidden_once_its_tone_is_turned_off(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone)
    await table[0].do("configure", tones=["spicy"])
    await start(table, "recap")
    await expect(text(phone)).to_have_text(table.room["situation"]["text"])

    await table[0].do("configure", tones=["light"])
    await expect(text(phone)).to_have_text(phone.words("situation.hidden"))


async def test_a_texts_line_breaks_are_kept_in_play(http, server, open_screen):
    deck = {"title": "Verse", "entries": [{"tone": "light", "texts": {"und": "One.\nTwo."}}]}
    async with http.post(f"{server.url}/api/decks", json=deck) as response:
        id = (await response.json())["id"]
    phone = await open_screen()
    table = await gather(http, server, phone)
    await table[0].do("configure", decks=[id])
    await start(table, "vote")

    await phone.is_at("vote")
    assert await text(phone).inner_text() == "One.\nTwo."
