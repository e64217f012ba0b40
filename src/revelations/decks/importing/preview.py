"""What the reader made of a file, as the JSON that the editor is given."""

import json
from typing import Any

import msgspec

from revelations.decks.checks import PlacedEntry, Proofreader, checked_entry
from revelations.decks.importing.choices import SEPARATORS, role_of
from revelations.decks.importing.grid import column_name
from revelations.decks.importing.layout import ImportedSheet
from revelations.decks.importing.reader import ImportedFile
from revelations.decks.importing.rows import ImportedRow
from revelations.decks.importing.vocabulary import Holds, Label
from revelations.decks.limits import MAX_PREVIEW_BYTES
from revelations.decks.notices import DeckFileError, Notice
from revelations.protocol.limits import MAX_SITUATIONS

Json = dict[str, Any]


def preview_of(file: ImportedFile, lang: str) -> bytes:
    proofreader = Proofreader()
    separators = {character: name for name, character in SEPARATORS.items()}
    separator = file.sheets[0].sheet.separator
    preview = {
        "title": file.title,
        "encoding": file.encoding,
        "separator": None if separator is None else separators.get(separator),
        "notices": _shown(file.notices, lang),
        "sheets": [_sheet(sheet, proofreader, lang) for sheet in file.sheets],
    }
    # A JSON file may hold half of a UTF-16 pair, which UTF-8 can't.
    content = json.dumps(preview, ensure_ascii=False).encode(errors="replace")
    if len(content) > MAX_PREVIEW_BYTES:
        raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)
    return content


def _sheet(sheet: ImportedSheet, proofreader: Proofreader, lang: str) -> Json:
    columns = [
        {
            "letter": column_name(column),
            "name": sheet.names.get(column, ""),
            "role": role_of(sheet.labels.get(column, Label(Holds.OTHER))),
        }
        for column in (sheet.sheet.columns if sheet.read else [])
    ]
    return {
        "name": sheet.sheet.name,
        "read": sheet.read,
        "columns": columns,
        "rows": [_row(row, proofreader, lang) for row in sheet.rows],
        "notices": _shown(sheet.notices, lang),
        "questions": _shown(sheet.questions, lang),
    }


def _row(row: ImportedRow, proofreader: Proofreader, lang: str) -> Json:
    notices, problem = row.all_notices(), row.problem
    for candidate in row.candidates:
        found = PlacedEntry(candidate.entry(), row.row.number, row.sheet)
        try:
            checked_entry(found)
        except DeckFileError as error:
            problem = problem or error.notice
        if not row.skipped:
            notices += proofreader.notices(found)

    always = {
        "number": row.row.number,
        "cells": {column_name(column): cell for column, cell in row.row.cells.items()},
        "entries": msgspec.to_builtins(row.candidates),
    }
    sometimes = {
        "skipped": row.skipped,
        "notices": _shown(notices, lang),
        "problem": problem and _shown([problem], lang)[0],
    }
    return always | {name: value for name, value in sometimes.items() if value}


def _shown(notices: list[Notice], lang: str) -> list[Json]:
    return [{"code": one.code, "message": one.message(lang, placed=False)} for one in notices]
