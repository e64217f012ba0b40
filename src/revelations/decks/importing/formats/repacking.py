"""A workbook in the one form that calamine reads whole and in little memory.

Scripts write workbooks that lack parts and attributes it needs. It also fills the rectangle between
a sheet's corners, which one stray cell stretches to gigabytes. So it gets the cells without their
addresses and repeats, side by side, and the survey says where each belongs.
"""

import io
import re
import zipfile
from contextlib import suppress
from xml.parsers.expat import ExpatError
from xml.sax.saxutils import escape, quoteattr

from revelations.decks.importing.formats.archive import Archive, Attributes, Handler, unprefixed

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
XLSX_ADDRESS = re.compile(rb"""(<(?:\w++:)?(?:c|row)(?=\s)[^<>]*?)\sr\s*+=\s*+["'][$\w]*+["']""")
XLSX_TEXT = re.compile(rb"<((?:\w++:)?t)>")
XLSX_MISTYPED = re.compile(rb't="inlineStr"(?=[^<>]{0,99}>\s*+<v>[^<]*+</v>\s*+</c>)')

ODS_CELLS = ("table-cell", "covered-table-cell")
ODS_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value")
ODS_SPACING = ("s", "tab", "line-break")
ODS_FRAME = {
    "style": ("style:style", {"name": "style:name"}),
    "table-properties": ("style:table-properties", {"display": "table:display"}),
    "table": ("table:table", {"name": "table:name", "style-name": "table:style-name"}),
    "table-row": ("table:table-row", {}),
}
"""What calamine needs around the cells: each element's usual name, and those of its attributes."""


def repacked_xlsx(archive: Archive) -> bytes:
    """For an archive that has been surveyed."""
    related = archive.related(archive.main_part)
    parts, sheets, relations = {}, "", ""
    for at, sheet in enumerate(archive.elements(archive.main_part, "sheet")):
        path = f"worksheets/{at}.xml"
        cells = XLSX_ADDRESS.sub(rb"\1", archive.read(related[sheet["id"]][1]))
        parts[f"xl/{path}"] = _spaces_kept(XLSX_MISTYPED.sub(b't="str"', cells))
        state = "visible" if sheet.get("state", "visible") == "visible" else "hidden"
        sheets += f'<sheet name={quoteattr(sheet["name"])} state="{state}" r:id="s{at}"/>'
        relations += _relation(f"s{at}", "worksheet", path)

    for kind, part in related.values():
        if kind == "sharedStrings" and part in archive:
            parts["xl/sharedStrings.xml"] = _spaces_kept(archive.read(part))
        elif kind == "styles" and part in archive:
            # Styles only tell a date from a number, so broken ones are done without.
            with suppress(ExpatError):
                archive.parse(part, Handler())
                parts["xl/styles.xml"] = archive.read(part)

    settings = archive.elements(archive.main_part, "workbookPr")
    epoch = quoteattr(settings[0].get("date1904", "0") if settings else "0")
    book = f"<workbookPr date1904={epoch}/><sheets>{sheets}</sheets>"
    root = _relation("book", "officeDocument", "xl/workbook.xml")
    wrapping = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATION}">{book}</workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{relations}</Relationships>",
    }
    return _zipped(parts | {name: text.encode() for name, text in wrapping.items()})


class OdsCopy(Handler):
    """Copies the sheets of an ODS file, and shows `survey` the same cells as it copies."""

    def __init__(self, survey: Handler) -> None:
        self._survey = survey
        self._xml = io.StringIO()
        self._cell: Attributes | None = None
        self._paragraphs: list[str] = []
        self._in_paragraph = False
        self._aside_depth = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        # Comments and drawings have paragraphs too, which are not the cell's text.
        beside_text = self._cell is not None and not self._in_paragraph and tag not in ("p", "h")
        if self._aside_depth or beside_text or tag in ("annotation", "shapes"):
            self._aside_depth += 1
            return

        attributes = unprefixed(attributes)
        self._survey.start(tag, attributes)
        if self._in_paragraph:
            if tag in ODS_SPACING:
                self._paragraphs.append(f'<text:{tag} text:c="{int(attributes.get("c", 1))}"/>')
        elif self._cell is not None:
            self._in_paragraph = True
            self._paragraphs.append("<text:p>")
        elif tag in ODS_CELLS:
            self._cell = attributes
        elif tag in ODS_FRAME:
            name, kept = ODS_FRAME[tag]
            self._open(name, {kept[key]: attributes[key] for key in kept if key in attributes})

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._aside_depth:
            self._survey.text(text)
            self._paragraphs.append(escape(text, {"\r": "&#13;"}))

    def end(self, tag: str) -> None:
        if self._aside_depth:
            self._aside_depth -= 1
            return

        self._survey.end(tag)
        if self._in_paragraph:
            if tag in ("p", "h"):
                self._in_paragraph = False
                self._paragraphs.append("</text:p>")
        elif self._cell is not None:
            self._copy_cell(self._cell, "".join(self._paragraphs))
            self._cell, self._paragraphs = None, []
        elif tag in ODS_FRAME:
            self._xml.write(f"</{ODS_FRAME[tag][0]}>")

    def zipped(self) -> bytes:
        return _zipped(
            {
                "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
                "META-INF/manifest.xml": b"<manifest:manifest/>",
                "content.xml": f"<office:body>{self._xml.getvalue()}</office:body>".encode(),
            }
        )

    def _copy_cell(self, cell: Attributes, paragraphs: str) -> None:
        values = {f"office:{key}": cell[key] for key in ODS_VALUES if cell.get(key)}
        if not values and paragraphs.replace("<text:p></text:p>", ""):
            values = {"office:value-type": "string"}
        self._open("table:table-cell", values)
        self._xml.write(f"{paragraphs}</table:table-cell>")

    def _open(self, name: str, attributes: Attributes) -> None:
        written = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
        self._xml.write(f"<{name}{written}>")


def _spaces_kept(part: bytes) -> bytes:
    """Or calamine drops the space before a bold word."""
    return XLSX_TEXT.sub(rb'<\1 xml:space="preserve">', part)


def _relation(name: str, kind: str, target: str) -> str:
    return f'<Relationship Id="{name}" Type="{RELATION}/{kind}" Target="{target}"/>'


def _zipped(parts: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()
