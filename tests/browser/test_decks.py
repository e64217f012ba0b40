"""The deck editor: from a file as people save it, to a game and back to a file."""

import io
import re

import openpyxl
import pytest
from playwright.async_api import expect

from tests.decks.workbooks import xlsx
from tests.support.devices import Table
from tests.support.editor import (
    DROP,
    accept,
    cell,
    choose_file,
    link,
    paste,
    paste_for_preview,
    rows,
    save,
)
from tests.support.party import twin_of
from tests.support.saved_decks import save_deck
from tests.support.screens import SMALL_PHONE, TV, site
from tests.support.tapping import accessibility_faults, confirm, gather_round, scripted

FRENCH_EXCEL = (
    "Soirée de Noël;;\r\n"
    ";;\r\n"
    "N°;Situation;Ton\r\n"
    "1;Votre sœur vous offre 50 € de chaussettes.;Légère\r\n"
    '2;"On vous dit : ""c’est fini"" ; puis on raccroche.";sérieux\r\n'
    "3;Un inconnu vous écrit un poème.;COQUINE\r\n"
    "4;Cette ligne est de trop.;\r\n"
).encode("cp1252")


async def make_room_from_link(screen):
    await screen.page.get_by_role("button", name=screen.words("create.friends")).tap()
    await screen.sit("Enola")


async def seat_two(http, server, screen):
    table = Table([await twin_of(http, server, screen)])
    table += await scripted(http, server, screen, "Diego")
    return table


async def test_a_french_excel_csv_is_imported_edited_played_and_exported(http, server, open_editor):
    editor = await open_editor(lang="fr")
    await choose_file(editor, "Noël.csv", FRENCH_EXCEL)
    await editor.sees_text("a été pris pour un titre")
    await accept(editor, 4, "light")
    await editor.sees("editor.added", count=4)
    await expect(editor.field("editor.title")).to_have_value("Noël")

    await editor.tap("editor.remove", row=4)
    await cell(editor, 3).fill("Un voisin vous écrit un poème.")
    await editor.tap("editor.add")
    await editor.page.keyboard.type("=1+1, répond le maître.")
    await cell(editor, 4, "editor.tone").select_option("light")
    deck = [
        ["light", "Votre sœur vous offre 50 € de chaussettes."],
        ["serious", 'On vous dit : "c’est fini" ; puis on raccroche.'],
        ["spicy", "Un voisin vous écrit un poème."],
        ["light", "=1+1, répond le maître."],
    ]
    assert await rows(editor, 4) == deck
    await save(editor)

    for kind in ("csv", "xlsx"):
        async with editor.page.expect_download() as download:
            await editor.page.get_by_role("button", name=kind.upper()).tap()
        file = await download.value
        assert file.suggested_filename == f"Noël.{kind}"
        other = await open_editor()
        await choose_file(other, f"copy.{kind}", (await file.path()).read_bytes())
        await accept(other, 4)
        assert await rows(other, 4) == deck
        await expect(other.field("editor.title")).to_have_value("Noël")

    await link(editor, "editor.play").tap()
    await make_room_from_link(editor)
    await editor.sees("deck.few", count=4)
    table = await seat_two(http, server, editor)
    await table.play_until("vote")
    await editor.is_at("vote")
    assert await editor.page.locator(".situation .text").inner_text() in [text for _, text in deck]
    await table.play_until("over")
    played = {round["situation"]["text"] for round in table.room["ending"]["rounds"]}
    assert played <= {text for _, text in deck}


async def test_dropped_files_a_workbook_and_pasted_text_add_up(open_editor):
    editor = await open_editor(size=TV)
    await editor.sees("editor.file")
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Tone", "Situation"])
    workbook.active.append(["Serious", "You lose your keys."])
    workbook.save(content)

    await editor.page.evaluate(DROP, {"a.txt": "- It rains, a lot.\n- It snows."})
    await editor.page.evaluate(DROP, {"b.txt": "It hails."})
    await accept(editor, 2, "light")
    await accept(editor, 1, "light")
    await rows(editor, 3)
    await choose_file(editor, "c.xlsx", content.getvalue())
    await accept(editor, 1)
    await rows(editor, 4)
    await paste(editor, "You get a love letter.\tspicy\nYou win a ham.\tlight", tone=None)
    await editor.page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "The sun comes out.");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    await accept(editor, 1, "light")

    assert await rows(editor, 7) == [
        ["light", "It rains, a lot."],
        ["light", "It snows."],
        ["light", "It hails."],
        ["serious", "You lose your keys."],
        ["spicy", "You get a love letter."],
        ["light", "You win a ham."],
        ["light", "The sun comes out."],
    ]


