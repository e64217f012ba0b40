"""A person corrects the guess, in a preview or with flags."""

import json

import pytest
from click.testing import CliRunner

from revelations.cli.deck import deck
from revelations.decks.builtin import pack
from revelations.decks.importing.choices import Choices, SheetChoices
from revelations.decks.importing.preview import preview_of
from revelations.decks.importing.reader import read_deck, read_file
from revelations.decks.notices import DeckFileError
from tests.decks.workbooks import xlsx

TWO_TEXTS = "Il pleut.\tIt rains.\nOn sonne.\tA ring."
BOOK = xlsx(Help=[["Write one situation on each row."]], Mine=[["Un."]], hidden=[["Deux."]])


def columns(**roles):
    return Choices(sheets={"*": SheetChoices(roles)})


def texts(content, choices):
    data = content.encode() if isinstance(content, str) else content
    return [entry.texts for entry in read_deck(data, "", choices).entries]


def preview(content):
    data = content.encode() if isinstance(content, str) else content
    return json.loads(preview_of(read_file(data), "en"))


def test_a_preview_has_the_files_own_rows_and_columns():
    (sheet,) = preview("My class;;\nTon;Texte;Élève\nGrave;Un.;Zoé\nCoquine;Deux.;Ali")["sheets"]

    assert [tuple(column.values()) for column in sheet["columns"]] == [
        ("A", "Ton", "tone"),
        ("B", "Texte", "text"),
        ("C", "Élève", "ignore"),
    ]
    assert [row.get("skipped", False) for row in sheet["rows"]] == [True, True, False, False]
    assert sheet["rows"][2] == {
        "number": 3,
        "cells": {"A": "Grave", "B": "Un.", "C": "Zoé"},
        "entries": [{"tone": None, "texts": {"und": "Un."}}],
        "problem": {
            "code": "unknown_tone",
            "message": "The tone “Grave” is unknown. Use light, serious or spicy.",
        },
    }


@pytest.mark.parametrize(
    ("row", "code", "text"),
    [
        ("light,Il pleut, encore.", "extra_cells", "Il pleut, encore."),
        ("light,a\x7fb", "bad_character", "a\x7fb"),
        ("light," + "a" * 301, "too_long", "a" * 301),
        pytest.param("light," + "a" * 9000, "too_long", "a" * 9000, id="nothing is cut"),
    ],
)
def test_a_bad_row_is_marked_and_keeps_its_text(row, code, text):
    _, bad, good = preview(f"tone,text\n{row}\nspicy,Deux.")["sheets"][0]["rows"]

    assert (bad["problem"]["code"], bad["entries"][0]["texts"]["und"]) == (code, text)
    assert "problem" not in good


def test_an_ambiguous_file_is_a_question():
    (sheet,) = preview(TWO_TEXTS)["sheets"]

    assert [question["code"] for question in sheet["questions"]] == ["ambiguous_columns"]
    assert len(sheet["rows"]) == 2


def test_damaged_characters_leave_the_other_rows_readable():
    mixed = "Un été.\n".encode() + "Un café.".encode("cp1252")
    shown = json.loads(preview_of(read_file(mixed, "", Choices(encoding="utf-8")), "en"))

    assert shown["sheets"][0]["rows"][0]["cells"] == {"A": "Un été."}
    assert shown["sheets"][0]["rows"][1]["notices"][0]["code"] == "garbled"


@pytest.mark.parametrize(
    ("content", "choices", "expected"),
    [
        (TWO_TEXTS, columns(B="text"), [{"und": "It rains."}, {"und": "A ring."}]),
        ("Un.\tOne.", columns(A="text:fr", b="text:en"), [{"fr": "Un.", "en": "One."}]),
        ("Un.\tDeux.", columns(A="text", B="text"), [{"und": "Un."}, {"und": "Deux."}]),
        ("Situation;Mine\nUn.;Deux.", columns(B="text"), [{"und": "Deux."}]),
        ("fr;Mine\nUn.;Uno.", columns(B="text:es"), [{"fr": "Un.", "es": "Uno."}]),
        ("Ton;Texte\nGrave;Un.", columns(A="ignore"), [{"und": "Un."}]),
        ("- Un.", columns(A="text:fr"), [{"fr": "Un."}]),
        ('[{"a": "Un.", "b": "One."}]', columns(B="text"), [{"und": "One."}]),
        (BOOK, Choices(read=["mine", "3"]), [{"und": "Un."}, {"und": "Deux."}]),
        ("Un.;Deux.\nA.;B.", Choices(separator="none"), [{"und": "Un.;Deux."}, {"und": "A.;B."}]),
        ('["Bonjour"] dit-il.', Choices(separator="none"), [{"und": '["Bonjour"] dit-il.'}]),
        (
            "Идёт дождь.".encode("cp1251"),
            Choices(encoding="windows-1251"),
            [{"und": "Идёт дождь."}],
        ),
        (
            "Perdre ses clés\n\nUn.\nDeux.",
            Choices(sheets={"1": SheetChoices(skip=[(4, 9)], keep=[(1, 1)])}),
            [{"und": "Perdre ses clés"}, {"und": "Un."}],
        ),
    ],
)
def test_a_choice_replaces_the_guess(content, choices, expected):
    assert texts(content, choices) == expected


@pytest.mark.parametrize(
    ("content", "choices", "words"),
    [
        (TWO_TEXTS, columns(Z="text"), "no column “Z”"),
        (TWO_TEXTS, columns(A="tone:fr"), "“tone:fr” is not what a column can hold"),
        (TWO_TEXTS, Choices(encoding="rot13"), "encoding “rot13” is unknown"),
        (TWO_TEXTS, Choices(separator="x"), "separator “x” is unknown"),
        (BOOK, Choices(read=["Other"]), "The file has: Help, Mine, hidden."),
    ],
)
def test_a_choice_that_fits_nothing_is_refused(content, choices, words):
    with pytest.raises(DeckFileError, match=words):
        texts(content, choices)


def test_the_command_has_a_flag_for_each_choice():
    book = xlsx(Other=[["Situation"], ["Non."]], Mine=[["Un.", "One.", "Fear"], ["Deux.", "Two."]])
    flags = "--sheet Mine --column B=text --column C=likely --skip-rows 2 --tone spicy --details"

    result = CliRunner().invoke(deck, ["show", "-", *flags.split()], input=book)

    assert json.loads(result.stdout) == [{"tone": "spicy", "text": "One.", "likely": ["fear"]}]


def test_the_command_prints_a_pack():
    result = CliRunner().invoke(deck, ["show", "--pack", "school", "--lang", "fr"])

    assert json.loads(result.stdout) == [
        {"tone": one.tone, "text": one.texts["fr"]} for one in pack("school").situations
    ]
