"""From the cells of one row to its situations, once each column has a meaning."""

from dataclasses import dataclass, field

from msgspec import Struct

from revelations.decks.checks import FORBIDDEN
from revelations.decks.entry import Entry
from revelations.decks.importing.columns import Labels
from revelations.decks.importing.grid import Row, column_name
from revelations.decks.importing.vocabulary import Holds, emotions_in, tone_of
from revelations.decks.notices import Notice, notice
from revelations.protocol.limits import MAX_CHARACTERS, MAX_LIKELY, MAX_THEME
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
class ImportedRow:
    row: Row
    sheet: str | None
    candidates: list[Candidate] = field(default_factory=list)
    """Set for a skipped row too, in case the person wants it after all."""
    skipped: bool = False
    doubt: str = ""
    notices: list[Notice] = field(default_factory=list)
    problem: Notice | None = None

    @property
    def text(self) -> str:
        """Of its first situation, in its first language."""
        return next(iter(self.candidates[0].texts.values())) if self.candidates else self.row.text

    def notice(self, code: str, **values: str | int) -> Notice:
        return notice(code, self.row.number, self.sheet, **values)

    def skip(self, doubt: str = "") -> None:
        self.skipped, self.doubt = True, doubt

    def set_tone(self, name: str) -> None:
        """For its situations that have none yet."""
        for candidate in self.candidates:
            candidate.tone = candidate.tone or tone_of(name.rstrip("."))
            if candidate.tone is None:
                self.problem = self.problem or self.notice("unknown_tone", tone=name)

    def all_notices(self) -> list[Notice]:
        verdict = "left_out" if self.skipped else "kept"
        doubts = [self.notice(self.doubt, text=self.text, verdict=verdict)] if self.doubt else []
        return doubts if self.skipped else doubts + self.notices


def read_cells(imported: ImportedRow, labels: Labels) -> None:
    row = imported.row
    used = [(labels[column], column) for column in sorted(row.cells) if column in labels]
    for label, column in used:
        if column in row.errors and not label.is_detail:
            imported.problem = imported.notice("bad_cell", column=column_name(column))
        if label.holds is Holds.TEXT:
            # A column in another language translates a situation, and any other adds one.
            lacking = (one for one in imported.candidates if label.lang not in one.texts)
            candidate = next((one for one in lacking if one.tone == label.tone), None)
            if candidate is None:
                imported.candidates.append(candidate := Candidate(label.tone, {}))
            candidate.texts[label.lang] = row.cells[column]

    for label, column in used:
        if label.holds is Holds.TONE:
            imported.set_tone(row.cells[column])
        elif label.holds is Holds.LIKELY:
            _add_emotions(imported, row.cells[column])
        elif label.holds in (Holds.THEME, Holds.QUESTION):
            _add_words(imported, column, label.holds, label.lang)
    if row.tone:
        imported.set_tone(row.tone)


def _add_emotions(imported: ImportedRow, cell: str) -> None:
    named = emotions_in(cell)
    for candidate in imported.candidates:
        likely = tuple(dict.fromkeys([*candidate.likely, *(named or [])]))
        candidate.likely = likely[:MAX_LIKELY]
        if candidate is imported.candidates[0] and (named is None or len(likely) > MAX_LIKELY):
            imported.notices.append(imported.notice("ignored_emotions", text=cell))


def _add_words(imported: ImportedRow, column: int, holds: Holds, lang: str) -> None:
    """A detail that doesn't fit is reported and dropped: the situation can be played without it."""
    cell = imported.row.cells[column]
    limit = MAX_THEME if holds is Holds.THEME else MAX_CHARACTERS
    if len(cell) > limit or FORBIDDEN.search(cell) or column in imported.row.errors:
        imported.notices.append(imported.notice("ignored_cell", text=cell, limit=limit))
        return

    for candidate in imported.candidates:
        if holds is Holds.THEME:
            candidate.theme = cell
        else:
            candidate.questions[lang] = cell