async def test_a_wrongly_guessed_column_is_corrected_and_the_deck_is_played(
    http, server, open_editor
):
    editor = await open_editor()
    file = "Question,In class,Who\nWhy did you feel that way?,It snows.,Zoé\nAnd then?,A test.,Ali"
    await choose_file(editor, "Class.csv", file.encode())
    await expect(editor.field("preview.column", letter="A")).to_have_value("text")
    await expect(editor.button("preview.add", count=2)).to_be_disabled()

    await editor.field("preview.column", letter="B").select_option("text")
    await expect(editor.field("preview.column", letter="A")).to_have_value("question")
    await editor.field("preview.keep", row=3).uncheck()
    await accept(editor, 1, "serious")
    assert await rows(editor, 1) == [["serious", "It snows."]]
    await expect(cell(editor, 1, "editor.question")).to_have_value("Why did you feel that way?")

    await save(editor)
    await link(editor, "editor.play").tap()
    await make_room_from_link(editor)
    await (await seat_two(http, server, editor)).play_until("vote")
    await editor.is_at("vote")
    await expect(editor.page.locator(".situation .text")).to_have_text("It snows.")


async def test_a_bad_row_is_marked_in_french_and_must_be_mended_before_saving(open_editor):
    editor = await open_editor(lang="fr")
    await paste_for_preview(editor, "Situation;Ton\nIl pleut.;légère\nIl neige.;drôle\nIl vente.;x")

    marked = editor.page.locator(".file-rows .to-check")
    await expect(marked.first).to_contain_text(re.compile(r"Le ton «\sdrôle\s» est inconnu"))
    await cell(editor, 4, "editor.tone").select_option("spicy")
    await expect(marked).to_have_count(1)
    await accept(editor, 3)
    assert await rows(editor, 3) == [
        ["light", "Il pleut."],
        ["", "Il neige."],
        ["spicy", "Il vente."],
    ]

    await editor.tap("editor.save")
    await editor.sees("editor.tones_missing", count=1)
    await cell(editor, 2, "editor.tone").select_option("serious")
    await save(editor)

    await choose_file(editor, "gros.csv", b"a" * (2 * 1024 * 1024 + 1))
    await editor.sees("editor.too_big")


async def test_sheets_and_languages_are_chosen_and_an_ambiguous_sheet_is_a_question(open_editor):
    editor = await open_editor(size=TV)
    book = xlsx(Old=[["Situation"], ["It hails."]], New=[["Il pleut.", "It rains."]])
    await choose_file(editor, "a.xlsx", book)

    await editor.page.get_by_role("switch", name="New").tap()
    await editor.page.get_by_role("switch", name="Old").tap()
    await editor.sees_text("Columns A and B could both hold the situations")
    await expect(editor.field("preview.column", letter="A")).to_have_count(1)
    await editor.field("preview.language", letter="A").select_option("fr")
    await editor.field("preview.column", letter="B").select_option("text")
    await editor.field("preview.language", letter="B").select_option("en")
    await accept(editor, 1, "light")

    assert await rows(editor, 1) == [["light", "Il pleut.", "It rains."]]


async def test_details_are_edited_saved_and_printed(open_editor):
    editor = await open_editor()
    await paste(editor, "It rains.")
    await editor.flip("details")
    await cell(editor, 1, "editor.likely", number=1).select_option("fear")
    await cell(editor, 1, "editor.likely", number=2).select_option("joy")
    await cell(editor, 1, "editor.theme").fill("Weather")
    await cell(editor, 1, "editor.question").fill("Who likes it?")
    await save(editor)

    await link(editor, "print").tap()

    notes = editor.page.locator(".situations small")
    await expect(notes).to_have_text(["Who likes it?", "Weather · Fear and Joy"])


