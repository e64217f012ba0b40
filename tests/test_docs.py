"""The manual says what the product does."""

import doctest
import re
from pathlib import Path

import pytest

import revelations
from revelations.cli.serve import serve
from revelations.protocol.commands import ClientMessage
from revelations.protocol.errors import MESSAGES
from revelations.protocol.messages import RoomView, YouView
from revelations.room.policy import POLICY
from revelations.room.settings import TABLE
from revelations.server.app import ROUTES
from tests.support.processes import run

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def page(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/developers/python.md"])
def test_the_examples_run(name):
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", page(name), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(test)

    assert failed == 0
    assert attempted >= 5


def test_the_published_schema_is_the_servers():
    assert page("docs/developers/schema.json") == run("schema").stdout


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("docs/developers/protocol.md", MESSAGES),
        (
            "docs/developers/protocol.md",
            [kind.__struct_config__.tag for kind in ClientMessage.__args__],
        ),
        ("docs/developers/protocol.md", RoomView.__struct_fields__ + YouView.__struct_fields__),
        ("docs/developers/protocol.md", [*TABLE, *POLICY]),
        ("docs/hosting/command-line.md", [flag.opts[0] for flag in serve.params]),
        ("docs/developers/python.md", revelations.__all__),
    ],
)
def test_every_public_name_is_documented(name, terms):
    assert [term for term in terms if not re.search(rf"`{term}\b", page(name))] == []


def test_every_api_route_is_documented():
    api = [one for one in ROUTES if one.path.startswith("/api")]
    calls = [f"`{route.method} {route.path}" for route in api]

    assert [call for call in calls if call not in page("docs/developers/protocol.md")] == []


@pytest.mark.parametrize("source", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(source):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text("utf-8")):
        file = source.parent / target if target else source
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
