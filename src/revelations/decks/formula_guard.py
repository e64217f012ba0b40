"""The apostrophe that keeps a spreadsheet from running a CSV cell as a formula."""

import re

# Excel cuts a file at its own locale's separator, whichever one the file uses, so a cell can
# also begin after a separator or a line break inside a text.
_CELL_START = r"(?:^|(?<=[,;\t\r\n]))"
_FORMULA = r"(?=['\"]*[=+\-@＝＋－＠])"

UNGUARDED = re.compile(_CELL_START + _FORMULA)
GUARD = re.compile(_CELL_START + "'" + _FORMULA)


def guarded(text: str) -> str:
    return UNGUARDED.sub("'", text)


def unguarded(text: str) -> str:
    return GUARD.sub("", text)
