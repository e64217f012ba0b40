"""What the worker process can be asked, and what it answers.

Each process does one job, so a job imports what it needs only when it runs.
"""

from msgspec import Struct, msgpack

from revelations.decks.checks import checked
from revelations.decks.entry import Entry
from revelations.decks.importing.choices import Choices
from revelations.decks.notices import Notice


class ReadJob(Struct, tag=True):
    data: bytes
    name: str
    choices: Choices

    def run(self) -> bytes:
        from revelations.decks.importing.reader import read_deck

        return msgpack.encode(read_deck(self.data, self.name, self.choices))


class PreviewJob(Struct, tag=True):
    data: bytes
    name: str
    choices: Choices
    lang: str

    def run(self) -> bytes:
        from revelations.decks.importing.preview import preview_of
        from revelations.decks.importing.reader import read_file

        return preview_of(read_file(self.data, self.name, self.choices), self.lang)


class ExportJob(Struct, tag=True):
    format: str
    entries: list[Entry]
    title: str
    lang: str
    separator: str

    def run(self) -> bytes:
        from revelations.decks.exporting.writer import write_csv, write_xlsx

        entries = checked(self.entries)
        if self.format == "xlsx":
            return write_xlsx(entries, self.lang, self.title)
        return write_csv(entries, self.lang, self.title, self.separator)


Job = ReadJob | PreviewJob | ExportJob


class JobResult(Struct):
    content: bytes = b""
    """A `CheckedDeck` in MessagePack, a preview in JSON, or an exported file."""
    error: Notice | None = None
