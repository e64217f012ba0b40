"""A group room with a projector, and pupils who are scripts."""

import asyncio
import csv
import io
from pathlib import Path

from playwright.async_api import expect

from tests.support.devices import join
from tests.support.party import twin_of
from tests.support.screens import site

SEATS_A_DEVICE = 10


class Lesson:
    """`leader` is a second tab of the projector, and `pupils` are scripted devices."""

    def __init__(self, http, server, projector, leader):
        self.http, self.server, self.projector, self.leader = http, server, projector, leader
        self.link = f"{site(server)}/{leader.code}"
        self.pupils = []

    @classmethod
    async def on(cls, http, server, projector, audience="class", answering="devices"):
        await projector.create(site(server), audience, "group", answering)
        return cls(http, server, projector, await twin_of(http, server, projector))

    @property
    def seats(self):
        return [(device, seat) for device in self.pupils for seat in device.you["seats"]]

    async def seat(self, count):
        """Bring in this many more pupils."""

        async def fill(device, seats):
            for _ in range(seats):
                await device.do("sit")

        await self.leader.do("configure", per_device=SEATS_A_DEVICE)
        sizes = [min(left, SEATS_A_DEVICE) for left in range(count, 0, -SEATS_A_DEVICE)]
        devices = [await join(self.http, self.server.url, self.leader.code) for _ in sizes]
        await asyncio.gather(*map(fill, devices, sizes))
        self.pupils += devices

    async def answer(self, votes, guesses):
        """The scripted pupils answer in these numbers for each slot. Any that are left don't."""

        def slots(counts):
            return [slot for slot, count in enumerate(counts) for _ in range(count)]

        for device in self.pupils:
            await device.until(lambda device=device: device.room["phase"] == "vote")
        answers = zip(self.seats, slots(votes), slots(guesses), strict=False)
        await asyncio.gather(
            *(
                device.do("answer", seat=seat, vote=vote, guess=guess)
                for (device, seat), vote, guess in answers
            )
        )

    async def say(self, text, pupil=0):
        device, seat = self.seats[pupil]
        await device.do("explain", seat=seat, text=text)

    async def hand_to(self, phone):
        """Make another device an owner, as scanning the leader's code does."""
        key = (await self.leader.call("POST", "/invitations"))["key"]
        await phone.page.goto(f"{self.link}#lead={key}")
        await self.projector.tap("owner.new.fine")
        await expect(phone.page.locator(".lead-moves")).to_be_visible()

    async def admit(self, screen, people=1):
        screen.audience = self.leader.room["audience"]
        if people > self.leader.room["per_device"]:
            await self.leader.do("configure", per_device=people)
        await screen.page.goto(self.link)
        if people == 1:
            await screen.tap("group.join.alone")
        else:
            await screen.tap("group.join.shared")
            await screen.page.get_by_role("button", name=str(people), exact=True).tap()
        await screen.is_at("lobby", "vote", "cover", "tally")

    async def reconnect(self):
        for device in (self.leader, *self.pupils):
            await device.connect()


def cover_button(screen, number):
    return screen.button("cover.me", name=screen.words("answer.number", number=number))


async def answer_on(screen, vote, guess, number=None):
    """On a shared device, `number` is whose turn it is."""
    if number:
        await cover_button(screen, number).tap()
    await screen.is_at("vote")
    await screen.card(vote).tap()
    await screen.is_at("guess")
    await screen.card(guess).tap()
    if number:
        await screen.tap("answer.send")


async def counts_on(holder):
    """What a chart shows: the six counts that were felt, and the six that were expected."""
    await expect(holder.locator(".felt b").first).to_be_visible()
    kinds = [await holder.locator(f".{kind} b").all_inner_texts() for kind in ("felt", "expected")]
    return tuple([int(count) for count in counts] for counts in kinds)


async def downloaded_rows(screen):
    """Of the report on screen, as CSV, without its header."""
    async with screen.page.expect_download() as started:
        await screen.tap("report.csv")
    text = Path(await (await started.value).path()).read_text("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))[1:]


async def tour_a_lesson(lesson, pupil, phone, look):
    """Call `look(name, screen)` at each screen of the group game. `phone` is the leader's."""
    projector, leader = lesson.projector, lesson.leader

    async def dialog(name, screen, key):
        await screen.page.get_by_role("button", name=screen.words(key)).first.tap()
        await expect(screen.page.locator("dialog[open]")).to_be_visible()
        await look(name, screen)

    async def everyone(name, *scenes):
        for role, screen in (("projector", projector), ("leader", phone), ("pupil", pupil)):
            await screen.is_at(*scenes)
            await look(f"{name} {role}", screen)

    await lesson.hand_to(phone)
    await leader.do("configure", per_device=SEATS_A_DEVICE)
    await pupil.page.goto(lesson.link)
    await pupil.is_at("join")
    await look("join", pupil)
    await dialog("sharing", pupil, "group.join.shared")
    await lesson.admit(pupil, people=2)
    await lesson.seat(26)
    await projector.sees("group.present", count=28)
    await everyone("lobby", "lobby")

    await dialog("options", phone, "menu")
    await phone.tap("lead.devices")
    await phone.sees("group.sharing", count=6)
    await look("devices", phone)
    await phone.tap("close")
    await phone.open_menu()
    await phone.choose("boards.fixed")
    await phone.sees("six.hint")
    await look("board picker", phone)
    await phone.tap("close")
    await leader.do("open_lesson", lesson="friendship-1")

    await leader.do("configure", timer=120)
    await phone.tap("lead.start")
    await lesson.answer([2, 12, 1, 6, 0, 3], [14, 5, 0, 3, 1, 1])
    await everyone("open", "poll", "cover")
    await cover_button(pupil, 1).tap()
    await look("feeling", pupil)
    await pupil.card(1).tap()
    await look("guessing", pupil)
    await pupil.card(0).tap()
    await pupil.is_at("check")
    await look("checking", pupil)
    await pupil.tap("answer.send")
    await answer_on(pupil, 3, 1, number=2)
    await pupil.sees("answer.in")
    await look("answered", pupil)

    await phone.tap("lead.close")
    await pupil.is_at("tally")
    lines = [
        "Ça dépend de qui regarde.",
        "Je croyais être la seule personne à le vivre ainsi. " * 2,
    ]
    for number, text in enumerate([*lines, "Pas encore relu"]):
        await lesson.say(text, number)
        if text in lines:
            await phone.tap("lines.approve")
            await projector.sees_text(text.strip())
    await phone.sees_text("Pas encore relu")
    await everyone("reveal", "tally")
    await dialog("line", pupil, "lines.write")
    await pupil.tap("close")

    await leader.do("configure", halves=True)
    await phone.tap("lead.next")
    await cover_button(pupil, 1).tap()
    await look("feeling in halves", pupil)
    await lesson.answer([9, 2, 3, 0, 11, 1], [3, 12, 2, 2, 7, 0])
    await phone.sees("poll.secret.nothing")
    await phone.tap("lead.close")
    await counts_on(projector.page)
    await everyone("halves", "tally")

    await phone.tap("lead.next")
    await projector.is_at("poll")
    await leader.do("close")
    await projector.sees("tally.too_few")
    await look("too few", projector)

    await leader.do("end")
    await everyone("ending", "over")
    await phone.tap("report")
    await phone.is_at("report")
    await look("report", phone)

    await leader.do("start")
    await projector.is_at("lobby")
    await look("next lobby", projector)
