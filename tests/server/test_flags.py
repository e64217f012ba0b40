"""The flags of `revelations serve`."""

import json
from ipaddress import ip_network

import pytest
from click.testing import CliRunner

from revelations.cli import main
from revelations.cli.serve import serve
from revelations.server import app
from revelations.server.ops import logs
from tests.server.readings import query
from tests.support.devices import Table, make_room
from tests.support.processes import run


@pytest.fixture
def settings(monkeypatch):
    """Runs the command up to the point where it would listen, and keeps what it would use."""
    found = {}

    async def remember(config, announcer):
        found["config"] = config

    monkeypatch.setattr(app, "serve", remember)
    monkeypatch.setattr(logs, "set_up_logs", lambda as_json: found.update(json=as_json))
    return found


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "decks"
    folder.mkdir()
    (folder / "Class 4B.txt").write_text("A test is cancelled.\nIt snows.\nIt snows.\n")
    return folder


def test_each_flag_is_also_a_variable(settings, folder):
    given = {
        "HOST": "127.0.0.1",
        "PORT": "8123",
        "STORE": "games.sqlite",
        "PUBLIC_URL": "https://example.org/r",
        "TRUSTED_PROXY": "10.0.0.0/8, ::1",
        "TONES": "Serious,light",
        "DECKS": str(folder),
        "AWAY_AFTER": "2.5",
        "ROOM_DAYS": "3",
        "DECK_DAYS": "4",
        "MAX_STORE_MB": "50",
        "NO_UPLOADS": "1",
        "NO_RATE_LIMIT": "1",
        "LOG_FORMAT": "json",
        "OPEN": "1",
        "SHARE": "1",
    }
    variables = {f"REVELATIONS_{name}": value for name, value in given.items()}
    assert CliRunner().invoke(main, "serve", env=variables).exit_code == 0

    config = settings["config"]
    assert {flag.envvar for flag in serve.params} == variables.keys()
    assert (config.host, config.port, config.store) == ("127.0.0.1", 8123, "games.sqlite")
    assert config.trusted_proxies == (ip_network("10.0.0.0/8"), ip_network("::1"))
    assert (config.sub_path, config.tones) == ("/r", ("light", "serious"))
    assert (config.away_after, config.room_days, config.deck_days) == (2.5, 3, 4)
    assert (config.max_store_mb, config.uploads) == (50, False)
    assert (config.decks[0].title, config.rate_limit, settings["json"]) == ("Class 4B", False, True)


@pytest.mark.parametrize(
    ("flags", "ours", "platforms", "port"),
    [
        ([], None, "5000", 5000),
        ([], "8123", "5000", 8123),
        (["--port=9000"], "8123", "5000", 9000),
        ([], "tcp://10.96.0.7:80", None, 8000),
        ([], "tcp://10.96.0.7:80", "5000", 5000),
        ([], None, "/dev/ttyUSB0", 8000),
    ],
)
def test_the_port_may_come_from_the_platform(settings, flags, ours, platforms, port):
    variables = {"REVELATIONS_PORT": ours, "PORT": platforms}

    assert CliRunner().invoke(main, ["serve", *flags], env=variables).exit_code == 0
    assert settings["config"].port == port


async def test_the_real_process_reads_variables(start_server, call):
    server = await start_server(variables={"REVELATIONS_ROOM_DAYS": "3"})

    assert (await call(server, "GET /api/info")).json["room_days"] == 3


@pytest.mark.parametrize(
    "flag",
    [
        "--port=70000",
        "--tones=drole",
        "--public-url=example.org",
        "--public-url=https://example.org/?a",
        "--trusted-proxy=nginx",
        "--away-after=-1",
        "--away-after=nan",
        "--room-days=0",
        "--room-days=nan",
        "--deck-days=inf",
    ],
)
def test_a_bad_value_is_named(settings, flag):
    result = CliRunner().invoke(main, ["serve", flag])

    assert result.exit_code == 2
    assert f"Invalid value for '{flag.partition('=')[0]}'" in result.stderr


def test_a_busy_port_gets_one_line(running, tmp_path):
    result = run("serve", "--host=127.0.0.1", f"--port={running.port}", "--store", tmp_path / "s")

    assert result.returncode == 1
    assert result.stderr == (
        f"Error: Can't listen on 127.0.0.1 port {running.port}: address already in use. "
        "Try another --port or --host.\n"
    )


async def test_no_room_gets_past_the_servers_tones(http, start_server, call):
    server = await start_server("--tones=light,serious")
    host = await make_room(http, server.url)

    assert host.room["tones"] == ["light", "serious"]
    assert await host.refusal("configure", tones=["spicy"]) == "tone_not_allowed"
    assert await host.refusal("start") == "too_few_players"
    making = await call(server, "POST /api/rooms", json={"tones": ["light", "spicy"]})
    assert making.refusal == (400, "tone_not_allowed")
    deck = (await call(server, "GET /api/decks/builtin")).json
    assert {entry["tone"] for entry in deck["entries"]} == {"light", "serious"}


