"""Deciding which columns hold the situations, and which holds their tones."""

import re
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from revelations.decks.importing.layouts.header import Header
from revelations.decks.importing.sheet import Row, column_name
from revelations.decks.importing.vocabulary import Holds, Label, tone_of
from revelations.decks.notices import DeckFileError
from revelations.rules.deck import Tone

LETTER = re.compile(r"[^\W\d_]")

# A column of names or themes is this short, and this many times shorter than the situations.
ASIDE_LENGTH = 20
ASIDE_RATIO = 2

Contents = dict[int, list[str]]


@dataclass(frozen=True)
class Columns:
    texts: dict[int, Label]
    tone: int | None


def contents_of(rows: list[Row]) -> Contents:
    contents = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            contents[column].append(cell)
    return dict(sorted(contents.items()))


def choose_columns(header: Header | None, rows: list[Row], sheet: str | None) -> Columns:
    """From the header where it tells, and from the rows below it where it doesn't."""
    contents = contents_of(rows)
    labels = header.labels if header else {}
    at = header.row.number if header else rows[0].number

    texts = _labelled_texts(labels, contents, at, sheet)
    rest = {column: cells for column, cells in contents.items() if column not in texts}
    if any(label.tone for label in texts.values()):
        return Columns(texts, None)

    tone = _tone_column(labels, rest, at, sheet)
    if not texts:
        unnamed = {one: cells for one, cells in rest.items() if one != tone and one not in labels}
        texts = {_text_column(unnamed, at, sheet): Label(Holds.TEXT)}
    return Columns(texts, tone)


def _labelled_texts(
    labels: dict[int, Label], contents: Contents, at: int, sheet: str | None
) -> dict[int, Label]:
    filled = {
        column: label
        for column, label in labels.items()
        if label.holds is Holds.TEXT and column in contents
    }
    # "Carte" may head card numbers, and "Question" a follow-up to the situation.
    sure = {column: label for column, label in filled.items() if label.sure}
    stated = any(label.holds is Holds.TEXT and label.sure for label in labels.values())
    unsure = {column: label for column, label in filled.items() if _is_wordy(contents[column])}
    texts = sure if stated else unsure

    taken: dict[tuple[Tone | None, str], int] = {}
    for column, label in texts.items():
        first = taken.setdefault((label.tone, label.lang), column)
        if first != column:
            raise _ambiguous("ambiguous_columns", [first, column], at, sheet)
    return texts


def _tone_column(
    labels: dict[int, Label], rest: Contents, at: int, sheet: str | None
) -> int | None:
    named = [column for column in rest if column in labels and labels[column].holds is Holds.TONE]
    sure = [column for column in named if labels[column].sure]
    shares = {column: _tone_share(cells) for column, cells in rest.items() if column not in sure}

    candidates = (
        sure
        or [column for column in named if shares[column]]
        or [column for column, share in shares.items() if share > 0.5]
        or [column for column, share in shares.items() if share and _is_short(rest[column])]
    )
    if len(candidates) > 1 and any(rest[one] != rest[candidates[0]] for one in candidates):
        raise _ambiguous("ambiguous_tones", candidates, at, sheet)
    return candidates[0] if candidates else None


def _text_column(unnamed: Contents, at: int, sheet: str | None) -> int:
    wordy = [column for column, cells in unnamed.items() if _is_wordy(cells)] or list(unnamed)
    if not wordy:
        raise DeckFileError("no_text_column", at, sheet)

    longest, *others = sorted(wordy, key=lambda one: -sum(map(len, unnamed[one])))
    length = fmean(map(len, unnamed[longest]))
    for other in others:
        cells = unnamed[other]
        stray = len(cells) == 1 and len(unnamed[longest]) > 3
        if not stray and not (_is_short(cells) and fmean(map(len, cells)) * ASIDE_RATIO < length):
            raise _ambiguous("ambiguous_columns", [longest, other], at, sheet)
    return longest


def _tone_share(cells: list[str]) -> float:
    tones = set(filter(tone_of, set(cells)))
    return sum(cell in tones for cell in cells) / len(cells)


def _is_wordy(cells: list[str]) -> bool:
    return sum(LETTER.search(cell) is not None for cell in cells) * 2 > len(cells)


def _is_short(cells: list[str]) -> bool:
    return fmean(map(len, cells)) <= ASIDE_LENGTH


def _ambiguous(code: str, columns: list[int], at: int, sheet: str | None) -> DeckFileError:
    first, second = map(column_name, sorted(columns)[:2])
    return DeckFileError(code, at, sheet, first=first, second=second)
