"""A class that is counted, takes turns on one device, or has a device each."""

import pytest
from playwright.async_api import expect

from tests.server.test_addresses import drawing
from tests.support.devices import join, make_room
from tests.support.lessons import Lesson, answer_on, counts_on, cover_button, downloaded_rows
from tests.support.screens import TV, site
from tests.support.spies import SPIES, spied

TABLET = (820, 1180)
BOARD = ["sadness", "anger", "fear", "joy", "gratitude", "pride"]


async def counted(http, server, projector, **settings):
    lesson = await Lesson.on(http, server, projector, answering="counted")
    await lesson.leader.do("configure", board=BOARD, **settings)
    await projector.tap("lead.start")
    await projector.is_at("poll")
    return lesson


async def type_counts(screen, counts):
    for slot, count in enumerate(counts):
        await screen.page.locator(".counting input").nth(slot).fill(str(count))


async def test_a_counted_lesson_is_led_with_a_clicker_and_the_keys(http, server, open_screen):
    projector = await open_screen(TV, timezone_id="Europe/London")
    page, press = projector.page, projector.page.keyboard.press
    await counted(http, server, projector, rounds=2)
    await expect(page.locator(".invite")).to_have_count(0)

    await projector.sees("count.guesses")
    await page.keyboard.type("356" * 8)
    await page.reload()
    await projector.sees("lead.count.total", count=24)
    await press("PageDown")
    await projector.sees("count.votes")
    await type_counts(projector, [2, 2, 14, 2, 2, 3])
    await projector.tap("lead.count.fewer", emotion="Pride")
    await projector.tap("lead.count.more", emotion="Joy")
    await press("PageDown")
    assert await counts_on(page) == ([2, 2, 14, 3, 2, 2], [0, 0, 8, 0, 8, 8])
    await expect(projector.title).to_have_text("Fear came first. We saw some of that coming.")

    await projector.tap("lead.count.correct")
    await type_counts(projector, [14, 2, 2])
    await projector.tap("lead.close")
    assert await counts_on(page) == ([14, 2, 2, 3, 2, 2], [0, 0, 8, 0, 8, 8])

    await expect(projector.button("lead.next")).to_be_enabled()
    await press("ArrowRight")
    await projector.tap("lead.count.next")
    await projector.sees("count.votes")
    await page.keyboard.type("441")
    await projector.tap("lead.close")
    await expect(projector.title).to_have_text("Joy came first.")
    await projector.tap("lead.finish")

    await projector.sees_text("Childline (UK): 0800 1111")
    await expect(page.locator(".group-stars, .score")).to_have_count(0)
    await projector.tap("report")
    rows = await downloaded_rows(projector)
    assert [row[4:6] for row in (rows[0], rows[9])] == [["14", "0"], ["2", ""]]


async def test_counts_that_cannot_be_are_refused_with_the_reason(http, server, open_screen):
    projector = await open_screen(TV)
    await counted(http, server, projector, guessing=False)
    whole, most = "A count is a whole number, 0 or more.", "That is more than 200 in all."

    for counts, why in [([-1, 0], whole), ([2.5, 0], whole), ([150, 51], most)]:
        await type_counts(projector, counts)
        await expect(projector.page.locator(".count-status[role=alert]")).to_have_text(why)
        await expect(projector.button("lead.close")).to_be_disabled()

    await type_counts(projector, [150, 50])
    await projector.tap("lead.close")
    assert await counts_on(projector.page) == ([150, 50, 0, 0, 0, 0], [])


async def test_young_children_are_counted_in_their_own_words(http, server, open_screen):
    projector = await open_screen(TV, script=SPIES)
    leader = await make_room(http, server.url, audience="children", mode="group")
    key = (await leader.call("POST", "/invitations"))["key"]
    await projector.page.goto(f"{site(server)}/{leader.code}#lead={key}")
    projector.audience = "children"

    await projector.tap("lead.start")
    await projector.sees("count.votes")
    await projector.tap("lead.read")
    spoken, situation = await spied(projector, "speech"), leader.room["situation"]["text"]
    assert [text == situation for text, _ in spoken] == [True, False, True]
    assert "Scared" in spoken[1][0]
    for _ in range(3):
        await projector.tap("lead.count.more", emotion="Scared")
    await projector.tap("lead.close")
    await expect(projector.title).to_have_text("Scared came first.")
    await expect(projector.page.locator(".expected")).to_have_count(0)


