"""The rules that every deck meets, whether it comes from a file or from the editor."""

import re
from collections.abc import Iterable

from msgspec import Struct

from revelations.decks.entry import Entry
from revelations.decks.formula_guard import guarded
from revelations.decks.language_tags import standard_tag
from revelations.decks.limits import MAX_LANGUAGES, MEGABYTE
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.decks.text import tidy
from revelations.protocol.limits import (
    MAX_CHARACTERS,
    MAX_FILE_BYTES,
    MAX_LIKELY,
    MAX_SITUATIONS,
    MAX_THEME,
)

FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# What is left of UTF-8 that some earlier program took for Windows-1252 or Mac Roman.
GARBLED = re.compile(r"\ufffd|Ã[\xa0-\xbf]|â€|√[©®†™ß]")

MARKUP = re.compile(r"</[a-z]+>|<br ?/?>|&(?:[a-z]{2,8}|#\d{2,6});|\*\*\w|\]\(http")

# Generous for an export's header and title, for a row's tone and line end, and for an emotion.
HEADER_BYTES = 2048
TONE_BYTES = 24
EMOTION_BYTES = 20


class CheckedDeck(Struct, frozen=True):
    entries: list[Entry]
    notices: list[Notice]
    title: str


class PlacedEntry(Struct, frozen=True):
    """An entry not yet checked, and where it was found."""

    entry: Entry
    row: int
    sheet: str | None = None


def checked(entries: Iterable[Entry]) -> list[Entry]:
    """The editor's rows, trimmed. Raises `DeckFileError`."""
    return checked_entries(PlacedEntry(entry, row) for row, entry in enumerate(entries, 1))


def checked_entries(found: Iterable[PlacedEntry]) -> list[Entry]:
    entries: list[Entry] = []
    languages: set[str] = set()

    for one in found:
        if len(entries) == MAX_SITUATIONS:
            raise DeckFileError("too_many_situations", one.row, one.sheet, limit=MAX_SITUATIONS)

        entry = checked_entry(one)
        languages.update(entry.texts, entry.questions)
        if len(languages) > MAX_LANGUAGES:
            raise DeckFileError("too_many_languages", one.row, one.sheet, limit=MAX_LANGUAGES)
        entries.append(entry)

    if not entries:
        raise DeckFileError("empty")
    if _export_size(entries) > MAX_FILE_BYTES:
        raise DeckFileError("deck_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
    return entries


def checked_entry(one: PlacedEntry) -> Entry:
    texts = _by_language(one.entry.texts, one)
    if not texts:
        raise DeckFileError("empty_text", one.row, one.sheet)

    likely = tuple(dict.fromkeys(one.entry.likely))
    if len(likely) > MAX_LIKELY:
        raise DeckFileError("too_many_emotions", one.row, one.sheet, limit=MAX_LIKELY)

    theme = _text(one.entry.theme, MAX_THEME, one)
    return Entry(one.entry.tone, texts, likely, theme, _by_language(one.entry.questions, one))


class Proofreader:
    """Points out what is allowed but may be a mistake, such as a text that it has already seen."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], PlacedEntry] = {}

    def notices(self, one: PlacedEntry) -> list[Notice]:
        notices = self._repeats(one)[:1]
        for text in one.entry.texts.values():
            if GARBLED.search(text):
                notices.append(notice("garbled", one.row, one.sheet, text=text, verdict="kept"))
            if MARKUP.search(text):
                notices.append(notice("markup_kept", one.row, one.sheet, text=text, verdict="kept"))
        return notices

    def _repeats(self, one: PlacedEntry) -> list[Notice]:
        repeats = []
        for lang, text in one.entry.texts.items():
            look = " ".join(text.casefold().replace("’", "'").split())
            first = self._seen.setdefault((lang, look), one)
            if first is one:
                continue

            values: dict[str, str | int] = {"text": text, "first_row": first.row}
            code = "repeat"
            if first.sheet != one.sheet:
                code, values["first_sheet"] = "repeat_across_sheets", first.sheet or ""
            repeats.append(notice(code, one.row, one.sheet, **values))
        return repeats


def _by_language(typed: dict[str, str], one: PlacedEntry) -> dict[str, str]:
    texts: dict[str, str] = {}
    for lang, raw in typed.items():
        tag = standard_tag(lang)
        if tag is None or tag in texts:
            raise DeckFileError("bad_language", one.row, one.sheet, language=lang)
        if text := _text(raw, MAX_CHARACTERS, one):
            texts[tag] = text
    return texts


def _text(raw: str, limit: int, one: PlacedEntry) -> str:
    text = tidy(raw)
    if len(text) > limit:
        raise DeckFileError("too_long", one.row, one.sheet, limit=limit, text=text)
    if bad := FORBIDDEN.search(text):
        character = f"U+{ord(bad[0]):04X}"
        raise DeckFileError("bad_character", one.row, one.sheet, character=character)
    return text


def _export_size(entries: list[Entry]) -> int:
    """At least the size of the deck's CSV: a deck must never export to a file that we refuse."""
    cells = (
        cell
        for entry in entries
        for cell in (*entry.texts.values(), *entry.questions.values(), entry.theme)
    )
    content = sum(len(guarded(cell).encode()) + cell.count('"') for cell in cells if cell)
    content += EMOTION_BYTES * sum(len(entry.likely) for entry in entries)

    columns = len({tag for entry in entries for tag in entry.texts}) + 1
    columns += len({tag for entry in entries for tag in entry.questions})
    columns += any(entry.likely for entry in entries) + any(entry.theme for entry in entries)
    return HEADER_BYTES + content + len(entries) * (TONE_BYTES + len('"",') * columns)
