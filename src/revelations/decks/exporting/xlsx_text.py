"""Putting text in a workbook so that it stays text, and comes back as it was."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

# Excel writes a carriage return, and what XML can't hold, as `_x000D_` and the like. An underscore
# that could be read as the start of such an escape is escaped in turn.
_UNWRITABLE = r"\x00-\x08\x0b-\x1f\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(rf"[{_UNWRITABLE}]|_(?=x[0-9A-Fa-f]{{1,4}}[_{_UNWRITABLE}])")


def write_text(sheet: "Worksheet", row: int, column: int, text: str) -> "Cell":
    cell = sheet.cell(row, column, _NEEDS_ESCAPE.sub(lambda one: f"_x{ord(one[0]):04X}_", text))
    # openpyxl takes "=1" for a formula and "#N/A" for an error. The text format keeps Excel from
    # doing the same when someone edits the cell.
    cell.data_type = "s"
    cell.number_format = "@"
    return cell
