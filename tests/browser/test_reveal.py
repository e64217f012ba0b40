"""The moment when a card turns, and the talk around it."""

from playwright.async_api import expect

from tests.support.party import NAMES, emotion, gather, start
from tests.support.screens import SMALL_PHONE, TV

BEAT_MS, HOLD_MS = 1400, 2800

# The state before a reveal and each that it goes through.
# The first is shot at once, so the film is the same whatever else changes on the page meanwhile.
FILM = """() => {
  window.film = [];
  const text = (selector) => document.querySelector(selector)?.textContent ?? null;
  const shoot = () => {
    const frame = [text(".voter bdi"), text(".flip .card-name"), text(".score"), text(".marker")];
    if (String(frame) !== String(film.at(-1))) film.push(frame);
  };
  shoot();
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(shoot).observe(document.body, everything);
}"""


async def test_a_quick_guess_wipes_no_reveal_and_the_score_waits_for_the_card(
    http, server, open_screen
):
    phone = await open_screen(hurry=False)
    table = await gather(http, server, phone, names=("Enola", "Félix"))
    await start(table, "guess", first=1)
    await phone.sees("guess.wait", name="Félix")
    await phone.page.evaluate(FILM)
    await phone.hold_timers(BEAT_MS, HOLD_MS)

    await table.play_until("swap", round=2)
    # Two beats and two holds, each of which keeps its frame until its timer fires.
    for frames in (2, 3, 4, 5):
        await phone.page.wait_for_function("() => heldTimers.length")
        assert await phone.page.evaluate("film.length") == frames
        await phone.release_timers()
    await phone.is_at("swap")

    film = await phone.page.evaluate("film")
    enola, felix = film[2][1], film[4][1]
    assert enola and felix and enola != felix
    assert film == [
        [None, None, "0 points", None],
        ["Enola", None, "0 points", "0"],
        ["Enola", enola, "1 point", "1"],
        ["Félix", None, "1 point", "1"],
        ["Félix", felix, "1 point", "1"],
        [None, None, "1 point", None],
    ]


async def test_phones_alone_show_the_board_the_score_and_every_reveal(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone, names=("Enola", "Félix", "Maëva", "Diego"))
    await start(table, "guess", first=1)
    await expect(phone.page.locator(".hunching > .button")).to_have_text(
        [emotion(phone, table, slot) for slot in range(6)]
    )

    for _ in table:
        await phone.hold_beat()
        await table.move()
        guess = table.room["guesses"][-1]
        await expect(phone.page.locator(".beat .card-name")).to_have_text(emotion(phone, table, 1))
        await phone.turn_card()
        if table.room["phase"] == "recap":
            break
        turned = phone.page.locator(".flip .card-name")
        await expect(turned).to_have_text(emotion(phone, table, guess["vote"]))
        track = phone.page.get_by_role("img", name=f"track: {table.room['score']} out of 32")
        await expect(track).to_be_visible(visible=guess["guess"] == guess["vote"])

    await expect(phone.page.locator(".recap > li").first).to_have_text(
        f"{emotion(phone, table, 1)}EnolaDiego"
    )
    await expect(phone.page.locator(".score")).to_have_text("2 points")


async def test_a_toast_covers_neither_the_turn_line_nor_the_reveal(http, server, open_screen):
    phone = await open_screen(SMALL_PHONE)
    table = await gather(http, server, phone, names=NAMES)
    await start(table, "guess", first=1)
    await table[1].do("guess", seat="b", target="c", slot=1)
    await table[2].do("guess", seat="c", target="d", slot=1)
    await phone.sees("guess.wait", name="Diego")
    await table[2].do("explain", seat="c", text="It happened to me, " * 7)

    toast, title = (
        await phone.page.locator(".toast").bounding_box(),
        await phone.title.bounding_box(),
    )
    assert toast["y"] + toast["height"] <= title["y"]


async def test_a_revealed_player_explains_and_the_others_react(http, server, open_screen):
    enola, felix, tv = await open_screen(), await open_screen(), await open_screen(TV)
    table = await gather(http, server, enola, felix, tv=tv)
    await start(table, "guess")
    await table.move()
    await tv.sees_text("Félix, tell us why?")

    await felix.tap("explain")
    await felix.page.keyboard.type("It happened to me\n")
    await enola.tap("reaction.wow")
    await enola.tap("reaction.heart")

    for screen in (enola, felix, tv):
        await expect(screen.page.locator(".line")).to_have_text("It happened to me")
        await expect(screen.page.locator(".reaction")).to_have_accessible_name("Enola: Aww")
    await expect(tv.page.locator("main")).not_to_contain_text("tell us why?")

    await table.play_until("recap")
    await felix.tap("react.to", name="Maëva")
    await felix.tap("reaction.same")
    await expect(tv.page.get_by_role("img", name="Félix: Me too")).to_be_visible()
    await expect(tv.page.locator(".recap .line")).to_have_text("It happened to me")


async def test_hints_teach_the_first_round_and_then_stop(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone, names=("Enola", "Félix"))
    await start(table)
    for phase in ("swap", "choose", "vote", "guess"):
        await table.play_until(phase)
        await phone.sees(f"hint.{phase}")

    for phase in ("swap", "choose", "vote", "guess"):
        await table.play_until(phase, round=3)
        await phone.sees_text("Round 3/8")
        await phone.is_at("target" if phase == "guess" else phase)
        await expect(phone.page.locator(".hint")).to_have_count(0)


async def test_the_meanings_are_one_tap_away_and_give_way_to_a_reveal(http, server, open_screen):
    phone = await open_screen()
    table = await gather(http, server, phone)
    await start(table, "vote")

    await phone.tap("meanings")
    for slot in table.room["board"]:
        await phone.sees(f"meaning.{slot['emotion']}")

    await table.play_until("guess")
    await phone.hold_beat()
    await table.move()
    await phone.is_at("reveal")
    await expect(phone.page.locator("dialog")).to_be_hidden()


async def test_the_menu_gives_way_to_a_reveal_unless_its_player_is_typing(
    http, server, open_screen
):
    enola, felix = await open_screen(), await open_screen()
    table = await gather(http, server, enola, felix)
    await start(table, "guess", first=2)
    for phone in (enola, felix):
        await phone.open_menu()
        await phone.hold_beat()
    await enola.field("settings.title.label").fill("Sunda")

    await table.move()
    for phone in (enola, felix):
        await phone.is_at("reveal")
    await expect(felix.page.locator("dialog")).to_be_hidden()
    await enola.page.keyboard.type("y")
    await expect(enola.field("settings.title.label")).to_have_value("Sunday")

    # Whoever opens it during a reveal means to.
    await felix.tap("menu")
    await felix.sees("large_text")
