"""Lists: a situation on each line, with bullets, numbers or tone headings."""

import re
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from revelations.decks.importing.layouts.cells import begin_row, check_cell
from revelations.decks.importing.layouts.header import Header, find_header
from revelations.decks.importing.reading import Candidate, RowReading, SheetReading
from revelations.decks.importing.sheet import Kind, Sheet
from revelations.decks.importing.vocabulary import TEXT, Holds, Label, tone_of
from revelations.decks.notices import Notice, notice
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
HEADING = re.compile(r"#{1,6} ")
RULE = re.compile(r"[-=_*~—–• ]{3,}|[-*•]|\d{1,4}[.)]")
TONE_BEFORE = re.compile(r"[\[(]?(?P<tone>\w{4,12})(?:[\])]\s*:?|\s*:|\s[-–—])\s*(?P<text>.+)")
TONE_AFTER = re.compile(r"(?P<text>.+)\s[\[(](?P<tone>\w{4,12})[\])]")


@dataclass(slots=True)
class _Line:
    reading: RowReading
    text: str
    bare: str
    """The text without its bullet or number."""
    heading: Tone | None

    @property
    def number(self) -> int:
        return self.reading.row.number

    @property
    def indent(self) -> int:
        return self.reading.row.indent or len(self.reading.row.spaced)

    @property
    def marked(self) -> bool:
        return self.bare != self.text

    @property
    def depth(self) -> int:
        """Of a heading: "#" holds "##", which holds "Family:", which holds bullets."""
        if hashes := HEADING.match(self.text):
            return len(hashes[0])
        return 10 + self.indent * 2 + self.marked

    @property
    def candidate(self) -> Candidate:
        return self.reading.candidates[0]

    @property
    def written(self) -> str:
        """The situation's text so far."""
        return next(iter(self.candidate.texts.values()))

    def rewrite(self, text: str) -> None:
        self.candidate.texts = dict.fromkeys(self.candidate.texts, text)


def read_list(sheet: Sheet, chosen: Label | None, tone: Tone | None) -> SheetReading:
    """For a sheet of one column. `tone` is for the lines before any heading."""
    (column,) = sheet.columns
    rows = [begin_row(row, sheet) for row in sheet.rows if not RULE.fullmatch(row.text)]
    lines = [_line(row) for row in rows if row.row.left_out != "skipped_comment"]
    header = _header(lines)

    lang = next(iter(header.labels.values())).lang if header else NO_LANGUAGE
    label = chosen or Label(Holds.TEXT, lang=lang)
    reading = SheetReading(sheet, rows=rows, labels={column: label})
    if label.holds is not Holds.TEXT:
        reading.problems.append(notice("no_text_column", None, sheet.name))
        return reading

    for row in rows:
        row.candidates = [Candidate(label.tone or tone, {label.lang: row.row.text})]
        check_cell(row, column, sheet)

    start = [one.reading.row for one in lines].index(header.row) + 1 if header else _titles(lines)
    for line in lines[:start]:
        line.reading.skip("skipped_title", sheet)
    # Under a column's header, a cell is the text and nothing else.
    as_typed = header is not None and sheet.kind is not Kind.LINES
    if as_typed:
        lines[start - 1].reading.reason = None

    sections = _sections(lines[start:], sheet)
    everything = [line for section in sections for line in section]
    if not as_typed:
        for section in sections:
            _remove_markers(section, _mostly_marked(everything) or _mostly_marked(section), sheet)
        _take_inline_tones([line for line in everything if line.reading.candidates])
    return reading


def _line(reading: RowReading) -> _Line:
    text = reading.row.text
    marker = MARKER.match(text)
    bare = text[marker.end() :] if marker else text
    return _Line(reading, text, bare, None if is_sentence(text) else tone_of(bare))


def _header(lines: list[_Line]) -> Header | None:
    """A word such as "Question" or "English" heads the list only if it stands at the top."""
    above = takewhile(lambda line: not (line.marked or line.heading), lines)
    top = [line.reading.row for line in above]
    header = find_header(top)
    if header is None or header.row is top[0] or TEXT in header.labels.values():
        return header
    apart = all(row.number != header.row.number - 1 for row in top)
    return header if apart else None


def _mostly_marked(lines: list[_Line]) -> bool:
    unwrapped = [line for line in lines if line.marked or not line.indent]
    return sum(line.marked for line in unwrapped) * 2 > len(unwrapped)