async def test_a_draft_survives_a_reload_until_it_is_discarded(open_editor):
    editor = await open_editor()
    await paste(editor, "It rains.\nIt snows.")
    await editor.field("editor.title").fill("Weather")
    await cell(editor, 2).fill("It snows in June.")

    await editor.page.reload()
    assert await rows(editor, 2) == [["light", "It rains."], ["light", "It snows in June."]]
    await expect(editor.field("editor.title")).to_have_value("Weather")

    await save(editor)
    await editor.tap("editor.remove", row=1)
    await editor.page.reload()
    await rows(editor, 1)
    await confirm(editor, "editor.discard")
    await rows(editor, 2)


async def test_a_row_to_check_stays_on_the_screen_while_it_is_mended(open_editor):
    editor = await open_editor()
    await paste(editor, "It rains.\nIt snows.\nit rains.")
    await editor.sees("editor.repeat", row=1)
    await cell(editor, 2).fill("x" * 301)
    await editor.sees("editor.too_long", length=301)
    await editor.tap("editor.save")
    await expect(editor.page.get_by_role("alert")).to_contain_text("Row 2")

    await editor.tap("editor.trouble", count=2)
    await cell(editor, 3).fill("")
    await editor.page.keyboard.type("It pours.")

    assert await rows(editor, 2) == [["light", "x" * 301], ["light", "It pours."]]
    await editor.tap("editor.remove", row=2)
    await editor.tap("editor.all")
    await rows(editor, 2)
    await editor.tap("editor.undo")
    assert [text[:9] for _, text in await rows(editor, 3)] == ["It rains.", "x" * 9, "It pours."]


async def test_the_secret_link_edits_and_deletes_from_another_browser(open_editor):
    author = await open_editor()
    await paste(author, "It rains.")
    secret_link = await save(author)

    friend = await open_editor(secret_link)
    await cell(friend, 1).fill("It pours.")
    await save(friend)
    await cell(author, 1).fill("It drizzles.")
    await author.tap("editor.save")
    await confirm(author, "editor.conflict.theirs")
    await expect(cell(author, 1)).to_have_value("It pours.")

    await confirm(friend, "editor.delete")
    await friend.sees("situations", count=0)
    await author.page.reload()
    await author.sees("error.no_such_deck")


async def test_a_link_without_its_secret_opens_nothing_and_the_author_keeps_theirs(
    server, open_editor
):
    author = await open_editor()
    await paste(author, "It rains.")
    secret_link = await save(author)
    id = re.search(r"#(\w+)", secret_link)[1]

    for cut in (secret_link[:-3], f"decks#{id}.", f"decks#{id}"):
        await author.page.goto("about:blank")
        await author.page.goto(f"{site(server)}/{cut}")
        await author.sees("error.bad_secret")
    await author.page.goto(f"{site(server)}/print?draft={id}")
    await author.sees_text("It rains.")

    await author.page.goto(f"{site(server)}/decks")
    await expect(link(author, "deck.untitled")).to_have_attribute("href", secret_link)


async def test_an_edit_changes_the_next_game_and_never_the_one_in_progress(
    http, server, open_editor
):
    editor = await open_editor()
    await paste(editor, "It rains.")
    await save(editor)
    phone = await open_editor(await link(editor, "editor.play").get_attribute("href"))
    await make_room_from_link(phone)
    table = await seat_two(http, server, phone)
    await table.play_until("vote")

    await cell(editor, 1).fill("It snows.")
    await save(editor)

    await table.play_until("vote", round=2)
    await phone.sees("bar.round", round=2, rounds=8)
    await phone.sees_text("It rains.")
    await table.play_until("over")
    await table.play_until("vote")
    await phone.sees_text("It snows.")


async def test_a_host_adds_a_deck_by_its_link_and_plays_it_mixed_or_alone(
    http, server, open_screen
):
    id, _ = await save_deck(http, server.url, "Postman")
    phone = await open_screen()
    await gather_round(site(server), Enola=phone)
    twin = await twin_of(http, server, phone)

    await phone.open_settings("settings.decks")
    built_in = twin.room["situations"]
    await phone.field("deck.link").fill(f"{site(server)}/?deck={id}")
    await phone.tap("deck.add")
    await phone.sees_text(f"Main deck and Postman · {built_in + 40} situations")
    await expect(phone.field("deck.link")).to_have_value("")

    await phone.flip("deck.builtin")
    await phone.sees_text("Postman · 40 situations")


