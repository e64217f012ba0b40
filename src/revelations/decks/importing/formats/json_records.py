"""JSON, laid out as a table: a row for each situation, and a column for each key or group."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from revelations.decks.importing.sheet import CellBudget, Document, Kind, Row, Sheet
from revelations.decks.importing.vocabulary import TEXT, Holds, Label, label_of, tone_of
from revelations.decks.limits import MAX_ROWS
from revelations.decks.notices import DeckFileError, notice
from revelations.decks.text import tidy
from revelations.protocol.limits import MAX_SITUATIONS
from revelations.rules.languages import NO_LANGUAGE

# A typed list may begin with a bracket too, as in "[Light]".
JSON_START = re.compile(r'\s*+(?:\[\s*+(?:[\[{"]|\]\s*+\Z)|\{\s*+["}])')
JSON_FIELD = re.compile(r'^[ \t\[{]*+"(?:text|tone)" *: *"', re.MULTILINE)
COMMENT = re.compile(r"^[ \t]*+(?://|#).*", re.MULTILINE)
SPACE = re.compile(r"\s*")

TITLE_KEYS = ("title", "name")


class Fields(tuple[tuple[str, object], ...]):
    """An object's fields. A dict would silently lose all but the last of a repeated one."""


Field = tuple[str, Label | None, object]
"""A key, what it means, and its value."""


def is_json(text: str) -> bool:
    """Broken JSON counts too: read as a list, each of its lines would become a situation."""
    return bool(JSON_START.match(COMMENT.sub("", text)) or JSON_FIELD.search(text))


