"""A browser as one person uses it: by what is written on the screen."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

from scripts.chromium import HOST
from tests.support.client import LANGUAGES, screen_texts, texts_for
from tests.support.processes import PATIENCE

PHONE, SMALL_PHONE, TV = (390, 844), (320, 568), (1280, 720)

expect.set_options(timeout=PATIENCE * 1000)

WORDS = {lang: screen_texts("en") | screen_texts(lang) for lang in LANGUAGES}

# A reveal's timings are design tokens, so a test that isn't about them can shorten them.
HURRY = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.setProperty("--beat", "30ms");
  document.documentElement.style.setProperty("--hold", "30ms");
  document.documentElement.style.setProperty("--settle", "0ms");
})"""

# Timers of these lengths wait to be released, so that a test can look at what they would end.
HOLD_TIMERS = """(lengths) => {
  const [start, held] = [setTimeout, []];
  window.heldTimers = held;
  window.stopHolding = () => { window.setTimeout = start; };
  window.setTimeout = (action, ms, ...rest) =>
    lengths.includes(ms) ? -held.push(action) : start(action, ms, ...rest);
}"""
SKIP = """(ms) => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + ms;
}"""
HELD_BEAT = 987_654
SETTLE_MS = 480

# Friends also get the `table` pack, whose cards come up at random and may hold a single situation.
BOX_ONLY = """() => {
  const send = fetch;
  window.fetch = (url, options) => {
    const wish = String(url).endsWith("api/rooms") && JSON.parse(options.body);
    if (wish.audience !== "friends") return send(url, options);
    return send(url, { ...options, body: JSON.stringify({ decks: ["builtin"], ...wish }) });
  };
}"""


def site(server):
    return f"http://{HOST}:{server.port}"


