"""What the reader made of each sheet and each row. Nothing here is refused: problems are noted."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from revelations.decks.entry import Entry
from revelations.decks.importing.sheet import Row, Sheet
from revelations.decks.importing.vocabulary import Label
from revelations.decks.notices import Notice, notice
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion


class Candidate(Struct, omit_defaults=True):
    """An entry that is not checked yet, and may have no tone."""

    tone: Tone | None
    texts: dict[str, str]
    likely: tuple[Emotion, ...] = ()
    theme: str = ""
    questions: dict[str, str] = {}

    def entry(self, default: Tone = Tone.LIGHT) -> Entry:
        return Entry(self.tone or default, self.texts, self.likely, self.theme, self.questions)


@dataclass(slots=True)
class RowReading:
    row: Row
    candidates: list[Candidate] = field(default_factory=list)
    """Set for a skipped row too, in case the person wants it after all."""
    skipped: bool = False
    reason: Notice | None = None
    """Why it is skipped. A header or a tone's heading needs none."""
    notices: list[Notice] = field(default_factory=list)
    problem: Notice | None = None

    def skip(self, code: str, sheet: Sheet) -> None:
        self.skipped = True
        self.reason = notice(code, self.row.number, sheet.name, text=self.row.text)

    @property
    def told(self) -> list[Notice]:
        if not self.skipped:
            return self.notices
        return [self.reason] if self.reason else []


@dataclass(slots=True)
class SheetReading:
    sheet: Sheet
    read: bool = True
    labels: dict[int, Label] = field(default_factory=dict)
    """Of the columns that are used."""
    names: dict[int, str] = field(default_factory=dict)
    rows: list[RowReading] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    """About the sheet as a whole."""
    column_notices: list[Notice] = field(default_factory=list)
    start: int = 0
    """How many rows come before the situations: titles and the header."""
    problems: list[Notice] = field(default_factory=list)
    """Questions that the person must answer, such as which of two columns to read."""
    title: str = ""

    @property
    def kept(self) -> list[RowReading]:
        return [row for row in self.rows if not row.skipped]

    def told(self) -> Iterator[Notice]:
        """Every notice, from the top of the sheet down."""
        yield from self.notices
        yield from (one for row in self.rows[: self.start] for one in row.told)
        yield from self.column_notices
        yield from (one for row in self.rows[self.start :] for one in row.told)


@dataclass(slots=True)
class FileReading:
    sheets: list[SheetReading]
    notices: list[Notice]
    problem: Notice | None
    title: str
    encoding: str | None
