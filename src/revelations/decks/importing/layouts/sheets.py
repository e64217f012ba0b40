"""Choosing the sheets that hold the deck, and the layout of each."""

from revelations.decks.importing.choices import Choices, SheetChoices
from revelations.decks.importing.layouts.header import find_header
from revelations.decks.importing.layouts.lists import read_list
from revelations.decks.importing.layouts.tables import read_table
from revelations.decks.importing.reading import SheetReading
from revelations.decks.importing.sheet import Kind, Sheet, column_name
from revelations.decks.importing.vocabulary import Holds, mentions_texts, tone_of
from revelations.decks.limits import MAX_CELLS_IN_A_ROW
from revelations.decks.notices import DeckFileError, notice
from revelations.decks.text import is_sentence
from revelations.protocol.limits import MAX_SITUATIONS

SAMPLE_ROWS = 50


def read_sheets(sheets: list[Sheet], choices: Choices) -> list[SheetReading]:
    """One reading for each sheet that holds anything."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    if any(len(sheet.columns) > MAX_CELLS_IN_A_ROW for sheet in sheets):
        raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)

    if choices.read is None:
        places = _guess_places(sheets)
    else:
        places = {_place_of(wanted, sheets) for wanted in choices.read}

    readings = []
    for place, sheet in enumerate(sheets, 1):
        if place in places:
            reading = _read_sheet(sheet, choices.for_sheet(place))
            if len(places) > 1:
                count = sum(len(row.candidates) for row in reading.kept)
                reading.notices.append(notice("sheet_read", None, sheet.name, count=count))
        else:
            reading = SheetReading(sheet, read=False)
            if choices.read is None:
                code = "skipped_hidden_sheet" if sheet.hidden else "skipped_sheet"
                reading.notices.append(notice(code, None, sheet.name))
        readings.append(reading)
    return readings


def _guess_places(sheets: list[Sheet]) -> set[int]:
    """Every visible sheet that is laid out as a deck, or else the one with the most text."""
    visible = {place: sheet for place, sheet in enumerate(sheets, 1) if not sheet.hidden}
    largest = sorted(visible, key=lambda place: -_size(visible[place]))[:1]
    return {place for place, sheet in visible.items() if _is_deck(sheet)} or set(largest)


def _place_of(wanted: str, sheets: list[Sheet]) -> int:
    """`#2` is the second sheet. So is `2`, unless a sheet has that name."""
    numbers = {f"{sign}{place}": place for place in range(1, len(sheets) + 1) for sign in ("", "#")}
    names = {(sheet.name or "").casefold(): place for place, sheet in enumerate(sheets, 1)}
    places = names | numbers if wanted.startswith("#") else numbers | names
    if wanted.casefold() not in places:
        listed = ", ".join(sheet.name or "1" for sheet in sheets)
        raise DeckFileError("no_such_sheet", name=wanted, names=listed)
    return places[wanted.casefold()]


def _read_sheet(sheet: Sheet, choices: SheetChoices) -> SheetReading:
    columns, chosen = sheet.columns, choices.labels()
    if missing := chosen.keys() - set(columns):
        raise DeckFileError("no_such_column", None, sheet.name, column=column_name(min(missing)))

    tone = tone_of(sheet.name or "")
    if len(columns) == 1 and sheet.kind is not Kind.RECORDS:
        reading = read_list(sheet, chosen.get(columns[0]), tone)
    else:
        reading = read_table(sheet, chosen, tone)

    _doubt_first_row(reading)
    for row in reading.rows:
        if any(first <= row.row.number <= last for first, last in choices.skip):
            row.skipped, row.reason = True, None
        elif any(first <= row.row.number <= last for first, last in choices.keep):
            row.skipped = not row.candidates
    return reading


def _doubt_first_row(reading: SheetReading) -> None:
    """A title or a header that no rule caught still tends to differ from what follows it."""
    rows = [row for row in reading.kept if row.candidates]
    texts = [next(iter(row.candidates[0].texts.values())) for row in rows]
    top = next((row for row in reading.rows if not row.row.left_out), None)
    if len(texts) < 3 or rows[0] is not top or reading.sheet.kind is Kind.RECORDS:
        return

    punctuated = sum(map(is_sentence, texts[1:])) >= 0.8 * len(texts[1:])
    odd = punctuated or mentions_texts(texts[0])
    if odd and not is_sentence(texts[0]) and not rows[0].candidates[0].tone:
        doubt = notice("maybe_title", rows[0].row.number, reading.sheet.name, text=texts[0])
        rows[0].notices.append(doubt)


def _is_deck(sheet: Sheet) -> bool:
    if tone_of(sheet.name or ""):
        return True

    header = find_header(sheet.rows)
    if header and any(label.holds is Holds.TEXT and label.sure for label in header.labels.values()):
        return sheet.kind is not Kind.LINES or len(sheet.rows) > 2

    # A list of the three tones, kept for a drop-down menu, has no situations beside them.
    cells = [cell for row in sheet.rows[:SAMPLE_ROWS] for cell in row.cells.values()]
    tones = sum(tone_of(cell) is not None for cell in cells)
    return tones > 0 and len(cells) - tones > 1


def _size(sheet: Sheet) -> int:
    return sum(len(cell) for row in sheet.rows for cell in row.cells.values())
