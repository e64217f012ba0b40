"""What a lesson keeps: unread messages, a message half typed, and each class's report."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from openpyxl import load_workbook
from playwright.async_api import expect

from revelations.protocol.limits import JOURNAL_PAGE
from tests.support.devices import ask_to_join, make_room
from tests.support.lessons import Lesson, downloaded_rows
from tests.support.screens import TV, site


async def moves(leader, *names):
    for name in names:
        await leader.do(name)


def message(screen, text):
    return screen.page.locator("dialog .line-review li", has_text=text)


async def choose(screen, text, key):
    await message(screen, text).get_by_role("button", name=screen.words(key)).tap()


async def test_an_unread_message_waits_through_next_a_silence_and_the_end(
    http, server, open_screen
):
    projector = await open_screen(TV)
    lesson = await Lesson.on(http, server, projector)
    await lesson.seat(3)
    await moves(lesson.leader, "pose", "close")
    for pupil, text in enumerate(["Please help me", "Rude words", "Hello"]):
        await lesson.say(text, pupil)

    await projector.tap("lead.next")
    await projector.is_at("poll")
    await projector.page.get_by_role("button", name="Messages 3").tap()
    await projector.tap("lines.read")
    await projector.tap("lead.seen.go")
    await choose(projector, "Rude words", "lines.sender")
    await projector.tap("lines.silence")
    await projector.sees("lines.sender.done")

    await projector.open_menu()
    await projector.tap("lead.devices")
    await projector.sees("lead.muted", count=1)
    await projector.tap("lead.unmute")
    await lesson.leader.until(lambda: not lesson.leader.you["silences"])
    await projector.tap("close")

    for move, scene in (("end", "over"), ("start", "lobby")):
        await lesson.leader.do(move)
        await projector.is_at(scene)
        await projector.sees("lines.waiting", count=2)
    await projector.tap("lines.read")
    await projector.sees("lead.seen")
    assert "help me" not in await projector.page.content()
    await projector.tap("lead.seen.go")
    await choose(projector, "Please help me", "lines.done")
    await choose(projector, "Hello", "review.discard")
    await expect(projector.page.locator("dialog[open], .note")).to_have_count(0)


async def test_a_block_that_failed_says_so(http, server, open_screen):
    phone = await open_screen()
    lesson = await Lesson.on(http, server, phone)
    await lesson.seat(2)
    await moves(lesson.leader, "pose", "close")
    await lesson.say("First")
    await lesson.say("Second", 1)
    await lesson.leader.do("end")
    await lesson.leader.do("configure", locked=False)

    async def block(text, meanwhile, error):
        await phone.tap("lines.read")
        await choose(phone, text, "lines.sender")
        await meanwhile
        await phone.tap("lines.remove")
        await phone.sees_text(f"{phone.words('lines.sender.failed')} {phone.words(error)}")

    await lesson.leader.until(lambda: len(lesson.leader.you["pending"]) == 2)
    first = lesson.leader.you["pending"][0]
    await block("First", lesson.leader.do("discard_text", item=first), "error.no_such_text")
    sender = lesson.pupils[0].you["device"]
    await block("Second", lesson.leader.do("remove", device=sender), "error.no_such_device")
    await phone.sees("lines.waiting", count=1)
    assert not lesson.leader.room["locked"]


async def test_a_message_can_be_finished_after_the_leader_has_gone_on(http, server, open_screen):
    projector, pupil = await open_screen(TV), await open_screen()
    lesson = await Lesson.on(http, server, projector)
    leader = lesson.leader
    await lesson.admit(pupil)
    await leader.do("pose")

    for onward in (["pose"], ["end", "start"]):
        await leader.do("close")
        await pupil.tap("lines.write")
        await pupil.field("lines.label").fill("I was about to")
        await moves(leader, *onward)
        await pupil.sees("lines.late")
        await pupil.page.keyboard.type(f" say {len(onward)}")
        await pupil.tap("lines.send")
        await expect(pupil.page.locator("dialog[open]")).to_have_count(0)

    texts = (await leader.call("GET", "/texts"))["texts"]
    assert [one["text"] for one in texts] == ["I was about to say 1", "I was about to say 2"]
    await projector.sees("lines.waiting", count=2)
    await projector.sees("group.present", count=0)


async def test_a_page_of_damaged_games_leaves_no_report_to_open(http, server, open_screen):
    laptop = await open_screen(TV)
    leader = (await Lesson.on(http, server, laptop)).leader
    await moves(leader, "pose", "close", "end", "start")
    page = await leader.call("GET", "/journal") | {"games": [], "more": True}
    await laptop.page.route("**/journal*", lambda route: route.fulfill(json=page))

    await laptop.open_menu()
    await laptop.tap("report")
    await laptop.sees("report.none")


async def test_each_earlier_report_can_be_had_with_its_date(http, server, open_screen):
    # It is the next day there for most of ours.
    zone = "Pacific/Kiritimati"
    laptop = await open_screen(TV, timezone_id=zone)
    leader = (await Lesson.on(http, server, laptop)).leader
    for number in range(1, JOURNAL_PAGE + 2):
        await leader.do("configure", title=f"Class {number}")
        await leader.do("pose", text=f"It rains on class {number}.")
        await moves(leader, "close", "end", "start")
    time = (await leader.call("GET", "/report?game=1"))["time"]
    day = datetime.fromtimestamp(time, ZoneInfo(zone)).date()

    await laptop.open_menu()
    await laptop.tap("report")
    await expect(laptop.title).to_have_text(f"Class {JOURNAL_PAGE + 1}")
    await laptop.tap("report.more")
    await laptop.field("report.all").select_option("1")
    await laptop.sees_text("It rains on class 1.")
    await expect(laptop.page.locator(".hint")).to_have_text(f"{day:%B} {day.day}, {day.year}")

    [row] = await downloaded_rows(laptop)
    assert [row[1], *row[-2:]] == ["It rains on class 1.", "Class 1", day.isoformat()]
    async with laptop.page.expect_download() as started:
        await laptop.tap("report.xlsx")
    with Path(await (await started.value).path()).open("rb") as file:
        _, cells = load_workbook(file).active.values
    assert (cells[-2], cells[-1].date()) == ("Class 1", day)


async def test_a_childrens_report_uses_their_words_on_screen_and_in_files(
    http, server, open_screen
):
    leader = await make_room(http, server.url, audience="children", mode="group")
    tablet = await leader.let_in(await ask_to_join(http, server.url, leader.code, name="Tablet"))
    await leader.do("configure", per_device=5)
    for _ in range(5):
        await tablet.do("sit")
    await leader.do("pose")
    for seat in tablet.you["seats"]:
        await tablet.do("answer", seat=seat, vote=0, guess=0)
    await moves(leader, "close", "end")

    laptop = await open_screen(TV)
    await laptop.page.goto(f"{site(server)}/{leader.code}#key={leader.owner_key}")
    await laptop.tap("report")
    await laptop.as_adult()
    words = ["Sad", "Angry", "Scared", "Happy", "Calm", "Proud"]
    await expect(laptop.page.locator(".report-rounds .card-name")).to_have_text(words)
    assert [row[3] for row in await downloaded_rows(laptop)] == words
