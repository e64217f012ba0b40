"""The Lessons page, as a teacher uses it."""

from playwright.async_api import expect


async def follow(screen, key):
    await screen.page.get_by_role("link", name=screen.words(key), exact=True).first.tap()


def tile(screen, title):
    return screen.page.locator(".tiles > li", has=screen.page.get_by_role("heading", name=title))


async def tap_in(screen, title, key):
    await tile(screen, title).get_by_role("button", name=screen.words(key), exact=True).tap()


async def open_plan(screen, title):
    await tile(screen, title).get_by_role("link").tap()
    await expect(screen.page.locator(".plan h1")).to_have_text(title)


async def name_class(screen, name):
    await screen.field("lessons.class.new").fill(name)
    await screen.tap("lessons.class.go")
    await screen.is_at("lobby")


async def start_counted_lesson(screen, title):
    """From the home page. Each line is one tap."""
    await follow(screen, "lessons")
    await tap_in(screen, title, "lessons.run")
    await screen.tap("lessons.class.go")
    await screen.page.locator(".choice", has_text=screen.words("answering.counted")).tap()
    await screen.tap("lead.start")