async def restart(server, *flags):
    await server.stop()
    server.flags = ["--host=127.0.0.1", *map(str, flags)]
    await server.start()


def stored_rooms(server):
    return query(server.store, "SELECT version, data FROM records WHERE key LIKE 'room:%'")


@pytest.mark.parametrize(("tones", "shown"), [(["light", "spicy"], ["light"]), (["spicy"], [])])
@pytest.mark.own_server
async def test_a_card_in_hand_follows_the_servers_new_tones(http, server, tones, shown):
    table = await Table.seat(http, server.url, tones=tones)
    await table.play_until("choose")
    active = table.owner(table.room["active"])

    await restart(server, "--tones=light")

    card = (await active.connect())["you"]["card"]
    assert [one["tone"] for one in card if one["text"]] == shown


@pytest.mark.own_server
async def test_one_start_with_fewer_tones_holds_a_room_back_and_rewrites_nothing(http, server):
    deck = {"entries": [{"tone": "spicy", "texts": {"en": f"Ours {n}"}} for n in range(9)]}
    id = (await (await http.post(f"{server.url}/api/decks", json=deck)).json())["id"]
    wish = {"audience": "couple", "mode": "quick", "decks": [id]}
    first, second = table = await Table.seat(http, server.url, players=2, **wish)
    await first.do("start")
    await first.do("answer", seat="a", vote=3, guess=1, text="Because.")
    situation, before = first.room["situation"], stored_rooms(server)

    await restart(server, "--tones=light,serious")
    await table.reconnect()
    assert (table.room["held_back"], "Ours" in str(second.view)) == (True, False)
    assert await second.refusal("answer", seat="b", vote=1, guess=3) == "tone_not_allowed"
    assert stored_rooms(server) == before
    await first.do("configure", title="Saved meanwhile")

    await restart(server)
    await table.reconnect()
    assert (table.room["situation"], first.you["votes"]) == (situation, {"a": 3})
    await second.do("answer", seat="b", vote=1, guess=3)
    assert second.room["past"][0]["lines"] == [{"seat": "a", "text": "Because."}]


async def test_one_start_without_the_operators_decks_rewrites_nothing(http, start_server, folder):
    server = await start_server("--decks", folder)
    _, deck = (await (await http.get(f"{server.url}/api/info")).json())["decks"]
    table = await Table.seat(http, server.url, decks=[deck["id"]])
    before = stored_rooms(server)

    await restart(server)
    await table.reconnect()
    assert await table[0].refusal("start") == "no_such_deck"
    assert stored_rooms(server) == before

    await restart(server, "--decks", folder)
    await table.reconnect()
    await table.play_until("vote")
    assert table.room["situation"]["text"] in ("A test is cancelled.", "It snows.")


async def test_a_class_is_dealt_an_operators_deck_only_as_it_was_approved(
    http, start_server, folder
):
    server = await start_server("--decks", folder)
    _, deck = (await (await http.get(f"{server.url}/api/info")).json())["decks"]
    teacher = await make_room(http, server.url, audience="class", decks=[deck["id"]])
    assert await teacher.refusal("pose") == "deck_not_approved"
    await teacher.do("approve_deck", deck=deck["id"])

    (folder / "Class 4B.txt").write_text("For adults only.\n")
    await restart(server, "--decks", folder)
    await teacher.connect()
    assert await teacher.refusal("pose") == "deck_not_approved"

    shown = await teacher.call("GET", f"/decks/{deck['id']}")
    await teacher.do("approve_deck", deck=deck["id"], edition=shown["edition"])
    assert (await teacher.do("pose"))["room"]["situation"]["text"] == "For adults only."


async def test_an_operators_decks_are_offered_to_every_room(http, start_server, call, folder):
    server = await start_server("--decks", folder, "--log-format=json")
    _, deck = (await call(server, "GET /api/info")).json["decks"]
    table = await Table.seat(http, server.url, decks=[deck["id"]])
    await table.play_until("vote")

    assert deck["title"] == "Class 4B"
    assert table.room["situation"]["text"] in ("A test is cancelled.", "It snows.")
    assert (await call(server, f"DELETE /api/decks/{deck['id']}")).refusal == (404, "no_such_deck")
    events = [json.loads(line)["event"] for line in server.output.splitlines()]
    assert events[:3] == ["deck_notice", "deck_notice", "started"]  # A repeat, and no tone.


def test_an_unusable_file_among_the_decks_stops_the_start(settings, folder):
    (folder / "empty.csv").touch()
    result = CliRunner().invoke(main, ["serve", "--decks", str(folder)])

    assert result.exit_code == 1
    assert result.stderr.startswith("Error: empty.csv: ")
