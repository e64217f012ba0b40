"""The one file and the static site, on Chromium."""

import asyncio
import json
import re
import shutil
from typing import get_args

import pytest
from playwright.async_api import expect

from revelations.protocol.terms import ModeName
from revelations.server.ops.token_bucket import TokenBucket
from tests.decks.workbooks import ods, xlsx
from tests.support import editor
from tests.support.lesson_page import follow, open_plan, start_counted_lesson
from tests.support.lessons import answer_on, counts_on
from tests.support.local import Browser
from tests.support.recorded_games import comparable, record
from tests.support.screens import WORDS
from tests.support.serverless import IS_KEPT_OFFLINE, TAPS, Player
from tests.support.tapping import accessibility_faults, confirm

pytestmark = pytest.mark.slow

# Python's worker starts only once a test says so.
HOLD_PYTHON = """{
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) {
    window.python = this;
    held.push(() => post.call(this, message));
  };
  window.startPython = () => {
    Worker.prototype.postMessage = post;
    held[0]();
  };
}"""

FILL_THE_DISK = """() => {
  const put = IDBObjectStore.prototype.put;
  window.freeSpace = () => { IDBObjectStore.prototype.put = put; };
  // The room goes in, and what comes after it does not.
  IDBObjectStore.prototype.put = function (text, key) {
    if (key === 0) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, text, key);
  };
}"""


class Fingers(Player):
    async def tap_to_get_on(self):
        page = self.engine
        for target in (page.locator(one).first for one in TAPS):
            if await target.count():
                await target.tap()
                break
        await self.until("!Object.keys(sessionStorage).some((key) => key.includes('outbox'))")


@pytest.fixture
def open_file(open_screen, one_file):
    async def open(address="", **options):
        screen = await open_screen(offline=True, **options)
        await screen.page.goto(one_file + address)
        return screen

    return open


async def make_room(screen, *names, audience="family", mode="classic"):
    await screen.tap("create")
    await screen.say_who_plays(audience, mode)
    for name in names:
        await add(screen, name)


async def add(screen, name):
    await screen.field("lobby.name").fill(name)
    await screen.tap("lobby.add")
    await expect(screen.page.locator(".seats")).to_contain_text(name)


async def downloaded(screen, tap):
    async with screen.page.expect_download() as download:
        await tap
    return (await (await download.value).path()).read_bytes()


async def open_backup(screen, content):
    await expect(screen.page.locator(".loading")).to_have_count(0)
    await screen.tap("local.keeping")
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
    await screen.page.locator("dialog input[type=file]").set_input_files(file)


def test_both_are_under_10_mb_and_carry_their_licences(built):
    files = [path for path in (built / "site").rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 10_000_000
    assert (built / "Revelations.html").stat().st_size < 10_000_000

    for name in ("Revelations.html", "site/LICENCES.txt"):
        text = (built / name).read_text("utf-8")
        for words in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "msgspec-", "openpyxl-"):
            assert words in text


@pytest.mark.parametrize(
    ("audience", "mode", "scenes"),
    [
        ("friends", "classic", {"swap", "choose", "vote", "guess", "recap"}),
        ("children", "talking", {"vote", "share", "recap"}),
        ("couple", "quick", {"cover"}),
    ],
)
async def test_the_one_file_plays_a_whole_game_with_a_reload_in_each_scene(
    open_file, audience, mode, scenes
):
    screen = await open_file()
    await make_room(screen, "Ana", "Bo", audience=audience, mode=mode)

    assert await Fingers(screen.page).play_to_the_end() >= {"lobby", *scenes, "over"}


async def test_the_site_plays_a_whole_game_with_the_network_cut(open_screen, static_host):
    screen = await open_screen(rough=True)
    await screen.page.goto(static_host.url)
    await make_room(screen, "Ana", "Bo")
    await Player(screen.page).until(IS_KEPT_OFFLINE)
    own_files = {f"GET /some/where/{path.name}" for path in static_host.folder.iterdir()}
    assert {one for one in static_host.requests if "/art/" not in one} <= {
        *own_files,
        "GET /some/where/",
    }

    await static_host.go_offline()
    assert "over" in await Fingers(screen.page).play_to_the_end()


