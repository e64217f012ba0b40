"""Anki's text export, whose first lines say how to read the rest."""

import re
from html.parser import HTMLParser

from revelations.decks.importing.formats.delimited import LINE_END, list_sheet, table_sheet
from revelations.decks.importing.sheet import Row, Sheet
from revelations.decks.importing.vocabulary import Holds, Label, label_of
from revelations.decks.notices import notice
from revelations.decks.text import tidy

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)"
)
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
MOST_SETTINGS = 10
BREAKS = ("br", "div", "p", "li")


def is_anki(text: str) -> bool:
    return SETTING.match(text) is not None


def anki_sheet(text: str, separator: str | None) -> Sheet:
    head: list[Row] = []
    settings: dict[str, str] = {}
    lines = LINE_END.split(text, maxsplit=MOST_SETTINGS)
    for line in lines[:MOST_SETTINGS]:
        if not (setting := SETTING.fullmatch(line)):
            break
        settings[setting[1]] = setting[2]
        head.append(Row(len(head) + 1, {0: tidy(setting[0])}, left_out="skipped_comment"))

    if separator is None:
        stated = settings.get("separator", "tab")
        separator = SEPARATORS.get(stated.lower(), stated if stated in (",", ";", "|") else "\t")
    # Blank lines in their place keep the rows' numbers.
    text = "\n" * len(head) + "\n".join(lines[len(head) :])
    sheet = table_sheet(text, separator) if separator else list_sheet(text)

    if settings.get("html") != "false":
        for row in sheet.rows:
            _remove_html(row)
    sheet.rows = head + [row for row in sheet.rows if row.cells]

    for column, name in enumerate(settings.get("columns", "").split(separator or "\t")):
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