def json_document(text: str) -> Document:
    try:
        values = list(_values(COMMENT.sub("", text)))
        return _Table().document(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        raise DeckFileError("bad_json", error.lineno, column=error.colno) from None
    except DeckFileError:
        raise
    except (RecursionError, ValueError):
        raise DeckFileError("bad_json_item") from None


def _values(text: str) -> Iterator[object]:
    """One, or one on each line."""
    decoder, end = json.JSONDecoder(object_pairs_hook=Fields), 0
    while (space := SPACE.match(text, end)) and space.end() < len(text):
        value, end = decoder.raw_decode(text, space.end())
        yield value


class _Table:
    def __init__(self) -> None:
        self._sheet = Sheet(Kind.RECORDS)
        self._columns: dict[object, int] = {}
        self._ignored: dict[str, None] = {}
        self._budget = CellBudget()
        self._count = 0
        self._title = ""

    def document(self, root: object) -> Document:
        if _is_grid(root):
            return Document([self._grid(root)])

        self._add(root, [], listed=False)
        notices = [notice("ignored_field", text=key) for key in self._ignored]
        return Document([self._sheet], notices, title=self._title)

    def _grid(self, rows: object) -> Sheet:
        """Lists in a list are a table's rows, and the first may be its header."""
        sheet = Sheet(Kind.CELLS)
        for number, values in enumerate(_items(rows), 1):
            cells = {at: text for at, one in enumerate(_items(values)) if (text := _cell(one))}
            self._budget.spend(rows=1, cells=len(cells))
            if cells:
                sheet.rows.append(Row(number, cells))
        return sheet

    def _add(self, value: object, shared: list[Field], listed: bool) -> None:
        """`shared` is what the groups around the value say of all their situations."""
        if _is_grid(value):
            for row in _items(value):
                self._add_row(
                    [*shared, *((str(at), None, one) for at, one in enumerate(_items(row), 1))]
                )
        elif isinstance(value, list):
            for item in value:
                self._add(item, shared, listed=True)
        elif not isinstance(value, Fields):
            self._add_row([*shared, ("text", TEXT, value)])
        else:
            fields = [(key, label_of(key), one) for key, one in value]
            if _is_situation(fields, listed):
                self._add_row([*shared, *fields])
            else:
                self._add_groups(fields, shared, is_root=not listed and not shared)

    def _add_groups(self, fields: list[Field], shared: list[Field], is_root: bool) -> None:
        if len(fields) > MAX_ROWS:
            raise DeckFileError("too_many_cells", limit=MAX_SITUATIONS)

        nested = [field for field in fields if isinstance(field[2], list | Fields)]
        if _are_columns(nested):
            for row in zip_longest(*(_items(value) for _, _, value in nested)):
                cells = [
                    (key, label, one) for (key, label, _), one in zip(nested, row, strict=True)
                ]
                self._add_row([*shared, *cells])
            groups = []
        else:
            groups = _groups(nested) if nested else fields

        read = {key for key, _, _ in groups or nested}
        for key, label, value in fields:
            if key in read:
                continue
            if is_root and key.lower() in TITLE_KEYS and isinstance(value, str):
                self._title = self._title or tidy(value)
            elif tone_of(_cell(value)) or (label and label.holds in (Holds.TONE, Holds.THEME)):
                meaning = None if label and label.holds is Holds.OTHER else label
                shared = [*shared, (key, meaning, value)]
            else:
                self._ignored[key] = None

        for key, _, value in groups:
            says_more = tone_of(key) or len(groups) > 1
            name = "group" + "'" * sum(one.startswith("group") for one, _, _ in shared)
            self._add(value, [*shared, (name, None, key)] if says_more else shared, listed=False)

    def _add_row(self, fields: list[Field]) -> None:
        self._count += 1
        self._budget.spend(rows=1, cells=len(fields))
        row = Row(self._count, {})
        for key, label, value in _flattened(fields):
            # Two spellings of one header share a column, as "Ton" and "tone" do.
            sure = label is not None and label.sure and not label.aside
            column = self._columns.setdefault(label if sure else key, len(self._columns))
            self._sheet.names.setdefault(column, key)
            if label:
                self._sheet.labels[column] = label

            is_text = label is not None and label.holds is Holds.TEXT
            if is_text and (column in row.cells or (sure and not isinstance(value, str | None))):
                row.problem = notice("bad_json_item", row.number)
            if text := _cell(value):
                row.cells[column] = text
        if row.cells:
            self._sheet.rows.append(row)


def _is_situation(fields: list[Field], listed: bool) -> bool:
    """As opposed to a group of them."""
    texts = [(label, value) for _, label, value in fields if label and label.holds is Holds.TEXT]
    if any(label.sure and not label.tone and _is_text(value) for label, value in texts):
        return True
    if any(not _is_text(value) and isinstance(value, list | Fields) for _, value in texts):
        return False

    nested = sum(len(_cell(value)) for _, _, value in fields if isinstance(value, list | Fields))
    own = sum(len(value) for _, _, value in fields if isinstance(value, str))
    if listed:
        return bool(texts) or own >= nested
    # With no known key at all, the keys are numbers or names for the texts.
    has_list = any(isinstance(value, list) for _, label, value in fields if not _is_detail(label))
    return not has_list and own >= nested and any(label for _, label, _ in fields)


def _is_detail(label: Label | None) -> bool:
    return label is not None and label.aside


def _is_text(value: object) -> bool:
    """A string, or one in each language."""
    if not isinstance(value, Fields):
        return isinstance(value, str)
    return all(isinstance(text, str | None) and not key.isdigit() for key, text in value)


def _groups(nested: list[Field]) -> list[Field]:
    """Beside a list called "situations", lists of tags or authors hold none."""
    named = [one for one in nested if one[1] and one[1].holds is Holds.TEXT and not one[1].tone]
    toned = [one for one in nested if tone_of(one[0])]
    if named:
        return named + toned
    lists = [one for one in nested if not _is_detail(one[1]) and _holds_situations(one[2])]
    return lists or nested


def _holds_situations(value: object) -> bool:
    if not isinstance(value, Fields):
        return True
    return any(isinstance(one, list | Fields) for _, one in value)


def _are_columns(nested: list[Field]) -> bool:
    """As in `{"fr": […], "en": […]}`, where the lists go side by side."""
    labels = [label for _, label, _ in nested if label]
    beside = any(label.holds is Holds.TONE or label.lang != NO_LANGUAGE for label in labels)
    flat = all(
        isinstance(value, list) and not any(isinstance(one, list | Fields) for one in value)
        for _, _, value in nested
    )
    return beside and flat and len({len(_items(value)) for _, _, value in nested}) == 1


def _flattened(fields: list[Field]) -> Iterator[Field]:
    for key, label, value in fields:
        if not isinstance(value, Fields):
            yield key, label, value
        elif label and label.holds in (Holds.TEXT, Holds.QUESTION) and _is_text(value):
            for lang, text in value:
                named = label_of(lang)
                tag = named.lang if named and named.lang != NO_LANGUAGE else lang
                yield f"{key}.{lang}", replace(label, lang=tag), text
        else:
            inner = [(f"{key}.{name}", _within(label, name), one) for name, one in value]
            yield from _flattened(inner)


def _within(outer: Label | None, name: str) -> Label | None:
    """The "text" of an "author" or of an "answer" is no situation for sure."""
    label = label_of(name)
    return label and (None if _is_detail(outer) else replace(label, sure=False))


def _is_grid(value: object) -> bool:
    rows = _items(value)
    cells = (cell for row in rows for cell in _items(row))
    lists = bool(rows) and all(isinstance(row, list) for row in rows)
    return lists and not any(isinstance(cell, list | Fields) for cell in cells)


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _cell(value: object) -> str:
    if isinstance(value, Fields):
        value = [one for _, one in value]
    if isinstance(value, list):
        return tidy(", ".join(filter(None, map(_cell, value))))
    return "" if value is None else tidy(str(value))
