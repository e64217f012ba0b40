"""A teacher finds, changes, carries, runs and compares lessons."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from revelations.decks.builtin import pack
from revelations.lessons.builtin import lesson_list
from tests.lessons.test_file import FORMAT_1
from tests.support.client import LANGUAGES
from tests.support.lesson_page import (
    follow,
    name_class,
    open_plan,
    start_counted_lesson,
    tap_in,
    tile,
)
from tests.support.lessons import Lesson
from tests.support.party import gather, twin_of
from tests.support.screens import SMALL_PHONE, TV, site
from tests.support.tapping import accessibility_faults

BUILT_IN = {one.id: one for one in lesson_list("en").lessons}
FIRST, LAST = BUILT_IN["friendship-1"], BUILT_IN["friendship-6"]
SCHOOL = pack("school").situations
FLAGGED = next(one for one in SCHOOL if one.sensitive and one.ages == "8-11")


@pytest.fixture
def open_lessons(server, open_screen):
    async def open(size=TV, **options):
        screen = await open_screen(size, **options)
        await screen.page.goto(f"{site(server)}/lessons")
        return screen

    return open


async def play(http, server, screen, votes, guesses):
    """Ten pupils answer every situation alike. Then the teacher goes back to the lessons."""
    lesson = Lesson(http, server, screen, leader := await twin_of(http, server, screen))
    await lesson.seat(10)
    for _ in range(leader.room["rounds"]):
        await leader.do("pose")
        await lesson.answer(votes, guesses)
        await leader.do("close")
    await leader.do("end")
    await screen.page.goto(f"{site(server)}/lessons")


async def choose_file(screen, content):
    file = {"name": "lesson.json", "mimeType": "application/json", "buffer": content.encode()}
    await screen.page.locator("input[type=file]").set_input_files(file)


async def test_a_newcomer_runs_a_built_in_lesson_within_five_taps(server, open_screen):
    laptop = await open_screen(TV)
    await laptop.page.goto(site(server))

    await start_counted_lesson(laptop, FIRST.title)

    await laptop.sees_text(FIRST.situations[0].text)


async def test_young_children_get_their_lesson_and_their_own_words(open_lessons):
    laptop, lesson = await open_lessons(), BUILT_IN["feelings-1"]
    await tap_in(laptop, lesson.title, "lessons.run")
    await laptop.tap("lessons.class.go")
    await laptop.sees_text(lesson.opening)
    await laptop.tap("lead.start")

    await laptop.sees_text(lesson.situations[0].text)
    await laptop.sees_text("Scared")


async def test_runs_are_compared_across_classes_and_over_a_term(http, server, open_lessons):
    laptop = await open_lessons()
    await tap_in(laptop, FIRST.title, "lessons.run")
    await name_class(laptop, "6A")
    await play(http, server, laptop, [6, 0, 0, 4, 0, 0], [2, 8, 0, 0, 0, 0])
    await tap_in(laptop, FIRST.title, "lessons.run")
    await name_class(laptop, "6B")
    await play(http, server, laptop, [1, 0, 0, 9, 0, 0], [5, 0, 0, 5, 0, 0])
    await tap_in(laptop, LAST.title, "lessons.run")
    await laptop.page.get_by_role("button", name="6A").tap()
    await laptop.is_at("lobby")
    await play(http, server, laptop, [3, 0, 0, 7, 0, 0], [3, 0, 0, 7, 0, 0])

    await follow(laptop, "lessons.runs")
    tables, picks = laptop.page.locator(".comparison"), laptop.page.get_by_role("checkbox")
    fear = tables.first.get_by_role("row", name="Fear")
    dated = rf"\w+ \d+, \d{{4}} · {FIRST.title}"

    await picks.nth(2).check()
    await expect(tables.locator("h2")).to_have_text([one.text for one in FIRST.situations])
    await expect(fear.locator("b")).to_have_text(["60%", "10%", "30%"])
    await expect(fear.locator("small")).to_contain_text(["20%", "50%", "30%"])
    await expect(tables.last.locator("thead th")).to_have_text(
        [re.compile(f"{name}{dated}10 votes") for name in ("6A", "6B")]
    )

    await picks.nth(1).uncheck()
    await expect(tables.locator("h2")).to_have_text([FIRST.situations[0].text])
    await expect(fear.locator("b")).to_have_text(["60%", "30%"])

    await expect(laptop.page.get_by_role("table", name="6A").locator("b")).to_have_text(
        ["20%", "70%"]
    )
    await laptop.sees("lessons.predicted.hint")
    assert await accessibility_faults(laptop) == []


async def test_a_copy_is_changed_and_run_and_a_later_edit_leaves_the_run_alone(
    http, server, open_lessons
):
    laptop = await open_lessons()
    await open_plan(laptop, FIRST.title)
    await laptop.tap("lessons.copy")
    await laptop.field("lessons.title").fill("Monday")
    await laptop.tap("lessons.write")
    await laptop.field("lessons.text").nth(3).fill("A fox\nwalks <b>in</b>.")
    await laptop.field("lessons.emotion", number=1).last.select_option("boredom")
    await laptop.button("lessons.up").last.tap()
    await laptop.button("lessons.remove").first.tap()
    await laptop.tap("lessons.remove")
    assert await accessibility_faults(laptop) == []
    await laptop.page.reload()
    await follow(laptop, "done")
    texts = [FIRST.situations[1].text, "A fox walks <b>in</b>.", FIRST.situations[2].text]
    await expect(laptop.page.locator(".plan .told")).to_have_text(texts)

    await laptop.tap("lessons.run")
    await name_class(laptop, "6A")
    leader = await twin_of(http, server, laptop)
    await laptop.page.goto(f"{site(server)}/lessons")
    await open_plan(laptop, "Monday")
    await follow(laptop, "lessons.change")
    await laptop.field("lessons.text").first.fill("Changed.")
    await laptop.field("lessons.title").fill("Tuesday")
    await leader.do("pose")

    assert (leader.room["lesson"]["title"], leader.room["title"]) == ("Monday", "6A")
    assert [one["text"] for one in leader.you["playlist"]] == texts
    assert leader.you["playlist"][1]["board"][0] == "boredom"
    await follow(laptop, "lessons.back")
    await expect(tile(laptop, FIRST.title)).to_have_count(1)
    assert await accessibility_faults(laptop) == []

    await tap_in(laptop, "Tuesday", "lessons.run")
    await laptop.page.get_by_role("button", name="6A").tap()
    await laptop.tap("lessons.unfinished.end")
    await leader.until(lambda: leader.room["lesson"]["title"] == "Tuesday")


async def test_a_lesson_travels_by_file_and_by_link_and_is_read_before_it_is_run(open_lessons):
    home, school, colleague = [await open_lessons() for _ in range(3)]
    await choose_file(home, FORMAT_1)
    await home.tap("lessons.keep")
    async with home.page.expect_download() as saved:
        await home.tap("lessons.file")
    file = Path(await (await saved.value).path()).read_text("utf-8")
    assert json.loads(file) == json.loads(FORMAT_1)

    await home.page.evaluate("addEventListener('copy', (e) => { window.link = e.target.value })")
    await home.tap("lessons.link")
    await colleague.page.goto(await home.page.evaluate("link"))
    await choose_file(school, file)
    for screen in (school, colleague):
        await screen.sees("lessons.arrived")
        await screen.sees_text("Doucement.")
        await expect(screen.button("lessons.run")).to_have_count(0)

    for _ in range(2):
        await school.tap("lessons.keep")
        await expect(school.button("lessons.run")).to_have_count(1)
        await school.page.go_back()
    await follow(school, "lessons.back")
    await expect(tile(school, "La rentrée")).to_have_count(1)


async def test_what_is_not_a_whole_lesson_says_so(server, open_lessons):
    laptop = await open_lessons(rough=True)
    await choose_file(laptop, "text,tone")
    await laptop.sees("error.bad_lesson")

    await laptop.tap("lessons.new")
    await follow(laptop, "done")
    await laptop.tap("lessons.run")
    await laptop.sees("lessons.empty")

    await laptop.page.goto(f"{site(server)}/lessons#lesson=eyJmb3JtY")
    await expect(laptop.page.locator("main .note")).to_contain_text("whole lesson")


async def test_a_full_browser_says_so_and_still_gives_the_file_and_runs_it(open_lessons):
    full = "Storage.prototype.setItem = () => { throw new Error('full') }"
    laptop = await open_lessons(script=full)
    await open_plan(laptop, FIRST.title)
    await laptop.tap("lessons.copy")
    await laptop.field("lessons.title").fill("Monday")
    await laptop.sees("lessons.unsaved")

    await follow(laptop, "done")
    async with laptop.page.expect_download() as saved:
        await laptop.tap("lessons.file")
    assert (await saved.value).suggested_filename == "Monday.json"

    await laptop.tap("lessons.run")
    await name_class(laptop, "6A")
    await laptop.sees("lead.answering")


async def test_cards_are_picked_for_the_lessons_ages_and_keep_their_flags(open_lessons):
    laptop = await open_lessons()
    await laptop.tap("lessons.new")
    await laptop.tap("lessons.pick")
    await laptop.sees("situations", count=sum(one.can_be_drawn("8-11") for one in SCHOOL))

    await laptop.field("lessons.search").fill(FLAGGED.text()[:40].upper())
    await laptop.sees("situations", count=0)
    await laptop.flip("lessons.flagged")
    await laptop.page.get_by_role("checkbox").tap()
    await laptop.tap("done")
    await follow(laptop, "done")

    await laptop.sees("lessons.sensitive")
    for text in (FLAGGED.notes["en"], FLAGGED.questions["en"], *FLAGGED.likely):
        await laptop.sees_text(text)


async def test_a_playlist_from_before_lessons_is_still_run_and_kept(http, server, open_screen):
    laptop = await open_screen(TV)
    leader = (await Lesson.on(http, server, laptop)).leader
    playlist = [{"text": "It rains."}, {"situation": FLAGGED.id}]
    await leader.do("configure", title="Autumn", playlist=playlist)

    await laptop.page.goto(f"{site(server)}/lessons")
    await tap_in(laptop, "Autumn", "lessons.keep")
    await follow(laptop, "done")
    await expect(laptop.page.locator(".plan .told")).to_have_text(["It rains.", FLAGGED.text()])
    for text in (FLAGGED.notes["en"], *FLAGGED.likely):
        await laptop.sees_text(text)

    await follow(laptop, "lessons.back")
    await laptop.button("lessons.run").first.tap()
    await laptop.is_at("lobby")
    await leader.do("pose")
    await laptop.sees_text("It rains.")


async def test_a_table_plays_a_saved_deck_in_order_as_a_lesson(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone)
    texts = ["It rains.", "It snows.", "It hails."]
    entries = [{"tone": "spicy", "texts": {"en": text}} for text in texts]
    deck = await (await http.post(f"{server.url}/api/decks", json={"entries": entries})).json()
    remember = "(deck) => localStorage.setItem('revelations.1.decks', JSON.stringify([deck]))"
    await phone.page.evaluate(remember, deck | {"title": "Wet"})

    await phone.open_menu()
    await follow(phone, "lessons")
    await phone.tap("lessons.new")
    await phone.tap("lessons.pick")
    await phone.field("lessons.deck").select_option(label="Wet")
    await phone.tap("lessons.all")
    await phone.tap("done")
    await follow(phone, "done")
    await phone.tap("lessons.run")

    await phone.is_at("lobby")
    owner = await twin_of(http, server, phone)
    assert [one["text"] for one in owner.you["playlist"]] == texts

    await phone.open_menu()
    await follow(phone, "lessons")
    await phone.tap("lessons.take_off")
    await table[0].until(lambda: table.room["playlist"] == 0)


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
async def test_each_built_in_plan_prints_on_one_page(open_lessons, lang):
    phone = await open_lessons(SMALL_PHONE, lang=lang)
    for lesson in lesson_list(lang).lessons:
        await phone.page.evaluate(f"location.hash = 'plan={lesson.id}'")
        await expect(phone.page.locator(".plan h1")).to_have_text(lesson.title)
        assert await phone.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
        for paper in ("A4", "Letter"):
            pdf = await phone.page.pdf(format=paper)
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1, (lesson.id, paper)
