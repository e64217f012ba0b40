"""From bytes to text.

General-purpose detectors need more text than a deck has: a short French list holds a handful of
accents. So the few encodings that Western computers save in are compared on those alone.
"""

import codecs
import re
from collections import Counter

from revelations.decks.notices import DeckFileError, Notice, notice

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}

# The likeliest comes first, and wins a tie.
LEGACY = {
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "iso8859_15": "ISO 8859-15",
    "cp850": "DOS 850",
}

FRENCH_LETTERS = "àâçéèêëîïôùûœ"
WESTERN_LETTERS = "áãäåæíìñóòõöøúüÿß"
PUNCTUATION = "«»“”‘…–—€•°£\u00a0"
RARE_SIGNS = "¿¡·©®™§²½×ºª„"

SAMPLE_BYTES = 100_000
MAX_STRAY_CONTROLS = 8
CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a]")
FOREIGN_RUN = re.compile(r"[^\x00-\x7f«»“”…–—•\u00a0]{4,}")
NOT_ASCII = re.compile(r"[^\x00-\x7f]")

# The Mac's "l’été", and Windows' "PAYÉ :" and "café »" with a no-break space, are valid UTF-8 too:
# for an Armenian, a phonetic or a Chinese character stuck to a Latin word.
UTF8_BY_CHANCE = re.compile(r"(?<=[A-Za-z])[\u0540-\u057f\u983b]|(?<=[A-Z])\u0260")


def decode(data: bytes) -> tuple[str, list[Notice]]:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return _strictly(data[len(mark) :], encoding), []

    if encoding := _unmarked_utf16(data):
        text = _strictly(data, encoding)
        return text, [_guessed("UTF-16", text)]

    # A stray control character in a text is reported later, with its row.
    if len(CONTROL.findall(data.rstrip(b"\0")[:1024])) > MAX_STRAY_CONTROLS:
        raise DeckFileError("unsupported_format")

    # Legacy text is seldom valid UTF-8: if much of the file is, it is UTF-8 with some damage.
    lenient = data.decode("utf-8", "replace")
    broken = lenient.count("\ufffd") - data.count("\ufffd".encode())
    broken += len(UTF8_BY_CHANCE.findall(lenient))
    sound = len(lenient) - len(lenient.encode("ascii", "ignore")) - broken
    if sound * 4 >= broken:
        return _strictly(data, "utf-8"), []
    return _legacy(data)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise DeckFileError("bad_encoding", _last_line(before)) from None


def _unmarked_utf16(data: bytes) -> str:
    """In UTF-16, every other byte of Latin text is zero."""
    even, odd = data[0:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 and even.count(0) < len(even) / 10:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and odd.count(0) < len(odd) / 10:
        return "utf-16-be"
    return ""


def _legacy(data: bytes) -> tuple[str, list[Notice]]:
    first = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(first - 1, 0) : first + SAMPLE_BYTES]
    scores = {encoding: _likelihood(sample.decode(encoding, "replace")) for encoding in LEGACY}
    best = max(scores, key=lambda encoding: scores[encoding])
    if scores[best] < 0:
        raise DeckFileError("bad_encoding", _last_line(data[:first].decode("ascii")))

    text = _strictly(data, best)
    return text, [_guessed(LEGACY[best], text)]


def _likelihood(text: str) -> int:
    # Whole words of accented letters are Cyrillic, Greek or Asian text in an encoding of its own.
    if sum(map(len, FOREIGN_RUN.findall(text))) * 3 > len(NOT_ASCII.findall(text)):
        return -1

    padded = f" {text} "
    contexts = Counter(
        padded[one.start() - 1 : one.end() + 1] for one in NOT_ASCII.finditer(padded)
    )
    return sum(_weight(*context) * count for context, count in contexts.items())


def _weight(before: str, character: str, after: str) -> int:
    inside_word = before.isalpha() and after.isalpha()
    if character == "’":
        return 4
    if character in "…»”" and after.isalpha() and not before.islower():
        return -2
    if character == "\u00a0" and before == " ":
        return -2
    if character in PUNCTUATION:
        return -2 if inside_word and character not in "…–—\u00a0" else 4
    if character in RARE_SIGNS:
        return -2 if inside_word else 0
    if character.isupper() and before.islower():
        return -6
    if character.islower() and before.isupper() and after.isupper():
        return -2
    if character in FRENCH_LETTERS or (character == "À" and after == " "):
        return 4
    if character.lower() in FRENCH_LETTERS and (before.isupper() or after.islower()):
        return 4
    if character in WESTERN_LETTERS or character.lower() in FRENCH_LETTERS:
        return 2
    return 0 if character.lower() in WESTERN_LETTERS else -6


def _guessed(encoding: str, text: str) -> Notice:
    accent = NOT_ASCII.search(text)
    at = accent.start() if accent else 0
    words = re.findall(r"[^\s,;\"]+", text[max(at - 20, 0) : at + 20])
    example = next((word for word in words if not word.isascii()), " ".join(words))
    return notice("guessed_encoding", encoding=encoding, text=example)


def _last_line(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n") + 1
