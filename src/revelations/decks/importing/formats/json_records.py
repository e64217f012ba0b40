"""JSON: texts or records, in one list, in groups, or one on each line."""

import json
import re
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from revelations.decks.importing.grid import Document, Row, Sheet, filled
from revelations.decks.importing.vocabulary import TEXT, Holds, Label, label_of, tone_of
from revelations.decks.notices import DeckFileError, notice
from revelations.decks.text import tidy

COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
# What no typed list holds: a field of an object, or a line that only opens an array.
SURELY_JSON = re.compile(r'\{\s*+"[^"\n]++"\s*+:|\A\s*+\[\s*\n|\A\s*+\["[^"\n]*+",\s*+"')


def json_document(text: str, name: str) -> Document | None:
    """None if this is some other text."""
    text = COMMENT.sub("", text)
    is_json = name.endswith((".json", ".jsonl")) or SURELY_JSON.search(text) is not None
    if not is_json and not text.lstrip().startswith(("[", "{")):
        return None

    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and all(line[0] == "{" and line.rstrip()[-1] == "}" for line in lines):
        text = "[" + ",\n".join(lines) + "]"
    try:
        builder = _RowBuilder()
        rows = filled(builder.rows(json.loads(text, object_pairs_hook=_unique, parse_int=str), ""))
    except json.JSONDecodeError as error:
        if not is_json:
            return None
        raise DeckFileError("bad_json", error.lineno, column=error.colno) from None
    except RecursionError:
        raise DeckFileError("bad_json_item") from None

    notices = [notice("ignored_field", text=field) for field in builder.ignored]
    return Document([Sheet(rows, names=builder.names)], notices, builder.title)


class _RowBuilder:
    """It gives a row for each text or record, and a column to each field."""

    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self.ignored: dict[str, None] = {}
        self.title = ""
        self._columns: dict[Label | str, int] = {}
        self._count = 0

    def rows(self, value: Any, tone: str, listed: bool = False) -> Iterator[Row]:
        if isinstance(value, dict) and not _is_record(value, listed):
            yield from self._groups(value, tone)
        elif isinstance(value, list) and not (listed and all(map(_is_scalar, value))):
            for item in value:
                yield from self.rows(item, tone, listed=True)
        else:
            self._count += 1
            texts = ((column, tidy(_as_text(one))) for column, one in self._cells(value))
            yield Row(self._count, {column: text for column, text in texts if text}, tone=tone)

    def _groups(self, groups: dict[str, Any], tone: str) -> Iterator[Row]:
        labels = {name: label_of(name) for name in groups}
        lists = {name: one for name, one in groups.items() if isinstance(one, list)}
        columns = all((label := labels[name]) and not label.tone for name in lists)
        # As in `{"fr": […], "en": […]}`.
        if len(lists) > 1 and columns and all(map(_is_scalar, chain(*lists.values()))):
            records = [dict(zip(lists, row, strict=True)) for row in zip_longest(*lists.values())]
            groups = {name: groups[name] for name in groups if name not in lists} | {"": records}

        facts = {name: _as_text(one) for name, one in groups.items() if _is_scalar(one)}
        if len(facts) == len(groups):
            facts = {}
        for name, fact in facts.items():
            if tone_of(fact) or labels[name] == Label(Holds.TONE):
                tone = fact
            elif name == "title" and not self._count:
                self.title = fact
            else:
                self.ignored[name] = None

        by_tone = any(map(tone_of, groups))
        for name, group in groups.items():
            if name in facts:
                continue
            if labels.get(name) == Label(Holds.OTHER) or name in ("meta", "metadata"):
                self.ignored[name] = None
            else:
                yield from self.rows(group, name if by_tone else tone)

    def _cells(self, value: Any) -> Iterator[tuple[int, Any]]:
        if isinstance(value, list):
            yield from enumerate(value)
            return

        for name, one in (value if isinstance(value, dict) else {"text": value}).items():
            if isinstance(one, dict) and (label := label_of(name)) and label.holds is Holds.TEXT:
                word = "discussion" if label.asks and "texts" in value else "text"
                for tag, text in one.items():
                    yield self._column(f"{word} (lang={tag})"), text
            else:
                yield self._column(name), one

    def _column(self, name: str) -> int:
        key = TEXT if label_of(name) == TEXT else name
        column = self._columns.setdefault(key, len(self._columns))
        self.names.setdefault(column, name)
        return column


def _is_record(fields: dict[str, Any], listed: bool) -> bool:
    """A group holds other records, or lists of texts and no text of its own."""
    lists = [one for one in fields.values() if isinstance(one, list)]
    nested = any(not _is_scalar(item) for one in lists for item in one)
    for name, one in fields.items():
        label = label_of(name)
        if label is None or label.holds is not Holds.TEXT or isinstance(one, list):
            continue
        if isinstance(one, dict) and not all(map(_is_scalar, one.values())):
            continue
        # A group may have a description.
        if label.sure or label.asks or (listed and not nested and name != "description"):
            return True
    return listed and all(map(_is_scalar, fields.values()))


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _as_text(value: Any) -> str:
    if isinstance(value, list | dict):
        return ", ".join(map(_as_text, value.values() if isinstance(value, dict) else value))
    return "" if value is None else str(value)


def _unique(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of two fields with one name, `json` would drop the first."""
    if len(dict(fields)) < len(fields):
        raise DeckFileError("bad_json_item")
    return dict(fields)
