"""From bytes to text.

A detector needs more text than many decks have: a short French list holds a handful of accents.
So Western encodings are compared on those alone, and chardet is asked about the others.
"""

import codecs
import re
from collections import Counter
from dataclasses import dataclass, field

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
WESTERN = {
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "iso8859_15": "ISO 8859-15",
    "cp850": "DOS 850",
}
OTHERS = {
    **{f"cp{page}": f"Windows-{page}" for page in (1250, 1251, 1253, 1254, 1255, 1256, 1257, 874)},
    "iso8859_2": "ISO 8859-2",
    "koi8_r": "KOI8-R",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
    "cp949": "EUC-KR",
}
ASIAN = ("cp932", "gb18030", "big5hkscs", "cp949")
NAMES = {"utf_8": "UTF-8", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"} | WESTERN | OTHERS

# Python has codecs that are no encodings of text, and some take quadratic time.
ALLOWED = re.compile(r"(?:utf_(?!7)|cp|iso8859|mac_|koi8|gb|big5|euc_|shift_jis|tis_|ascii)\w*")

# chardet's right answers for a sentence or two begin about here.
LEAST_CONFIDENCE = 0.1

FRENCH_LETTERS = "àâçéèêëîïôùûœ"
WESTERN_LETTERS = "áãäåæíìñóòõöøúüÿß"
# French, Spanish, German, Italian, Portuguese, Catalan, Dutch and the Nordic languages
ALPHABETS = (
    *(FRENCH_LETTERS + "ü", "áéíñóúüºª", "äöüßé", "àèéìòù"),
    *("àáâãçéêíóôõúºª", "àçèéíïòóúü", "éèëïö", "åäæöøé"),
)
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


@dataclass(slots=True)
class Decoded:
    text: str
    encoding: str = ""
    """Empty if the file leaves no doubt."""
    notices: list[Notice] = field(default_factory=list)
    problem: Notice | None = None


def decode(data: bytes, chosen: str | None = None) -> Decoded:
    if chosen:
        return _decoded(data, _codec(chosen), doubtful=True)
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return _decoded(data[len(mark) :], encoding)
    if encoding := _unmarked_utf16(data):
        return _guessed(data, encoding)

    # A stray control character in a text is reported later, with its row.
    if len(CONTROL.findall(data.rstrip(b"\0")[:1024])) > MAX_STRAY_CONTROLS:
        raise DeckFileError("unsupported_format")

    # Legacy text is seldom valid UTF-8: if much of the file is, it is UTF-8 with some damage.
    lenient = data.decode("utf-8", "replace")
    broken = lenient.count("\ufffd") - data.count("\ufffd".encode())
    broken += len(UTF8_BY_CHANCE.findall(lenient))
    sound = len(lenient) - len(lenient.encode("ascii", "ignore")) - broken
    if sound * 4 < broken:
        return _legacy(data)

    decoded = _decoded(data, "utf_8")
    # Two bytes of Chinese or Korean often make a character of UTF-8.
    if decoded.problem and sound < broken and (other := _detected(data)) in ASIAN:
        return _guessed(data, other)
    return decoded


def _codec(name: str) -> str:
    try:
        codec = codecs.lookup(name).name.replace("-", "_")
    except (LookupError, ValueError):
        codec = ""
    if not ALLOWED.fullmatch(codec):
        raise DeckFileError("unknown_encoding", encoding=name)
    return codec


def _decoded(data: bytes, encoding: str, doubtful: bool = False) -> Decoded:
    try:
        return Decoded(data.decode(encoding), encoding if doubtful else "")
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        problem = notice("bad_encoding", _last_line(before))
        return Decoded(data.decode(encoding, "replace"), encoding, problem=problem)


def _unmarked_utf16(data: bytes) -> str:
    """In UTF-16, every other byte of Latin text is zero."""
    even, odd = data[0:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 and even.count(0) < len(even) / 10:
        return "utf_16_le"
    if even.count(0) > len(even) / 2 and odd.count(0) < len(odd) / 10:
        return "utf_16_be"
    return ""


def _legacy(data: bytes) -> Decoded:
    first = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(first - 200, 0) : first + SAMPLE_BYTES]
    scores = {encoding: _likelihood(sample.decode(encoding, "replace")) for encoding in WESTERN}
    best = max(scores, key=lambda encoding: scores[encoding])

    western = sample.decode(best, "replace")
    letters = set(filter(str.isalpha, NOT_ASCII.findall(western.lower())))
    convincing = scores[best] > 0 and any(letters <= set(one) for one in ALPHABETS)
    other = "" if convincing else _detected(sample)
    if other and sample.decode(other, "replace") != western:
        return _guessed(data, other)

    decoded = _guessed(data, best)
    if scores[best] < 0:
        decoded.problem = notice("bad_encoding", _last_line(data[:first].decode("ascii")))
    return decoded


def _detected(sample: bytes) -> str:
    """One of `OTHERS`, or nothing."""
    # Imported here, since nearly every file is in UTF-8.
    import chardet

    found = chardet.detect(sample, include_encodings=[*WESTERN, *OTHERS], compat_names=False)
    encoding = (found["encoding"] or "").replace("-", "_")
    if encoding not in OTHERS or found["confidence"] < LEAST_CONFIDENCE:
        return ""

    # These two differ in a few letters, where the wrong one gives signs.
    twins = ("cp1250", "iso8859_2")
    if encoding in twins:
        return max(twins, key=lambda one: sum(map(_is_letter, sample.decode(one, "replace"))))
    return encoding


def _is_letter(character: str) -> bool:
    return character.islower() or character.isupper()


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


def _guessed(data: bytes, encoding: str) -> Decoded:
    decoded = _decoded(data, encoding, doubtful=True)
    accent = NOT_ASCII.search(decoded.text)
    at = accent.start() if accent else 0
    words = re.findall(r"[^\s,;\"]+", decoded.text[max(at - 20, 0) : at + 20])
    example = next((word for word in words if not word.isascii()), " ".join(words))
    decoded.notices.append(notice("guessed_encoding", encoding=NAMES[encoding], text=example))
    return decoded


def _last_line(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n") + 1
