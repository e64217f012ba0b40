"""Telling which workbook a zip is."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from revelations.decks.importing.formats.archive import Archive
from revelations.decks.importing.formats.ods import CONTENT, ods_sheets
from revelations.decks.importing.formats.xlsx import WORKBOOK, xlsx_sheets
from revelations.decks.importing.sheet import Sheet
from revelations.decks.notices import DeckFileError

# zipfile raises RuntimeError for a password or a feature that it lacks, and OSError for a bad
# offset. A missing part, attribute or shared string is a LookupError.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        archive = Archive(data)
        if WORKBOOK in archive:
            return xlsx_sheets(archive)
        if CONTENT in archive:
            return ods_sheets(archive)
    except DeckFileError:
        raise
    except DAMAGE as error:
        raise DeckFileError("damaged") from error

    raise DeckFileError("old_workbook" if "encrypted-package" in archive else "unsupported_format")
