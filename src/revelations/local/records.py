"""A copy of what the browser stores: the server's documents, under the server's keys."""

import secrets
from collections.abc import Mapping

import msgspec

Edits = dict[str, int]
"""A version vector: each writer's count of changes. It tells which of two copies is later."""


def edits_key(key: str) -> str:
    return f"edits:{key}"


class Records:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._stored = dict(stored)
        self._changes: dict[str, str | None] = {}
        self.renew_writer_id()

    def renew_writer_id(self) -> None:
        self._writer = secrets.token_urlsafe(6)

    def get(self, key: str) -> bytes | None:
        text = self._changes.get(key, self._stored.get(key))
        return None if text is None else text.encode()

    def starting_with(self, prefix: str) -> dict[str, bytes]:
        keys = (key for key in self._stored | self._changes if key.startswith(prefix))
        return {key: data for key in keys if (data := self.get(key)) is not None}

    def put(self, key: str, data: bytes) -> None:
        self._changes[key] = data.decode()

    def save(self, key: str, data: bytes) -> None:
        """For someone's work, such as a room or a deck, which can go on changing elsewhere."""
        edits = self.edits(key)
        edits[self._writer] = edits.get(self._writer, 0) + 1
        self.put(key, data)
        self.put(edits_key(key), msgspec.json.encode(edits))

    def delete(self, *keys: str) -> None:
        for key in keys:
            self._changes[key] = self._changes[edits_key(key)] = None

    def edits(self, key: str) -> Edits:
        return msgspec.json.decode(self.get(edits_key(key)) or b"{}", type=Edits)

    def version(self, key: str) -> int:
        return sum(self.edits(key).values())

    def commit(self) -> dict[str, str | None]:
        """The changes since the last commit. None stands for a deletion."""
        changes, self._changes = self._changes, {}
        for key, text in changes.items():
            if text is None:
                self._stored.pop(key, None)
            else:
                self._stored[key] = text
        return changes

    def roll_back(self) -> None:
        self._changes = {}
