"""What the client repeats of the server's knowledge is the same on both sides."""

import json
import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

from revelations.protocol.terms import COLOURS, ReactionKind
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile
from revelations.rules.game import Phase
from revelations.server.http.routes import Info
from tests.support.processes import run

WEB = Path(str(files("revelations") / "web"))
SOURCE = "\n".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
TYPES = (WEB / "protocol.d.ts").read_text("utf-8")


def words(text):
    return re.findall(r'"([\w-]+)"', text)


def symbols(sprite):
    return set(re.findall(r'<symbol id="([\w-]+)"', (WEB / f"art/{sprite}.svg").read_text("utf-8")))


def declared(name):
    """The fields of an interface, with the type of each."""
    pattern = rf"^export interface {name}(?: extends (\w+))? \{{(.*?)^\}}"
    parent, body = re.search(pattern, TYPES, re.DOTALL | re.MULTILINE).groups()
    fields = dict(re.findall(r"^  (\w+)\??: (.*);$", body, re.MULTILINE))
    return (declared(parent) if parent else {}) | fields


def test_the_typescript_declarations_have_the_fields_of_the_schema():
    schema = json.loads(run("schema").stdout)["$defs"]
    compared = set()

    def compare(written, shape):
        for name in re.findall(r"#/\$defs/(\w+)", json.dumps(shape)):
            if properties := schema[name].get("properties"):
                inline = dict(re.findall(r"(\w+): ([^;}]+)", written))
                fields = inline or declared(name)
                assert set(fields) == set(properties), name
                compared.add(name)
                for field, inner in properties.items():
                    nullable = {"type": "null"} in inner.get("anyOf", [])
                    assert fields[field].strip().endswith("| null") == nullable, (name, field)
                    compare(fields[field], inner)

    compare("", schema["ServerMessage"])

    assert compared >= {"View", "Error", "Pong", "RoomView", "YouView", "GuessView", "RevealedVote"}
    assert list(declared("Info")) == list(Info.__struct_fields__)


def test_the_client_knows_the_same_tones_phases_colours_and_reactions():
    assert words(re.search(r"type Tone = .*", TYPES)[0]) == list(Tone)
    assert set(words(re.search(r"type Phase = .*", TYPES)[0])) == set(Phase)
    assert words(re.search(r"const COLOURS = .*", SOURCE)[0]) == list(COLOURS)
    assert words(re.search(r"const REACTIONS = .*", SOURCE)[0]) == list(get_args(ReactionKind))


def test_every_emotion_has_a_drawing_and_no_other_has():
    assert symbols("emotions") - {"back"} == set(Emotion)


def test_the_emotions_listed_in_javascript_are_in_the_rules_piles():
    piles = re.findall(r"\b([XO]):\s*(\[[^\]]*\]|\"[a-z ]+\")", SOURCE)
    assert {pile: tuple(re.findall(r"[a-z]+", names)) for pile, names in piles} == {
        pile: pile.emotions for pile in Pile
    }
    for emotion, pile in re.findall(r'emotion: "(\w+)", pile: "(\w)"', SOURCE):
        assert Emotion(emotion).pile == pile


def test_every_sign_that_the_source_asks_for_is_drawn():
    asked = set(re.findall(r'\b(?:icon|iconButton|badge)\("([\w-]+)"', SOURCE))
    for kind, names in (
        ("player", COLOURS),
        ("tone", Tone),
        ("pile", Pile),
        ("slot", range(6)),
        ("react", get_args(ReactionKind)),
    ):
        asked |= {f"{kind}-{name}" for name in names}

    assert asked - symbols("marks") - symbols("emotions") == set()
