"""The zip of XML parts that XLSX, ODS and Word files all are.

The libraries that read them set no bounds, so each part is first measured here, as a stream.
"""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn
from xml.parsers import expat

from revelations.decks.limits import MAX_UNPACKED_BYTES, MAX_XML_ELEMENTS, MEGABYTE
from revelations.decks.notices import DeckFileError
from revelations.protocol.limits import MAX_SITUATIONS

CHUNK_BYTES = MEGABYTE
MAX_DEPTH = 100

Attributes = dict[str, str]


class Handler:
    """Receives a part's elements, under their names without a namespace prefix."""

    def start(self, tag: str, attributes: Attributes) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, text: str) -> None: ...


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._bytes = 0
        self._elements = 0
        self._depth = 0

        self.main_part = "xl/workbook.xml"
        if self.main_part not in self:
            main = (part for kind, part in self.related("").values() if kind == "officeDocument")
            self.main_part = next(main, "")

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def unpack(self, size: int) -> None:
        """Count bytes that the file expands to."""
        self._bytes += size
        if self._bytes > MAX_UNPACKED_BYTES:
            raise DeckFileError("unpacks_too_large", limit=MAX_UNPACKED_BYTES // MEGABYTE)

    def parse(self, name: str, handler: Handler) -> None:
        part = self._parts[name.lower()]
        self._measure(part)
        self._depth = 0
        parser = self._parser(handler)
        with self._zip.open(part) as stream:
            while chunk := stream.read(CHUNK_BYTES):
                parser.Parse(chunk, False)
        parser.Parse(b"", True)

    def read(self, name: str) -> bytes:
        """A part that has been parsed, and so is within bounds."""
        return self._zip.read(self._parts[name.lower()])

    def check_all_parts(self) -> None:
        """For a library that gets the whole file."""
        for part in self._zip.infolist():
            name = part.filename.lower()
            if name.endswith(".xml") and part.file_size and self._parts.get(name) is part:
                self.parse(name, Handler())
            else:
                self._measure(part)

    def elements(self, name: str, tag: str) -> list[Attributes]:
        """The attributes of each `tag` in a part, if there is such a part."""
        found: list[Attributes] = []
        if name in self:
            self.parse(name, _Collector(tag, found.append))
        return found

    def related(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by id."""
        folder, file = posixpath.split(name)
        relations = self.elements(posixpath.join(folder, "_rels", f"{file}.rels"), "Relationship")
        return {
            one["Id"]: (
                posixpath.basename(one["Type"]),
                posixpath.normpath(posixpath.join("/", folder, one["Target"])).lstrip("/"),
            )
            for one in relations
        }

    def _measure(self, part: zipfile.ZipInfo) -> None:
        # Only these two methods are unpacked a chunk at a time, and no office uses another.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DeckFileError("damaged")
        # A part that lies about its size gains nothing: zipfile stops there.
        self.unpack(part.file_size)

    def _parser(self, handler: Handler) -> expat.XMLParserType:
        def start(name: str, attributes: Attributes) -> None:
            self._elements += 1
            self._depth += 1
            if self._elements > MAX_XML_ELEMENTS or self._depth > MAX_DEPTH:
                raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)
            handler.start(name.rpartition(":")[2], attributes)

        def end(name: str) -> None:
            self._depth -= 1
            handler.end(name.rpartition(":")[2])

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = handler.text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        return parser


def unprefixed(attributes: Attributes) -> Attributes:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}


@contextmanager
def damage_reported(code: str) -> Iterator[None]:
    """Each library has errors of its own for a broken file, and calamine may even panic."""
    try:
        yield
    except (DeckFileError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise DeckFileError(code) from error


class _Collector(Handler):
    def __init__(self, tag: str, keep: Callable[[Attributes], None]) -> None:
        self._tag = tag
        self._keep = keep

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == self._tag:
            self._keep(unprefixed(attributes))


def _refuse_doctype(*_: object) -> NoReturn:
    """Entities can expand without bound, and need a document type, which no office file has."""
    raise DeckFileError("damaged")
