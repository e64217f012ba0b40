"""A group's counts as a spreadsheet, with a row for each emotion and no cell that is a formula."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

from revelations.decks.catalogue import catalogue
from revelations.decks.exporting.spreadsheet import Cells, csv_file, xlsx_file
from revelations.locales import complete_texts, languages, read_screen_texts
from revelations.protocol.rooms import Report, ReportRound
from revelations.protocol.terms import Audience
from revelations.rules.languages import pick_language

_COLUMN_WIDTHS = {
    "round": 9,
    "situation": 70,
    "who": 18,
    "emotion": 18,
    "felt": 12,
    "expected": 12,
    "title": 30,
    "date": 12,
}


class FileOptions(NamedTuple):
    lang: str
    utc_offset: int
    """In minutes."""
    separator: str
    audience: Audience


def report_file(report: Report, format: str, options: FileOptions) -> bytes:
    if format == "xlsx":
        return xlsx_file(_rows(report, options), _COLUMN_WIDTHS.values(), wrap=False)
    return csv_file(_rows(report, options), options.separator)


def _rows(report: Report, options: FileOptions) -> Iterator[Cells]:
    """The title and the date are on every row, so that several files can be put end to end."""
    lang = pick_language(languages(), options.lang)
    words = complete_texts(lang, "report.toml")
    # The emotions are named as the room saw them.
    for_children = options.audience == "children"
    emotions = _childrens_emotions(lang) if for_children else catalogue(lang).emotions
    ended = datetime.fromtimestamp(report.time, UTC) + timedelta(minutes=options.utc_offset)
    day = ended.date() if report.time else None
    yield [words[column] for column in _COLUMN_WIDTHS]
    for round in report.rounds:
        for counts in _counts(round, words, emotions):
            yield [round.number, round.situation, *counts, report.title or None, day]


def _counts(round: ReportRound, words: dict[str, str], emotions: dict[str, str]) -> Iterator[Cells]:
    tally = round.tally
    if tally is None:
        yield [words["too_few"], None, None, None]
        return

    groups = [("everyone", tally.votes, tally.guesses)]
    if tally.halves:
        # What a half felt goes beside what the other half expected of it.
        first, second = tally.halves
        groups += [("half_0", first.votes, second.guesses), ("half_1", second.votes, first.guesses)]

    for who, votes, guesses in groups:
        for emotion, felt, expected in zip(round.board, votes, guesses, strict=True):
            yield [words[who], emotions[emotion], felt, expected if any(guesses) else None]


@cache
def _childrens_emotions(lang: str) -> dict[str, str]:
    texts = read_screen_texts(lang, "emotions.json")
    adults = catalogue(lang).emotions
    return {id: texts.get(f"emotion.{id}.child", name) for id, name in adults.items()}
