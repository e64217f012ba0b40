"""Telling a file's format from its content."""

import re

from revelations.decks.importing.choices import SEPARATORS, Choices
from revelations.decks.importing.formats.anki import anki_sheet, is_anki
from revelations.decks.importing.formats.archive import Archive, damage_reported
from revelations.decks.importing.formats.encoding import decode
from revelations.decks.importing.formats.json_records import is_json, json_document
from revelations.decks.importing.formats.markdown import is_markdown, remove_markdown
from revelations.decks.importing.formats.plain import export_separator, exported_sheet, plain_sheet
from revelations.decks.importing.formats.workbook import workbook_document
from revelations.decks.importing.sheet import Document
from revelations.decks.notices import DeckFileError, notice

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
OTHER_FILES = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
MARKUP = re.compile(r"\s*+<(?:\?xml|!doctype|html|table|meta)", re.IGNORECASE)

# Chat programs wrap a table or JSON in a Markdown fence, which gets copied with it.
FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)

# Padding, and the end-of-file mark of old Windows programs.
TRAILERS = "\0\x1a"


def open_document(data: bytes, name: str, choices: Choices) -> Document:
    if data.startswith(OTHER_FILES):
        raise DeckFileError("unsupported_format")
    if data.startswith(OLD_OFFICE):
        with damage_reported("old_workbook"):
            return workbook_document(data, None)
    if data.startswith(ZIP):
        with damage_reported("damaged"):
            return _zipped_document(data)

    decoded = decode(data, choices.encoding)
    text = decoded.text.lstrip("\ufeff").rstrip(TRAILERS)
    if MARKUP.match(text):
        raise DeckFileError("unsupported_format")

    document = _text_document(text, name, _chosen_separator(choices), export_separator(data))
    document.notices[:0] = decoded.notices
    document.encoding, document.problem = decoded.encoding, decoded.problem
    return document


def _zipped_document(data: bytes) -> Document:
    archive = Archive(data)
    if not archive.main_part.startswith("word/"):
        return workbook_document(data, archive)

    # Imported here, since python-docx takes longer to load than most files take to read.
    from revelations.decks.importing.formats.word import word_document

    archive.check_all_parts()
    return word_document(data)


def _text_document(text: str, name: str, chosen: str | None, exported: str | None) -> Document:
    if exported and chosen in (None, exported):
        return Document([exported_sheet(text, exported)])

    text = FENCE.sub("", text) if text.lstrip().startswith("```") else text
    if is_json(text):
        return json_document(text)
    if is_anki(text):
        return Document([anki_sheet(text, chosen)])

    sheet = plain_sheet(text, name, chosen)
    if sheet.separator in ("", "|") and is_markdown(text, name) and remove_markdown(sheet):
        return Document([sheet], [notice("markdown_removed")])
    return Document([sheet])


def _chosen_separator(choices: Choices) -> str | None:
    if choices.separator is None:
        return None
    if choices.separator not in SEPARATORS:
        raise DeckFileError("bad_separator", separator=choices.separator)
    return SEPARATORS[choices.separator]
