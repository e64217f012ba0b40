"""Rows as a CSV or a workbook, in which text stays text, and comes back as it was."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date

from revelations.decks.formula_guard import guarded

SHEET_NAME = "Révélations"
CONTENT_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

Cells = Sequence[str | int | date | None]

# Excel writes a carriage return, and what XML can't hold, as `_x000D_` and the like. An underscore
# that could be read as the start of such an escape is escaped in turn.
_UNWRITABLE = r"\x00-\x08\x0b-\x1f\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(rf"[{_UNWRITABLE}]|_(?=x[0-9A-Fa-f]{{1,4}}[_{_UNWRITABLE}])")


def csv_file(rows: Iterable[Cells], separator: str) -> bytes:
    """With the byte-order mark and the separator that Excel needs to open it at a double click."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def xlsx_file(rows: Iterable[Cells], widths: Iterable[int], *, wrap: bool) -> bytes:
    """The first row is the header."""
    # Imported here, since it takes longer to load than a CSV takes to write.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = SHEET_NAME
    sheet.freeze_panes = "A2"

    alignment = Alignment(wrap_text=True, vertical="top") if wrap else Alignment()
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, int | date):
                sheet.cell(number, column, value)
            elif value:
                cell = sheet.cell(number, column, _escaped(value))
                # openpyxl takes "=1" for a formula and "#N/A" for an error. The text format keeps
                # Excel from doing the same when someone edits the cell.
                cell.data_type = "s"
                cell.number_format = "@"
                cell.alignment = alignment

    for column, width in enumerate(widths, 1):
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width

    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda one: f"_x{ord(one[0]):04X}_", text)
