"""What the client can't generate from the server's knowledge is the same on both sides."""

import re
from typing import get_args

from revelations.api.info import Info
from revelations.protocol.terms import CHARACTERS, ReactionKind
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile
from tests.support.client import CLIENT, SCRIPTS

SOURCE = "\n".join(SCRIPTS.values())


def symbols(sprite):
    drawings = (CLIENT / f"art/{sprite}.svg").read_text("utf-8")
    return set(re.findall(r'<symbol id="([\w-]+)"', drawings))


def test_the_client_declares_the_fields_of_the_servers_info():
    body = re.search(r"^export interface Info \{(.*?)^\}", SOURCE, re.DOTALL | re.MULTILINE)[1]
    assert re.findall(r"^  (\w+)\??:", body, re.MULTILINE) == list(Info.__struct_fields__)


def test_every_emotion_has_a_drawing_and_no_other_has():
    assert symbols("emotions") - {"back"} == set(Emotion)


def test_the_emotions_listed_in_the_client_are_in_the_rules_piles():
    listed = re.findall(r'emotion: "(\w+)", pile: "(\w)"', SOURCE)
    assert listed
    for emotion, pile in listed:
        assert Emotion(emotion).pile == pile


def test_every_sign_that_the_source_asks_for_is_drawn():
    asked = set(re.findall(r'\b(?:icon|iconButton|badge)\("([\w-]+)"', SOURCE))
    for kind, names in (
        ("player", {layer for one in CHARACTERS for layer in one.split("-")}),
        ("tone", Tone),
        ("pile", Pile),
        ("slot", range(6)),
        ("react", get_args(ReactionKind)),
    ):
        asked |= {f"{kind}-{name}" for name in names}

    files = ("marks", "emotions", "characters", "print")
    assert asked - {name for file in files for name in symbols(file)} == set()
