"""Finding the header, and what each column holds: from the person, its header, then its cells."""

import re
from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from revelations.decks.importing.grid import Row, column_name
from revelations.decks.importing.vocabulary import (
    TEXT,
    Holds,
    Label,
    label_of,
    mentions_texts,
    tone_of,
)
from revelations.decks.notices import Notice, notice
from revelations.decks.text import is_sentence

MAX_TITLE_ROWS = 30
SAMPLE_ROWS = 10
LETTER = re.compile(r"[^\W\d_]")

# A column of names or themes is this short, and this many times shorter than the situations.
SHORT_COLUMN_LENGTH = 20
SHORT_COLUMN_RATIO = 2

Labels = dict[int, Label]


def labels_of(names: dict[int, str]) -> Labels:
    return {column: label for column, name in names.items() if (label := label_of(name))}


def find_header(rows: list[Row]) -> Row | None:
    """The first row that names two columns, or else the widest that seems to name any."""
    likeliest = None
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        named = {at: cell for at, cell in row.cells.items() if not is_sentence(cell)}
        labels = list(labels_of(named).values())
        tones = {label for label in labels if label.tone}
        # A header names each tone, or none. A row of situations names a single one.
        if len(tones) == 1 and len(row.cells) > 1:
            others_are_details = sum(label.is_detail for label in labels) == len(row.cells) - 1
            return row if others_are_details else likeliest
        if len(labels) > 1 and not all(label.is_detail for label in labels):
            return row

        if tones or any(map(_is_statement, row.cells.values())):
            continue
        if len(row.cells) == 1:
            # "Situations" may be only the title above a wider header, or a heading far down.
            is_header = bool(labels) and (index == 0 or (index <= 3 and labels == [TEXT]))
            below = rows[index + 1 : index + 2]
            if is_header and not labels[0].is_detail and all(len(one.cells) == 1 for one in below):
                likeliest = likeliest or row
        elif all(len(above.cells) < len(row.cells) for above in rows[:index]) and (
            any(not label.is_detail for label in labels)
            or _looks_like_a_header(row, rows[index + 1 :])
        ):
            likeliest = row
    return likeliest


def _looks_like_a_header(row: Row, below: list[Row]) -> bool:
    """For a header in words that we don't know: whether the cells below are of another kind."""
    sample = [other for other in below[:SAMPLE_ROWS] if other.cells != row.cells]
    # A name or a theme comes back further down its column, and a header doesn't.
    repeated = any(row.cells.items() & other.cells.items() for other in sample)
    if repeated or any(map(str.isdigit, row.cells.values())):
        return False

    def changes(column: int, test: Callable[[str], object]) -> bool:
        passing = sum(bool(test(other.cells.get(column, ""))) for other in sample)
        return not test(row.cells[column]) and passing * 2 > len(sample)

    # Three words already make a situation, as in "Perdre ses clés".
    terse = all(len(cell.split()) <= 2 for cell in row.cells.values())
    if labels_of(row.cells) or any(map(mentions_texts, row.cells.values())):
        return True
    return any(
        changes(column, lambda cell: cell[:1].isdigit())
        or (terse and changes(column, lambda cell: is_sentence(cell) or len(cell.split()) > 2))
        or (changes(column, tone_of) and any(changes(other, is_sentence) for other in row.cells))
        for column in row.cells
    )


def _is_statement(cell: str) -> bool:
    """A form's export heads its columns with questions, so those don't count."""
    return is_sentence(cell) and " " in cell and "?" not in cell


