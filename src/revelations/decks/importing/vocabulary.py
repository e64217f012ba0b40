"""What a tone or a column's header means, in any language that has a catalogue."""

import re
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from revelations.decks.catalogue import catalogues
from revelations.decks.language_tags import language_named, standard_tag
from revelations.decks.text import fold
from revelations.rules.deck import Tone
from revelations.rules.languages import NO_LANGUAGE

LONGEST_LABEL = 64
TONES = {tone.value: tone for tone in Tone}

STATED_TAG = re.compile(r"(.*)\(lang=([\w-]+)\)")
REMARK = re.compile(r"\s*\([^()]*\)[\s:*]*$")
# A mark touches its word: "Léger(es)" is a plural, and "Situation (ES)" is in Spanish.
PLURAL_MARK = re.compile(r"(?<!\s)\((?:e|s|es|se)\)|[·.](?:e|se)(?:[·.]?s)?$", re.IGNORECASE)


class Holds(Enum):
    TEXT = auto()
    TONE = auto()
    OTHER = auto()


class Label(Struct, frozen=True):
    """What a header says of its column."""

    holds: Holds
    sure: bool = True
    """A "Category" may hold tones or themes, and a "Question" situations or follow-ups."""
    lang: str = NO_LANGUAGE
    tone: Tone | None = None
    """Set when every situation of the column has this tone."""


LABELS = {
    "text": Label(Holds.TEXT),
    "maybe_text": Label(Holds.TEXT, sure=False),
    "tone": Label(Holds.TONE),
    "maybe_tone": Label(Holds.TONE, sure=False),
    "other": Label(Holds.OTHER),
} | {name: Label(Holds.TEXT, tone=tone) for name, tone in TONES.items()}


def tone_of(text: str) -> Tone | None:
    """The tone that a cell or a heading names: `LÉGÈRE`, `Situations coquines :`."""
    label = label_of(text)
    return label.tone if label and label.lang == NO_LANGUAGE else None


def label_of(text: str) -> Label | None:
    if len(text) > LONGEST_LABEL:
        return None

    if (stated := STATED_TAG.fullmatch(text)) and (tag := standard_tag(stated[2])):
        return Label(Holds.TEXT, lang=tag)

    text = PLURAL_MARK.sub("", text)
    label = _label_of(fold(text))
    if label is None and REMARK.search(text):
        label = _label_of(fold(REMARK.sub("", text)))
    return label


def _label_of(words: str) -> Label | None:
    if label := _labels().get(words):
        return label
    if lang := language_named(words):
        return Label(Holds.TEXT, lang=lang)

    parts = words.split()
    for cut in range(1, len(parts) if len(parts) <= 4 else 0):
        left, right = " ".join(parts[:cut]), " ".join(parts[cut:])
        if label := _qualified(left, right) or _qualified(right, left):
            return label
    return None


def _qualified(noun: str, qualifier: str) -> Label | None:
    """`Situation (EN)`, `Texte en anglais`, `Light situations`, `Ton : léger`."""
    label = _label_of(noun)
    if label is None or label.holds is Holds.OTHER or label.lang != NO_LANGUAGE:
        return None

    lang = language_named(qualifier.removeprefix("en ").removeprefix("in "))
    if lang and label.holds is Holds.TEXT:
        return Label(Holds.TEXT, label.sure, language_named(qualifier) or lang, label.tone)

    other = _labels().get(qualifier)
    return other if other and other.tone and not label.tone else None


@cache
def _labels() -> dict[str, Label]:
    return {
        fold(word) + plural: label
        for plural in ("s", "")
        for catalogue in catalogues().values()
        for key, label in LABELS.items()
        for word in [*catalogue.words[key], catalogue.export.get(key, "")]
        if word
    }
