"""Anki's text export, whose first lines say how to read the rest."""

import re
from html.parser import HTMLParser

from revelations.decks.importing.formats.delimited import LINE_END
from revelations.decks.importing.formats.plain import plain_sheet
from revelations.decks.importing.sheet import Row, Sheet
from revelations.decks.importing.vocabulary import Holds, Label, label_of
from revelations.decks.notices import notice
from revelations.decks.text import tidy

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)"
)
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
HEAD_LINES = 15
BREAKS = ("br", "div", "p", "li")


def is_anki(text: str) -> bool:
    return any(map(SETTING.fullmatch, LINE_END.split(text, maxsplit=HEAD_LINES)[:HEAD_LINES]))


def anki_sheet(text: str, separator: str | None) -> Sheet:
    lines = LINE_END.split(text, maxsplit=HEAD_LINES)
    found = {
        at: one for at, line in enumerate(lines[:HEAD_LINES]) if (one := SETTING.fullmatch(line))
    }
    settings = {setting[1]: setting[2] for setting in found.values()}
    start = max(found) + 1
    head = [
        Row(number, {0: cell}, left_out="skipped_comment")
        for number, line in enumerate(lines[:start], 1)
        if (cell := tidy(line))
    ]

    # Blank lines in the head's place keep the rows' numbers.
    text = "\n" * start + "\n".join(lines[start:])
    named = settings.get("separator", "tab")
    stated = SEPARATORS.get(named.lower(), named)
    # A spreadsheet may since have saved the file with another.
    if separator is None and stated in SEPARATORS.values() and stated in text:
        separator = stated
    sheet = plain_sheet(text, "anki.csv", separator)

    if settings.get("html") != "false":
        for row in sheet.rows:
            _remove_html(row)
    sheet.rows = head + [row for row in sheet.rows if row.cells]

    for column, name in enumerate(settings.get("columns", "").split(sheet.separator or "\t")):
        sheet.names[column] = name
        if label := label_of(name):
            sheet.labels[column] = label
    for name, value in settings.items():
        if name.endswith(" column") and re.fullmatch("[0-9]{1,3}", value):
            sheet.names[int(value) - 1] = name.removesuffix(" column")
            sheet.labels[int(value) - 1] = Label(Holds.OTHER)
    return sheet


def _remove_html(row: Row) -> None:
    for column, cell in list(row.cells.items()):
        parser = _Text()
        parser.feed(cell)
        parser.close()
        if (text := "".join(parser.pieces)) == cell:
            continue

        row.cells[column] = " ".join(text.split())
        row.notices.append(notice("html_removed", row.number, text=cell))
        if not row.cells[column]:
            del row.cells[column]


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in BREAKS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)
