"""What players type: names, and single lines of text."""

import unicodedata

import regex

from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_NAME

# A family emoji is one visible character of seven code points; a tower of accents is not welcome.
CODE_POINTS_PER_CHARACTER = 12

_CHARACTER = regex.compile(r"\X")
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]")
_NO_WIDTH = r"\p{Default_Ignorable_Code_Point}\ufff9-\ufffb\U00013430-\U0001343f"
_INVISIBLE = regex.compile(f"[{_NO_WIDTH}]")
_BLANK = regex.compile(rf"[\s\u2800\ufffc\U0001d159{_NO_WIDTH}]")

# The flags of England, Scotland and Wales differ only in code points that are otherwise invisible.
_NATION_FLAG = regex.compile(r"\U0001f3f4\U000e0067\U000e0062([\U000e0061-\U000e007a]{3})")
_TAG_OFFSET = 0xE0000


def clean_name(typed: str) -> str:
    name = typed.strip()
    if not _fits(name, MAX_NAME):
        raise RefusedError("bad_name")
    return name


def clean_line(typed: str, longest: int) -> str:
    line = unicodedata.normalize("NFC", typed.strip())
    if len(line) > 2 * longest or not _fits(line, longest):
        raise RefusedError("bad_text", f"Write 1 to {longest} characters, on one line.")
    return line


def appearance(name: str) -> str:
    """The same for two names that look alike.

    >>> appearance("Zoé  B") == appearance("ZOE\u0301 b")
    True
    """
    visible = _INVISIBLE.sub("", _NATION_FLAG.sub(_spelled_out, name))
    folded = unicodedata.normalize("NFKC", visible).casefold()
    return _BLANK.sub("", unicodedata.normalize("NFKC", folded))


def _spelled_out(flag: regex.Match[str]) -> str:
    return flag[0] + "".join(chr(ord(tag) - _TAG_OFFSET) for tag in flag[1])


def _fits(text: str, longest: int) -> bool:
    if len(text) > longest * CODE_POINTS_PER_CHARACTER or _FORBIDDEN.search(text):
        return False

    characters = [one for one in _CHARACTER.findall(text) if _INVISIBLE.sub("", one)]
    return (
        bool(_BLANK.sub("", text))
        and len(characters) <= longest
        and all(len(one) <= CODE_POINTS_PER_CHARACTER for one in characters)
    )
