"""A round fits a phone however it is held, and however long the names are."""

import pytest
from playwright.async_api import expect

from tests.support.devices import ask_to_join
from tests.support.layout import SIDEWAYS, choice_faults
from tests.support.party import gather, start
from tests.support.screens import PHONE, SMALL_PHONE, TV
from tests.support.tour import LONG_NAMES

# The letters of each name that are in sight.
READABLE = """(names) => names.map((name) => {
  const [text, range] = [name.firstChild, new Range()];
  const edge = name.getBoundingClientRect().right + 1;
  return [...text.data].filter((_, n) => {
    range.setStart(text, n);
    range.setEnd(text, n + 1);
    return range.getBoundingClientRect().right <= edge;
  }).join("");
})"""

TOAST_MS = 6000
NEWS_ENDS_ABOVE_THE_SCENE = """() => {
  const [toast, requests, scene] = [".toast", ".requests", "main"].map((one) =>
    document.querySelector(one).getBoundingClientRect());
  return toast.bottom <= requests.top + 1 && requests.bottom <= scene.top;
}"""


async def test_each_choice_of_a_round_is_whole_and_uncovered(http, server, open_screen):
    phone = await open_screen(lang="fr")
    table = await gather(http, server, phone, names=LONG_NAMES)
    await table[0].do("configure", decks=["builtin"])
    faults = {}

    async def look(scene):
        await phone.is_at(scene)
        faults[scene] = await choice_faults(phone)

    await start(table)
    for phase in ("swap", "choose", "vote"):
        await table.play_until(phase)
        await look(phase)
    await phone.card(0).tap()
    await look("voted")
    await table[1].until(lambda: table[1].room["players"][0]["voted"])
    await table.play_until("guess")
    await look("target")
    await phone.page.locator(".targets button").first.tap()
    await look("guess")
    await table.move()
    await phone.sees("hunch")
    await look("reveal")
    await table.play_until("recap")
    await look("recap")

    assert {scene: found for scene, found in faults.items() if found} == {}


async def test_eight_alike_names_are_whole_or_left_to_the_characters(http, server, open_screen):
    names = [f"Marie-{end}" for end in ("Claire", "Clara", "Ange", "Anne")]
    names += ["Christopher J", "Christopher S", "Christine", "Christophe"]
    phone = await open_screen(SMALL_PHONE)
    table = await gather(http, server, phone, names=names)
    await start(table, "vote")
    for other in table[1:]:
        await other.do("vote", seat=other.seat, slot=0)
    await expect(phone.page.locator(".strip .badge")).to_have_count(7)
    assert await phone.page.locator(".strip bdi").evaluate_all(READABLE) == [""] * 8
    await phone.resize((540, 900))
    await expect(phone.page.locator(".nameless")).to_have_count(0)
    assert await phone.page.locator(".strip bdi").evaluate_all(READABLE) == names
    await phone.resize(SMALL_PHONE)

    await table.play_until("recap")
    await phone.is_at("recap")
    assert len(set(await phone.page.locator(".recap .name-tag bdi").evaluate_all(READABLE))) == 8

    await phone.page.evaluate("scrollTo(0, 300)")
    assert await phone.page.evaluate("scrollY") > 0
    await table[0].do("end")
    await phone.is_at("over")
    assert await phone.page.evaluate("scrollY") == 0


async def test_no_request_or_news_covers_the_turn_or_the_reveal(http, server, open_screen):
    phone = await open_screen(lang="de")
    table = await gather(http, server, phone, names=LONG_NAMES[:4])
    await start(table, "guess")
    await table.move()
    await phone.is_at("reveal")
    for name in LONG_NAMES[4:7]:
        await ask_to_join(http, server.url, phone.code, name=name)
    await expect(phone.page.locator(".banner")).to_have_count(3)
    await phone.hold_timers(TOAST_MS)
    await table[3].do("leave", seat="d")
    await expect(phone.page.locator(".toast")).to_be_visible()

    for size in (SMALL_PHONE, SIDEWAYS, TV):
        await phone.resize(size)
        assert await phone.page.evaluate(NEWS_ENDS_ABOVE_THE_SCENE), size


@pytest.mark.parametrize("size", [PHONE, TV])
@pytest.mark.parametrize(("met", "played"), [("quick", "classic"), ("classic", "quick")])
async def test_a_vote_looks_the_same_whichever_mode_the_page_has_met(
    http, server, open_screen, size, met, played
):
    screen = await open_screen(size)
    table = await gather(http, server, screen)
    await table[0].do("configure", mode=met)
    await screen.page.wait_for_function(
        f"() => [...document.styleSheets].some(({{ href }}) => href.endsWith('{met}.css'))"
    )
    await table[0].do("configure", mode=played)
    await start(table, "vote")

    async def boxes():
        await screen.is_at("vote")
        parts = screen.page.locator("main, .situation, .situation > *, .picking")
        return [await part.bounding_box() for part in await parts.all()]

    before = await boxes()
    await screen.page.reload()
    assert await boxes() == before
