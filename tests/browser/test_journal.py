"""A room's past games: who can read them, and printing and clearing them."""

from playwright.async_api import expect

from tests.support.quick import gather_quick, send_answers
from tests.support.tapping import confirm


async def two_games(http, server, *phones):
    """The phones come back to the end of the second."""
    table = await gather_quick(http, server, *phones, rounds=1)
    await send_answers(table, why="In the first game")
    await table[0].do("start")
    await send_answers(table, why="<b>In the second</b>")
    return table


async def open_journal(screen):
    await screen.tap("menu")
    await screen.tap("journal")
    await screen.is_at("journal")


async def test_a_player_rereads_their_games_and_a_newcomer_reads_none(http, server, open_screen):
    owner, player, newcomer = [await open_screen(rough=True) for _ in range(3)]
    await two_games(http, server, owner, player)
    await newcomer.join(owner.page.url, "Zoé")

    await open_journal(player)
    await player.sees_text("<b>In the second</b>")
    await expect(player.page.get_by_text("In the first game").first).to_be_hidden()
    await player.page.get_by_role("button", name="Game 1").tap()
    await player.sees_text("In the first game")
    for key in ("print", "journal.clear"):
        await expect(player.button(key)).to_have_count(0)

    await newcomer.tap("journal")
    await newcomer.sees("journal.not_played")
    await newcomer.tap("journal.back")
    await newcomer.is_at("over")


async def test_an_owner_prints_every_game_and_clears_them(http, server, open_screen):
    owner = await open_screen(script="window.print = () => { window.printed = true; }")
    await two_games(http, server, owner)
    await open_journal(owner)

    await owner.tap("print")
    assert await owner.page.evaluate("printed")
    await owner.page.emulate_media(media="print")
    await expect(owner.page.locator(".said").filter(visible=True)).to_have_count(6)
    await expect(owner.page.locator(".button").filter(visible=True)).to_have_count(0)
    await owner.page.emulate_media(media="screen")

    await confirm(owner, "journal.clear")
    await owner.sees("journal.empty")
