"""Excel workbooks.

The XML is read directly. openpyxl fills in the gaps of a sparse sheet, and deletes `x005F_` from
shared strings, which changes some texts.
"""

import posixpath
import re

from revelations.decks.importing.formats.archive import Archive, Attributes, Handler
from revelations.decks.importing.sheet import CellBudget, Row, Sheet, spread_tone
from revelations.decks.text import tidy

WORKBOOK = "xl/workbook.xml"
RELATIONS = "xl/_rels/workbook.xml.rels"

ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def xlsx_sheets(archive: Archive) -> list[Sheet]:
    relations = {one["Id"]: one for one in archive.elements(RELATIONS, "Relationship")}
    strings = _Strings()
    for relation in relations.values():
        if relation["Type"].endswith("/sharedStrings") and _part(relation) in archive:
            archive.parse(_part(relation), strings)

    sheets = []
    budget = CellBudget()
    for listed in archive.elements(WORKBOOK, "sheet"):
        budget.spend(sheets=1)
        sheet = Sheet(listed["name"], hidden=listed.get("state", "visible") != "visible")
        archive.parse(_part(relations[listed["id"]]), _Cells(sheet, strings.shared, budget))
        sheets.append(sheet)
    return sheets


class _Strings(Handler):
    """Gathers a string from its runs of formatting, without the phonetic hints of Japanese."""

    def __init__(self) -> None:
        self.shared: list[str] = []
        self._pieces: list[str] = []
        self._in_text = False
        self._in_hint = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._in_text = tag in ("t", "v") and not self._in_hint
        if tag == "rPh":
            self._in_hint = True

    def text(self, text: str) -> None:
        if self._in_text:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        self._in_text = False
        if tag == "rPh":
            self._in_hint = False
        elif tag == "si":
            self.shared.append(self._take())

    def _take(self) -> str:
        text = "".join(self._pieces)
        self._pieces.clear()
        if "_x" in text:
            text = ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
            # An emoji may be escaped as the two halves of its UTF-16 pair.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        return tidy(text)


class _Cells(_Strings):
    def __init__(self, sheet: Sheet, shared: list[str], budget: CellBudget) -> None:
        super().__init__()
        self.shared = shared
        self._sheet = sheet
        self._budget = budget
        self._row = Row(0, {})
        self._column = -1
        self._cell: Attributes = {}
        self._formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        if tag == "c":
            self._cell, self._formula = attributes, False
            self._column = _place(attributes["r"])[1] if "r" in attributes else self._column + 1
        elif tag == "row":
            self._row = Row(int(attributes.get("r", self._row.number + 1)), {})
            self._column = -1
        elif tag == "f":
            self._formula = True
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            top, column = _place(first)
            spread_tone(self._sheet, top, _place(last or first)[0], column, self._budget)

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag == "c" and (self._pieces or self._formula):
            self._keep_cell(self._take(), self._cell.get("t", "n"))
        elif tag == "row" and self._row.cells:
            self._budget.spend(rows=1)
            self._sheet.rows.append(self._row)

    def _keep_cell(self, text: str, kind: str) -> None:
        if kind == "s" and text:
            text = self.shared[int(text)]
        elif kind == "e" or (self._formula and not text and kind != "str"):
            text = text or "="
            self._row.errors.add(self._column)
        elif kind in ("n", "d", "b"):
            self._row.numbers.add(self._column)

        if text:
            self._budget.spend(cells=1)
            self._row.cells[self._column] = text


def _part(relation: Attributes) -> str:
    return posixpath.normpath(posixpath.join("/xl", relation["Target"])).lstrip("/")


def _place(address: str) -> tuple[int, int]:
    """The row from 1 and the column from 0."""
    match = ADDRESS.fullmatch(address.upper())
    if match is None:
        raise ValueError("Not the address of a cell.")

    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1