class ColumnGuess:
    """Where two columns would do, it takes the likelier and notes the question."""

    def __init__(self, rows: list[Row], names: dict[int, str], chosen: Labels) -> None:
        self.questions: list[Notice] = []
        self._names = names
        self._headed = {at: label for at, label in labels_of(names).items() if at not in chosen}
        self._cells: dict[int, list[str]] = defaultdict(list)
        for row in rows:
            for column, cell in row.cells.items():
                self._cells[column].append(cell)
        self._filled = sorted(self._cells)

        self.labels = self._headed_texts(chosen) | chosen
        if not any(label.tone or label.holds is Holds.TONE for label in self.labels.values()):
            self.labels |= self._tone_column()
        if not any(label.holds is Holds.TEXT for label in self.labels.values()):
            self.labels |= self._text_column()
        self._add_details(taken={label.holds for label in chosen.values()})

    @property
    def _free(self) -> list[int]:
        return [column for column in self._filled if column not in self.labels]

    def _headed_texts(self, chosen: Labels) -> Labels:
        named = {at: label for at, label in self._headed.items() if label.holds is Holds.TEXT}
        # "Card" may head numbers, and "Question" a follow-up to the situation.
        any_sure = any(label.sure for label in named.values())
        picked = [label for label in chosen.values() if label.holds is Holds.TEXT]

        first: dict[Label, int] = {}
        for column, label in named.items():
            text = Label(Holds.TEXT, lang=label.lang, tone=label.tone)
            # A chosen column replaces the headed ones, unless it adds a language or a tone.
            replaced = picked and (TEXT in picked or text in (TEXT, *picked))
            if replaced or column not in self._filled:
                continue
            if label.sure if any_sure else self._is_mostly_text(column):
                self._ask("ambiguous_columns", {first.setdefault(text, column), column})
        return {column: label for label, column in first.items()}

    def _tone_column(self) -> Labels:
        free, headed, cells = self._free, self._headed, self._cells
        named = [at for at in free if at in headed and headed[at].holds is Holds.TONE]
        shares = {at: fmean(tone_of(cell) is not None for cell in cells[at]) for at in free}
        found = (
            [column for column in named if headed[column].sure]
            or [column for column in named if shares[column]]
            or [column for column in free if shares[column] > 0.5]
            or [at for at in free if shares[at] and self._length(at) <= SHORT_COLUMN_LENGTH]
        )
        # A list whose headings are tones has no column of them.
        if not found or len(self._filled) == 1:
            return {}
        self._ask(
            "ambiguous_tones", {at for at in found if cells[at] != cells[found[0]]} | {found[0]}
        )
        return {found[0]: Label(Holds.TONE)}

    def _text_column(self) -> Labels:
        free = [column for column in self._free if column not in self._headed]
        wordy = list(filter(self._is_mostly_text, free)) or free
        if not wordy:
            self.questions.append(notice("no_text_column"))
            return {}

        longest = max(wordy, key=lambda column: sum(map(len, set(self._cells[column]))))
        rivals = [column for column in wordy if column == longest or self._rivals(column, longest)]
        named = [column for column in rivals if mentions_texts(self._names.get(column, ""))]
        if len(named) == 1:
            return {named[0]: TEXT}
        self._ask("ambiguous_columns", set(rivals))
        return {longest: TEXT}

    def _add_details(self, taken: set[Holds]) -> None:
        for column in self._free:
            label = self._headed.get(column)
            if label and label.asks and self._is_mostly_text(column) and not self.questions:
                label = Label(Holds.QUESTION, lang=label.lang)
            if label is None or not label.is_detail or label.holds in taken:
                continue
            if label.holds is Holds.LIKELY or label not in self.labels.values():
                self.labels[column] = label

    def _rivals(self, column: int, longest: int) -> bool:
        """A stray note, a repeated label and a column of names are no rivals."""
        varied = len(set(self._cells[column])) * 2 > len(set(self._cells[longest]))
        length = self._length(column)
        is_short = length <= SHORT_COLUMN_LENGTH
        is_much_shorter = length * SHORT_COLUMN_RATIO < self._length(longest)
        return varied and not (is_short and is_much_shorter)

    def _is_mostly_text(self, column: int) -> bool:
        return fmean(LETTER.search(cell) is not None for cell in self._cells[column]) > 0.5

    def _length(self, column: int) -> float:
        return fmean(map(len, self._cells[column]))

    def _ask(self, code: str, columns: set[int]) -> None:
        if len(columns) > 1:
            first, second = map(column_name, sorted(columns)[:2])
            self.questions.append(notice(code, first=first, second=second))
