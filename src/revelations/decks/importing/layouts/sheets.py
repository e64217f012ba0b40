"""Choosing the sheets that hold the deck, and the layout of each."""

from revelations.decks.checks import Found
from revelations.decks.entry import MAX_SITUATIONS
from revelations.decks.importing.layouts.header import find_header
from revelations.decks.importing.layouts.lists import list_entries
from revelations.decks.importing.layouts.tables import table_entries
from revelations.decks.importing.sheet import Sheet
from revelations.decks.importing.vocabulary import Holds, tone_of
from revelations.decks.limits import MAX_CELLS_IN_A_ROW
from revelations.decks.notices import DeckFileError, Notice, notice

SAMPLE_ROWS = 50


def sheet_entries(sheets: list[Sheet]) -> tuple[list[Found], list[Notice]]:
    """Every visible sheet that is laid out as a deck, or else the one with the most text."""
    filled = [sheet for sheet in sheets if sheet.rows]
    if any(len(row.cells) > MAX_CELLS_IN_A_ROW for sheet in filled for row in sheet.rows):
        raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)

    visible = [sheet for sheet in filled if not sheet.hidden]
    chosen = list(filter(_is_deck, visible)) or sorted(visible, key=_size, reverse=True)[:1]

    found: list[Found] = []
    notices: list[Notice] = []
    for sheet in filled:
        if not any(sheet is one for one in chosen):
            code = "skipped_hidden_sheet" if sheet.hidden else "skipped_sheet"
            notices.append(notice(code, None, sheet.name))
            continue

        is_list = len({column for row in sheet.rows for column in row.cells}) == 1
        read = list_entries if is_list else table_entries
        more, remarks = read(sheet, tone_of(sheet.name or ""))
        if len(chosen) > 1:
            notices.append(notice("sheet_read", None, sheet.name, count=len(more)))
        found += more
        notices += remarks
    return found, notices


def _is_deck(sheet: Sheet) -> bool:
    if tone_of(sheet.name or ""):
        return True

    header = find_header(sheet.rows)
    if header and any(label.holds is Holds.TEXT and label.sure for label in header.labels.values()):
        return True

    # A list of the three tones, kept for a drop-down menu, has no situations beside them.
    cells = [cell for row in sheet.rows[:SAMPLE_ROWS] for cell in row.cells.values()]
    tones = sum(tone_of(cell) is not None for cell in cells)
    return tones > 0 and len(cells) - tones > 1


def _size(sheet: Sheet) -> int:
    return sum(len(cell) for row in sheet.rows for cell in row.cells.values())
