"""Plain text: a table with a separator, or a list, whose commas and quotes are text."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from revelations.decks.catalogue import catalogues
from revelations.decks.formula_guard import GUARD, unguarded
from revelations.decks.importing.grid import Row, Sheet, cells_of, filled
from revelations.decks.importing.prefixes import split_marker
from revelations.decks.importing.vocabulary import label_of
from revelations.decks.text import is_sentence

SAMPLE_ROWS = 200

LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\u2028\u2029\x85]")
CSV_LINE = re.compile(r"[^\r\n]*(?:\r?\r\n|[\r\n])|[^\r\n]+")
RULE = re.compile(r"[-=_*~:—–| ]{3,}")
HEADING = re.compile(r"(#{1,6})\s+")
COMMENT = re.compile(r"//|#[\w ]+[:=]|#+\s")
INDENT = re.compile(r"^\t*(?:(?:\(?(?:\d+|[a-z]|[ivx]+)[.)]|[^\w\s]|o)\t(?!.*\t))?", re.MULTILINE)
EXCEL_HINT = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
# A spreadsheet quotes a cell that holds a quote or a line break, even when it is alone on its row.
QUOTED_CELL = re.compile(r'^"[^"]*+(?:(?:""[^"]*+)++|(?<=.))"\r?$', re.MULTILINE)


def is_export(data: bytes) -> bool:
    """Whether the file begins exactly as `write_csv` begins its own."""
    return any(
        data.startswith(f'\ufeff"{words["tone"]}"{separator}"{words["text"]}'.encode())
        for words in (catalogue.export for catalogue in catalogues().values())
        for separator in ",;"
    )


def exported_sheet(text: str, chosen: str | None) -> Sheet:
    sheet = plain_sheet(text, "export.csv", chosen or text.split('"')[2])
    sheet.exported = True
    for row in sheet.rows:
        row.cells = {column: unguarded(cell) for column, cell in row.cells.items()}
    return sheet


def plain_sheet(text: str, name: str, separator: str | None) -> Sheet:
    """The separator is guessed if it is None, and a list has an empty one."""
    if hint := EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1] if separator is None else separator
    if separator is None:
        separator = _likeliest_separator(text)
        if not separator and _is_one_column(text, name):
            return Sheet(filled(_table_rows(text, "\t", one_column=True)), separator="")

    rows = filled(_table_rows(text, separator) if separator else _list_rows(text))
    return Sheet([row for row in rows if not RULE.fullmatch(row.text)], separator=separator)


def _list_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(LINE_END.split(text), 1):
        if line:
            yield _list_row(number, line)


def _list_row(number: int, line: str) -> Row:
    bare = line.lstrip()
    heading = HEADING.match(bare)
    row = Row(number, cells_of([bare[heading.end() :] if heading else bare]))
    # One space is a slip, and no indent.
    row.depth = len(line[: -len(bare)].expandtabs(4)) // 2
    if heading:
        row.heading = len(heading[1])
    elif COMMENT.match(bare):
        row.left_out = "skipped_comment"
    elif "\t" in split_marker(row.text)[1]:
        row.doubt = "tab_kept"
    return row


def _table_rows(text: str, separator: str, one_column: bool = False) -> Iterator[Row]:
    for number, (fields, well_quoted) in enumerate(_records(text, separator), 1):
        if one_column:
            row = _list_row(number, separator.join(fields))
        else:
            row = Row(number, cells_of(fields), width=len(fields))
            if len(fields) == 1 and COMMENT.match(row.text):
                row.left_out = "skipped_comment"

        if not well_quoted:
            row.doubt = "stray_quotes"
        # Two stray quotes look just like one cell of several lines.
        elif "\n" in row.text:
            row.doubt = "several_lines"
        elif any(map(GUARD.search, row.cells.values())):
            row.doubt = "apostrophe_kept"
        yield row


def _records(text: str, separator: str) -> Iterator[tuple[list[str], bool]]:
    """A line whose quotes are not CSV's, such as `"Yes," she says`, keeps them."""
    lines, start = CSV_LINE.findall(text), 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield next(reader), True
            start += reader.line_num
        except csv.Error:
            yield lines[start].split(separator), False
            start += 1


def _likeliest_separator(text: str) -> str:
    lines = islice(filter(str.strip, CSV_LINE.findall(text[:100_000])), SAMPLE_ROWS)
    sample = "".join(line for line in lines if not COMMENT.match(line))
    shares = {separator: _share_of_rows_split(sample, separator) for separator in "\t;,|"}
    best = max(shares, key=lambda separator: shares[separator])
    return best if shares[best] > 0.5 else ""


def _share_of_rows_split(sample: str, separator: str) -> float:
    """Under a header that we know, this is above 1, so that its separator wins."""
    if separator == "\t":
        # A word processor puts a tab before an indented line, and after a bullet.
        sample = INDENT.sub("", sample)
    # In prose, a space follows a comma or a semicolon.
    prose = f"{separator} " if separator in ",;" else "\0"
    loose = [fields for fields, _ in _records(sample, separator)]
    tight = [fields for fields, _ in _records(re.sub(f'{prose}(?!")', " ", sample), separator)]

    def is_label(field: str) -> bool:
        return not is_sentence(field) and label_of(field.strip()) is not None

    wide = [fields for fields in loose if len(fields) > 1]
    if wide and sum(map(is_label, wide[0])) > 1 and len(wide) * 3 > len(loose):
        return 1 + len(wide) / len(loose)

    labelled = sum(any(one.strip().isdigit() or is_label(one) for one in row) for row in wide)
    # Titles above the table, and notes below it, may have no separator.
    cut = [at for at, fields in enumerate(tight) if len(fields) > 1 and fields[0][:2] != "- "]
    table = len(tight) - min(cut[0], 3) if len(cut) > 1 else len(tight)
    return max(len(cut) / max(table, 1), labelled / max(len(loose), 1))


def _is_one_column(text: str, name: str) -> bool:
    """Whether a spreadsheet wrote this list, so that the quotes around a line are its own."""
    quoted = (cell[0][1:-1] for cell in QUOTED_CELL.finditer(text))
    return name.endswith((".csv", ".tsv")) or any('"' in one or "\n" in one for one in quoted)