@pytest.mark.slow
async def test_a_class_takes_turns_on_the_leaders_tablet(http, server, open_screen):
    tablet = await open_screen(TABLET)
    lesson = await Lesson.on(http, server, tablet, answering="one_device")
    await lesson.leader.do("configure", board=BOARD, rounds=2)
    await tablet.tap("lead.start")

    for pupils, onward in [(6, "lead.next"), (5, "lead.finish")]:
        await cover_button(tablet, 1).tap()
        await tablet.sees_text("Your turn, number 1 · Step 1 of 2")
        await expect(tablet.button("lead.close")).to_have_count(0)
        await tablet.card(0).tap()
        await tablet.sees_text("Your turn, number 1 · Step 2 of 2")
        await tablet.card(2).tap()
        await tablet.tap("answer.send")
        await expect(tablet.title).to_have_text("Pass to number 2")
        await expect(tablet.page.locator(".chosen, .own-answer")).to_have_count(0)
        for number in range(2, pupils + 1):
            await answer_on(tablet, 3, 2, number)

        await tablet.sees("report.answers", count=pupils)
        await tablet.tap("lead.close")
        await tablet.tap("lead.turns.go")
        assert await counts_on(tablet.page) == (
            [1, 0, 0, pupils - 1, 0, 0],
            [0, 0, pupils, 0, 0, 0],
        )
        await tablet.tap(onward)
    await tablet.sees("care.anyone")


@pytest.mark.slow
async def test_a_lesson_on_28_devices_ends_on_whom_to_talk_to(http, server, open_screen):
    projector, pupil = await open_screen(TV), await open_screen()
    lesson = await Lesson.on(http, server, projector)
    await lesson.leader.do("configure", board=BOARD, rounds=2)
    await projector.tap("lead.care")
    await projector.field("lead.care.adult").fill("<b>The nurse</b>")
    await projector.field("lead.care.helpline").fill("Our line: 0123")
    await projector.tap("done")

    await lesson.admit(pupil)
    for _ in range(27):
        lesson.pupils.append(await join(http, server.url, lesson.leader.code))
        await lesson.pupils[-1].do("sit")
    await projector.sees("group.present", count=28)

    for onward in ("lead.start", "lead.next"):
        await projector.tap(onward)
        await lesson.answer([20, 7], [7, 20])
        await expect(projector.page.locator(".qr")).to_be_visible()
        await answer_on(pupil, 1, 1)
        await projector.sees("poll.answered", count=28, present=28)
        await expect(projector.page.locator(".qr")).to_be_hidden()
        await projector.tap("lead.close")
        assert await counts_on(projector.page) == ([20, 8, 0, 0, 0, 0], [7, 21, 0, 0, 0, 0])

    await pupil.tap("lines.write")
    for text in (pupil.words("care.unsigned"), "<b>The nurse</b>", "Our line: 0123"):
        await pupil.sees_text(text)
    await pupil.tap("close")
    await projector.tap("lead.finish")
    for screen in (projector, pupil):
        await screen.is_at("over")
        await screen.sees_text("<b>The nurse</b>")
        await expect(screen.page.locator(".group-stars")).to_have_count(0)


async def test_the_projector_blocks_a_message_without_showing_it(http, server, open_screen):
    projector = await open_screen(TV)
    lesson = await Lesson.on(http, server, projector)
    await lesson.seat(1)
    await lesson.leader.do("pose")
    await lesson.leader.do("close")

    for choices in (["review.discard"], ["lines.sender", "lines.silence"]):
        await lesson.say("Rude words")
        await projector.page.get_by_role("button", name="Messages 1").tap()
        for choice in choices:
            await expect(projector.button(choice)).to_be_visible()
            assert "Rude" not in await projector.page.content()
            await projector.tap(choice)
        await expect(projector.button("lines")).to_be_disabled()
    await lesson.pupils[0].until(lambda: lesson.pupils[0].you["silenced"])


