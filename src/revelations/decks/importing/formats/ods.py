"""LibreOffice workbooks, where one element may stand for a million equal rows or cells."""

from dataclasses import replace

from revelations.decks.importing.formats.archive import Archive, Attributes, Handler, unprefixed
from revelations.decks.importing.sheet import CellBudget, Row, Sheet, spread_tone
from revelations.decks.notices import DeckFileError
from revelations.decks.text import tidy

CONTENT = "content.xml"
MANIFEST = "META-INF/manifest.xml"

CELLS = ("table-cell", "covered-table-cell")
SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}
NUMERIC = ("float", "percentage", "currency", "date", "time", "boolean")


def ods_sheets(archive: Archive) -> list[Sheet]:
    if MANIFEST in archive and archive.elements(MANIFEST, "encryption-data"):
        raise DeckFileError("old_workbook")

    content = _Content(archive)
    archive.parse(CONTENT, content)
    if not content.is_spreadsheet:
        raise DeckFileError("unsupported_format")
    return content.sheets


class _Content(Handler):
    def __init__(self, archive: Archive) -> None:
        self.sheets: list[Sheet] = []
        self.is_spreadsheet = False
        self._archive = archive
        self._budget = CellBudget()

        self._style = ""
        self._hidden_styles: set[str] = set()
        self._merges: list[tuple[int, int, int]] = []
        self._row = Row(1, {})
        self._row_repeats = 1
        self._column = 0
        self._cell: Attributes | None = None
        self._pieces: list[str] = []
        self._in_paragraph = False
        self._aside_depth = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._aside_depth:
            self._aside_depth += 1
        elif self._cell is not None:
            self._start_in_cell(tag, attributes)
        elif tag in CELLS:
            self._cell = unprefixed(attributes)
        elif tag == "table-row":
            self._row_repeats = _count(unprefixed(attributes), "number-rows-repeated")
            self._column = 0
        elif tag == "table":
            self._start_sheet(unprefixed(attributes))
        elif tag == "spreadsheet":
            self.is_spreadsheet = True
        elif tag == "style":
            self._style = unprefixed(attributes).get("name", "")
        elif tag == "table-properties" and unprefixed(attributes).get("display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._aside_depth:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        if self._aside_depth:
            self._aside_depth -= 1
        elif tag in ("p", "h") and self._in_paragraph:
            self._pieces.append("\n")
            self._in_paragraph = False
        elif tag in CELLS and self._cell is not None:
            self._end_cell(self._cell)
        elif tag == "table-row":
            self._end_row()
        elif tag == "table":
            for merge in self._merges:
                spread_tone(self.sheets[-1], *merge, self._budget)

    def _start_sheet(self, table: Attributes) -> None:
        self._budget.spend(sheets=1)
        hidden = table.get("style-name") in self._hidden_styles
        self.sheets.append(Sheet(table.get("name", ""), hidden=hidden))
        self._row = Row(1, {})
        self._merges = []

    def _start_in_cell(self, tag: str, attributes: Attributes) -> None:
        if tag in ("p", "h"):
            self._in_paragraph = True
        elif not self._in_paragraph or tag == "annotation":
            # Comments and drawings have paragraphs too, which are not the cell's text.
            self._aside_depth = 1
        elif tag in SPACING:
            count = _count(unprefixed(attributes), "c")
            self._archive.unpack(count)
            self._pieces.append(SPACING[tag] * count)

    def _end_cell(self, cell: Attributes) -> None:
        kind = cell.get("value-type")
        text = tidy("".join(self._pieces) or cell.get("string-value") or cell.get("value", ""))
        failed = kind == "error" or ("formula" in cell and not kind and not self._pieces)
        repeats = _count(cell, "number-columns-repeated")

        if text or failed:
            self._budget.spend(cells=repeats)
            columns = range(self._column, self._column + repeats)
            self._row.cells.update(dict.fromkeys(columns, text or "="))
            if failed:
                self._row.errors.update(columns)
            elif kind in NUMERIC:
                self._row.numbers.update(columns)
            if (height := _count(cell, "number-rows-spanned")) > 1:
                self._merges.append((self._row.number, self._row.number + height - 1, self._column))

        self._column += repeats
        self._cell = None
        self._pieces.clear()

    def _end_row(self) -> None:
        row, repeats = self._row, self._row_repeats
        if row.cells:
            self._budget.spend(rows=repeats, cells=len(row.cells) * (repeats - 1))
            self.sheets[-1].rows += (
                replace(row, number=row.number + offset, cells=dict(row.cells))
                for offset in range(repeats)
            )
        self._row = Row(row.number + repeats, {})


def _count(attributes: Attributes, name: str) -> int:
    count = int(attributes.get(name, 1))
    if not 0 <= count < 2**40:
        raise ValueError("Not a number of repeats.")
    return count
