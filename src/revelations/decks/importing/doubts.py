"""The rule of doubt: a row that is unlike its neighbours is marked, with the reason.

A row that is unlike them in two ways is also left out, since it is seldom a situation.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from revelations.decks.importing.grid import Row
from revelations.decks.text import is_sentence

LENGTH_RATIO = 3
FULL_LENGTH = 80
LIST_WEIGHT = 2.0
MINOR_WEIGHT = 1 / 8
LINK = re.compile(r"https?://|www\.\w")


class Level(NamedTuple):
    """Where a row stands in an outline."""

    heading: bool
    depth: int
    marker: str

    @property
    def rank(self) -> tuple[int, bool]:
        return self.depth, self.marker == "letter"


class Item(NamedTuple):
    row: Row
    text: str
    level: Level


class Doubt(NamedTuple):
    reason: str
    left_out: bool


TRAITS: dict[str, Callable[[Item], bool]] = {
    "lower_case": lambda item: item.text[0].islower() and not LINK.match(item.text),
    "link": lambda item: item.row.link or LINK.search(item.text) is not None,
    "bold": lambda item: item.row.bold,
    "capitals": lambda item: item.text.isupper(),
    "lead_in": lambda item: item.text.endswith(":"),
    "unpunctuated": lambda item: not is_sentence(item.text),
    "question": lambda item: "?" in item.text[-2:],
    "statement": lambda item: item.text.endswith((".", "!")),
}
WEAK = {"question", "statement", "much_longer"}
"""These mark a row, but are too common in real situations to leave one out."""


def usual_level(items: Sequence[Item]) -> Level:
    """Where most of the text is. Items count for more than the prose around them."""
    groups: dict[Level, list[Item]] = defaultdict(list)
    for item in items:
        groups[item.level].append(item)
    lists = [level for level, group in groups.items() if level.marker and len(group) > 1]
    # What stands under whole sentences is their answers or their follow-up questions.
    sentence_lists = [one for one in lists if all(is_sentence(item.text) for item in groups[one])]

    def weight(level: Level) -> float:
        if level.heading or any(level.rank > parent.rank for parent in sentence_lists):
            factor = MINOR_WEIGHT
        elif level in lists:
            factor = LIST_WEIGHT
        else:
            # A single row with a bullet is no list.
            factor = MINOR_WEIGHT if level.marker else 1.0
        return factor * sum(map(_weight, groups[level]))

    return max(groups, key=weight)


def find_doubts(items: Sequence[Item], level: Level, first: Row) -> list[Doubt | None]:
    """`first` is the sheet's first row."""
    # The first row is the likeliest to be odd, so it has no say in what is usual.
    peers = [item for item in items if item.level == level and item.row is not first] or items
    peers = list({item.text: item for item in peers}.values())
    shares = {reason: _share(peers, has) for reason, has in TRAITS.items()}
    rare = [reason for reason in shares if shares[reason] < (0.25 if reason in WEAK else 0.5)]
    typical = [item for item in peers if not any(TRAITS[reason](item) for reason in rare)]
    length = median(len(item.text) for item in typical or peers)

    reasons = [_reasons(item, level, rare, length) for item in items]
    if items[0].row is first and not first.heading and _may_be_title(items, odd=bool(reasons[0])):
        reasons[0].insert(0, "maybe_title")

    doubts: list[Doubt | None] = []
    for _, group in groupby(zip(items, reasons, strict=True), key=lambda pair: len(pair[1]) > 1):
        run = list(group)
        for item, found in run:
            # Many odd rows together are more likely situations in another style.
            stands_out = len(set(found) - WEAK) > 1 and (len(run) <= 2 or item.level != level)
            left_out = "skipped_title" in found or (stands_out and "lower_case" not in found)
            doubts.append(Doubt(found[0], left_out) if found else None)
    return doubts


def _reasons(item: Item, level: Level, rare: list[str], length: float) -> list[str]:
    """The most telling comes first."""
    odd = {reason: TRAITS[reason](item) for reason in rare}
    signs = {
        "skipped_title": item.level.heading and not level.heading,
        "lower_case": odd.get("lower_case"),
        "group_name": item.level.depth < level.depth,
        "nested_line": item.level.depth > level.depth,
        "other_marker": item.level.depth == level.depth and item.level.marker != level.marker,
        "much_shorter": len(item.text) * LENGTH_RATIO < length,
        "much_longer": len(item.text) > max(length * LENGTH_RATIO, FULL_LENGTH),
    }
    return [reason for reason, seen in (signs | odd).items() if seen]


def _may_be_title(items: Sequence[Item], odd: bool) -> bool:
    if len(items) < 3:
        return False
    first, second, third = (item.row.number for item in items[:3])
    set_apart = second - first > third - second
    row, text, level = items[0]
    # In a list with no full stops, nothing else tells a title from a situation.
    return set_apart or not (odd or is_sentence(text) or level.marker or len(row.cells) > 1)


def _share(items: Sequence[Item], has: Callable[[Item], bool]) -> float:
    return sum(_weight(item) for item in items if has(item)) / sum(map(_weight, items))


def _weight(item: Item) -> int:
    """Long sentences weigh most, since short headings and answers may outnumber the situations."""
    length = min(len(item.text), FULL_LENGTH)
    if item.text.endswith(":"):
        return length
    return length * length * (2 if is_sentence(item.text) else 1)
