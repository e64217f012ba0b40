"""Finding the row that names a table's columns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from revelations.decks.importing.sheet import Row
from revelations.decks.importing.vocabulary import Label, label_of, mentions_texts, tone_of
from revelations.decks.text import is_label, is_sentence

MAX_TITLE_ROWS = 30
SAMPLE_ROWS = 5


@dataclass(frozen=True)
class Header:
    row: Row
    labels: dict[int, Label]


def find_header(rows: list[Row]) -> Header | None:
    """The first row with two known labels, or else the likeliest with one."""
    single: Header | None = None
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        labels = {column: one for column, cell in row.cells.items() if (one := label_of(cell))}
        tones = [label for label in labels.values() if label.tone]

        # A header names each tone once, or none. A row of a table names a single one.
        if len(set(tones)) == 1 and not _heads_one_tone(row, labels):
            if len(row.cells) > 1:
                break
            continue
        if all(label.aside for label in labels.values()):
            continue

        if len(labels) > 1:
            return Header(row, labels)
        # "Situations" may be only the title above a wider header.
        wider = single is None or len(row.cells) > len(single.row.cells)
        if wider and not is_sentence(row.cells[min(labels)]) and _could_head(row, rows[:index]):
            single = Header(row, labels)
    return single


def guess_header(rows: list[Row]) -> Header | None:
    """For a header in words that we don't know: the first full row, if the next ones differ."""
    index = next((at for at, row in enumerate(rows[:SAMPLE_ROWS]) if len(row.cells) > 1), None)
    if index is None:
        return None

    row, below = rows[index], rows[index + 1 : index + 1 + SAMPLE_ROWS]
    cells = row.cells.values()
    if not below or any(tone_of(cell) or cell.isdigit() or _is_statement(cell) for cell in cells):
        return None

    # A name or a theme comes back further down its column, and a header doesn't.
    others = (one for one in rows[index + 1 :] if one.cells != row.cells)
    if any(row.cells.items() & one.cells.items() for one in others):
        return None

    def most_below(test: Callable[[str], object], columns: Iterable[int]) -> bool:
        """Whether most cells under one of these headers pass the test."""
        counts = (sum(bool(test(one.cells.get(at, ""))) for one in below) for at in columns)
        return any(count * 2 > len(below) for count in counts)

    plain = [column for column, cell in row.cells.items() if not is_sentence(cell)]
    named = [column for column in plain if mentions_texts(row.cells[column])]
    labels = {column: one for column, cell in row.cells.items() if (one := label_of(cell))}
    # Three words already make a situation, as in "Perdre ses clés".
    terse = all(len(cell.split()) <= 2 for cell in cells)
    short = terse and _is_short(row) and not any(map(_is_short, below))

    signs = (
        most_below(str.isdigit, plain),
        # Any rows above a header are dropped as titles, so then it takes more than short words.
        short and index == 0,
        named and (labels or most_below(is_sentence, named)),
        most_below(is_sentence, plain) and (short or labels or most_below(tone_of, row.cells)),
    )
    return Header(row, labels) if any(signs) else None


def _is_short(row: Row) -> bool:
    return all(map(is_label, row.cells.values()))


def _is_statement(cell: str) -> bool:
    """A form's export heads its columns with questions, so those don't count."""
    return is_sentence(cell) and " " in cell and "?" not in cell


def _heads_one_tone(row: Row, labels: dict[int, Label]) -> bool:
    """As in `N° | Légères | Notes`."""
    others = [label for label in labels.values() if label.aside]
    return len(row.cells) > 1 and len(others) == len(row.cells) - 1


def _could_head(row: Row, above: list[Row]) -> bool:
    """One known word is thin evidence, so no situation may stand beside it or above it."""
    if any(map(_is_statement, row.cells.values())):
        return False
    if all(len(title.cells) < len(row.cells) for title in above):
        return True
    sentences = any(is_sentence(cell) for title in above for cell in title.cells.values())
    return len(above) <= 3 and not sentences
