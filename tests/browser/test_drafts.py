"""The editor loses nothing, and a saved deck can be kept."""

import json

from playwright.async_api import expect

from scripts.chromium import HOST
from tests.support.editor import accept, cell, choose_file, link, paste, rows, save, saved
from tests.support.party import twin_of
from tests.support.saved_decks import save_deck
from tests.support.screens import Screen, site
from tests.support.tapping import confirm


async def another_tab(screen, address):
    tab = Screen(await screen.page.context.new_page(), screen.lang)
    await tab.page.goto(address)
    return tab


async def type_row(screen, text):
    await screen.tap("editor.add")
    await screen.page.keyboard.type(text)


async def test_each_tab_keeps_its_draft_and_a_closed_tabs_draft_comes_back(server, open_editor):
    first = await open_editor()
    await paste(first, "\n".join(f"Bell number {n} rings." for n in range(25)))
    second = await another_tab(first, f"{site(server)}/decks")
    await type_row(second, "It rains.")

    await second.page.reload()
    await first.page.reload()
    await rows(first, 25)
    assert await rows(second, 1) == [["light", "It rains."]]

    await second.page.goto("about:blank")
    await second.page.close()
    third = await another_tab(first, f"{site(server)}/decks")
    assert await rows(third, 1) == [["light", "It rains."]]

    # Taking over a draft that is open elsewhere leaves that tab its own copy.
    await third.tap("editor.draft", title=third.words("deck.untitled"), count=25)
    await third.tap("editor.remove", row=25)
    await third.page.reload()
    await rows(third, 24)
    await first.page.reload()
    await rows(first, 25)


async def test_a_pasted_list_is_kept_until_it_is_imported(open_editor):
    editor = await open_editor()
    await editor.tap("editor.paste")
    await editor.field("editor.paste.label").fill("It rains.")

    for _ in ("while typing", "in the preview"):
        await editor.page.reload()
        await editor.sees("editor.paste.waiting")
        await editor.tap("editor.paste")
        await expect(editor.field("editor.paste.label")).to_have_value("It rains.")
        await editor.tap("editor.paste.go")
        await editor.sees("preview.title")

    await accept(editor, 1, "light")
    await editor.tap("editor.paste")
    await expect(editor.field("editor.paste.label")).to_have_value("")


async def test_an_old_draft_is_told_what_became_of_its_deck(http, server, open_editor):
    id, secret = await save_deck(http, server.url, "Postman")
    address = f"{server.url}/api/decks/{id}"
    editor = await open_editor(f"decks#{id}.{secret['Authorization'].split()[1]}")

    async def first_text():
        return (await (await http.get(address)).json())["entries"][0]["texts"]["en"]

    async def type_and_reopen(text, elsewhere):
        await editor.page.locator(".entries textarea").first.fill(text)
        await elsewhere()
        await editor.page.reload()

    async def edit_elsewhere():
        theirs = {"title": "Theirs", "entries": [{"tone": "light", "texts": {"en": "Theirs."}}]}
        await http.put(address, json=theirs, headers=secret)

    await type_and_reopen("Mine.", edit_elsewhere)
    await editor.sees("editor.conflict.changed", title="Theirs", situations="1 situation")
    await editor.tap("editor.conflict.mine")
    await save(editor)
    assert await first_text() == "Mine."

    await type_and_reopen("Mine again.", edit_elsewhere)
    await confirm(editor, "editor.conflict.theirs")
    assert await rows(editor, 1) == [["light", "Theirs."]]

    await type_and_reopen("Rescued.", lambda: http.delete(address, headers=secret))
    await editor.sees("editor.conflict.deleted")
    await editor.tap("editor.conflict.new")
    assert id not in await saved(editor)
    await editor.page.reload()
    assert await rows(editor, 1) == [["light", "Rescued."]]


async def test_a_draft_from_the_last_release_opens(open_editor):
    old = {"title": "Old", "entries": [{"tone": "spicy", "texts": {"und": "Un."}}], "version": None}
    editor = await open_editor()
    store = "(text) => localStorage.setItem('revelations.1.draft.', text)"
    await editor.page.evaluate(store, json.dumps(old))
    await editor.page.reload()

    assert await rows(editor, 1) == [["spicy", "Un."]]
    await save(editor)
    assert await editor.page.evaluate("localStorage.getItem('revelations.1.draft.')") is None


