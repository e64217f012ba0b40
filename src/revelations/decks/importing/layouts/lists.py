"""Lists: a situation on each line, with bullets, numbers or tone headings."""

import re
from dataclasses import dataclass
from itertools import takewhile

from revelations.decks.checks import Found
from revelations.decks.entry import Entry
from revelations.decks.importing.layouts.header import Header, find_header
from revelations.decks.importing.layouts.tables import check_cell
from revelations.decks.importing.sheet import Row, Sheet
from revelations.decks.importing.vocabulary import Holds, Label, tone_of
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.decks.text import is_label, is_sentence, tidy
from revelations.rules.deck import Tone
from revelations.rules.languages import NO_LANGUAGE

# The last two are what Word's bullets become when pasted.
BULLETS = "•◦▪▫‣⁃●○■□►▶➢➤→☐✓✔·\uf0b7\uf0a7"

# "-5 °C" and "1.5 million" begin with no marker.
MARKER = re.compile(
    rf"""
    [{BULLETS}]\s*
    | [-*+–—]\s+(?:\[[ xX]\]\s+)?
    | [-–](?=[^\W\d_]|[«“"])
    | \(?\d{{1,4}}(?:\s?(?:\.|°?\)|[-–/:°](?=\s)))(?:\s+|(?=[^\W\d_]))
    | \d{{1,4}}\t\s*
    | [a-zA-Z]\)\s+ | [a-z]\.\s+ | o\t
    """,
    re.VERBOSE,
)
RULE = re.compile(r"[-=_*~—–• ]{3,}|[-*•]|\d{1,4}[.)]")
TONE_BEFORE = re.compile(r"[\[(]?(?P<tone>\w{4,12})(?:[\])]\s*:?|\s*:|\s[-–—])\s*(?P<text>.+)")
TONE_AFTER = re.compile(r"(?P<text>.+)\s[\[(](?P<tone>\w{4,12})[\])]")


@dataclass(slots=True)
class _Line:
    row: Row
    text: str
    bare: str
    """The text without its bullet or number."""

    @property
    def marked(self) -> bool:
        return self.bare != self.text

    @property
    def heading(self) -> Tone | None:
        return None if is_sentence(self.text) else tone_of(self.bare)


def list_entries(sheet: Sheet, tone: Tone | None) -> tuple[list[Found], list[Notice]]:
    """For a sheet of one column. `tone` is for the lines before any heading."""
    lines = [_line(row) for row in sheet.rows if not RULE.fullmatch(row.text)]
    header = _header(lines)
    # Under a column's header, a cell is the text and nothing else.
    as_typed = header is not None and (sheet.name is not None or bool(sheet.separator))
    lang = next(iter(header.labels.values())).lang if header else NO_LANGUAGE
    start = [line.row for line in lines].index(header.row) + 1 if header else _title_lines(lines)

    notices = [
        notice("skipped_title", line.row.number, sheet.name, text=line.text)
        for line in lines[: start - as_typed]
    ]
    sections = _sections(lines[start:], tone or Tone.LIGHT, sheet.name, notices)
    everything = [line for _, section in sections for line in section]
    all_bulleted = _mostly_marked(everything)

    found = []
    for section_tone, section in sections:
        if not as_typed:
            section = _unmarked(section, all_bulleted or _mostly_marked(section), sheet, notices)
        for line in section:
            notices += check_cell(line.row, next(iter(line.row.cells)), sheet.name)
            found.append(Found(Entry(section_tone, {lang: line.text}), line.row.number, sheet.name))
    return (found if as_typed else _with_inline_tones(found)), notices


def _line(row: Row) -> _Line:
    marker = MARKER.match(row.text)
    return _Line(row, row.text, row.text[marker.end() :] if marker else row.text)


