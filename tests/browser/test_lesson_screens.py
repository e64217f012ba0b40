"""Every screen of the group game is accessible, and fits the glass that it is on."""

import pytest
from playwright.async_api import expect

from tests.browser.test_every_screen import AXE, CUT, SCROLLING, SMALL_TARGETS, VIOLATIONS
from tests.support.layout import HIDDEN_CHOICES, SIDEWAYS, choice_faults
from tests.support.lessons import Lesson, answer_on, counts_on, tour_a_lesson
from tests.support.screens import SMALL_PHONE, TV

PROJECTORS = [(1024, 768), (1920, 1080)]
WORDY = "Toute la classe attend une réponse qui ne vient décidément pas. " * 5


async def projector_faults(projector):
    faults = []
    for size in PROJECTORS:
        await projector.resize(size)
        await expect(projector.page.locator(".code")).to_be_in_viewport(ratio=1)
        for check in (CUT, SCROLLING, SMALL_TARGETS):
            faults += [f"{size} {fault}" for fault in await projector.page.evaluate(check)]
    return faults


@pytest.mark.parametrize("lang", ["fr", "de"])
@pytest.mark.slow
async def test_each_screen_passes_axe_and_fits(http, server, open_screen, lang):
    projector = await open_screen(TV, lang=lang)
    pupil, phone = [await open_screen(SMALL_PHONE, lang=lang) for _ in range(2)]
    found = {}

    async def look(name, screen):
        page = screen.page
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text("utf-8"))
        # The schemes take turns, since axe is slow and the screens share their parts.
        await page.emulate_media(color_scheme="dark" if len(found) % 2 else "light")
        faults = await page.evaluate(VIOLATIONS)

        if screen is projector:
            faults += await projector_faults(projector)
        else:
            faults += await page.evaluate(CUT) + await page.evaluate(SMALL_TARGETS)
        if await page.locator(".picking").count():
            faults += await choice_faults(screen, ".picking .card")
            await screen.resize(SMALL_PHONE)
        found[name] = faults

    await tour_a_lesson(await Lesson.on(http, server, projector), pupil, phone, look)
    assert len(found) == 29
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("people", [5, 200])
@pytest.mark.slow
async def test_the_projector_holds_the_longest_texts(http, server, open_screen, people):
    projector = await open_screen(TV, lang="fr")
    lesson = await Lesson.on(http, server, projector, "team")
    leader, fifth = lesson.leader, people // 5
    await lesson.seat(people)
    await projector.sees("group.present", count=people)
    assert await projector_faults(projector) == []

    for halves in (False, True):
        await leader.do("configure", halves=halves, timer=60)
        await leader.do("pose", text=WORDY[:300])
        await projector.is_at("poll")
        await lesson.answer([0, 3 * fifth, 0, 0, 2 * fifth], [0, people])
        await projector.sees("poll.all_in")
        assert await projector_faults(projector) == []

        await leader.do("close")
        for pupil in range(5):
            await lesson.say(WORDY[pupil : 140 + pupil], pupil)
        await counts_on(projector.page)
        await projector.sees_text(WORDY[4:144].strip())
        assert await projector_faults(projector) == []

    await leader.do("end")
    await projector.is_at("over")
    assert await projector_faults(projector) == []


@pytest.mark.parametrize("size", [(1024, 768), SMALL_PHONE])
@pytest.mark.slow
async def test_a_lesson_with_no_devices_passes_axe_and_fits(http, server, open_screen, size):
    screen = await open_screen(size, lang="de", timezone_id="Europe/Berlin")
    leader = (await Lesson.on(http, server, screen, answering="counted")).leader
    await screen.page.evaluate(AXE.read_text("utf-8"))
    checks = (VIOLATIONS, CUT, SMALL_TARGETS, *([SCROLLING] if size != SMALL_PHONE else []))
    found = {}

    async def look(name, key):
        await screen.sees(key)
        found[name] = [fault for check in checks for fault in await screen.page.evaluate(check)]

    await leader.do("open_lesson", lesson="bullying-3")
    await look("opening", "lead.notes")
    await screen.tap("lead.start")
    await look("counting", "count.guesses")
    await leader.do("count", votes=[9, 2, 3, 0, 11, 1])
    await look("chart", "lead.count.correct")
    await leader.do("configure", answering="one_device")
    await leader.do("pose")
    await look("cover", "poll.secret.all")
    await leader.do("end")
    await look("closing", "group.closing")
    assert {name: faults for name, faults in found.items() if faults} == {}


async def test_a_phone_on_its_side_shows_the_round_and_the_buttons(http, server, open_screen):
    lesson = await Lesson.on(http, server, await open_screen(TV))
    pupil, phone = [await open_screen(SIDEWAYS) for _ in range(2)]
    await lesson.hand_to(phone)
    await lesson.admit(pupil)
    await lesson.seat(5)

    async def hidden(screen, selector):
        return await screen.page.evaluate(HIDDEN_CHOICES, f"{selector}, .actions button")

    await phone.sees("group.present", count=6)
    assert await hidden(phone, ".code") == []

    await lesson.leader.do("pose", text=WORDY[:130])
    await lesson.answer([5], [5])
    await answer_on(pupil, 0, 0)
    await phone.sees("poll.all_in")
    assert await hidden(phone, ".card, .answer-count b") == []

    await phone.tap("lead.close")
    for screen in (phone, pupil):
        await counts_on(screen.page)
        assert await hidden(screen, ".counts .card") == []


async def test_a_lessons_note_is_on_the_projector_only_after_a_warning(http, server, open_screen):
    projector = await open_screen(TV)
    leader = (await Lesson.on(http, server, projector, answering="counted")).leader
    await leader.do("open_lesson", lesson="bullying-3")
    await projector.sees_text(leader.room["lesson"]["opening"])
    await projector.tap("lead.start")
    await projector.is_at("poll")

    note = leader.you["playlist"][0]["note"]
    await projector.tap("lead.notes")
    await expect(projector.page.get_by_text(note)).to_have_count(0)
    await projector.tap("lead.seen.go")
    await projector.sees_text(note)

    await projector.tap("close")
    await leader.do("end")
    for part in ("activity", "closing"):
        await projector.sees_text(leader.room["lesson"][part])
    await projector.tap("lead.again")
    await projector.field("lead.again.name").fill("6B")
    await projector.tap("lead.again.go")
    await expect(projector.title).to_contain_text("6B")
