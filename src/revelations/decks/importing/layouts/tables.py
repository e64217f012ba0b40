"""Tables: a text and its tone on each row, a column for each tone, or one for each language."""

from dataclasses import replace
from itertools import pairwise

from revelations.decks.importing.layouts.cells import check_cell, read_cells
from revelations.decks.importing.layouts.columns import ColumnGuess, Labels, contents_of
from revelations.decks.importing.layouts.header import Header, find_header, guess_header
from revelations.decks.importing.reading import RowReading, SheetReading
from revelations.decks.importing.sheet import Kind, Row, Sheet, column_name
from revelations.decks.importing.vocabulary import Holds, tone_of
from revelations.decks.notices import notice
from revelations.decks.text import is_sentence
from revelations.rules.deck import Tone


def read_table(sheet: Sheet, chosen: Labels, tone: Tone | None) -> SheetReading:
    """`tone` is for rows that state none."""
    shown = [row for row in sheet.rows if row.left_out != "skipped_comment"]
    header, guessed, body = _divide(sheet, shown)
    reading = SheetReading(sheet, names=sheet.names | (header.row.cells if header else {}))
    first = body[0].number if body else float("inf")
    reading.start = sum(row.number < first for row in sheet.rows)

    width = _width(sheet, header, body)
    if body:
        whole = [replace(row, cells=_before(row, width)) for row in body]
        at = header.row.number if header else None if sheet.names else body[0].number
        guess = ColumnGuess(contents_of(whole), reading.names, at, sheet.name)
        reading.labels = guess.labels(sheet.labels | (header.labels if header else {}), chosen)
        reading.problems = guess.problems
        _report_columns(reading, whole, chosen)

    tones = _Tones(sheet, reading.labels, tone)
    for row in sheet.rows:
        read = read_cells(row, sheet, reading.labels)
        reading.rows.append(read)
        is_header = header is not None and row.cells == header.row.cells
        if header and row is header.row and not guessed:
            read.skipped, read.reason = True, None
        elif row.left_out == "skipped_comment":
            continue
        elif row.number < first or is_header:
            read.skip("skipped_header" if header and row is header.row else "skipped_title", sheet)
        else:
            tones.apply(read)
            _check_cuts(read, sheet, reading.labels, width)

    titles = (row.cells.get(one) for one in _holding(reading.labels, Holds.TITLE) for row in body)
    reading.title = next(filter(None, titles), "")
    return reading


def _divide(sheet: Sheet, rows: list[Row]) -> tuple[Header | None, bool, list[Row]]:
    """The header, whether its words were unknown, and the rows below it."""
    if sheet.kind is Kind.RECORDS or any(sheet.names.values()):
        return None, False, rows

    header = find_header(rows)
    if header and not _is_title(header, rows):
        return header, False, rows[rows.index(header.row) + 1 :]

    rows = rows[rows.index(header.row) + 1 :] if header else rows[_title_rows(rows) :]
    header = guess_header(rows)
    return header, True, rows[rows.index(header.row) + 1 :] if header else rows


def _is_title(header: Header, rows: list[Row]) -> bool:
    """A lone "Situations" above a column of tones or numbers names the sheet, not the column."""
    if len(header.row.cells) > 1:
        return False
    (column,) = header.row.cells
    below = [row.cells[column] for row in rows if column in row.cells][1:]
    return sum(bool(tone_of(cell)) or cell.isdigit() for cell in below) * 2 > len(below)


def _title_rows(rows: list[Row]) -> int:
    """How many lone cells stand above a table with no header that we know."""
    for count, (row, following) in enumerate(pairwise(rows)):
        (column, cell), *others = row.cells.items()
        below = following.cells.get(column, "")
        apart = following.number > row.number + 1 and not is_sentence(cell)
        above_table = tone_of(below) or (below.isdigit() and not cell.isdigit())
        if others or tone_of(cell) or not (apart or above_table):
            return count
    return max(len(rows) - 1, 0)


