"""The one reader of deck files, for the browser and the command line alike."""

import re

from revelations.decks.checks import Found, Reading, reading_of
from revelations.decks.importing.formats.encoding import decode
from revelations.decks.importing.formats.json_list import is_json, json_entries
from revelations.decks.importing.formats.plain import export_separator, exported_sheet, plain_sheet
from revelations.decks.importing.formats.workbook import workbook_sheets
from revelations.decks.importing.layouts.sheets import sheet_entries
from revelations.decks.limits import MAX_FILE_BYTES, MEGABYTE
from revelations.decks.notices import DeckFileError, Notice

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
OTHER_FILES = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
MARKUP = re.compile(r"\s*+<(?:\?xml|!doctype|html|table|meta)", re.IGNORECASE)

# Chat programs wrap a table or JSON in a Markdown fence, which gets copied with it.
FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)

# Padding, and the end-of-file mark of old Windows programs.
TRAILERS = "\0\x1a"


def read_deck(data: bytes, name: str = "") -> Reading:
    """The situations of a file or of pasted text, in order. Raises `DeckFileError`.

    The content decides the format. The name only helps to tell a CSV from a list.

    >>> read_deck("Coquines :\\n- Un mot doux vous attend.".encode()).entries
    [Entry(tone=<Tone.SPICY: 'spicy'>, texts={'und': 'Un mot doux vous attend.'})]
    """
    check_size(data)
    if data.startswith(OLD_OFFICE):
        raise DeckFileError("old_workbook")
    if data.startswith(OTHER_FILES):
        raise DeckFileError("unsupported_format")

    if data.startswith(ZIP):
        return reading_of(*sheet_entries(workbook_sheets(data)))
    return reading_of(*_text_entries(data, name))


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise DeckFileError("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)


def _text_entries(data: bytes, name: str) -> tuple[list[Found], list[Notice]]:
    text, notices = decode(data)
    text = text.lstrip("\ufeff").rstrip(TRAILERS)
    if MARKUP.match(text):
        raise DeckFileError("unsupported_format")

    if separator := export_separator(data):
        return sheet_entries([exported_sheet(text, separator)])

    text = FENCE.sub("", text) if text.lstrip().startswith("```") else text
    if is_json(text):
        found, remarks = json_entries(text)
    else:
        sheet, quoting = plain_sheet(text, name)
        notices += quoting
        found, remarks = sheet_entries([sheet])
    return found, notices + remarks