def _titles(lines: list[_Line]) -> int:
    """How many lines come before the list: they don't look like situations, and the rest does."""
    for count, line in enumerate(lines[:6]):
        if not (line.heading or line.marked or is_sentence(line.text)):
            continue

        rest = [one for one in lines[count:] if not one.heading and not HEADING.match(one.text)]
        punctuated = sum(is_sentence(one.text) for one in rest) * 2 > len(rest)
        apart = count and line.number > lines[count - 1].number + 1
        if line.heading:
            return count if count == 1 or _mostly_marked(rest) or punctuated else 0
        if line.marked and _mostly_marked(rest) and (apart or len(rest) >= count):
            return count

        # Without bullets, only a blank line sets a title apart from a situation.
        return count if apart and punctuated and count <= 3 else 0
    return 0


def _sections(lines: list[_Line], sheet: Sheet) -> list[list[_Line]]:
    """The lines between headings, each with the tone of the heading above it."""
    sections: list[list[_Line]] = [[]]
    depths = [line.depth for line in lines if line.heading]
    above: _Line | None = None
    unknown: Notice | None = None

    for line, following in zip_longest(lines, lines[1:]):
        if line.heading:
            line.reading.candidates, line.reading.skipped = [], True
            above, unknown = line, None
            sections.append([])
        elif _is_other_heading(line, following):
            line.reading.skip("skipped_title", sheet)
            line.rewrite(HEADING.sub("", line.bare, count=1))
            is_title = above is None and (line is lines[0] or line.depth < min(depths, default=0))
            if depths and not is_title and not (above and line.depth > above.depth):
                # What follows would otherwise get the tone of the section before.
                name = line.bare.strip("#: ")
                above, unknown = line, notice("unknown_tone", line.number, sheet.name, tone=name)
        else:
            sections[-1].append(line)
            line.reading.problem = line.reading.problem or unknown
            if above:
                line.candidate.tone = above.heading
    return sections


def _is_other_heading(line: _Line, following: _Line | None) -> bool:
    if HEADING.match(line.text):
        return True
    if not line.marked and line.text.endswith(":") and is_label(line.text):
        return True
    if following is None or is_sentence(line.text):
        return False

    # The name of a group, with its items set further in. A wrapped line goes on in lower case.
    nested = following.indent >= line.indent + 2
    if following.marked:
        return nested or (not line.marked and line.text.endswith(":"))
    starts = not following.text[0].islower()
    return nested and starts and not line.marked and is_sentence(following.text)


def _remove_markers(lines: list[_Line], bulleted: bool, sheet: Sheet) -> None:
    """Where few lines have one, a dash may open a dialogue, so it stays."""
    previous: _Line | None = None
    for index, line in enumerate(lines):
        text, notices = line.text, line.reading.notices
        follows = index > 0 and lines[index - 1].number == line.number - 1
        wrapped = follows and (line.indent or text[0].islower()) and sheet.kind is not Kind.CELLS

        if line.marked and (bulleted or text[0] in BULLETS):
            line.rewrite(line.bare)
            if previous and previous.marked and line.indent >= previous.indent + 2:
                notices.append(notice("nested_line", line.number, sheet.name, text=line.bare))
        elif line.marked:
            notices.append(notice("marker_kept", line.number, sheet.name, text=text))
        elif bulleted and wrapped and previous and not is_sentence(start := previous.written):
            previous.rewrite(tidy(f"{start} {text}"))
            line.reading.candidates = []
            line.reading.skip("joined_line", sheet)
            continue
        elif bulleted:
            notices.append(notice("unmarked_line", line.number, sheet.name, text=text))

        if "\t" in line.written:
            notices.append(notice("tab_kept", line.number, sheet.name, text=text))
        previous = line


def _take_inline_tones(lines: list[_Line]) -> None:
    """`Sérieuse : …` or `… (spicy)`, when most lines do it and so it is no turn of phrase."""
    toned = [(line, found) for line in lines if (found := _inline_tone(line.written))]
    if len(toned) * 2 > len(lines):
        for line, (tone, text) in toned:
            line.candidate.tone = tone
            line.rewrite(text)


def _inline_tone(text: str) -> tuple[Tone, str] | None:
    for pattern in (TONE_BEFORE, TONE_AFTER):
        if (match := pattern.fullmatch(text)) and (tone := tone_of(match["tone"])):
            return tone, match["text"]
    return None
