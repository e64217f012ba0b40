"""Cutting text into lines, or into the fields of CSV and TSV.

The `csv` module either refuses `"Yes," she says` or drops its quotes, and can't tell where a quote
was left open. Here a field counts as quoted only if it is quoted from end to end.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from revelations.decks.importing.sheet import CellBudget, Kind, Row, Sheet
from revelations.decks.notices import notice
from revelations.decks.text import tidy

LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\u2028\u2029\x85]")
RULE = re.compile(r"[-=_*~:—– ]{3,}")


@dataclass(slots=True)
class Record:
    row: Row
    quoted: list[str]
    """The fields that were in quotes."""
    unclosed: bool = False

    @property
    def spaced(self) -> bool:
        """A separator is followed by a space, as in prose."""
        return any(column > 0 for column in self.row.spaced)


def records(text: str, separator: str) -> Iterator[Record]:
    """The records that hold something, numbered as a spreadsheet numbers them."""
    cut = re.escape(separator)
    # A field, quoted or bare, then all the empty fields and the empty rows that follow it.
    field = re.compile(
        rf'(?:[ \u00a0]*+"((?:[^"]++|"")*+)"[ \u00a0]*+(?=[{cut}\r\n]|\Z)|([^{cut}\r\n]*+))'
        rf"({cut}*+)((?:[\r\n](?:[ {cut}]*+(?=[\r\n]))?)*+)"
    )
    budget = CellBudget()
    record = Record(Row(1, {}, width=1), [])

    for match in field.finditer(text):
        quoted, bare, separators, line_ends = match.groups()
        row = record.row
        if cell := tidy(bare if quoted is None else quoted.replace('""', '"')):
            budget.spend(rows=not row.cells, cells=1)
            row.cells[row.width - 1] = cell
            if quoted is not None:
                record.quoted.append(cell)
            else:
                if bare[0].isspace():
                    row.spaced.add(row.width - 1)
                record.unclosed |= cell[0] == '"' and bare.count('"') % 2 == 1

        row.width += len(separators)
        if line_ends or match.end() == len(text):
            if row.cells:
                yield record
            number = row.number + (line_ends.count("\n") or line_ends.count("\r"))
            record = Record(Row(number, {}, width=1), [])


def table_sheet(text: str, separator: str) -> Sheet:
    sheet = Sheet(Kind.DELIMITED, separator=separator)
    for record in records(text, separator):
        row = record.row
        if all(map(RULE.fullmatch, row.cells.values())):
            continue

        sheet.rows.append(row)
        if record.unclosed:
            row.problem = notice("unclosed_quote", row.number)
        # Two stray quotes look just like one cell of several lines.
        for cell in filter(LINE_END.search, record.quoted):
            row.notices.append(notice("several_lines", row.number, text=cell))
    return sheet


def list_sheet(text: str) -> Sheet:
    sheet = Sheet(Kind.LINES)
    budget = CellBudget()
    for number, line in enumerate(LINE_END.split(text), 1):
        if line and (cell := tidy(line)):
            budget.spend(rows=1)
            sheet.rows.append(Row(number, {0: cell}, indent=indent_of(line)))
    return sheet


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))