async def test_a_teams_leader_votes_too(http, server, open_screen):
    phone = await open_screen()
    lesson = await Lesson.on(http, server, phone, "team")
    await lesson.seat(4)
    await phone.tap("lead.start")
    await lesson.answer([4], [4])

    await phone.tap("lead.vote")
    await answer_on(phone, 1, 0)
    await phone.sees("poll.answered", count=5, present=5)
    await phone.tap("lead.close")
    assert await counts_on(phone.page) == ([4, 1, 0, 0, 0, 0], [5, 0, 0, 0, 0, 0])


async def test_zooming_in_enlarges_the_wall_and_keeps_the_chart_in_view(http, server, open_screen):
    projector = await open_screen(TV)
    lesson = await counted(http, server, projector)
    page = projector.page

    async def sizes_at_each_zoom(check):
        sizes = []
        for zoom in (1, 1.25, 1.5, 2):
            await projector.resize((round(1024 / zoom), round(640 / zoom)))
            await check()
            size = "(text) => parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom"
            sizes.append(zoom * await page.locator(".situation .text").evaluate(size))
        assert sizes == sorted({*sizes})

    await sizes_at_each_zoom(expect(page.locator(".situation")).to_be_in_viewport)
    await lesson.leader.do("count", votes=[9, 2, 3, 0, 11, 1], guesses=[3, 12, 2, 2, 7, 0])
    await counts_on(page)
    await sizes_at_each_zoom(lambda: expect(page.locator(".counts")).to_be_in_viewport(ratio=1))


async def test_the_controls_fade_until_the_mouse_moves(http, server, open_screen):
    projector = await open_screen(TV, has_touch=False)
    leader = await make_room(http, server.url, audience="team", mode="group")
    key = (await leader.call("POST", "/invitations"))["key"]
    await projector.page.goto(f"{site(server)}/{leader.code}#lead={key}")
    await leader.do("pose")

    moves = projector.page.locator(".lead-moves")
    await expect(moves).to_have_css("opacity", "0")
    await projector.page.mouse.move(50, 50)
    await expect(moves).to_have_css("opacity", "1")


async def test_ballots_and_cards_print_on_one_page_each(http, server, open_screen):
    projector = await open_screen(TV, lang="de")
    lesson = await Lesson.on(http, server, projector, answering="counted")
    await lesson.leader.do("configure", board=BOARD)
    await projector.tap("lead.paper")

    for kind, pieces in [("ballots", 10), ("cards", 6)]:
        await projector.tap(f"lead.paper.{kind}")
        cut_out = projector.page.locator(".handout > div", has_text="Dankbarkeit")
        await expect(projector.page.locator(".handout > div")).to_have_count(pieces)
        await expect(cut_out.first).to_be_visible()
        for paper in ("A4", "Letter"):
            margin = dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
            pdf = await projector.page.pdf(format=paper, margin=margin)
            assert pdf.count(b"/Type /Page\n") == 1


async def test_a_locked_class_asks_no_name_of_whoever_scans_its_code(http, server, open_screen):
    projector, pupil = await open_screen(TV), await open_screen(rough=True)
    lesson = await Lesson.on(http, server, projector)
    await lesson.leader.do("configure", locked=True)
    picture = await projector.page.locator("img.qr").get_attribute("src")
    drawn = await (await http.get(f"{server.url}/{picture}", headers={"Host": "game.test"})).read()
    assert drawing(f"http://game.test/{lesson.leader.code}#unnamed") in drawn

    await pupil.page.goto(f"{lesson.link}#unnamed")
    await pupil.sees("door.title")
    await expect(pupil.field("door.your_name")).to_have_count(0)
    await pupil.tap("door.ask")
    await projector.tap("claim.let_in")
    await pupil.tap("group.join.alone")
    await projector.sees("group.present", count=1)