async def test_a_new_release_waits_for_the_home_page(open_screen, static_host, tmp_path):
    screen, release = await open_screen(), "document.documentElement.dataset.serverless"
    await screen.page.goto(static_host.url)
    await make_room(screen, "Ana", "Bo")
    await Player(screen.page).until(IS_KEPT_OFFLINE)
    await screen.tap("lobby.start")
    await screen.is_at("choose")
    await screen.page.reload()
    old = await screen.page.evaluate(release)

    static_host.folder = shutil.copytree(static_host.folder, tmp_path / "next")
    for file in (static_host.folder / name for name in ("index.html", "service-worker.js")):
        file.write_text(file.read_text("utf-8").replace(old, "next-release"), "utf-8")
    registration = "navigator.serviceWorker.ready"
    await screen.page.evaluate(f"{registration}.then((one) => one.update()).then(() => null)")
    await Player(screen.page).until(f"{registration}.then((one) => !!one.waiting)")
    await screen.page.reload()
    await screen.is_at("choose")
    await asyncio.sleep(2)
    assert await screen.page.evaluate(release) == old

    await screen.page.goto(static_host.url)
    await Player(screen.page).until(f"{release} === 'next-release'")
    await screen.page.locator(".kept").tap()
    await screen.is_at("choose")
    assert len(await screen.page.evaluate("caches.keys()")) == 1


async def test_one_list_of_commands_gives_the_same_views_as_on_a_server(
    open_file, start_inside, http, tmp_path, monkeypatch
):
    monkeypatch.setattr(TokenBucket, "allows", lambda *_: True)
    inside = await start_inside(str(tmp_path / "store.sqlite"))
    screen = await open_file(script=HOLD_PYTHON)
    await Player(screen.page).until("!!window.python")
    await screen.page.evaluate("startPython()")
    await expect(screen.page.locator(".loading")).to_have_count(0)

    replay = """async ([records, calls]) => {
      const ask = (...job) => new Promise((resolve) => {
        python.onmessage = ({ data }) => resolve(data.result);
        python.postMessage(job);
      });
      await ask("load", new Map(Object.entries(records)));
      const answers = [];
      for (const [method, path, body] of calls) {
        const bytes = new TextEncoder().encode(body ? JSON.stringify(body) : "");
        const answer = await ask("answer", [method, path, bytes, "", "en"]);
        answers.push(new TextDecoder().decode(answer.body));
      }
      return answers;
    }"""
    for mode in get_args(ModeName):
        recording = await record(inside, http, mode)
        answers = await screen.page.evaluate(replay, [recording.records, recording.calls])
        assert [comparable(json.loads(one)) for one in answers] == recording.answers


async def test_the_first_question_comes_before_python_and_no_code_ever_shows(open_file):
    screen = await open_file(script=HOLD_PYTHON, lang="fr")
    await expect(screen.page.get_by_role("progressbar")).to_be_visible()
    await expect(screen.page.locator("input")).to_have_count(0)
    await screen.sees("local.server")
    assert await accessibility_faults(screen) == []
    await screen.tap("create")
    await screen.page.locator(".choice", has_text=screen.words("create.family")).tap()
    await expect(screen.page.locator("dialog progress")).to_be_visible()

    await Player(screen.page).until("!!window.python")
    await screen.page.evaluate("startPython()")
    for name in ("Ana", "Bo"):
        await add(screen, name)
    assert await accessibility_faults(screen) == []
    await screen.field("lobby.name").fill("Cleo")
    await screen.tap("menu")
    await screen.sees("local.server")
    await expect(screen.page.locator(".invite, .qr, .free, progress")).to_have_count(0)
    assert screen.page.url[-6:] not in await screen.page.locator("body").inner_text()

    await screen.tap("close")
    await screen.tap("lobby.start")
    await screen.is_at("choose")
    await expect(screen.page.locator(".strip")).to_contain_text("Cleo")


