"""Rows of cells, whatever format they came in. Only cells with something in them are kept."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto

from revelations.decks.importing.vocabulary import Label, tone_of
from revelations.decks.limits import MAX_CELLS, MAX_ROWS, MAX_SHEETS
from revelations.decks.notices import DeckFileError, Notice
from revelations.protocol.limits import MAX_SITUATIONS


class Kind(Enum):
    LINES = auto()
    """Typed text, or the paragraphs of a Word file."""
    DELIMITED = auto()
    CELLS = auto()
    """A workbook's sheet, or a Word table."""
    RECORDS = auto()
    """JSON, whose header is its keys."""


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[int, str]
    """Tidy text, by column from 0."""
    width: int = 0
    """In delimited text, the number of fields, empty ones included."""
    spaced: set[int] = field(default_factory=set)
    """In delimited text, the columns that begin with a space, as prose does after a comma."""
    indent: int = 0
    numbers: set[int] = field(default_factory=set)
    """The columns where the workbook holds a number or a date rather than text."""
    errors: set[int] = field(default_factory=set)
    left_out: str = ""
    """The code of a notice, when the format itself says that this is no situation."""
    notices: list[Notice] = field(default_factory=list)
    problem: Notice | None = None

    @property
    def text(self) -> str:
        return " | ".join(self.cells.values())


@dataclass(slots=True)
class Sheet:
    kind: Kind
    name: str | None = None
    rows: list[Row] = field(default_factory=list)
    hidden: bool = False
    hidden_columns: set[int] = field(default_factory=set)
    separator: str = ""
    """Set for delimited text, where an unquoted separator can cut a text in two."""
    names: dict[int, str] = field(default_factory=dict)
    """The columns that the format names outside its rows."""
    labels: dict[int, Label] = field(default_factory=dict)
    """What those names mean."""

    @property
    def columns(self) -> list[int]:
        return sorted({column for row in self.rows for column in row.cells})


@dataclass(slots=True)
class Document:
    """A file, once its format is out of the way."""

    sheets: list[Sheet]
    notices: list[Notice] = field(default_factory=list)
    problem: Notice | None = None
    title: str = ""
    encoding: str | None = None
    """None unless the file is text, and empty if its encoding is certain."""


class CellBudget:
    """What is left of the rows, cells and sheets that one file may have."""

    def __init__(self) -> None:
        self.rows = MAX_ROWS
        self.cells = MAX_CELLS
        self.sheets = MAX_SHEETS

    def spend(self, rows: int = 0, cells: int = 0, sheets: int = 0) -> None:
        self.rows -= rows
        self.cells -= cells
        self.sheets -= sheets
        if min(self.rows, self.cells, self.sheets) < 0:
            raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)


def spread_tone(sheet: Sheet, top: int, bottom: int, column: int, budget: CellBudget) -> None:
    """A tone in a merged cell is stored once, but people see it beside every row."""
    start = bisect_right(sheet.rows, top, key=lambda row: row.number)
    if start == 0 or sheet.rows[start - 1].number != top:
        return

    text = sheet.rows[start - 1].cells.get(column, "")
    if tone_of(text):
        covered = sheet.rows[start : bisect_right(sheet.rows, bottom, key=lambda row: row.number)]
        budget.spend(cells=len(covered))
        for row in covered:
            row.cells[column] = text


def column_name(column: int) -> str:
    """As a spreadsheet shows it: 0 is A, and 26 is AA."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def column_number(name: str) -> int:
    """The reverse of `column_name`."""
    number = 0
    for letter in name.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
