"""The controls that only the computer running the server gets."""

import signal
import sys

import pytest
from playwright.async_api import expect

from tests.support.cloudflared import ADDRESS, Cloudflared
from tests.support.editor import paste, save
from tests.support.networks import WITH_TWO_NETWORKS
from tests.support.processes import eventually
from tests.support.screens import TV, site
from tests.support.tapping import accessibility_faults, confirm


@pytest.fixture
def in_the_lobby(start_server, open_screen, tmp_path):
    async def arrive(variables=None, lang="en"):
        variables = variables or {"PATH": str(tmp_path)}
        server = await start_server(host=None, tuning=WITH_TWO_NETWORKS, variables=variables)
        laptop = await open_screen(TV, lang=lang)
        await laptop.create(f"http://localhost:{server.port}")
        await laptop.tap("join.watch")
        return server, laptop

    return arrive


async def test_the_laptop_switches_to_its_other_address(in_the_lobby):
    server, laptop = await in_the_lobby()
    await laptop.sees_text(f"192.168.1.20:{server.port}")
    await laptop.tap("hosting.help")

    async with laptop.page.expect_response("**/qr.svg*"):
        await laptop.page.get_by_role("button", name="nordlynx").tap()
    assert await accessibility_faults(laptop) == []
    await laptop.tap("close")

    await expect(laptop.page.locator(".invite")).to_contain_text(f"10.5.0.2:{server.port}")


async def test_the_qr_code_follows_the_laptop_to_a_hotspot(in_the_lobby):
    server, laptop = await in_the_lobby()
    await laptop.sees_text(f"192.168.1.20:{server.port}")

    async with laptop.page.expect_response("**/qr.svg*172.20.10.2*"):
        server.process.send_signal(signal.SIGUSR1)
    await laptop.sees_text(f"172.20.10.2:{server.port}")


async def test_sharing_changes_the_link_to_send_and_not_the_qr_code(
    in_the_lobby, open_screen, tmp_path
):
    cloudflared, public = Cloudflared(tmp_path), ADDRESS.split("/")[2]
    server, laptop = await in_the_lobby(cloudflared.variables, "fr")
    tv = await (await open_screen(TV)).join(f"{site(server)}/{laptop.code}")
    await tv.is_at("lobby")
    await expect(tv.button("hosting.share")).to_have_count(0)

    await laptop.tap("hosting.share")
    await laptop.sees("hosting.share.who")
    await laptop.tap("hosting.share.go")
    await laptop.sees_text(public)
    await laptop.tap("hosting.share.done")
    for screen in (laptop, tv):
        await screen.sees("invite.copy.far")
        await expect(screen.page.locator(".invite")).not_to_contain_text(public)
        assert await screen.page.evaluate("document.documentElement.scrollHeight") == TV[1]

    cloudflared.drop()
    await laptop.tap("hosting.interrupted")
    await laptop.sees("hosting.share.interrupted")
    cloudflared.connect()
    await laptop.sees("hosting.share.on")

    await confirm(laptop, "hosting.unshare")
    await laptop.sees("invite.copy")
    await eventually(cloudflared.has_ended)


async def test_without_cloudflared_the_button_says_how_to_get_it(in_the_lobby):
    _, laptop = await in_the_lobby()
    await laptop.tap("hosting.share")
    await laptop.tap("hosting.share.go")

    await laptop.sees("hosting.share.missing")
    await laptop.sees("hosting.share.download")


async def test_a_decks_qr_code_is_beside_its_link_on_the_laptop_too(in_the_lobby):
    server, laptop = await in_the_lobby()
    await laptop.page.goto(f"http://localhost:{server.port}/decks")
    await paste(laptop, "It rains.")
    await save(laptop)

    link, qr = [await one.bounding_box() for one in await laptop.page.locator(".sharing > *").all()]
    assert qr["x"] > link["x"] + link["width"]


async def test_the_app_is_stopped_from_its_home_page(start_server, open_screen):
    script = "import sys; from revelations.cli.standalone import main; del sys.argv[1]; main()"
    server = await start_server(
        command=(sys.executable, "-c", script), variables={"BROWSER": "true"}
    )
    laptop = await open_screen(TV)
    await laptop.page.goto(f"http://localhost:{server.port}")

    await confirm(laptop, "hosting.stop")
    await laptop.sees("hosting.stopped")
    await eventually(lambda: server.process.poll() == 0)