async def test_two_tabs_follow_each_other_and_lose_no_move(open_file):
    screen = await open_file()
    await make_room(screen, "Ana")
    other = await screen.page.context.new_page()
    await other.goto(screen.page.url)
    pages = {"Bo": screen.page, "Cleo": other}
    for name, page in pages.items():
        await page.get_by_label("Name", exact=True).fill(name)

    at_once = "(time) => setTimeout(() => document.forms[0].requestSubmit(), time - Date.now())"
    time = await other.evaluate("Date.now() + 1000")
    await asyncio.gather(*(page.evaluate(at_once, time) for page in pages.values()))

    for page in pages.values():
        await expect(page.locator(".seats li")).to_have_count(3)


async def test_a_move_that_finds_no_space_is_not_shown_and_nothing_is_lost(open_file):
    screen = await open_file()
    await make_room(screen, "Ana", "Bo")
    await screen.page.evaluate(FILL_THE_DISK)

    await screen.tap("lobby.start")
    await screen.sees("error.store_full.serverless")
    await screen.is_at("lobby")

    await screen.page.evaluate("freeSpace()")
    await add(screen, "Cleo")
    await screen.page.reload()
    await expect(screen.page.locator(".at-lobby .seats li")).to_have_count(3)


async def test_blocked_storage_is_said_and_the_game_can_be_played_without(open_file):
    blocked = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() { throw new DOMException("Denied", "SecurityError"); },
      });
    }"""
    screen = await open_file(script=blocked)
    await screen.sees("local.blocked")
    await screen.tap("local.blocked.play")
    await screen.sees("local.unsaved")

    await make_room(screen, "Ana", "Bo")
    await screen.tap("lobby.start")
    await screen.is_at("choose")


async def test_a_browser_with_no_webassembly_says_so(open_file):
    screen = await open_file(script="delete window.WebAssembly", lang="de")
    await screen.sees("error.too_old")


async def test_a_newcomer_runs_a_built_in_lesson_within_five_taps(open_file):
    screen = await open_file()
    await start_counted_lesson(screen, "Making the first move")
    await screen.sees_text("The new seating plan")


@pytest.mark.parametrize("answering", ["counted", "one_device"])
async def test_a_class_with_no_server_is_counted_or_takes_turns(open_file, answering):
    screen = await open_file()
    await make_room(screen, audience="class")
    await expect(screen.page.locator(".choice")).to_have_count(2)
    await screen.pick_answering(answering)
    await screen.tap("lead.start")

    if answering == "counted":
        await screen.tap("lead.count.next")
        await screen.page.locator(".of-votes input").first.fill("5")
        await screen.tap("lead.close")
    else:
        for number in range(1, 6):
            await answer_on(screen, 0, 1, number)
        await screen.sees("poll.secret.nothing")
        await screen.tap("lead.close")
        await screen.tap("lead.turns.go")
    assert (await counts_on(screen.page))[0] == [5, 0, 0, 0, 0, 0]


async def test_a_teachers_own_lessons_go_with_everything_else(open_file):
    home = await open_file("?page=lessons")
    await open_plan(home, "Room for three")
    await home.tap("lessons.copy")
    await home.field("lessons.title").fill("Monday")
    await home.page.locator(".brand").tap()
    await home.tap("local.keeping")
    saved = await downloaded(home, home.tap("local.save"))

    school = await open_file()
    for outcome in ("added", "unchanged"):
        await open_backup(school, saved)
        await school.sees(f"local.opened.{outcome}", count=1)
        async with school.page.expect_navigation():
            await school.tap("done")
    await follow(school, "lessons")
    await open_plan(school, "Monday")
    await school.tap("lessons.run")
    await school.tap("lessons.class.go")
    await school.is_at("lobby")


async def test_everything_goes_to_another_device_in_a_file(open_file):
    elsewhere = Browser()
    elsewhere.make_deck("It hails.", title="Weather")
    elsewhere.play_a_game(elsewhere.make_room("Ana", "Bo", rounds=2))
    screen = await open_file()

    await open_backup(screen, b"Ana;Bo")
    await screen.sees("error.not_a_backup")
    await screen.tap("close")
    await open_backup(screen, elsewhere.raw("GET", "api/backup"))
    await screen.sees("local.opened.added", count=2)
    await screen.tap("done")
    await screen.sees("local.remind")

    await screen.tap("local.keeping")
    saved = await downloaded(screen, screen.tap("local.save"))
    assert json.loads(saved)["revelations"].keys() == elsewhere.stored.keys()
    await screen.tap("close")
    await expect(screen.page.locator(".reminder")).to_have_count(0)

    await screen.page.locator(".kept", has_text="Ana").tap()
    await screen.is_at("over")
    await screen.open_menu()
    await screen.tap("journal")
    await screen.sees("local.remind")
    await screen.tap("journal.download")
    page = await downloaded(screen, screen.page.locator("dialog .button").first.tap())
    assert b"Ana" in page

    await screen.page.goto(re.sub(r"page=\w+", "page=decks", screen.page.url))
    async with screen.page.expect_event("load"):
        await screen.page.get_by_role("link", name="Weather").tap()
    assert await editor.texts(screen, 1) == ["It hails."]


async def test_a_childs_journal_is_saved_only_by_an_adult(open_file):
    elsewhere = Browser()
    elsewhere.make_room("Ana", audience="children")
    screen = await open_file()
    await open_backup(screen, elsewhere.raw("GET", "api/backup"))
    await screen.tap("done")
    await expect(screen.page.locator(".kept")).to_be_visible()

    await screen.tap("local.keeping")
    await screen.pass_adult_check()
    await expect(screen.button("local.save")).to_be_visible()


async def test_a_deck_is_imported_exported_printed_and_played(open_file):
    screen = await open_file()
    await editor.link(screen, "deck.make").tap()
    await editor.paste(screen, "It snows.")
    await editor.choose_file(screen, "old.ods", ods([["It pours."]]))
    await screen.sees_text("Save it as XLSX or CSV")
    csv = "tone;text\nlight;Il grêle à Noël.".encode("utf-16")
    await editor.choose_file(screen, "a.csv", csv)
    await editor.rows(screen, 2)
    await editor.choose_file(screen, "b.xlsx", xlsx(Deck=[["tone", "text"], ["light", "Fog."]]))
    assert set(await editor.texts(screen, 3)) == {"It snows.", "Il grêle à Noël.", "Fog."}
    await screen.tap("editor.save")
    await screen.sees("editor.keep.why.serverless")

    workbook = await downloaded(screen, screen.page.get_by_role("button", name="XLSX").tap())
    assert b'"Fog."' in Browser().raw("POST", "api/decks/preview", workbook)
    await editor.link(screen, "print").tap()
    await expect(screen.page.locator(".papers")).to_contain_text("Fog.")
    await screen.page.go_back()
    await editor.link(screen, "editor.play").tap()
    await screen.say_who_plays()
    await screen.sees_text(WORDS["en"]["situations"]["other"].format(count=3))

    await screen.open_menu()
    await confirm(screen, "delete")
    await screen.sees("ended.no_such_room")


async def test_one_child_plays_and_save_everything_carries_the_note(open_file):
    screen = await open_file(size=(1024, 768))
    await screen.tap("create")
    await screen.say_who_plays("children")
    await screen.page.locator("main input").fill("Léa")
    await screen.page.keyboard.press("Enter")
    await screen.is_at("lobby")
    await screen.page.reload()
    await screen.field("lobby.name").fill("Poo poo")
    for key in ("lobby.add", "lobby.start"):
        await screen.tap(key)
        await screen.sees("adult.title")
        await screen.tap("close")

    await screen.field("lobby.name").fill("")
    await screen.tap("lobby.start")
    await screen.is_at("vote")
    await screen.open_menu()
    await screen.tap("journal")
    await screen.field("note.label").fill("Quiet at first.")
    await screen.tap("local.save")
    file = await downloaded(screen, screen.pass_adult_check())
    assert (b"Quiet at first." in file, b"Poo poo" in file) == (True, False)
