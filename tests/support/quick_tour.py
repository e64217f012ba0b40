"""A walk through the quick game, an ending with findings, its picture and the journal."""

from playwright.async_api import expect

from tests.support.quick import gather_quick, read_reveal, send_answers
from tests.support.tour import LINE, Tour

LONGEST_LINE = f"{LINE} {LINE}"[:139] + "…"
LONG_HOLD = "document.documentElement.style.setProperty('--hold', '%dms')"


class QuickTour(Tour):
    async def walk(self, names):
        phone, tv = self.phone, self.tv
        self.table = await gather_quick(self.http, self.server, phone, tv=tv, names=names)
        await self._answer()
        await self._reveal()
        await self._end()

    async def _answer(self):
        phone = self.phone
        await phone.is_at("vote")
        await self.look("quick-vote", "voted")
        await phone.card(1).tap()
        await phone.is_at("guess")
        await self.look("quick-guess")
        await phone.card(4).tap()
        await phone.field("quick.why").fill(LINE)
        await self.look("quick-check")
        await phone.tap("quick.send")
        await phone.sees("quick.sent")
        await self.look("quick-waiting")

    async def _reveal(self):
        phone, tv, table = self.phone, self.tv, self.table
        await tv.page.evaluate(LONG_HOLD % 600_000)
        await send_answers(table[1:], vote=4, guess=4, why=LONGEST_LINE)
        for screen in (phone, tv):
            await expect(screen.page.locator(".pair.shown")).to_have_count(len(table))
        await self.look("quick-reveal", "answers")
        await read_reveal(phone)

        # A TV that is loaded afresh goes straight to the present.
        await tv.page.reload()
        await tv.is_at("voted")

    async def _end(self):
        phone, table = self.phone, self.table
        await send_answers(table, vote=3, guess=3)
        await read_reveal(phone)
        await send_answers(table[:2], vote=5, guess=5, why=LINE)
        await send_answers(table[2:3], vote=0, guess=1)
        for slot, device in enumerate(table[3:]):
            await send_answers([device], vote=slot, guess=2)
        await read_reveal(phone)
        await phone.is_at("over")
        await self.look("quick-ending", "over")

        await phone.tap("ending.picture")
        await expect(phone.page.locator(".picture img")).to_be_visible()
        await self._look_in("picture")
        await phone.tap("journal")
        await phone.sees("journal.clear")
        await self.look("journal")
