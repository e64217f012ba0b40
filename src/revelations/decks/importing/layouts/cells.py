"""From the cells of one row to its situations, once each column has a meaning."""

from revelations.decks.checks import FORBIDDEN
from revelations.decks.importing.reading import Candidate, RowReading
from revelations.decks.importing.sheet import Row, Sheet, column_name
from revelations.decks.importing.vocabulary import Holds, Label, emotions_in
from revelations.decks.language_tags import standard_tag
from revelations.decks.notices import notice
from revelations.protocol.limits import MAX_CHARACTERS, MAX_LIKELY, MAX_THEME
from revelations.rules.emotions import Emotion


def begin_row(row: Row, sheet: Sheet) -> RowReading:
    """With what the format already said of it."""
    reading = RowReading(row, notices=list(row.notices), problem=row.problem)
    if row.left_out:
        reading.skip(row.left_out, sheet)
    return reading


def read_cells(row: Row, sheet: Sheet, labels: dict[int, Label]) -> RowReading:
    """Its situations have no tone yet, unless their column gives one."""
    reading = begin_row(row, sheet)
    for column, cell in row.cells.items():
        label = labels.get(column)
        if label and label.holds is Holds.TEXT:
            check_cell(reading, column, sheet)
            # A column in another language translates a situation, and any other adds one.
            open = (one for one in reading.candidates if label.lang not in one.texts)
            candidate = next((one for one in open if one.tone == label.tone), None)
            if candidate is None:
                reading.candidates.append(candidate := Candidate(label.tone, {}))
            candidate.texts[label.lang] = cell

    _add_details(reading, sheet, labels)
    return reading


def check_cell(reading: RowReading, column: int, sheet: Sheet) -> None:
    """For a cell about to be used: a spreadsheet may have turned what was typed into a value."""
    row = reading.row
    if column in row.errors:
        reading.problem = notice("bad_cell", row.number, sheet.name, column=column_name(column))
    elif column in row.numbers:
        reading.notices.append(
            notice("number_cell", row.number, sheet.name, text=row.cells[column])
        )


def _add_details(reading: RowReading, sheet: Sheet, labels: dict[int, Label]) -> None:
    """One that doesn't fit is reported and dropped: the situation can be played without it."""
    row = reading.row
    likely: list[Emotion] = []
    theme, questions = "", {}

    for column, cell in row.cells.items():
        label = labels.get(column)
        if label is None or label.holds not in (Holds.LIKELY, Holds.THEME, Holds.QUESTION):
            continue

        limit = MAX_THEME if label.holds is Holds.THEME else MAX_CHARACTERS
        tag = standard_tag(label.lang)
        if label.holds is Holds.LIKELY:
            named = emotions_in(cell)
            likely = list(dict.fromkeys(likely + (named or [])))
            if named is None or len(likely) > MAX_LIKELY:
                reading.notices.append(
                    notice("ignored_emotions", row.number, sheet.name, text=cell)
                )
        elif len(cell) > limit or FORBIDDEN.search(cell) or column in row.errors or not tag:
            dropped = notice("ignored_cell", row.number, sheet.name, text=cell, limit=limit)
            reading.notices.append(dropped)
        elif label.holds is Holds.THEME:
            theme = cell
        else:
            questions[tag] = cell

    for candidate in reading.candidates:
        candidate.likely = tuple(likely[:MAX_LIKELY])
        candidate.theme, candidate.questions = theme, questions
