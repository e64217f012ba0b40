"""XLSX, XLS, XLSB and ODS workbooks, read by calamine."""

import datetime
import io
from collections.abc import Iterator
from itertools import product

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from revelations.decks.importing.formats.archive import Archive
from revelations.decks.importing.formats.repacking import repacked_xlsx
from revelations.decks.importing.formats.survey import Survey, survey_ods, survey_xlsx
from revelations.decks.importing.sheet import CellBudget, Document, Kind, Row, Sheet, spread_tone
from revelations.decks.notices import DeckFileError, notice
from revelations.decks.text import tidy

Cell = tuple[int, int, object]
"""A row from 1, a column from 0, and a value."""


def workbook_document(data: bytes, archive: Archive | None) -> Document:
    """`archive` is None for an XLS file, which is no zip."""
    data, surveys = _prepared(data, archive) if archive else (data, {})
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    budget = CellBudget()

    sheets = []
    for listed in book.sheets_metadata:
        budget.spend(sheets=1)
        if listed.typ != SheetTypeEnum.WorkSheet:
            continue

        grid = book.get_sheet_by_name(listed.name)
        if surveys:
            survey = surveys[listed.name]
            cells = _placed(_cells(grid), survey)
        else:
            merged = grid.merged_cell_ranges or ()
            survey = Survey(merges=[(top + 1, bottom + 1, at) for (top, at), (bottom, _) in merged])
            cells = _cells(grid)

        sheet = Sheet(Kind.CELLS, listed.name, _rows(cells, survey, budget))
        sheet.hidden = listed.visible != SheetVisibleEnum.Visible
        sheet.hidden_columns = survey.hidden_columns
        for merge in survey.merges:
            spread_tone(sheet, *merge, budget)
        sheets.append(sheet)
    return Document(sheets, [] if surveys else [notice("binary_workbook")])


def _prepared(data: bytes, archive: Archive) -> tuple[bytes, dict[str, Survey]]:
    """What to give calamine, and a survey of each sheet unless they are binary."""
    if "content.xml" in archive:
        return survey_ods(archive)

    if archive.main_part not in archive or not archive.main_part.startswith("xl/"):
        locked = "encrypted-package" in archive
        raise DeckFileError("old_workbook" if locked else "unsupported_format")
    if archive.main_part.endswith(".bin"):
        archive.check_all_parts()
        return data, {}

    surveys = survey_xlsx(archive)
    return repacked_xlsx(archive), surveys


def _cells(grid: CalamineSheet) -> Iterator[Cell]:
    top, left = grid.start or (0, 0)
    for number, values in enumerate(grid.to_python(), top + 1):
        yield from ((number, at, value) for at, value in enumerate(values, left) if value != "")


def _placed(cells: Iterator[Cell], survey: Survey) -> Iterator[Cell]:
    """From a repacked sheet, back to where people see them."""
    for number, at, value in cells:
        if tidy(str(value)):
            rows, columns = survey.places[number - 1, at]
            yield from ((row, column, value) for row, column in product(rows, columns))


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
        put(number, column, "#").errors.add(column)
    for row in rows.values():
        row.cells = dict(sorted(row.cells.items()))
    return [rows[number] for number in sorted(rows)]


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    return str(value)
