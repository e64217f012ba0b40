"""Finding the row that names a table's columns."""

from dataclasses import dataclass

from revelations.decks.importing.sheet import Row
from revelations.decks.importing.vocabulary import Holds, Label, label_of
from revelations.decks.text import is_sentence

MAX_TITLE_ROWS = 30


@dataclass(frozen=True)
class Header:
    row: Row
    labels: dict[int, Label]

    @property
    def known(self) -> int:
        return len(self.labels)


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
        if all(label.holds is Holds.OTHER for label in labels.values()):
            continue

        if len(labels) > 1:
            return Header(row, labels)
        # "Situations" may be only the title above a wider header.
        wider = single is None or len(row.cells) > len(single.row.cells)
        if wider and not is_sentence(row.cells[min(labels)]) and _could_head(row, rows[:index]):
            single = Header(row, labels)
    return single


def _heads_one_tone(row: Row, labels: dict[int, Label]) -> bool:
    """As in `N° | Légères | Notes`."""
    others = [label for label in labels.values() if label.holds is Holds.OTHER]
    return len(row.cells) > 1 and len(others) == len(row.cells) - 1


def _could_head(row: Row, above: list[Row]) -> bool:
    """One known word is thin evidence, so no situation may stand beside it or above it."""
    # A form's export heads its columns with questions, so those don't count.
    if any(is_sentence(cell) and " " in cell and "?" not in cell for cell in row.cells.values()):
        return False
    if all(len(title.cells) < len(row.cells) for title in above):
        return True
    sentences = any(is_sentence(cell) for title in above for cell in title.cells.values())
    return len(above) <= 3 and not sentences
