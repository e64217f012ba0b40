"""Workbooks. openpyxl reads XLSX, even in a browser, and calamine reads ODS, XLS and XLSB."""

import datetime
import io
import warnings
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from revelations.decks.exporting.spreadsheet import SHEET_NAME
from revelations.decks.importing.grid import (
    Document,
    Row,
    Sheet,
    cells_of,
    expect_within,
    filled,
)
from revelations.decks.importing.vocabulary import tone_of
from revelations.decks.limits import MAX_GRID_CELLS
from revelations.decks.notices import DeckFileError, notice

Merge = tuple[int, int, int]
"""A merged cell's first row, last row and column."""


def xlsx_document(data: bytes) -> Document:
    # Only a streamed workbook skips the empty cells between far corners, and only a whole one
    # knows what is hidden or merged.
    with warnings.catch_warnings(action="ignore"):
        whole = load_workbook(io.BytesIO(data), keep_links=False)
        streamed = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        # openpyxl finds no sheet in Excel's "Strict Open XML".
        if not whole.worksheets:
            raise DeckFileError("unsupported_format")
        return Document([_xlsx_sheet(one, streamed[one.title]) for one in whole.worksheets])


def _xlsx_sheet(whole: Worksheet, streamed: Any) -> Sheet:
    streamed.reset_dimensions()
    rows = (_xlsx_row(number, row, whole) for number, row in enumerate(streamed.rows, 1) if row)
    sheet = Sheet(filled(rows), whole.title, hidden=whole.sheet_state != "visible")
    sheet.exported = whole.title == SHEET_NAME
    for columns in whole.column_dimensions.values():
        if columns.hidden and columns.min and columns.max:
            sheet.hidden_columns.update(range(columns.min - 1, columns.max))

    merged = whole.merged_cells.ranges
    _spread_tones(sheet, ((one.min_row, one.max_row, one.min_col - 1) for one in merged))
    return sheet


def _xlsx_row(number: int, cells: tuple[Any, ...], whole: Worksheet) -> Row:
    row = Row(number, cells_of(unescape(_as_text(cell.value)) for cell in cells))
    fonts = [cells[column].font for column in row.cells]
    row.bold = all(font and font.b for font in fonts)
    if whole.row_dimensions[number].hidden or all(font and font.strike for font in fonts):
        row.left_out = "hidden_row"

    for column, cell in enumerate(cells):
        # A formula that was never worked out has no value, and the type of a number.
        unsaved = cell.value is None and cell.data_type == "n" and hasattr(cell, "row")
        if cell.data_type == "e" or (unsaved and whole.cell(number, column + 1).data_type == "f"):
            row.cells[column] = str(cell.value or whole.cell(number, column + 1).value)
            row.errors.add(column)
    return row


def binary_document(data: bytes) -> Document:
    return Document(list(_calamine_sheets(data)), [notice("binary_workbook")])


def ods_document(data: bytes, content: bytes) -> Document:
    root = fromstring(content)
    spreadsheet = root.find(".//{*}spreadsheet")
    if spreadsheet is None:
        raise DeckFileError("unsupported_format")

    bold = {
        _attributes(style)["name"]
        for style in root.iterfind(".//{*}style")
        if any(_attributes(part).get("font-weight") == "bold" for part in style)
    }
    sheets = list(_calamine_sheets(data))
    for sheet, table in zip(sheets, spreadsheet.iterfind("{*}table"), strict=True):
        _mark_ods_rows(sheet, table, bold)
    return Document(sheets)


def _mark_ods_rows(sheet: Sheet, table: Element, bold: set[str]) -> None:
    """calamine doesn't tell what is hidden, bold, merged or an error in this format."""
    rows = {row.number: row for row in sheet.rows}
    number, merges = 1, []
    for element in table.iterfind(".//{*}table-row"):
        row, column = rows.setdefault(number, Row(number, {})), 0
        if _attributes(element).get("visibility") in ("collapse", "filter"):
            row.left_out = "hidden_row"
        row.bold = all(_attributes(cell).get("style-name") in bold for cell in element if len(cell))

        for cell in element:
            attributes = _attributes(cell)
            if spanned := attributes.get("number-rows-spanned"):
                merges.append((number, number + int(spanned) - 1, column))
            if attributes.get("value-type") == "error":
                row.cells[column] = "".join(cell.itertext()).strip() or "#"
                row.errors.add(column)
            column += int(attributes.get("number-columns-repeated", 1))
        number += int(_attributes(element).get("number-rows-repeated", 1))

    sheet.rows = filled(rows[number] for number in sorted(rows))
    _spread_tones(sheet, merges)


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _calamine_sheets(data: bytes) -> Iterator[Sheet]:
    # Imported here, since it is native code, which a browser lacks.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for listed in book.sheets_metadata:
        if listed.typ == SheetTypeEnum.WorkSheet:
            grid = book.get_sheet_by_name(listed.name)
            expect_within(grid.total_height * grid.total_width <= MAX_GRID_CELLS)
            values = enumerate(grid.to_python(skip_empty_area=False), 1)
            rows = filled(Row(number, cells_of(map(_as_text, row))) for number, row in values)
            sheet = Sheet(rows, listed.name, hidden=listed.visible != SheetVisibleEnum.Visible)

            merged = grid.merged_cell_ranges or ()
            _spread_tones(sheet, ((top + 1, bottom + 1, at) for (top, at), (bottom, _) in merged))
            yield sheet


def _spread_tones(sheet: Sheet, merges: Iterable[Merge]) -> None:
    """A tone in a merged cell is stored once, but people see it beside every row."""
    rows = {row.number: row for row in sheet.rows}
    for top, bottom, column in merges:
        if top < bottom and top in rows and tone_of(tone := rows[top].cells.get(column, "")):
            for number in range(top, min(bottom, sheet.rows[-1].number) + 1):
                if number in rows:
                    rows[number].cells[column] = tone


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return "" if value is None else str(value)