def _header(lines: list[_Line]) -> Header | None:
    """A word such as "Question" or "English" heads the list only if it stands at the top."""
    top = [line.row for line in takewhile(lambda line: not (line.marked or line.heading), lines)]
    header = find_header(top)
    if header is None or header.row is top[0] or Label(Holds.TEXT) in header.labels.values():
        return header
    apart = all(row.number != header.row.number - 1 for row in top)
    return header if apart else None


def _mostly_marked(lines: list[_Line]) -> bool:
    unwrapped = [line for line in lines if line.marked or not line.row.spaced]
    return sum(line.marked for line in unwrapped) * 2 > len(unwrapped)


def _title_lines(lines: list[_Line]) -> int:
    """How many lines come before the list: they don't look like situations, and the rest does."""
    for count, line in enumerate(lines[:6]):
        if not (line.heading or line.marked or is_sentence(line.text)):
            continue

        rest = [one for one in lines[count:] if not one.heading]
        punctuated = sum(is_sentence(one.text) for one in rest) * 2 > len(rest)
        if line.heading or line.marked:
            lone_title = count == 1 and line.heading
            return count if lone_title or _mostly_marked(rest) or punctuated else 0

        # Without bullets, only a blank line sets a title apart from a situation.
        apart = count and line.row.number > lines[count - 1].row.number + 1
        return count if apart and punctuated and count <= 3 else 0
    return 0


def _sections(
    lines: list[_Line], tone: Tone, sheet: str | None, notices: list[Notice]
) -> list[tuple[Tone, list[_Line]]]:
    sections: list[tuple[Tone, list[_Line]]] = [(tone, [])]
    has_headings = any(line.heading for line in lines)
    for line in lines:
        if heading := line.heading:
            sections.append((heading, []))
        elif not _is_other_heading(line):
            sections[-1][1].append(line)
        elif has_headings and (len(sections) > 1 or line is not lines[0]):
            # What follows would otherwise get the tone of the section before.
            raise DeckFileError("unknown_tone", line.row.number, sheet, tone=line.text.strip("#: "))
        else:
            notices.append(notice("skipped_title", line.row.number, sheet, text=line.text))
    return sections


def _is_other_heading(line: _Line) -> bool:
    if re.match(r"#{1,6} ", line.text):
        return True
    return not line.marked and line.text.endswith(":") and is_label(line.text)


def _unmarked(
    lines: list[_Line], bulleted: bool, sheet: Sheet, notices: list[Notice]
) -> list[_Line]:
    """Without their markers. Where few lines have one, a dash may open a dialogue, so it stays."""
    kept: list[_Line] = []
    for index, line in enumerate(lines):
        number, text = line.row.number, line.text
        follows = index > 0 and lines[index - 1].row.number == number - 1
        wrapped = follows and (line.row.spaced or text[0].islower()) and sheet.name is None

        if line.marked and (bulleted or text[0] in BULLETS):
            text = line.bare
        elif line.marked:
            notices.append(notice("marker_kept", number, sheet.name, text=text))
        elif bulleted and wrapped and not is_sentence(kept[-1].text):
            notices.append(notice("joined_line", number, sheet.name, text=text))
            kept[-1].text = tidy(f"{kept[-1].text} {text}")
            continue
        elif bulleted:
            notices.append(notice("unmarked_line", number, sheet.name, text=text))
        kept.append(_Line(line.row, text, text))
    return kept


def _with_inline_tones(found: list[Found]) -> list[Found]:
    """`Sérieuse : …` or `… (spicy)`, when most lines do it and so it is no turn of phrase."""
    toned = list(map(_inline_tone, found))
    if sum(one is not None for one in toned) * 2 <= len(found):
        return found
    return [new or old for new, old in zip(toned, found, strict=True)]


def _inline_tone(one: Found) -> Found | None:
    ((lang, text),) = one.entry.texts.items()
    for pattern in (TONE_BEFORE, TONE_AFTER):
        if (match := pattern.fullmatch(text)) and (tone := tone_of(match["tone"])):
            return Found(Entry(tone, {lang: match["text"]}), one.row, one.sheet)
    return None
