"""The one reader of deck files, for the browser and the command line alike."""

from collections.abc import Iterator

from revelations.decks.checks import FORBIDDEN, Found, Reading, reading_of
from revelations.decks.importing.choices import NO_CHOICES, Choices
from revelations.decks.importing.formats.detection import open_document
from revelations.decks.importing.layouts.sheets import read_sheets
from revelations.decks.importing.reading import FileReading
from revelations.decks.limits import MEGABYTE
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.protocol.limits import MAX_FILE_BYTES, MAX_TITLE
from revelations.rules.deck import Tone


def read_file(data: bytes, name: str = "", choices: Choices = NO_CHOICES) -> FileReading:
    """Every row, with what was made of it. Raises `DeckFileError` only if there are no rows."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckFileError("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)

    document = open_document(data, name, choices)
    sheets = read_sheets(document.sheets, choices)
    title = document.title or next((sheet.title for sheet in sheets if sheet.title), "")
    title = " ".join(FORBIDDEN.sub(" ", title).split())[:MAX_TITLE]
    return FileReading(sheets, document.notices, document.problem, title, document.encoding)


def read_deck(data: bytes, name: str = "", choices: Choices = NO_CHOICES) -> Reading:
    """The situations of a file or of pasted text, in order. Raises `DeckFileError` at any problem.

    The content decides the format. The name only helps to tell a CSV from a list.

    >>> read_deck("Coquines :\\n- Un mot doux vous attend.".encode()).entries[0].tone
    <Tone.SPICY: 'spicy'>
    """
    file = read_file(data, name, choices)
    notices = [*file.notices, *(one for sheet in file.sheets for one in sheet.told())]
    for problem in _problems(file):
        if problem.code != "unknown_tone" or choices.tone is None:
            raise DeckFileError.of(problem)
        notices.append(notice("replaced_tone", problem.row, problem.sheet, **problem.values))

    found: list[Found] = []
    toneless: list[Found] = []
    for sheet in file.sheets:
        for row in sheet.kept:
            for candidate in row.candidates:
                entry = candidate.entry(choices.tone or Tone.LIGHT)
                found.append(Found(entry, row.row.number, sheet.sheet.name))
                if candidate.tone is None and choices.tone is None:
                    toneless.append(found[-1])

    reading = reading_of(found)
    if len(toneless) == len(found):
        return Reading(
            reading.entries, [*notices, *reading.notices, notice("no_tones")], file.title
        )
    if toneless:
        first = toneless[0]
        notices.append(notice("default_tone", first.row, first.sheet, count=len(toneless)))
    return Reading(reading.entries, notices + reading.notices, file.title)


def _problems(file: FileReading) -> Iterator[Notice]:
    if file.problem:
        yield file.problem
    for sheet in file.sheets:
        yield from sheet.problems
        previous = None
        for row in sheet.kept:
            # All the rows under an unknown heading share its problem.
            if row.problem and row.problem is not previous:
                yield row.problem
            previous = row.problem
