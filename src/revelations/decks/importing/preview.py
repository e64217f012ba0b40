"""A file's own rows and columns beside what the reader made of them, for a person to correct."""

from msgspec import Struct

from revelations.decks.checks import Found, Proofreader, checked_entry
from revelations.decks.importing.choices import SEPARATORS, role_of
from revelations.decks.importing.reading import Candidate, FileReading, RowReading, SheetReading
from revelations.decks.importing.sheet import Kind, column_name
from revelations.decks.importing.vocabulary import Holds, Label
from revelations.decks.notices import DeckFileError, Notice
from revelations.protocol.limits import MAX_CHARACTERS


class Remark(Struct):
    code: str
    message: str


class ColumnPreview(Struct):
    letter: str
    name: str
    """Its header, if it has one."""
    role: str


class RowPreview(Struct, omit_defaults=True):
    number: int
    cells: dict[str, str]
    """By column letter. A cell that is far too long is cut."""
    entries: list[Candidate]
    skipped: bool = False
    notices: list[Remark] = []
    problem: Remark | None = None


class SheetPreview(Struct):
    name: str | None
    read: bool
    columns: list[ColumnPreview]
    rows: list[RowPreview]
    """Empty unless the sheet is read."""
    notices: list[Remark]
    questions: list[Remark]


class Preview(Struct):
    title: str
    encoding: str | None
    """Null unless it was guessed or chosen."""
    separator: str | None
    """Null unless the file is plain or delimited text."""
    notices: list[Remark]
    sheets: list[SheetPreview]


def preview_of(file: FileReading, lang: str) -> Preview:
    proofreader = Proofreader()
    sheets = [_sheet(sheet, proofreader, lang) for sheet in file.sheets]
    if not sheets:
        raise DeckFileError("empty")

    first = file.sheets[0].sheet
    is_text = file.encoding is not None and first.kind is not Kind.RECORDS
    names = {character: name for name, character in SEPARATORS.items()}
    separator = names.get(first.separator) if is_text else None

    notices = [*filter(None, [file.problem]), *file.notices]
    remarks = [Remark(one.code, one.message(lang)) for one in notices]
    return Preview(file.title, file.encoding or None, separator, remarks, sheets)


def _sheet(reading: SheetReading, proofreader: Proofreader, lang: str) -> SheetPreview:
    columns = [
        ColumnPreview(
            column_name(column),
            _shown(reading.names.get(column, "")),
            _whole(role_of(reading.labels.get(column, Label(Holds.OTHER)))),
        )
        for column in (reading.sheet.columns if reading.read else [])
    ]
    name = reading.sheet.name
    rows = [_row(row, name, proofreader, lang) for row in reading.rows]
    notices = _remarks(reading.notices + reading.column_notices, lang)
    questions = _remarks(reading.problems, lang)
    return SheetPreview(name and _shown(name), reading.read, columns, rows, notices, questions)


def _row(reading: RowReading, sheet: str | None, proofreader: Proofreader, lang: str) -> RowPreview:
    number, notices, problem = reading.row.number, list(reading.told), reading.problem
    for candidate in reading.candidates:
        found = Found(candidate.entry(), number, sheet)
        try:
            checked_entry(found)
        except DeckFileError as error:
            problem = problem or error.notice
        if not reading.skipped:
            notices += proofreader.notices(found)

    entries = [_encodable(candidate) for candidate in reading.candidates]
    cells = {column_name(column): _shown(cell) for column, cell in reading.row.cells.items()}
    mend = _remarks([problem], lang)[0] if problem else None
    return RowPreview(number, cells, entries, reading.skipped, _remarks(notices, lang), mend)


def _remarks(notices: list[Notice], lang: str) -> list[Remark]:
    return [Remark(one.code, one.message(lang, placed=False)) for one in notices]


def _encodable(candidate: Candidate) -> Candidate:
    texts = {_whole(tag): _whole(text) for tag, text in candidate.texts.items()}
    return Candidate(candidate.tone, texts, candidate.likely, candidate.theme, candidate.questions)


def _shown(cell: str) -> str:
    return _whole(cell if len(cell) <= MAX_CHARACTERS else cell[:MAX_CHARACTERS] + "…")


def _whole(text: str) -> str:
    """JSON may hold half of a UTF-16 pair, which UTF-8 can't."""
    return text.encode("utf-8", "replace").decode()
