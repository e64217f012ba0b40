"""Telling a table from a plain list, in which commas and quotes are part of the text."""

import codecs
import re
from collections import Counter
from enum import IntEnum
from itertools import islice

from revelations.decks.catalogue import catalogues
from revelations.decks.formula_guard import GUARD, unguarded
from revelations.decks.importing import choices
from revelations.decks.importing.formats.delimited import (
    LINE_END,
    Record,
    list_sheet,
    records,
    table_sheet,
)
from revelations.decks.importing.layouts.header import find_header, guess_header
from revelations.decks.importing.layouts.lists import HEADING, MARKER
from revelations.decks.importing.sheet import Sheet
from revelations.decks.importing.vocabulary import tone_of
from revelations.decks.notices import notice
from revelations.decks.text import is_sentence

SEPARATORS = "".join(choices.SEPARATORS.values())
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
SAMPLE_ROWS = 200
SAMPLE_CHARACTERS = 100_000

# "#1" and "#MeToo" may begin a situation.
COMMENT = re.compile(r"#+\s|//|#[\w ]+[:=]")
EXCEL_HINT = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)


class Evidence(IntEnum):
    """Why a character seems to be the separator, from the weakest reason to the strongest."""

    NONE = 0
    EVEN_ROWS = 1
    ONE_LABEL = 2
    TONES = 3
    HEADER = 4


def export_separator(data: bytes) -> str | None:
    """The separator, if the file begins exactly as `write_csv` begins its own."""
    for catalogue in catalogues().values():
        words = catalogue.export
        start = f'"{words["tone"]}"{words["separator"]}"{words["text"]}'
        if data.startswith(codecs.BOM_UTF8 + start.encode()):
            return words["separator"]
    return None


def exported_sheet(text: str, separator: str) -> Sheet:
    sheet = table_sheet(text, separator)
    for row in sheet.rows:
        row.notices.clear()
        row.cells = {column: unguarded(cell) for column, cell in row.cells.items()}
    return sheet


def plain_sheet(text: str, name: str, separator: str | None) -> Sheet:
    """The separator is guessed if it is None, and a plain list has an empty one."""
    if hint := EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1] if separator is None else separator
    elif separator is None:
        separator = _separator(text, name.lower().endswith(TABLE_SUFFIXES))

    sheet = table_sheet(text, separator) if separator else list_sheet(text)
    is_table = len(sheet.columns) > 1
    for row in sheet.rows:
        if COMMENT.match(row.text) and row.width <= 1 and not tone_of(row.text):
            # In a list, a line that begins with "# " is a heading.
            if is_table or not HEADING.match(row.text):
                row.left_out = "skipped_comment"
        elif separator:
            guarded = filter(GUARD.search, row.cells.values())
            row.notices += [notice("apostrophe_kept", row.number, text=cell) for cell in guarded]
    return sheet


def _separator(text: str, named_table: bool) -> str:
    """Empty for a plain list."""
    start = text.lstrip("\r\n")[:SAMPLE_CHARACTERS]
    if _is_outline(start):
        return ""

    samples = {one: _sample(start, one) for one in SEPARATORS}
    evidence = {one: _evidence(samples[one], one, named_table) for one in SEPARATORS}
    best = max(evidence, key=lambda one: evidence[one])
    if evidence[best]:
        return best
    return "\t" if _is_one_column(text, named_table) else ""


def _sample(text: str, separator: str) -> list[Record]:
    sample = islice(records(text, separator), SAMPLE_ROWS)
    return [one for one in sample if one.row.width > 1 or not COMMENT.match(one.row.text)]


def _is_outline(text: str) -> bool:
    """Tone headings and bullets make a list, whatever the lines hold."""
    lines = list(islice(filter(None, map(str.strip, LINE_END.split(text))), SAMPLE_ROWS))
    headings = [line for line in lines if not MARKER.match(line)]
    return 0 < len(headings) < len(lines) and all(
        tone_of(line) and not set(line) & set(SEPARATORS) for line in headings
    )


def _evidence(sample: list[Record], separator: str, named_table: bool) -> Evidence:
    cut = [record for record in sample if record.row.width > 1]
    if not cut:
        return Evidence.NONE

    rows = [record.row for record in sample]
    header = find_header(rows)
    top = next((record for record in cut if header and record.row is header.row), None)
    if header and top and len(header.labels) > 1 and (not top.spaced or _opens_table(top, sample)):
        return Evidence.HEADER

    # "Sérieux, vous y croyez ?" is prose, and `sérieux,Vous y croyez ?` is not.
    toned = list(filter(_has_tone_and_text, cut))
    tight = [record for record in toned if not record.spaced or separator == "\t"]
    usual = len(toned) * 2 >= len(sample) and (len(toned) > 1 or named_table)
    if usual or (tight and _opens_table(tight[0], sample)):
        return Evidence.TONES

    if top and _opens_table(top, sample):
        below = [row for row in rows if row.number > top.row.number]
        if not top.spaced or all(row.width == top.row.width for row in below):
            return Evidence.ONE_LABEL

    guessed = None if header else guess_header(rows)
    first = next((record for record in cut if guessed and record.row is guessed.row), None)
    if first and not first.spaced and _opens_table(first, sample):
        return Evidence.ONE_LABEL

    # Prose has no numbers on their own before a semicolon, whatever the spaces.
    counted = [one for one in cut if one.row.cells.get(0, "").isdigit()]
    if separator in ";|" and len(counted) > 1 and len(counted) * 2 > len(sample):
        return Evidence.EVEN_ROWS

    if separator == "\t":
        # A word processor puts a tab after each bullet, and before each indented line.
        columns = sum(_has_columns(record) for record in cut)
        return Evidence.EVEN_ROWS if columns * 2 > len(sample) else Evidence.NONE

    count = max(Counter(record.row.width for record in cut).values())
    if count == len(sample) and not any(record.spaced for record in cut):
        padded = all(len(record.row.cells) == 1 for record in cut)
        numbered = all(record.row.cells.get(0, "").isdigit() for record in cut)
        if named_table or (count > 1 and (padded or numbered or separator != ",")):
            return Evidence.EVEN_ROWS
    return Evidence.NONE


def _opens_table(first: Record, sample: list[Record]) -> bool:
    """Whether most rows from this one on are cut too, unlike a list's."""
    rows = [record.row for record in sample if record.row.number >= first.row.number]
    return sum(row.width > 1 for row in rows) * 2 >= len(rows)


def _has_tone_and_text(record: Record) -> bool:
    cells = record.row.cells.values()
    return len(cells) > 1 and any(tone_of(cell) and not is_sentence(cell) for cell in cells)


def _has_columns(record: Record) -> bool:
    cells = list(record.row.cells.values())
    return len(cells) > 1 and not MARKER.fullmatch(cells[0] + " ")


def _is_one_column(text: str, named_table: bool) -> bool:
    """Whether a spreadsheet wrote this one column, so that the quotes around a line are its own."""
    if '"' not in text and not named_table:
        return False

    column = list(records(text, "\t"))
    if any(record.row.cells.keys() != {0} or record.unclosed for record in column):
        return False

    quoted = [cell for record in column for cell in record.quoted]
    if named_table or (quoted and find_header([column[0].row])):
        return True
    return any('"' in cell or "\n" in cell for cell in quoted)