async def test_an_operators_deck_is_offered_to_every_room_with_a_warning_under_eight(
    tmp_path, start_server, open_screen
):
    folder = tmp_path / "decks"
    folder.mkdir()
    (folder / "School.txt").write_text("\n".join(f"Bell number {n} rings." for n in range(7)))
    phone = await open_screen()
    await gather_round(site(await start_server("--decks", folder)), Enola=phone)

    await phone.open_settings("settings.decks")
    await phone.page.get_by_role("switch", name="School", exact=True).tap()
    await phone.flip("deck.builtin")
    await phone.tap("close")
    await phone.sees("deck.few", count=7)

    await phone.tap("write")
    await phone.field("write.label").fill("The eighth bell rings.")
    await phone.tap("write.add")
    await expect(phone.page.locator("main .warning", has_text="will come back")).to_have_count(0)


async def test_a_deck_of_five_thousand_is_paged_searched_edited_and_saved(
    http, server, open_editor
):
    editor = await open_editor()
    lines = [f"Élève {n} : {'une longue histoire, ' * 12}fin." for n in range(1, 5001)]
    await choose_file(editor, "big.txt", "\n".join(lines).encode())
    await accept(editor, 5000, "light")
    assert (await rows(editor, 50))[-1] == ["light", lines[49]]

    await editor.tap("editor.previous")
    await editor.sees("editor.page", page=100, pages=100)
    await expect(cell(editor, 4951)).to_be_in_viewport()
    await editor.field("editor.search").fill("eleve 2500 ")
    await cell(editor, 2500).fill("")
    await editor.page.keyboard.type("Le milieu.")
    await editor.page.evaluate(DROP, {"more.txt": "One too many."})
    await editor.sees("editor.too_many")
    await editor.tap("tone.light")
    await expect(editor.button("preview.add", count=1)).to_be_disabled()

    await editor.page.reload()
    id = re.search(r"#(\w+)", await save(editor))[1]
    await expect(editor.field("editor.link.edit")).to_be_in_viewport()
    saved = await (await http.get(f"{server.url}/api/decks/{id}")).json()
    lines[2499] = "Le milieu."
    assert [entry["texts"]["und"] for entry in saved["entries"]] == lines


async def test_a_browser_that_cannot_keep_a_draft_says_so_and_still_saves(open_editor):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    editor = await open_editor(script=full)

    await paste(editor, "It rains.")
    await editor.sees("editor.unsafe")
    await save(editor)

    await expect(editor.page.get_by_role("alert")).to_be_empty()
    await editor.page.reload()
    assert await rows(editor, 1) == [["light", "It rains."]]


async def test_a_save_with_no_network_says_so_and_loses_nothing(open_editor):
    editor = await open_editor()
    await paste(editor, "It rains.")

    await editor.page.context.set_offline(True)
    await editor.tap("editor.save")
    await editor.sees("error.offline")
    await editor.page.context.set_offline(False)

    await save(editor)
    assert await rows(editor, 1) == [["light", "It rains."]]


@pytest.mark.parametrize("size", [SMALL_PHONE, TV], ids=["small phone", "laptop"])
@pytest.mark.parametrize("lang", ["fr", "de"])
async def test_the_editor_is_accessible_and_never_scrolls_sideways(open_editor, size, lang):
    editor = await open_editor(size=size, lang=lang)
    await choose_file(editor, "Noël.csv", FRENCH_EXCEL)
    await editor.sees("preview.title")
    assert await accessibility_faults(editor) == []
    assert await editor.page.evaluate("document.documentElement.scrollWidth") == size[0]

    await accept(editor, 4, "light")
    await editor.flip("details")
    await save(editor)
    await cell(editor, 4).fill("Un inconnu vous écrit un poème.")
    await editor.sees("editor.repeat", row=3)

    assert await accessibility_faults(editor) == []
    assert await editor.page.evaluate("document.documentElement.scrollWidth") == size[0]
