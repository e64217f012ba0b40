"""The one guess at a sheet: a header, the columns, tone headings, prefixes, and then the doubts."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from revelations.decks.importing.choices import SheetChoices
from revelations.decks.importing.columns import ColumnGuess, Labels, find_header, labels_of
from revelations.decks.importing.doubts import Item, Level, find_doubts, usual_level
from revelations.decks.importing.grid import Row, Sheet, column_name
from revelations.decks.importing.prefixes import split_marker, split_tones
from revelations.decks.importing.rows import Candidate, ImportedRow, read_cells
from revelations.decks.importing.vocabulary import Holds, tone_of
from revelations.decks.notices import Notice, notice
from revelations.decks.text import is_sentence
from revelations.rules.languages import NO_LANGUAGE


@dataclass(slots=True)
class ImportedSheet:
    sheet: Sheet
    read: bool = True
    names: dict[int, str] = field(default_factory=dict)
    labels: Labels = field(default_factory=dict)
    rows: list[ImportedRow] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    questions: list[Notice] = field(default_factory=list)
    """What the person must answer, such as which of two columns to read."""
    title: str = ""

    @property
    def kept(self) -> list[ImportedRow]:
        return [row for row in self.rows if not row.skipped]


def read_sheet(sheet: Sheet, choices: SheetChoices) -> ImportedSheet:
    shown = [row for row in sheet.rows if not row.left_out]
    header = None if sheet.names else find_header([row for row in shown if not row.heading])
    start = header.number if header else 0
    body = [row for row in shown if row.number > start]
    names = header.cells if header else sheet.names

    overflowing = _overflowing(sheet, header, body)
    regular = [row for row in body if row.number not in overflowing]
    guess = ColumnGuess(regular or body, names, choices.labels(sheet))
    result = ImportedSheet(sheet, names=names, labels=guess.labels)
    if body:
        top = (header or body[0]).number
        result.questions = [replace(one, row=top, sheet=sheet.name) for one in guess.questions]

    result.rows = [_read_row(row, result, header) for row in sheet.rows]
    for row in result.rows:
        if row.row.number in overflowing:
            _rejoin(row, result)
    if not sheet.exported:
        _read_prose(result, under_header=bool(names))
    _apply_tone_headings(result)
    _report_columns(result, regular)

    for row in result.rows:
        if any(first <= row.row.number <= last for first, last in choices.skip):
            row.skip()
        elif any(first <= row.row.number <= last for first, last in choices.keep):
            row.skipped, row.doubt = not row.candidates, ""
    return result


def _read_row(row: Row, result: ImportedSheet, header: Row | None) -> ImportedRow:
    sheet = result.sheet
    imported = ImportedRow(row, sheet.name, doubt="" if sheet.exported else row.doubt)
    read_cells(imported, result.labels)
    has_text = bool(imported.candidates)
    if not has_text:
        imported.candidates = [Candidate(None, {NO_LANGUAGE: row.text})]

    if row.left_out:
        imported.skip(row.left_out)
    elif header and row.cells == header.cells:
        known = len(row.cells) > 1 and len(labels_of(row.cells)) > 1
        imported.skip("" if known or row is not header else "skipped_header")
    elif _heading_tone(row, result):
        imported.skip()
    elif header and row.number < header.number:
        imported.skip("skipped_title")
    elif not has_text:
        # A form's spare rows are numbered in advance.
        imported.skip("" if row.text.isdigit() else "no_text")
    return imported


def _overflowing(sheet: Sheet, header: Row | None, body: list[Row]) -> set[int]:
    """The rows in which a separator with no quotes around it has cut a text."""
    widths = Counter(row.width for row in body if row.width > 1)
    if sheet.separator not in (",", ";") or not widths:
        return set()
    commonest = min(widths, key=lambda width: (-widths[width], width))
    usual = header.width if header and header.width > 1 else commonest
    return {row.number for row in body if max(row.cells) >= usual}


def _rejoin(imported: ImportedRow, result: ImportedSheet) -> None:
    separator = result.sheet.separator or ""
    imported.problem = imported.notice("extra_cells", separator=separator)
    texts = [column for column, label in result.labels.items() if label.holds is Holds.TEXT]
    if len(texts) == 1 and not imported.skipped:
        cells = imported.row.cells
        pieces = [cells[at] for at in cells if at >= texts[0] and not tone_of(cells[at])]
        _set_first_text(imported, f"{separator} ".join(pieces) or imported.text)


def _read_prose(result: ImportedSheet, under_header: bool) -> None:
    """Take off the prefixes that the rows share, and doubt the rows that are unlike the rest."""
    rows = result.kept
    if not rows:
        return

    items = []
    for row in rows:
        marker, bare = split_marker(row.text)
        # A dash inside an item of a document's own list opens a dialogue.
        if row.row.marker:
            marker, bare = row.row.marker, row.text
        items.append(Item(row.row, bare, Level(row.row.heading > 0, row.row.depth, marker)))

    level = usual_level(items)
    # A cell's dash or number is more often its own than a list's.
    least = max(1, len(items) // 2) if under_header else 0
    shared = sum(item.level == level for item in items) > least
    is_list = len(result.labels) == 1
    texts = [
        item.text if level.marker and shared else row.text
        for row, item in zip(rows, items, strict=True)
    ]
    split = split_tones(texts) if is_list else [(None, text) for text in texts]
    for row, (tone, text) in zip(rows, split, strict=True):
        _set_first_text(row, text)
        if tone:
            row.set_tone(tone)

    items = [
        item._replace(text=split_marker(row.text)[1]) for row, item in zip(rows, items, strict=True)
    ]
    first = next(row for row in result.sheet.rows if not row.left_out)
    for row, doubt in zip(rows, find_doubts(items, level, first), strict=True):
        if doubt:
            # Nobody gives a tone to a title.
            row.skipped = doubt.left_out and not row.candidates[0].tone and not row.problem
            row.doubt = doubt.reason if row.skipped else row.doubt or doubt.reason


def _set_first_text(row: ImportedRow, text: str) -> None:
    texts = row.candidates[0].texts
    texts[next(iter(texts))] = text


def _apply_tone_headings(result: ImportedSheet) -> None:
    """A heading gives its tone to the rows below, down to the next heading of the same rank."""
    tone, rank = result.sheet.name if tone_of(result.sheet.name or "") else None, None
    for imported in result.rows:
        row = imported.row
        own_rank = (row.heading or 9, row.depth, not row.bold, not row.text.endswith(":"))
        if not row.left_out and (named := _heading_tone(row, result)):
            tone, rank = named, own_rank
            imported.candidates = []
            continue

        if (
            imported.doubt
            and len(row.cells) == 1
            and not row.left_out
            and not is_sentence(row.text)
        ):
            if imported.skipped and rank and own_rank <= rank:
                tone = row.text
            elif any(map(tone_of, row.text.split()[:5])):
                # "Spicy ones, for later" may be a heading, so the rows below must not stay light.
                tone = None
        if tone:
            imported.set_tone(tone)


def _heading_tone(row: Row, result: ImportedSheet) -> str:
    if len(row.cells) > 1 or result.sheet.names or result.sheet.exported:
        return ""
    return tone_of(split_marker(row.text)[1]) or ""


def _report_columns(result: ImportedSheet, body: list[Row]) -> None:
    sheet = result.sheet
    firsts = {column: cell for row in reversed(body) for column, cell in row.cells.items()}
    for column, first in sorted(firsts.items()):
        holds = result.labels[column].holds if column in result.labels else Holds.OTHER
        values = {"column": column_name(column), "text": result.names.get(column, first)}
        if holds is Holds.OTHER and sheet.names:
            result.notices.append(notice("ignored_field", text=values["text"]))
        elif holds is Holds.OTHER:
            result.notices.append(notice("ignored_column", None, sheet.name, **values))
        elif column in sheet.hidden_columns:
            result.notices.append(notice("hidden_column", None, sheet.name, **values))
        if holds is Holds.TITLE:
            result.title = first
