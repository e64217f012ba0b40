"""Exports that `read_deck` reads back unchanged, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from revelations.decks.catalogue import catalogue
from revelations.decks.entry import Entry
from revelations.decks.formula_guard import guarded
from revelations.decks.language_tags import NAMES
from revelations.rules.languages import NO_LANGUAGE

TONE_WIDTH = 12
TEXT_WIDTH = 80

# XML turns a carriage return into a line feed, so Excel writes it as `_x000D_`. An underscore
# that could be read as the start of such an escape is escaped in turn.
NEEDS_ESCAPE = re.compile(r"\r|_(?=x[0-9A-Fa-f]{1,4}[_\r])")


def write_csv(entries: Sequence[Entry], lang: str = "en") -> bytes:
    """With the byte-order mark and the separator that Excel needs to open it at a double click."""
    text = io.StringIO()
    separator = catalogue(lang).export["separator"]
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(map(guarded, row) for row in _rows(entries, lang))
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(entries: Sequence[Entry], lang: str = "en") -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Révélations"
    sheet.freeze_panes = "A2"

    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(_rows(entries, lang), 1):
        for column, text in enumerate(row, 1):
            if text:
                cell = sheet.cell(number, column, NEEDS_ESCAPE.sub(_escape, text))
                # openpyxl takes "=1" for a formula and "#N/A" for an error. The text format
                # keeps Excel from doing the same when someone edits the cell.
                cell.data_type = "s"
                cell.number_format = "@"
                cell.alignment = wrapped

    for column in range(1, sheet.max_column + 1):
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
        width = TONE_WIDTH if column == 1 else TEXT_WIDTH
        sheet.column_dimensions[get_column_letter(column)].width = width

    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _rows(entries: Sequence[Entry], lang: str) -> list[list[str]]:
    words = catalogue(lang).export
    languages = _languages(entries)
    rows = [[words["tone"], *(_header(words["text"], tag) for tag in languages)]]
    for entry in entries:
        rows.append([words[entry.tone], *(entry.texts.get(tag, "") for tag in languages)])
    return rows


def _languages(entries: Sequence[Entry]) -> list[str]:
    """In an order that keeps each entry's first language first, wherever one order can."""
    order: TopologicalSorter[str] = TopologicalSorter()
    seen = list(dict.fromkeys(tag for entry in entries for tag in entry.texts))
    for tag in seen:
        order.add(tag)
    for entry in entries:
        for earlier, later in pairwise(entry.texts):
            order.add(later, earlier)

    try:
        return list(order.static_order()) or [NO_LANGUAGE]
    except CycleError:
        return seen


def _header(word: str, tag: str) -> str:
    if tag == NO_LANGUAGE:
        return word
    # A rare tag is spelled out, since "Situation (old)" in someone's file names no language.
    return f"{word} ({tag.upper()})" if tag in NAMES else f"{word} (lang={tag})"


def _escape(match: re.Match[str]) -> str:
    return f"_x{ord(match[0]):04X}_"
