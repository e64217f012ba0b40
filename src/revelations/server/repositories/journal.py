"""Each room's finished games, in one record beside the room's own."""

from contextlib import suppress

import msgspec

from revelations.protocol.limits import JOURNAL_GAMES
from revelations.room.document import FORMAT, expect_known_format
from revelations.room.journal import Entry
from revelations.server.ops.cpu_shares import in_thread
from revelations.server.repositories.damage import UNREADABLE, report_damage
from revelations.store.interface import ConflictError, Record, Records

JOURNAL_BYTES = 2 * 1024 * 1024
"""Fifty games of eight players take a third of this. Past it, the oldest games go."""


class _Document(msgspec.Struct):
    format: int
    games: dict[int, msgspec.Raw]
    """By number. They stay encoded, since adding one needs nothing of the others."""


def journal_key(code: str) -> str:
    return f"journal:{code}"


class JournalRepository:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def load(self, code: str) -> list[Entry]:
        return await in_thread(_entries, await self._records.load(journal_key(code)))

    async def add(self, code: str, entry: Entry, expires: float) -> None:
        """A game that is added twice is kept once, so this can come before the room's own save."""
        key = journal_key(code)
        while True:
            record = await self._records.load(key)
            # Later numbers are left from a room that has since been restored from a backup.
            earlier = [game for game in _games(record).items() if game[0] < entry.number]
            games = [*earlier, (entry.number, msgspec.Raw(msgspec.json.encode(entry)))]

            games = games[-JOURNAL_GAMES:]
            while len(games) > 1 and sum(len(game) for _, game in games) > JOURNAL_BYTES:
                del games[0]

            data = msgspec.json.encode(_Document(FORMAT, dict(games)))
            version = record.version if record else 0
            with suppress(ConflictError):
                return await self._records.save(Record(key, version + 1, data, expires), version)

    async def keep(self, code: str, until: float) -> None:
        await self._records.extend(journal_key(code), until)

    async def delete(self, code: str) -> None:
        await self._records.delete(journal_key(code))


def _entries(record: Record | None) -> list[Entry]:
    entries = []
    for game in _games(record).values():
        try:
            entries.append(msgspec.json.decode(game, type=Entry))
        except UNREADABLE as error:
            report_damage("journal", error)
    return entries


def _games(record: Record | None) -> dict[int, msgspec.Raw]:
    if record is None:
        return {}
    try:
        expect_known_format(record.data)
        return msgspec.json.decode(record.data, type=_Document).games
    except UNREADABLE as error:
        # The room plays on, and starts a new journal.
        report_damage("journal", error)
        return {}