async def test_an_export_imported_into_its_own_deck_adds_or_replaces(open_editor):
    editor = await open_editor()
    await paste(editor, "It rains.\nIt snows.")
    async with editor.page.expect_download() as download:
        await editor.page.get_by_role("button", name="CSV").tap()
    export = (await (await download.value).path()).read_bytes().replace(b"snows", b"hails")

    await choose_file(editor, "a.csv", export)
    await editor.sees("preview.repeats", count=1)
    await accept(editor, 1)
    assert [text for _, text in await rows(editor, 3)] == ["It rains.", "It snows.", "It hails."]

    await choose_file(editor, "a.csv", export)
    await editor.tap("preview.replace")
    assert [text for _, text in await rows(editor, 2)] == ["It rains.", "It hails."]
    await editor.tap("editor.import.undo")
    await rows(editor, 3)


async def test_a_deck_made_from_a_rooms_settings_is_played_in_that_room(http, server, open_screen):
    phone = await open_screen()
    room = await phone.create(site(server))
    await phone.sit("Enola")
    twin = await twin_of(http, server, phone)
    await phone.open_settings("settings.decks")
    await link(phone, "deck.make").tap()

    await type_row(phone, "It rains.")
    await phone.field("editor.title").fill("Weather")
    secret_link = await save(phone)
    await link(phone, "editor.play.room").tap()

    await phone.is_at("lobby")
    await phone.sees_text("Weather")
    assert phone.page.url.partition("?")[0] == room

    # The lobby then follows the deck's edits.
    editor = await another_tab(phone, f"{site(server)}/{secret_link}")
    await editor.field("editor.title").fill("Storms")
    await type_row(editor, "It hails.")
    before = twin.room["situations"]
    await save(editor)
    await phone.sees_text("Storms")
    await phone.sees("situations", count=before + 1)


async def test_a_first_save_whose_answer_is_lost_makes_one_deck(open_editor):
    editor = await open_editor()
    await type_row(editor, "It rains.")
    lost = []

    async def lose_the_answer(route):
        local = route.request.url.replace(HOST, "127.0.0.1")
        lost.append(await (await route.fetch(url=local)).json())
        await route.abort()

    await editor.page.route("**/api/decks?*", lose_the_answer, times=1)
    await editor.tap("editor.save")
    await editor.sees("error.offline")
    await editor.page.reload()

    assert await save(editor) == "decks#{id}.{secret}".format(**lost[0])


async def test_saving_offers_a_file_that_opens_the_deck_in_another_browser(server, open_editor):
    editor = await open_editor()
    await type_row(editor, "It rains.")
    await editor.field("editor.title").fill("Weather")
    await save(editor)

    await expect(editor.page.get_by_text("seven days")).to_be_in_viewport()
    qr = editor.page.get_by_alt_text(editor.words("editor.qr"))
    assert await qr.evaluate("(picture) => picture.decode().then(() => true)")
    async with editor.page.expect_download() as download:
        await editor.tap("editor.keep.file")

    other = await open_editor()
    await choose_file(other, "links.txt", (await (await download.value).path()).read_bytes())
    await expect(cell(other, 1)).to_have_value("It rains.")

    await other.page.goto(f"{site(server)}/decks")
    await expect(other.page.locator("main a, main button").first).to_have_text("Weather")


async def test_a_second_tap_removes_no_second_row_and_stays_on_the_page(open_editor):
    editor = await open_editor(hurry=False)
    for text in ("One.", "Two.", "Three."):
        await type_row(editor, text)

    async def tap_twice(button):
        await button.scroll_into_view_if_needed()
        box = await button.bounding_box()
        async with editor.in_quick_succession():
            for _ in range(2):
                await editor.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)

    await expect(editor.page.locator(".shield")).to_have_count(0)
    await tap_twice(editor.button("editor.remove", row=1))
    # The offer to undo has pushed this switch under the finger.
    await expect(editor.page.get_by_role("switch")).not_to_be_checked()
    await tap_twice(editor.button("editor.save"))

    await saved(editor)
    assert [text for _, text in await rows(editor, 2)] == ["Two.", "Three."]
