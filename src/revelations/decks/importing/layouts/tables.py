"""Tables: a text and its tone on each row, a column for each tone, or one for each language."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from revelations.decks.checks import Found
from revelations.decks.entry import Entry
from revelations.decks.importing.layouts.columns import Columns, choose_columns, contents_of
from revelations.decks.importing.layouts.header import Header, find_header
from revelations.decks.importing.sheet import Row, Sheet, column_name
from revelations.decks.importing.vocabulary import tone_of
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.decks.text import is_label, is_sentence
from revelations.rules.deck import Tone


def table_entries(sheet: Sheet, tone: Tone | None) -> tuple[list[Found], list[Notice]]:
    """`tone` is for rows that state none."""
    header = find_header(sheet.rows)
    if header and _is_title(header, sheet.rows):
        start, header = sheet.rows.index(header.row) + 1, None
    else:
        start = sheet.rows.index(header.row) + 1 if header else _title_rows(sheet.rows)

    body = sheet.rows[start:]
    if not body:
        return [], []

    full = [row.width for row in body if len(row.cells) > 1]
    if sheet.separator and full and (header or sheet.separator != "\t"):
        width = header.row.width if header else min(full)
        _refuse_cut_texts(sheet, (row for row in body if max(row.cells) >= width))

    columns = choose_columns(header, body, sheet.name)
    if sheet.separator in (",", ";"):
        _refuse_cut_texts(sheet, (row for row in body if _runs_on(row, columns)))

    table = _Table(sheet.name, columns, tone)
    for row in sheet.rows[: start - bool(header)]:
        table.report("skipped_title", row)
    table.report_ignored_columns(header, body)

    for row in body:
        if header and row.cells == header.row.cells:
            table.report("skipped_title", row)
        else:
            table.read(row)

    if table.toneless:
        first, count = table.toneless[0], len(table.toneless)
        table.notices.append(notice("default_tone", first, sheet.name, count=count))
    return table.found, table.notices


def check_cell(row: Row, column: int, sheet: str | None) -> list[Notice]:
    """For a cell about to be used: a spreadsheet may have turned what was typed into a value."""
    if column in row.errors:
        raise DeckFileError("bad_cell", row.number, sheet, column=column_name(column))
    if column in row.numbers:
        return [notice("number_cell", row.number, sheet, text=row.cells[column])]
    return []


class _Table:
    def __init__(self, sheet: str | None, columns: Columns, tone: Tone | None) -> None:
        self.found: list[Found] = []
        self.notices: list[Notice] = []
        self.toneless: list[int] = []
        self._sheet = sheet
        self._columns = columns
        self._sheet_tone = tone
        self._heading: Tone | None = None
        self._by_tone = any(label.tone for label in columns.texts.values())

    def report(self, code: str, row: Row) -> None:
        self.notices.append(notice(code, row.number, self._sheet, text=row.text))

    def report_ignored_columns(self, header: Header | None, body: list[Row]) -> None:
        names = header.row.cells if header else {}
        for column, cells in contents_of(body).items():
            if column not in self._columns.texts and column != self._columns.tone:
                name, text = column_name(column), names.get(column, cells[0])
                self.notices.append(
                    notice("ignored_column", None, self._sheet, column=name, text=text)
                )

    def read(self, row: Row) -> None:
        texts: dict[Tone | None, dict[str, str]] = defaultdict(dict)
        for column, cell in row.cells.items():
            if label := self._columns.texts.get(column):
                self.notices += check_cell(row, column, self._sheet)
                texts[label.tone][label.lang] = cell

        if heading := self._heading_in(row, has_text=bool(texts)):
            self._heading = heading
            if self._columns.tone is not None:
                self.report("tone_only", row)
        elif not texts:
            self.report("no_text", row)
        else:
            for tone, by_language in texts.items():
                entry = Entry(tone or self._tone(row), by_language)
                self.found.append(Found(entry, row.number, self._sheet))

    def _heading_in(self, row: Row, has_text: bool) -> Tone | None:
        """Where tones have their own place, a text that reads "Light" is a text."""
        if self._by_tone or (has_text and self._columns.tone is not None):
            return None
        tones = set(map(tone_of, row.cells.values()))
        return tones.pop() if len(tones) == 1 else None

    def _tone(self, row: Row) -> Tone:
        column = self._columns.tone
        if column is not None and column in row.cells:
            self._heading = None
            if tone := tone_of(row.cells[column]):
                return tone
            check_cell(row, column, self._sheet)
            raise DeckFileError("unknown_tone", row.number, self._sheet, tone=row.cells[column])

        implied = self._heading or self._sheet_tone
        if implied is None and column is not None:
            self.toneless.append(row.number)
        return implied or Tone.LIGHT


def _is_title(header: Header, rows: list[Row]) -> bool:
    """A lone "Situations" above a column of tones or numbers names the sheet, not the column."""
    if len(header.row.cells) > 1:
        return False
    (column,) = header.row.cells
    below = [row.cells[column] for row in rows if column in row.cells][1:]
    return sum(bool(tone_of(cell)) or cell.isdigit() for cell in below) * 2 > len(below)


def _title_rows(rows: list[Row]) -> int:
    """How many rows come before the situations, in a table with no header that we know."""
    count = 0
    for row, following in pairwise(rows):
        cells = list(row.cells.values())
        if any(map(tone_of, cells)):
            break

        if len(cells) == 1:
            apart = following.number > row.number + 1
            above_tone = tone_of(following.cells.get(next(iter(row.cells)), ""))
            is_title = above_tone or (apart and not is_sentence(cells[0]))
        else:
            is_title = all(map(is_label, cells)) and _are_situations(rows[count + 1 : count + 6])
        if not is_title:
            break
        count += 1
    return count


def _are_situations(rows: list[Row]) -> bool:
    return not any(all(map(is_label, row.cells.values())) for row in rows)


def _runs_on(row: Row, columns: Columns) -> bool:
    """Whether an unfinished text is followed by what reads like the end of its sentence."""
    return any(
        column - 1 in columns.texts
        and column - 1 not in row.spaced
        and column != columns.tone
        and not is_sentence(row.cells.get(column - 1, "."))
        and is_sentence(row.cells[column])
        and row.cells[column][0].islower()
        for column in row.spaced
    )


def _refuse_cut_texts(sheet: Sheet, rows: Iterator[Row]) -> None:
    """In a typed CSV, a comma with no quotes around it pushes half a text into the next cell."""
    if row := next(rows, None):
        separator = sheet.separator.replace("\t", "⇥")
        raise DeckFileError("extra_cells", row.number, separator=separator)
