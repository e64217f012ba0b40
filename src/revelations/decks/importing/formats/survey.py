"""What calamine doesn't tell about a sheet: its size before it is loaded, where its cells belong,
what is hidden in it, and which cells hold errors. No cell's text is read here.
"""

import re
from dataclasses import dataclass, field

from revelations.decks.importing.formats.archive import Archive, Attributes, Handler
from revelations.decks.importing.formats.repacking import ODS_CELLS, ODS_VALUES, OdsCopy
from revelations.decks.importing.sheet import CellBudget, column_number
from revelations.decks.limits import MAX_CELLS_IN_A_ROW, MAX_GRID_CELLS
from revelations.decks.notices import DeckFileError
from revelations.protocol.limits import MAX_SITUATIONS

ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,7})")
YES = ("1", "true")


@dataclass(slots=True)
class Survey:
    """Rows count from 1, and columns from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    errors: list[tuple[int, int]] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """The top row, the bottom row and the column."""
    places: dict[tuple[int, int], tuple[range, range]] = field(default_factory=dict)
    """The rows and columns that each filled cell stands for, by its rank among the elements."""
    row_rank: int = -1
    column_rank: int = -1
    widest: int = 0

    def next_row(self) -> None:
        self.row_rank, self.column_rank = self.row_rank + 1, -1

    def reach(self) -> None:
        """calamine's grid will stretch to the current cell."""
        self.widest = max(self.widest, self.column_rank + 1)
        if (self.row_rank + 1) * self.widest > MAX_GRID_CELLS:
            raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)

    def place(self, rows: range, columns: range) -> None:
        self.places[self.row_rank, self.column_rank] = rows, columns

    def hide_columns(self, first: int, count: int) -> None:
        self.hidden_columns.update(range(first, min(first + count, MAX_CELLS_IN_A_ROW)))


def survey_xlsx(archive: Archive) -> dict[str, Survey]:
    parts = archive.related(archive.main_part)
    strings = _StringLengths()
    for kind, part in parts.values():
        if kind == "sharedStrings" and part in archive:
            archive.parse(part, strings)

    surveys, budget = {}, CellBudget()
    for sheet in archive.elements(archive.main_part, "sheet"):
        budget.spend(sheets=1)
        handler = _XlsxSheet(archive, strings.lengths, budget)
        archive.parse(parts[sheet["id"]][1], handler)
        surveys[sheet["name"]] = handler.survey
    return surveys


def survey_ods(archive: Archive) -> tuple[bytes, dict[str, Survey]]:
    """With the repacked file, which is made in the same pass."""
    if archive.elements("META-INF/manifest.xml", "encryption-data"):
        raise DeckFileError("old_workbook")

    content = _OdsContent(archive)
    archive.parse("content.xml", copy := OdsCopy(content))
    if not content.is_spreadsheet:
        raise DeckFileError("unsupported_format")
    return copy.zipped(), content.surveys


class _StringLengths(Handler):
    def __init__(self) -> None:
        self.lengths: list[int] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "si":
            self.lengths.append(0)

    def text(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text)


class _XlsxSheet(Handler):
    def __init__(self, archive: Archive, string_lengths: list[int], budget: CellBudget) -> None:
        self.survey = Survey()
        self._archive = archive
        self._string_lengths = string_lengths
        self._budget = budget
        self._row = 0
        self._column = -1
        self._type = ""
        self._tag = ""
        self._lacks_result = False
        self._filled = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._tag = tag
        if tag == "c":
            self._type, self._filled = attributes.get("t", "n"), False
            self.survey.column_rank += 1
            self._column += 1
            if address := ADDRESS.fullmatch(attributes.get("r", "")):
                self._row, self._column = int(address[2]), column_number(address[1])
        elif tag in ("v", "is"):
            self.survey.reach()
        elif tag == "f":
            self._lacks_result = self._type != "str"
        elif tag == "row":
            self.survey.next_row()
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if attributes.get("hidden") in YES:
                self.survey.hidden_rows.add(self._row)
        elif tag == "mergeCell" and (corners := ADDRESS.findall(attributes.get("ref", ""))):
            (column, top), (_, bottom) = corners[0], corners[-1]
            self.survey.merges.append((int(top), int(bottom), column_number(column)))
        elif tag == "col" and attributes.get("hidden") in YES:
            first, last = int(attributes["min"]), int(attributes["max"])
            self.survey.hide_columns(max(first - 1, 0), last - first + 1)

    def text(self, text: str) -> None:
        if self._tag in ("v", "t"):
            self._lacks_result = False
            length = len(text)
            if self._type == "s":
                # calamine copies a shared string into each cell that uses it.
                self._archive.unpack(length := self._string_lengths[int(text)])
            self._filled |= length > 0

    def end(self, tag: str) -> None:
        self._tag = ""
        if tag != "c":
            return

        row, column = self._row, self._column
        if self._filled:
            self._budget.spend(cells=1)
            self.survey.place(range(row, row + 1), range(column, column + 1))
        if self._type == "e" or self._lacks_result:
            self.survey.errors.append((row, column))
            self._lacks_result = False


class _OdsContent(Handler):
    """One element may stand for a million equal rows, cells or spaces."""

    def __init__(self, archive: Archive) -> None:
        self.surveys: dict[str, Survey] = {}
        self.is_spreadsheet = False
        self._archive = archive
        self._budget = CellBudget()
        self._survey = Survey()
        self._rows = range(1, 1)
        self._columns = range(0)
        self._row_hidden = False
        self._cell: Attributes = {}
        self._length = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        hidden = attributes.get("visibility", "visible") != "visible"
        if tag in ODS_CELLS or tag == "table-column":
            self._columns = _after(self._columns, attributes.get("number-columns-repeated"))
            self._cell, self._length = attributes, 0
            self._survey.column_rank += 1
            if hidden:
                self._survey.hide_columns(self._columns.start, len(self._columns))
        elif tag == "table-row":
            self._survey.next_row()
            self._rows = _after(self._rows, attributes.get("number-rows-repeated"))
            self._columns, self._row_hidden = range(0), hidden
        elif tag == "s":
            self._archive.unpack(spaces := abs(int(attributes.get("c", 1))))
            self._length += spaces
        elif tag in ("tab", "line-break"):
            self._length += 1
        elif tag == "table":
            self._survey = self.surveys[attributes.get("name", "")] = Survey()
            self._rows, self._columns = range(1, 1), range(0)
        elif tag == "spreadsheet":
            self.is_spreadsheet = True

    def text(self, text: str) -> None:
        self._length += len(text)

    def end(self, tag: str) -> None:
        if tag not in ODS_CELLS:
            return

        kind = self._cell.get("value-type")
        filled = self._length or any(map(self._cell.get, ODS_VALUES))
        failed = kind == "error" or ("formula" in self._cell and not (kind or filled))
        if not (filled or failed):
            return

        copies = len(self._rows) * len(self._columns)
        self._budget.spend(cells=copies)
        length = self._length + len(self._cell.get("string-value", ""))
        self._archive.unpack(length * max(copies - 1, 0))

        survey, top, left = self._survey, self._rows.start, self._columns.start
        survey.reach()
        survey.place(self._rows, self._columns)
        if self._row_hidden:
            survey.hidden_rows.update(self._rows)
        if failed:
            survey.errors += [(row, column) for row in self._rows for column in self._columns]
        if (height := int(self._cell.get("number-rows-spanned", 1))) > 1:
            survey.merges.append((top, top + height - 1, left))


def _after(previous: range, repeats: str | None) -> range:
    return range(previous.stop, previous.stop + max(int(repeats or 1), 1))
