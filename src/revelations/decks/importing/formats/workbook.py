"""XLSX, XLS, XLSB and ODS workbooks, read by calamine."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from revelations.decks.importing.formats.archive import Archive
from revelations.decks.importing.formats.survey import Survey, survey_ods, survey_xlsx
from revelations.decks.importing.sheet import (
    CellBudget,
    Document,
    Kind,
    Row,
    Sheet,
    column_name,
    spread_tone,
)
from revelations.decks.notices import DeckFileError, notice
from revelations.decks.text import tidy

ODS_WRAPPING = {
    "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": b"<manifest:manifest/>",
}
UNTYPED_CELL = re.compile(
    rb"<table:table-cell(?![^<>]*value-type)(?=[^<>]*+(?<!/)>\s*+<(?!/|text:p\s*(?:/>|></text:p>)))"
)

Cell = tuple[int, int, object]
"""A row from 1, a column from 0, and a value."""


def workbook_document(data: bytes, archive: Archive | None) -> Document:
    """`archive` is None for an XLS file, which is no zip."""
    surveys = _surveys(archive) if archive else {}
    data = _repacked(archive) if archive else data
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    budget = CellBudget()

    sheets = []
    for listed in book.sheets_metadata:
        budget.spend(sheets=1)
        if listed.typ != SheetTypeEnum.WorkSheet:
            continue

        survey = surveys.get(listed.name, Survey())
        if survey.sparse:
            cells = _sparse_cells(data, listed.name)
        else:
            grid = book.get_sheet_by_name(listed.name)
            cells = _cells(grid)
            for (top, column), (bottom, _) in grid.merged_cell_ranges or ():
                survey.merges.append((top + 1, bottom + 1, column))

        sheet = Sheet(Kind.CELLS, listed.name, _rows(cells, survey, budget))
        sheet.hidden = listed.visible != SheetVisibleEnum.Visible
        sheet.hidden_columns = survey.hidden_columns
        for merge in survey.merges:
            spread_tone(sheet, *merge, budget)
        sheets.append(sheet)
    return Document(sheets, [] if surveys else [notice("binary_workbook")])


def _surveys(archive: Archive) -> dict[str, Survey]:
    if "content.xml" in archive:
        surveys = survey_ods(archive)
        # calamine loads all the sheets of an ODS file at once.
        for name, survey in surveys.items():
            if survey.sparse:
                column = column_name(survey.last_column)
                raise DeckFileError("far_cell", survey.last_row, name, column=column)
        return surveys

    if archive.main_part not in archive or not archive.main_part.startswith("xl/"):
        locked = "encrypted-package" in archive
        raise DeckFileError("old_workbook" if locked else "unsupported_format")
    surveys = {} if archive.main_part.endswith(".bin") else survey_xlsx(archive)
    archive.check_all_parts()
    return surveys


def _repacked(archive: Archive) -> bytes:
    """Scripts leave out two attributes that calamine needs and LibreOffice doesn't.

    Without them, it skips a cell of an ODS file, and drops the space before a bold word in XLSX.
    """
    parts = archive.contents()
    if "content.xml" in parts:
        typed = UNTYPED_CELL.sub(rb'\g<0> office:value-type="string"', parts["content.xml"])
        parts = ODS_WRAPPING | {"content.xml": typed}

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, content in parts.items():
            spaced = content.replace(b"<t>", b'<t xml:space="preserve">')
            file.writestr(name, spaced if name.endswith(".xml") else content)
    return packed.getvalue()


def _cells(grid: CalamineSheet) -> Iterator[Cell]:
    top, left = grid.start or (0, 0)
    for number, values in enumerate(grid.to_python(), top + 1):
        yield from ((number, at, value) for at, value in enumerate(values, left) if value != "")


def _sparse_cells(data: bytes, name: str) -> Iterator[Cell]:
    """A stray cell far from the others would have calamine fill gigabytes. openpyxl streams."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    sheet = load_workbook(io.BytesIO(data), read_only=True, data_only=True)[name]
    sheet.reset_dimensions()
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        for column, value in enumerate(values):
            if value is not None:
                yield number, column, unescape(value) if isinstance(value, str) else value


def _rows(cells: Iterator[Cell], survey: Survey, budget: CellBudget) -> list[Row]:
    rows: dict[int, Row] = {}

    def put(number: int, column: int, text: str) -> Row:
        budget.spend(rows=number not in rows, cells=1)
        if number not in rows:
            left_out = "hidden_row" if number in survey.hidden_rows else ""
            rows[number] = Row(number, {}, left_out=left_out)
        rows[number].cells[column] = text
        return rows[number]

    for number, column, value in cells:
        if not isinstance(value, str):
            put(number, column, _written(value)).numbers.add(column)
        elif text := tidy(value):
            put(number, column, text)

    for number, column in survey.errors:
        row = put(number, column, "#")
        row.errors.add(column)
        row.cells = dict(sorted(row.cells.items()))
    return [rows[number] for number in sorted(rows)]


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    return str(value)
