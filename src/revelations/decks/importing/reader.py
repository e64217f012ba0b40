"""The one reader of deck files, for the browser and the command line alike."""

from dataclasses import dataclass

from revelations.decks.checks import (
    FORBIDDEN,
    CheckedDeck,
    PlacedEntry,
    Proofreader,
    checked_entries,
)
from revelations.decks.importing.choices import NO_CHOICES, Choices
from revelations.decks.importing.columns import find_header, labels_of
from revelations.decks.importing.formats.detection import open_document
from revelations.decks.importing.grid import Sheet, expect_deck_sized
from revelations.decks.importing.layout import ImportedSheet, read_sheet
from revelations.decks.importing.vocabulary import Holds, tone_of
from revelations.decks.limits import MEGABYTE
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.protocol.limits import MAX_FILE_BYTES, MAX_TITLE
from revelations.rules.deck import Tone

SAMPLE_ROWS = 50


@dataclass(slots=True)
class ImportedFile:
    sheets: list[ImportedSheet]
    notices: list[Notice]
    title: str
    encoding: str | None


def read_file(data: bytes, name: str = "", choices: Choices = NO_CHOICES) -> ImportedFile:
    """Every row, with what was made of it. Raises `DeckFileError` only if there are no rows."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckFileError("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)

    document = open_document(data, name, choices)
    expect_deck_sized(document.sheets)
    grids = [sheet for sheet in document.sheets if sheet.rows]
    if not grids:
        raise DeckFileError("empty")

    sheets = _read_sheets(grids, choices)
    title = document.title or next((sheet.title for sheet in sheets if sheet.title), "")
    title = " ".join(FORBIDDEN.sub(" ", title).split())[:MAX_TITLE]
    return ImportedFile(sheets, document.notices, title, document.encoding)


def read_deck(data: bytes, name: str = "", choices: Choices = NO_CHOICES) -> CheckedDeck:
    """The situations of a file or of pasted text, in order. Raises `DeckFileError` at any problem.

    The content decides the format. The name only helps to tell a CSV or Markdown from a list.

    >>> read_deck("Coquines :\\n- Un mot doux vous attend.".encode()).entries[0].tone
    <Tone.SPICY: 'spicy'>
    """
    file = read_file(data, name, choices)
    notices = list(file.notices)
    found: list[PlacedEntry] = []
    toneless: list[PlacedEntry] = []

    for sheet in file.sheets:
        if sheet.questions:
            raise DeckFileError.of(sheet.questions[0])
        notices += sheet.notices + [one for row in sheet.rows for one in row.all_notices()]

        for row in sheet.kept:
            if row.problem and row.problem.code == "unknown_tone" and choices.tone:
                notices.append(row.notice("replaced_tone", **row.problem.values))
            elif row.problem:
                raise DeckFileError.of(row.problem)
            for candidate in row.candidates:
                entry = candidate.entry(choices.tone or Tone.LIGHT)
                found.append(PlacedEntry(entry, row.row.number, row.sheet))
                if candidate.tone is None and choices.tone is None:
                    toneless.append(found[-1])

    entries, proofreader = checked_entries(found), Proofreader()
    for entry, one in zip(entries, found, strict=True):
        notices += proofreader.notices(PlacedEntry(entry, one.row, one.sheet))
    if len(toneless) == len(found):
        notices.append(notice("no_tones"))
    elif toneless:
        first = toneless[0]
        notices.append(notice("default_tone", first.row, first.sheet, count=len(toneless)))
    return CheckedDeck(entries, notices, file.title)


def _read_sheets(sheets: list[Sheet], choices: Choices) -> list[ImportedSheet]:
    if choices.read is None:
        places = _likely_places(sheets)
    else:
        places = {_place_of(wanted, sheets) for wanted in choices.read}

    results = []
    for place, sheet in enumerate(sheets, 1):
        if place in places:
            result = read_sheet(sheet, choices.for_sheet(place))
            if len(places) > 1:
                count = sum(len(row.candidates) for row in result.kept)
                result.notices.insert(0, notice("sheet_read", None, sheet.name, count=count))
        else:
            result = ImportedSheet(sheet, read=False)
            if choices.read is None:
                code = "skipped_hidden_sheet" if sheet.hidden else "skipped_sheet"
                longest = max((row.text for row in sheet.rows), key=len)
                result.notices.append(notice(code, None, sheet.name, text=longest))
        results.append(result)
    return results


def _likely_places(sheets: list[Sheet]) -> set[int]:
    """Every visible sheet that is laid out as a deck, or else the one with the most text."""
    visible = {place: sheet for place, sheet in enumerate(sheets, 1) if not sheet.hidden}
    decks = {place for place, sheet in visible.items() if _is_deck(sheet)}
    if decks or not visible:
        return decks

    # A document's tables of one width count together.
    def group(place: int) -> object:
        return tuple(visible[place].columns) if visible[place].embedded else place

    sizes = dict.fromkeys(map(group, visible), 0)
    for place, sheet in visible.items():
        sizes[group(place)] += sum(len(row.text) for row in sheet.rows)
    return {place for place in visible if group(place) == max(sizes, key=lambda one: sizes[one])}


def _is_deck(sheet: Sheet) -> bool:
    header = find_header(sheet.rows)
    labels = labels_of(header.cells if header else {}).values()
    if any(label.holds is Holds.TEXT and label.sure for label in labels):
        return len(sheet.rows) > (2 if sheet.name == "¶" else 1)

    # A list of the three tones, kept for a drop-down menu, has no situations beside them.
    cells = [cell for row in sheet.rows[:SAMPLE_ROWS] for cell in row.cells.values()]
    tones = sum(tone_of(cell) is not None for cell in cells)
    return tone_of(sheet.name or "") is not None or (tones > 0 and len(cells) - tones > 1)


def _place_of(wanted: str, sheets: list[Sheet]) -> int:
    """`#2` is the second sheet. So is `2`, unless a sheet has that name."""
    numbers = {f"{sign}{place}": place for place in range(1, len(sheets) + 1) for sign in ("", "#")}
    names = {(sheet.name or "").casefold(): place for place, sheet in enumerate(sheets, 1)}
    places = names | numbers if wanted.startswith("#") else numbers | names
    if wanted.casefold() not in places:
        listed = ", ".join(sheet.name or "1" for sheet in sheets)
        raise DeckFileError("no_such_sheet", name=wanted, names=listed)
    return places[wanted.casefold()]
