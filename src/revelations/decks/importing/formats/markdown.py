"""Markdown: a typed list or table, with marks in its lines that no card should show."""

import re
from collections.abc import Callable
from itertools import pairwise

from revelations.decks.importing.layouts.lists import HEADING, MARKER
from revelations.decks.importing.sheet import Row, Sheet
from revelations.decks.text import tidy

SUFFIXES = (".md", ".markdown")

# In pasted text, one star or underscore proves nothing: "2*3*4", "f***".
TELLING = re.compile(
    r"(?<![\w*])\*\*\w[^*\n]{0,300}\*\*|\]\(https?://|^#{1,6} \w.*\s+[-*+] ", re.MULTILINE
)
INLINE_SIGN = re.compile(r"[*_`\[<&\\~]")
QUOTE = re.compile(r"(?:> ?)+")
UNDERLINE = re.compile(r"={3,}")
BOLD_LINE = re.compile(r"\*\*[^*]+[^*.!?…]\*\*:?")
NO_TEXT = re.compile(r"<!--.*|```.*|!\[[^\]]*\]\([^)]*\)|\[[^\]]+\]: http.*")


def is_markdown(text: str, name: str) -> bool:
    return name.lower().endswith(SUFFIXES) or TELLING.search(text) is not None


def remove_markdown(sheet: Sheet) -> bool:
    """Bullets and headings stay, for the list's layout. Tell whether any text changed."""
    # Imported here, since few files need it.
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("strikethrough")

    def plain(text: str) -> str:
        if not INLINE_SIGN.search(text):
            return text
        pieces, struck = [], 0
        for token in parser.parseInline(text)[0].children or ():
            struck += token.nesting if token.tag == "s" else 0
            if token.type in ("text", "code_inline") and not struck:
                pieces.append(token.content)
            elif token.type == "html_inline":
                # "<name>" is a blank to fill in, and no tag.
                pieces.append(" " if token.content.startswith("<br") else token.content)
        return tidy("".join(pieces))

    _leave_out_front_matter(sheet.rows)
    before = [row.text for row in sheet.rows]
    if sheet.separator:
        for row in sheet.rows:
            row.cells = {column: plain(cell) or cell for column, cell in row.cells.items()}
    else:
        _clean_lines(sheet.rows, plain)
    return before != [row.text for row in sheet.rows]


def _leave_out_front_matter(rows: list[Row]) -> None:
    fences = [index for index, row in enumerate(rows) if row.text == "---"]
    if fences[:1] == [0] and len(fences) > 1 and re.match(r"\w+:", rows[1].text):
        for row in rows[1 : fences[1]]:
            row.left_out = "skipped_comment"


def _clean_lines(rows: list[Row], plain: Callable[[str], str]) -> None:
    underlined = {one.number for one, below in pairwise(rows) if UNDERLINE.fullmatch(below.text)}
    for row in rows:
        line = row.text[quote.end() :] if (quote := QUOTE.match(row.text)) else row.text
        start = HEADING.match(line) or MARKER.match(line)
        prefix = start[0] if start else ""
        text = plain(line[len(prefix) :])

        if not start and row.number in underlined:
            prefix = "# "
        elif not start and BOLD_LINE.fullmatch(line):
            prefix = "###### "

        if text and not NO_TEXT.fullmatch(line):
            row.cells[0] = prefix + text
        else:
            row.left_out = "skipped_comment"
