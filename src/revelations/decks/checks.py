"""The rules that every deck meets, whether it comes from a file or from the editor."""

import re
from collections.abc import Iterable

from msgspec import Struct

from revelations.decks.entry import MAX_CHARACTERS, MAX_SITUATIONS, Entry
from revelations.decks.formula_guard import guarded
from revelations.decks.language_tags import standard_tag
from revelations.decks.limits import MAX_FILE_BYTES, MAX_LANGUAGES, MEGABYTE
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.decks.text import tidy

FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# What is left of UTF-8 that some earlier program took for Windows-1252 or Mac Roman.
GARBLED = re.compile(r"\ufffd|Ã[\xa0-\xbf]|â€|√[©®†™ß]")

# Generous for an export's header, and for a row's tone with its quotes and line end.
HEADER_BYTES = 1024
TONE_BYTES = 24


class Reading(Struct, frozen=True):
    entries: list[Entry]
    notices: list[Notice]


class Found(Struct, frozen=True):
    """An entry not yet checked, and where it was found."""

    entry: Entry
    row: int
    sheet: str | None = None


def checked(entries: Iterable[Entry]) -> Reading:
    """The editor's rows, trimmed, with notices of repeats. Raises `DeckFileError`."""
    return reading_of((Found(entry, row) for row, entry in enumerate(entries, 1)), [])


def reading_of(found: Iterable[Found], notices: list[Notice]) -> Reading:
    entries: list[Entry] = []
    notices = list(notices)
    languages: set[str] = set()
    seen: dict[tuple[str, str], Found] = {}

    for one in found:
        if len(entries) == MAX_SITUATIONS:
            raise DeckFileError("too_many_situations", one.row, one.sheet, limit=MAX_SITUATIONS)

        texts = _texts(one)
        languages.update(texts)
        if len(languages) > MAX_LANGUAGES:
            raise DeckFileError("too_many_languages", one.row, one.sheet, limit=MAX_LANGUAGES)

        entries.append(Entry(one.entry.tone, texts))
        notices += _repeats(one, texts, seen)[:1]
        for text in filter(GARBLED.search, texts.values()):
            notices.append(notice("garbled", one.row, one.sheet, text=text))

    if not entries:
        raise DeckFileError("empty")
    if _export_size(entries, len(languages)) > MAX_FILE_BYTES:
        raise DeckFileError("deck_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
    return Reading(entries, notices)


def _texts(one: Found) -> dict[str, str]:
    texts: dict[str, str] = {}
    for lang, raw in one.entry.texts.items():
        tag = standard_tag(lang)
        if tag is None or tag in texts:
            raise DeckFileError("bad_language", one.row, one.sheet, language=lang)

        text = tidy(raw)
        if len(text) > MAX_CHARACTERS:
            raise DeckFileError("too_long", one.row, one.sheet, limit=MAX_CHARACTERS, text=text)
        if bad := FORBIDDEN.search(text):
            character = f"U+{ord(bad[0]):04X}"
            raise DeckFileError("bad_character", one.row, one.sheet, character=character)
        if text:
            texts[tag] = text

    if not texts:
        raise DeckFileError("empty_text", one.row, one.sheet)
    return texts


def _repeats(one: Found, texts: dict[str, str], seen: dict[tuple[str, str], Found]) -> list[Notice]:
    repeats = []
    for lang, text in texts.items():
        look = " ".join(text.casefold().replace("’", "'").split())
        first = seen.setdefault((lang, look), one)
        if first is one:
            continue

        values: dict[str, str | int] = {"text": text, "first_row": first.row}
        code = "repeat"
        if first.sheet != one.sheet:
            code, values["first_sheet"] = "repeat_across_sheets", first.sheet or ""
        repeats.append(notice(code, one.row, one.sheet, **values))
    return repeats


def _export_size(entries: list[Entry], languages: int) -> int:
    """At least the size of the deck's CSV: a deck must never export to a file that we refuse."""
    texts = (text for entry in entries for text in entry.texts.values())
    content = sum(len(guarded(text).encode()) + text.count('"') for text in texts)
    return HEADER_BYTES + content + len(entries) * (TONE_BYTES + len('"",') * languages)