class Screen:
    """`complaints` gathers console errors, uncaught exceptions and requests to other hosts."""

    def __init__(self, page, lang):
        self.page, self.lang = page, lang
        self.name = None
        self.audience = None
        self.complaints = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        page.on("request", self._check_host)

    @classmethod
    async def open(cls, browser, size=PHONE, lang="en", hurry=True, script=None, **options):
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=lang,
            **{"has_touch": True, "reduced_motion": "reduce" if hurry else "no-preference"}
            | options,
        )
        for source in filter(None, (hurry and HURRY, script)):
            await context.add_init_script(source)
        return cls(await context.new_page(), lang[:2])

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    @property
    def title(self):
        return self.page.locator("h1")

    def words(self, key, **values):
        own = texts_for(self.audience, self.lang) if self.audience else {}
        text = own.get(key) or WORDS[self.lang][key]
        if isinstance(text, dict):
            text = text["one" if values["count"] == 1 else "other"]
        return text.format(**values)

    def button(self, key, **values):
        """In the open dialog, if there is one."""
        top = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return top.get_by_role("button", name=self.words(key, **values), exact=True)

    def field(self, key, **values):
        return self.page.get_by_label(self.words(key, **values), exact=True)

    def card(self, slot):
        return self.page.locator(f".picking .slot-{slot}")

    async def tap(self, key, **values):
        await self.button(key, **values).tap()

    async def flip(self, key):
        await self.page.get_by_role("switch", name=self.words(key)).tap()

    async def sees(self, key, **values):
        await self.sees_text(self.words(key, **values))

    async def sees_text(self, text):
        shown = self.page.locator("#app, dialog > div:first-child").get_by_text(text)
        await expect(shown.filter(visible=True).first).to_be_visible()

    async def is_at(self, *scenes):
        """Wait for one of these scenes, and say which it is."""
        room = self.page.locator(", ".join(f".room.at-{scene}" for scene in scenes))
        return re.search(r"at-(\w+)", await room.get_attribute("class"))[1]

    async def create(self, url, audience="friends", mode="classic", answering="devices"):
        await self.page.goto(url)
        await self.page.evaluate(BOX_ONLY)
        await self.tap("create")
        await self.say_who_plays(audience, mode)
        if audience == "class":
            await self.pick_answering(answering)
        return self.page.url

    async def pick_answering(self, answering):
        """How a class answers."""
        await self.page.locator(".choice", has_text=self.words(f"answering.{answering}")).tap()
        await expect(self.button("lead.start")).to_be_visible()

    async def say_who_plays(self, audience="friends", mode="classic"):
        """Only a couple and a team are asked for the `mode`."""
        second = [f"{audience}.{mode}"] if audience in ("couple", "team") else []
        for answer in (audience, *second):
            await self.page.locator(".choice", has_text=self.words(f"create.{answer}")).tap()
        await expect(self.page.locator(".room")).to_be_visible()
        self.audience = audience

    async def sit(self, name):
        self.name = name
        await self.field("join.name").fill(name)
        await self.page.keyboard.press("Enter")
        await expect(self.page.locator(".at-join")).to_have_count(0)

    async def join(self, link, name=None):
        """With no name, as a TV."""
        await self.page.goto(link)
        await (self.sit(name) if name else self.tap("join.watch"))
        return self

    async def knock(self, link, name=None):
        """Ask to come in at a locked room, and give the number shown. With no name, as a TV."""
        self.name = name
        await self.page.goto(link)
        if name:
            await self.field("door.your_name").fill(name)
        await self.tap("door.ask" if name else "door.watch")
        return await self.page.locator(".ticket").inner_text()

    def request(self, number):
        return self.page.locator(f".banner:has(.request-number:text-is('{number}'))")

    async def let_in(self, newcomer, link, name=None):
        number = await newcomer.knock(link, name)
        await self.request(number).get_by_role("button").last.tap()
        await self.as_adult()
        await expect(newcomer.page.locator(".room:not(.at-join)")).to_be_visible()

    async def as_adult(self):
        """Pass the adult check, if this room has one."""
        if await self.page.locator(".for-children").count():
            await self.pass_adult_check()

    async def pass_adult_check(self):
        question = await self.page.locator(".adult-check .prompt").inner_text()
        a, b, *more = map(int, re.findall(r"\d+", question))
        await self.type_digits(str(a * b + sum(more)))

    async def leave_childrens_room(self):
        """On another page, which the adult check stands before."""
        await self.tap("adult.leave")
        await self.pass_adult_check()

    async def type_digits(self, digits):
        for digit in digits:
            await self.page.locator(".keypad").get_by_text(digit, exact=True).tap()

    async def open_menu(self):
        await self.tap("menu")
        await self.as_adult()
        await self.unfold_menu()

    async def unfold_menu(self):
        sections = self.page.locator("dialog[open] .sections details")
        await expect(sections.first).to_be_visible()
        await sections.evaluate_all("(all) => all.forEach((one) => { one.open = true; })")

    async def add_players(self, *names):
        await self.tap("seat.add")
        for name in names:
            await self.field("seat.name").fill(name)
            await self.tap("seat.add.go")
            await expect(self.field("seat.name")).to_have_value("")
        await self.tap("done")

    async def choose(self, key):
        await self.page.get_by_role("radio", name=self.words(key)).tap()

    async def guess(self, slot):
        """Take this screen's turn to guess, and give the heading that named the target."""
        if await self.is_at("reveal.yours", "target", "guess") == "reveal":
            await self.tap("guess.ready")
        if await self.is_at("target", "guess") == "target":
            await self.page.locator(".targets button").first.tap()
        await self.is_at("guess")
        heading = await self.title.inner_text()
        await self.card(slot).tap()
        return heading

    async def skip(self, seconds):
        """Move on the clock by which the page measures a silence."""
        await self.page.evaluate(SKIP, seconds * 1000)

    async def hold_timers(self, *milliseconds):
        await self.page.evaluate(HOLD_TIMERS, list(milliseconds))

    async def release_timers(self):
        await self.page.evaluate("heldTimers.splice(0).forEach((action) => action())")

    @asynccontextmanager
    async def in_quick_succession(self):
        """Taps in this block come before the tap guard lets go, however slow the machine is."""
        await self.hold_timers(SETTLE_MS)
        yield
        await self.page.evaluate("stopHolding()")
        await self.release_timers()

    async def hold_beat(self):
        """The next reveal stays face down until `turn_card`."""
        await self.hold_timers(HELD_BEAT)
        await self._set_beat(HELD_BEAT)

    async def turn_card(self):
        await self._set_beat(30)
        await self.release_timers()

    async def resize(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})
        await self.page.evaluate("new Promise(requestAnimationFrame)")

    async def _set_beat(self, milliseconds):
        style = "document.documentElement.style"
        await self.page.evaluate(f"{style}.setProperty('--beat', '{milliseconds}ms')")

    def _check_host(self, request):
        if not re.match(rf"https?://({HOST}|localhost):|blob:|data:|file:", request.url):
            self.complaints.append(f"A request went to {request.url}")
