"""Deciding what each column holds: from the person, then from its header, then from its cells."""

import re
from collections import defaultdict
from statistics import fmean

from revelations.decks.importing.sheet import Row, column_name
from revelations.decks.importing.vocabulary import TEXT, Holds, Label, mentions_texts, tone_of
from revelations.decks.notices import Notice, notice

LETTER = re.compile(r"[^\W\d_]")

# A column of names or themes is this short, and this many times shorter than the situations.
ASIDE_LENGTH = 20
ASIDE_RATIO = 2

Contents = dict[int, list[str]]
Labels = dict[int, Label]


def contents_of(rows: list[Row]) -> Contents:
    contents = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            contents[column].append(cell)
    return dict(sorted(contents.items()))


class ColumnGuess:
    """Where two columns would do, it takes the likelier and notes the question."""

    def __init__(
        self, contents: Contents, names: dict[int, str], row: int | None, sheet: str | None
    ) -> None:
        self.problems: list[Notice] = []
        self._contents = contents
        self._names = names
        self._place = (row, sheet)

    def labels(self, headed: Labels, chosen: Labels) -> Labels:
        """Of the columns that are used."""
        free = [column for column in self._contents if column not in chosen]
        headed = {column: label for column, label in headed.items() if column not in chosen}
        kinds = {label.holds for label in chosen.values()}

        labels = self._headed_texts(headed, chosen) | chosen
        by_tone = any(label.tone for label in labels.values())
        if Holds.TONE not in kinds and not by_tone:
            labels |= self._tone_column(headed, [one for one in free if one not in labels])
        if not any(label.holds is Holds.TEXT for label in labels.values()):
            labels |= self._text_column([one for one in free if one not in labels | headed])

        for column in free:
            label = None if column in labels else self._detail(headed.get(column), column)
            if label is None or label.holds in kinds:
                continue
            if label.holds is Holds.LIKELY or label not in labels.values():
                labels[column] = label
        return {one: labels[one] for one in sorted(labels) if labels[one].holds is not Holds.OTHER}

    def _headed_texts(self, headed: Labels, chosen: Labels) -> Labels:
        named = {column: label for column, label in headed.items() if label.holds is Holds.TEXT}
        filled = {column: label for column, label in named.items() if column in self._contents}
        # "Carte" may head card numbers, and "Question" a follow-up to the situation.
        if any(label.sure for label in named.values()):
            texts = {column: label for column, label in filled.items() if label.sure}
        else:
            texts = {one: label for one, label in filled.items() if _is_wordy(self._contents[one])}
        texts = {one: Label(Holds.TEXT, lang=it.lang, tone=it.tone) for one, it in texts.items()}

        # A chosen column replaces the headed ones, unless it adds a language or a tone to theirs.
        if picked := [label for label in chosen.values() if label.holds is Holds.TEXT]:
            if TEXT in picked:
                return {}
            texts = {one: label for one, label in texts.items() if label not in (TEXT, *picked)}

        first: dict[Label, int] = {}
        for column, label in texts.items():
            if first.setdefault(label, column) != column:
                self._ask("ambiguous_columns", [first[label], column])
        return {column: label for label, column in first.items()}

    def _tone_column(self, headed: Labels, free: list[int]) -> Labels:
        cells = self._contents
        named = [one for one in free if one in headed and headed[one].holds is Holds.TONE]
        sure = [column for column in named if headed[column].sure]
        shares = {column: _tone_share(cells[column]) for column in free if column not in sure}

        candidates = (
            sure
            or [column for column in named if shares[column]]
            or [column for column, share in shares.items() if share > 0.5]
            or [column for column, share in shares.items() if share and _is_short(cells[column])]
        )
        if any(cells[column] != cells[candidates[0]] for column in candidates):
            self._ask("ambiguous_tones", candidates)
        return dict.fromkeys(candidates[:1], Label(Holds.TONE))

    def _text_column(self, free: list[int]) -> Labels:
        cells = self._contents
        wordy = [column for column in free if _is_wordy(cells[column])] or free
        if not wordy:
            self.problems.append(notice("no_text_column", *self._place))
            return {}

        longest, *others = sorted(wordy, key=lambda column: -sum(map(len, cells[column])))
        rivals = [longest, *(one for one in others if _rivals(cells[one], cells[longest]))]
        named = [column for column in rivals if mentions_texts(self._names.get(column, ""))]
        if len(named) == 1:
            return {named[0]: TEXT}
        if len(rivals) > 1:
            self._ask("ambiguous_columns", rivals[:2])
        return {longest: TEXT}

    def _detail(self, label: Label | None, column: int) -> Label | None:
        if label and label.asks and _is_wordy(self._contents[column]) and not self.problems:
            return Label(Holds.QUESTION, lang=label.lang)
        return label if label and label.aside else None

    def _ask(self, code: str, columns: list[int]) -> None:
        first, second = map(column_name, sorted(columns)[:2])
        self.problems.append(notice(code, *self._place, first=first, second=second))


def _rivals(cells: list[str], longest: list[str]) -> bool:
    stray = len(cells) == 1 and len(longest) > 3
    aside = _is_short(cells) and fmean(map(len, cells)) * ASIDE_RATIO < fmean(map(len, longest))
    return not stray and not aside


def _tone_share(cells: list[str]) -> float:
    tones = set(filter(tone_of, set(cells)))
    return sum(cell in tones for cell in cells) / len(cells)


def _is_wordy(cells: list[str]) -> bool:
    return sum(LETTER.search(cell) is not None for cell in cells) * 2 > len(cells)


def _is_short(cells: list[str]) -> bool:
    return fmean(map(len, cells)) <= ASIDE_LENGTH