def _report_columns(reading: SheetReading, body: list[Row], chosen: Labels) -> None:
    sheet = reading.sheet
    for column, cells in contents_of(body).items():
        letter, name = column_name(column), reading.names.get(column) or cells[0]
        if column in chosen:
            continue
        if column not in reading.labels:
            code = "ignored_field" if sheet.kind is Kind.RECORDS else "ignored_column"
        elif column in sheet.hidden_columns:
            code = "hidden_column"
        else:
            continue
        reading.column_notices.append(notice(code, None, sheet.name, column=letter, text=name))


class _Tones:
    """Gives each row its tone: its own, or that of a heading above it, or the sheet's."""

    def __init__(self, sheet: Sheet, labels: Labels, tone: Tone | None) -> None:
        self._sheet = sheet
        self._column = next(iter(_holding(labels, Holds.TONE)), None)
        self._sheet_tone = tone
        self._heading: Tone | None = None
        by_tone = any(label.tone for label in labels.values())
        self._has_headings = not by_tone and sheet.kind is not Kind.RECORDS

    def apply(self, reading: RowReading) -> None:
        if heading := self._heading_in(reading):
            self._heading = heading
            reading.candidates, reading.skipped = [], True
            if self._column is not None:
                reading.skip("tone_only", self._sheet)
        elif not reading.candidates:
            if reading.problem is None:
                reading.skip("no_text", self._sheet)
        else:
            for candidate in reading.candidates:
                candidate.tone = candidate.tone or self._tone(reading)

    def _heading_in(self, reading: RowReading) -> Tone | None:
        """Where tones have their own place, a text that reads "Light" is a text."""
        if not self._has_headings or (reading.candidates and self._column is not None):
            return None
        tones = set(map(tone_of, reading.row.cells.values()))
        return tones.pop() if len(tones) == 1 else None

    def _tone(self, reading: RowReading) -> Tone | None:
        row = reading.row
        if self._column is None or self._column not in row.cells:
            return self._heading or self._sheet_tone

        self._heading = None
        cell = row.cells[self._column]
        tone = tone_of(cell)
        if tone is None and reading.problem is None:
            reading.problem = notice("unknown_tone", row.number, self._sheet.name, tone=cell)
            check_cell(reading, self._column, self._sheet)
        return tone


def _holding(labels: Labels, holds: Holds) -> list[int]:
    return [column for column, label in labels.items() if label.holds is holds]


def _width(sheet: Sheet, header: Header | None, body: list[Row]) -> int | None:
    """How many fields a row of delimited text should have, where that can be told."""
    full = [row.width for row in body if len(row.cells) > 1]
    if not sheet.separator or not full or (sheet.separator == "\t" and not header):
        return None
    return header.row.width if header else min(full)


def _before(row: Row, width: int | None) -> dict[int, str]:
    return {at: cell for at, cell in row.cells.items() if width is None or at < width}


def _check_cuts(reading: RowReading, sheet: Sheet, labels: Labels, width: int | None) -> None:
    """In a typed CSV, a comma with no quotes around it pushes half a text into the next cell."""
    row = reading.row
    extra = 0 if width is None else max(max(row.cells) + 1 - width, 0)
    texts = [column for column in _holding(labels, Holds.TEXT) if column in row.cells]
    if not extra and sheet.separator in (",", ";"):
        extra = any(_runs_on(row, column, labels) for column in texts)
    if not extra or row.problem:
        return

    separator = sheet.separator.replace("\t", "⇥")
    reading.problem = notice("extra_cells", row.number, separator=separator)
    reading.skipped = bool(row.left_out)
    if len(texts) == len(reading.candidates) == 1:
        # The likeliest mending, for the person to check.
        (first,), texts_of_row = texts, reading.candidates[0].texts
        for column in range(first + 1, min(first + 1 + extra, max(row.cells) + 1)):
            if column in row.cells:
                gap = " " if column in row.spaced else ""
                texts_of_row[labels[first].lang] += sheet.separator + gap + row.cells[column]


def _runs_on(row: Row, column: int, labels: Labels) -> bool:
    """Whether an unfinished text is followed by what reads like the end of its sentence."""
    following = row.cells.get(column + 1, "")
    return (
        column + 1 in row.spaced
        and column not in row.spaced
        and column + 1 not in _holding(labels, Holds.TONE)
        and not is_sentence(row.cells[column])
        and is_sentence(following)
        and following[0].islower()
    )
