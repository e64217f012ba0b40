"""Word files. Their paragraphs make one list, and each table a sheet."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.document import Document as WordFile
from docx.oxml.ns import qn

from revelations.decks.importing.formats.delimited import indent_of
from revelations.decks.importing.sheet import CellBudget, Document, Kind, Row, Sheet, spread_tone
from revelations.decks.notices import excerpt
from revelations.decks.text import is_sentence, tidy

HEADING_STYLE = re.compile(r"Heading ([1-6])|Title|Subtitle")
LIST_STYLE = re.compile(r"List (?:Bullet|Number) ?(\d?)")

# python-docx's own `text` leaves out tracked insertions and content controls.
RUNS = "(.|./w:hyperlink|./w:ins|./w:moveTo|./w:smartTag|./w:fldSimple|./w:sdt/w:sdtContent)/w:r"
# Word stores a text box twice, the second time for older versions.
TEXT_BOXES = ".//w:txbxContent[not(ancestor::*[local-name() = 'Fallback'])]"
UNSEEN = "./w:rPr/*[self::w:vanish or self::w:strike][not(@w:val = '0' or @w:val = 'false')]"

Element = Any
"""python-docx declares no types for the XML that it hands out."""


def word_document(data: bytes) -> Document:
    file = docx.Document(io.BytesIO(data))
    reader = _WordReader(file)
    for block in _blocks(file.element.body):
        if block.tag == qn("w:tbl"):
            reader.add_table(block)
        else:
            reader.add_paragraph(block)

    sheets = [sheet for sheet in (reader.lines, *reader.tables) if sheet.rows]
    if len(sheets) == 1 and sheets[0] is reader.lines:
        reader.lines.name = None
    return Document(sheets)


class _WordReader:
    def __init__(self, file: WordFile) -> None:
        self.lines = Sheet(Kind.LINES, "¶")
        self.tables: list[Sheet] = []
        self._styles = {style.style_id: style.name or "" for style in file.styles}
        self._budget = CellBudget()
        self._number = 0
        self._above = ""

    def add_paragraph(self, paragraph: Element) -> None:
        text, prefix = _text(paragraph), self._prefix(paragraph)
        if prefix:
            text = " ".join(text.split("\n"))

        for line in text.split("\n"):
            self._number += 1
            if cell := tidy(line):
                self._budget.spend(rows=1)
                row = Row(
                    self._number, {0: prefix.lstrip() + cell}, indent=indent_of(prefix or line)
                )
                row.left_out = "hidden_row" if _is_unseen(paragraph) else ""
                self.lines.rows.append(row)
                self._above = cell

    def add_table(self, table: Element) -> None:
        """It takes the name of the heading above it, which may be a tone."""
        self._budget.spend(sheets=1)
        named = self._above and not is_sentence(self._above)
        sheet = Sheet(Kind.CELLS, excerpt(self._above) if named else str(len(self.tables) + 1))
        self._above = ""

        merged: list[tuple[int, int]] = []
        for number, cells in enumerate(table.tr_lst, 1):
            row, column = Row(number, {}), cells.grid_before
            for cell in cells.tc_lst:
                if text := tidy("\n".join(map(_text, cell.iter(qn("w:p"))))):
                    self._budget.spend(rows=not row.cells, cells=1)
                    row.cells[column] = text
                elif cell.vMerge == "continue":
                    merged.append((number, column))
                column += cell.grid_span
            if row.cells:
                sheet.rows.append(row)

        for number, column in merged:
            spread_tone(sheet, number - 1, number, column, self._budget)
        self.tables.append(sheet)

    def _prefix(self, paragraph: Element) -> str:
        """Word draws bullets and headings apart from the text. A typed list spells them out."""
        style = self._styles.get(paragraph.style, "")
        if heading := HEADING_STYLE.fullmatch(style):
            return "#" * min(int(heading[1] or 0) + 1, 6) + " "

        listed = LIST_STYLE.fullmatch(style)
        if listed or paragraph.xpath("./w:pPr/w:numPr/w:numId[@w:val != '0']"):
            levels = paragraph.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")
            level = int(levels[0]) if levels else int((listed and listed[1]) or 1) - 1
            return "  " * min(level, 9) + "• "
        return ""


def _blocks(parent: Element) -> Iterator[Element]:
    """Paragraphs and tables in order, with those inside content controls and text boxes."""
    for child in parent:
        if child.tag == qn("w:tbl"):
            yield child
        elif child.tag == qn("w:p"):
            yield child
            for box in child.xpath(TEXT_BOXES):
                yield from _blocks(box)
        elif child.tag in (qn("w:sdt"), qn("w:sdtContent"), qn("w:customXml")):
            yield from _blocks(child)


def _text(paragraph: Element) -> str:
    """Without words that are hidden or struck out, unless all are: that row is left out whole."""
    runs = paragraph.xpath(RUNS)
    seen = "".join(run.text for run in runs if not run.xpath(UNSEEN))
    return seen if seen.strip() else "".join(run.text for run in runs)


def _is_unseen(paragraph: Element) -> bool:
    return all(run.xpath(UNSEEN) for run in paragraph.xpath(RUNS) if run.text.strip())
