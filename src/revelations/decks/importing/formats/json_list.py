"""The JSON that `deck show` prints, and the forms that people edit it into."""

import json
import re

from revelations.decks.checks import Found
from revelations.decks.entry import MAX_SITUATIONS, Entry
from revelations.decks.importing.vocabulary import Holds, label_of, tone_of
from revelations.decks.notices import DeckFileError, Notice, notice
from revelations.decks.text import tidy
from revelations.rules.deck import Tone
from revelations.rules.languages import NO_LANGUAGE

# A typed list may begin with a bracket too, as in "[Light]".
JSON_START = re.compile(r'\s*+(?:\[\s*+(?:[\[{"]|\]\s*+\Z)|\{\s*+["}])')
JSON_FIELD = re.compile(r'^[ \t\[{]*+"(?:text|tone)" *: *"', re.MULTILINE)
COMMENT = re.compile(r"^[ \t]*+(?://|#).*", re.MULTILINE)


class Fields(tuple[tuple[str, object], ...]):
    """An object's fields. A dict would silently lose all but the last of a repeated one."""


def is_json(text: str) -> bool:
    """Broken JSON counts too: read as a list, each of its lines would become a situation."""
    return bool(JSON_START.match(text) or JSON_FIELD.search(text))


def json_entries(text: str) -> tuple[list[Found], list[Notice]]:
    try:
        items = json.loads(COMMENT.sub("", text), object_pairs_hook=Fields)
    except json.JSONDecodeError as error:
        raise DeckFileError("bad_json", error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise DeckFileError("bad_json_item") from None

    ignored: dict[str, None] = {}
    if isinstance(items, Fields):
        items = _unwrapped(items, ignored)
    if not isinstance(items, list):
        raise DeckFileError("bad_json_item")
    if len(items) > MAX_SITUATIONS:
        raise DeckFileError("too_many_situations", MAX_SITUATIONS + 1, limit=MAX_SITUATIONS)

    found = [Found(_entry(item, row, ignored), row) for row, item in enumerate(items, 1)]
    return found, [notice("ignored_field", text=key) for key in ignored]


def _unwrapped(fields: Fields, ignored: dict[str, None]) -> object:
    """The one list of `{"title": …, "situations": […]}`, or a lone situation."""
    lists = {key: value for key, value in fields if isinstance(value, list)}
    if not lists:
        return [fields]
    if sum(isinstance(value, list) for _, value in fields) > 1 or any(map(tone_of, lists)):
        raise DeckFileError("bad_json_item")

    ignored.update({key: None for key, _ in fields if key not in lists})
    return lists.popitem()[1]


def _entry(item: object, row: int, ignored: dict[str, None]) -> Entry:
    if isinstance(item, str):
        return Entry(Tone.LIGHT, {NO_LANGUAGE: item})
    if not isinstance(item, Fields):
        raise DeckFileError("bad_json_item", row)

    tones: list[Tone] = []
    texts: list[tuple[str, object]] = []
    for key, value in item:
        label = label_of(key)
        if label and label.holds is Holds.TONE and (label.sure or tone_of(str(value))):
            tones.append(_tone(value, row))
        elif label and label.holds is Holds.TEXT and label.sure and not label.tone:
            texts += value if isinstance(value, Fields) else [(label.lang, value)]
        else:
            ignored[key] = None

    strings = {lang: text for lang, text in texts if isinstance(text, str)}
    if not strings or len(strings) < sum(text is not None for _, text in texts) or len(tones) > 1:
        raise DeckFileError("bad_json_item", row)
    return Entry(tones[0] if tones else Tone.LIGHT, strings)


def _tone(value: object, row: int) -> Tone:
    text = "" if value is None else tidy(str(value))
    tone = tone_of(text) if text else Tone.LIGHT
    if tone is None:
        raise DeckFileError("unknown_tone", row, tone=text)
    return tone
