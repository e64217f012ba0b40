"""What a tone or a column's header means, in any language that has a catalogue."""

import re
from enum import StrEnum
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from revelations.decks.catalogue import catalogues
from revelations.decks.language_tags import language_named, standard_tag
from revelations.decks.text import fold, is_sentence
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion
from revelations.rules.languages import NO_LANGUAGE

LONGEST_LABEL = 64
TONES = {tone.value: tone for tone in Tone}

STATED_TAG = re.compile(r"(.*)\(lang=([\w-]+)\)")
ENDING_IN_BRACKETS = re.compile(r"\s*\([^()]*\)[\s:*]*$")
# A mark touches its word: "Léger(es)" is a plural, and "Situation (ES)" is in Spanish.
PLURAL_MARK = re.compile(r"(?<!\s)\((?:e|s|es|se)\)|[·.](?:e|se)(?:[·.]?s)?$", re.IGNORECASE)


class Holds(StrEnum):
    TEXT = "text"
    TONE = "tone"
    LIKELY = "likely"
    THEME = "theme"
    QUESTION = "question"
    TITLE = "title"
    OTHER = "ignore"


class Label(Struct, frozen=True):
    """What a header, or a person, says of a column."""

    holds: Holds
    sure: bool = True
    """False for a vague header: "Category" may not hold tones, and "Card" may hold numbers."""
    lang: str = NO_LANGUAGE
    tone: Tone | None = None
    """Set when every situation of the column has this tone."""
    asks: bool = False
    """Set for "Question", which holds the situations unless another column does."""

    @property
    def is_detail(self) -> bool:
        """Whether the column holds neither situations nor their tones."""
        return self.holds not in (Holds.TEXT, Holds.TONE)


TEXT = Label(Holds.TEXT)
LABELS = {
    "other": Label(Holds.OTHER),
    "likely": Label(Holds.LIKELY),
    "theme": Label(Holds.THEME),
    "question": Label(Holds.QUESTION),
    "title": Label(Holds.TITLE),
    "text": TEXT,
    "maybe_text": Label(Holds.TEXT, sure=False),
    "text_or_question": Label(Holds.TEXT, sure=False, asks=True),
    "tone": Label(Holds.TONE),
    "maybe_tone": Label(Holds.TONE, sure=False),
} | {name: Label(Holds.TEXT, tone=tone) for name, tone in TONES.items()}


def tone_of(text: str) -> Tone | None:
    """The tone that a cell or a heading names: `LÉGÈRE`, `Situations coquines :`."""
    label = label_of(text)
    return label.tone if label and label.lang == NO_LANGUAGE and not is_sentence(text) else None


@lru_cache(maxsize=256)
def label_of(text: str) -> Label | None:
    if len(text) > LONGEST_LABEL:
        return None

    if (stated := STATED_TAG.fullmatch(text)) and (tag := standard_tag(stated[2])):
        named = _label_of(fold(stated[1]))
        asks = named is not None and named.holds is Holds.QUESTION
        return Label(Holds.QUESTION if asks else Holds.TEXT, lang=tag)

    text = PLURAL_MARK.sub("", text)
    label = _label_of(fold(text))
    if label is None and ENDING_IN_BRACKETS.search(text):
        label = _label_of(fold(ENDING_IN_BRACKETS.sub("", text)))
    return label


def mentions_texts(text: str) -> bool:
    """For a header of several words: `Situation à lire aux élèves`, `Your question, in short`."""
    labels = map(_labels().get, fold(text[:LONGEST_LABEL]).split()[:3])
    return any(label and label.holds is Holds.TEXT and not label.tone for label in labels)


def emotions_in(text: str) -> list[Emotion] | None:
    """Those that a cell names, as in `Peur et fierté`, or None if it holds any other word."""
    words = [word for word in fold(text).split() if word in _emotions() or len(word) > 3]
    if not words or any(word not in _emotions() for word in words):
        return None
    return [_emotions()[word] for word in words]


def _label_of(words: str) -> Label | None:
    if label := _labels().get(words):
        return label
    if lang := language_named(words):
        return Label(Holds.TEXT, lang=lang)

    parts = words.split()
    for cut in range(1, len(parts) if len(parts) <= 5 else 0):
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
    if lang and label.holds in (Holds.TEXT, Holds.QUESTION):
        return replace(label, lang=language_named(qualifier) or lang)
    if label.is_detail:
        # As in "Emotion 1" and "Emotion 2".
        return label if label.holds is Holds.LIKELY and len(qualifier) == 1 else None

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


@cache
def _emotions() -> dict[str, Emotion]:
    return {
        fold(name): Emotion(emotion)
        for catalogue in catalogues().values()
        for emotion, name in catalogue.emotions.items()
    }
