"""How the client reaches a browser: lightly, from one host, and never stale."""

import asyncio
import gzip
import shutil
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from urllib.parse import urljoin

from playwright.async_api import expect

from scripts.chromium import HOST
from tests.support.client import LANGUAGES
from tests.support.devices import Table
from tests.support.party import gather, start
from tests.support.processes import REVELATIONS
from tests.support.screens import site


@asynccontextmanager
async def meter(server):
    """A port that leads to the server, and the bytes that have gone through it each way."""
    moved, writers = {"up": 0, "down": 0}, []

    async def carry(reader, writer, way):
        writers.append(writer)
        with suppress(OSError):
            while chunk := await reader.read(65536):
                moved[way] += len(chunk)
                writer.write(chunk)
        writer.close()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(carry(reader, requests, "up"), carry(answers, writer, "down"))

    listener = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield listener.sockets[0].getsockname()[1], moved
    finally:
        listener.close()
        for writer in writers:
            writer.close()


def heaviest_language():
    def weight(lang):
        texts = files("revelations") / "static" / "texts" / lang
        parts = [(texts / name).read_bytes() for name in ("main.json", "round.json")]
        return sum(len(gzip.compress(part)) for part in parts)

    return max(LANGUAGES, key=weight)


async def test_a_first_visit_through_a_whole_round_moves_at_most_100_kb(http, server, open_screen):
    table = await Table.seat(http, server.url, players=3)
    phone = await open_screen(lang=heaviest_language())

    async with meter(server) as (port, moved):
        await phone.join(f"http://{HOST}:{port}/{table[0].code}", "Enola")
        await start(table, "vote")
        await phone.card(1).tap()
        for device in table:
            await device.do("vote", seat=device.seat, slot=1)
        await table[0].until(lambda: table.room["phase"] == "guess")
        await table[0].do("guess", seat="a", target="d", slot=1)
        await phone.guess(1)
        await table[0].until(lambda: len(table.room["guesses"]) == 2)
        await table.play_until("recap")
        await phone.sees("recap.points", round=1, count=4)

        print(f"A first visit in {phone.lang} moved {moved} bytes.")
        assert sum(moved.values()) <= 100_000, moved
        await phone.page.goto("about:blank")


async def test_files_come_compressed_from_one_host_and_then_from_the_cache(server, open_screen):
    phone = await open_screen()

    async def visit():
        await phone.page.goto(site(server))
        await phone.sees("tagline")
        loaded = await phone.page.evaluate(
            "performance.getEntriesByType('resource').map((entry) => entry.toJSON())"
        )
        assert all(entry["name"].startswith(f"{site(server)}/") for entry in loaded)
        return [entry for entry in loaded if entry["name"].endswith((".js", ".css", ".json"))]

    first, second = await visit(), await visit()

    assert {entry["name"].rpartition(".")[2] for entry in first} == {"js", "css", "json"}
    assert all(0 < entry["encodedBodySize"] < entry["decodedBodySize"] for entry in first)
    assert [entry["transferSize"] for entry in second] == [0] * len(first)


async def test_a_feature_comes_when_needed_in_one_language_even_if_it_fails_once(
    http, server, open_screen
):
    phone, asked = await open_screen(lang="fr", rough=True), []
    phone.page.on("request", lambda request: asked.append(request.url.partition("/texts/")[2]))
    await phone.page.route("**/classic.css", lambda route: route.abort(), times=1)

    await start(await gather(http, server, phone), "vote")

    await phone.sees("vote.yours", name="Enola")
    names = ("main", "home", "round", "classic")
    assert set(filter(None, asked)) == {f"fr/{name}.json" for name in names}


async def test_an_open_page_reloads_itself_after_an_upgrade(
    http, start_server, open_screen, tmp_path
):
    release = tmp_path / "release"
    shutil.copytree(str(files("revelations")), release / "revelations")
    server = await start_server(command=REVELATIONS, variables={"PYTHONPATH": str(release)})
    phone = await open_screen(rough=True)
    await start(await gather(http, server, phone), "vote")
    await expect(phone.title).to_have_text("Enola, what would you feel?")

    await server.stop()
    catalogue = release / "revelations/static/texts/en/round.json"
    text = catalogue.read_text("utf-8")
    catalogue.write_text(text.replace("what would you feel?", "how about it?"), "utf-8")
    await server.start()

    await expect(phone.title).to_have_text("Enola, how about it?")


async def test_the_page_has_an_icon_and_a_manifest(http, server, open_screen):
    phone = await open_screen()
    await phone.page.goto(site(server))

    async def address(rel):
        link = phone.page.locator(f"link[rel={rel}]")
        return urljoin(f"{server.url}/", await link.get_attribute("href"))

    where = await address("manifest")
    manifest = await (await http.get(where)).json()
    assert manifest["name"] == "Révélations"
    assert urljoin(where, manifest["start_url"]) == f"{server.url}/"
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]

    icons = [urljoin(where, icon["src"]) for icon in manifest["icons"]]
    for icon in (*icons, await address("icon"), await address("apple-touch-icon")):
        async with http.get(icon) as response:
            assert response.status == 200
            assert response.content_type in ("image/png", "image/svg+xml")
