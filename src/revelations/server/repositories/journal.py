"""Each finished game in a record of its own, kept for exactly as long as its room."""

import time
from contextlib import suppress

import msgspec

from revelations.api.record_keys import game_key
from revelations.room.document import decode_game, encode_game
from revelations.room.game_numbers import unpacked
from revelations.room.journal import Change, KeptGame
from revelations.room.migrations import format_2
from revelations.room.state import Room
from revelations.server.repositories.damage import skipping_damaged
from revelations.server.repositories.orphans import delete_orphans
from revelations.store.interface import CENTURY, ConflictError, Record, Records


def _format_2_key(code: str) -> str:
    return f"journal:{code}"


class JournalRepository:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def load(self, code: str, number: int) -> KeptGame | None:
        record = await self._records.load(game_key(code, number))
        if record:
            with skipping_damaged("journal"):
                return decode_game(record.data)
        return None

    async def apply(self, room: Room, change: Change) -> None:
        """This is idempotent, so it can come before the room's own save."""
        if change.erase:
            # A rematch whose save failed may have left the room's present game here.
            numbers = {*unpacked(room.journal), room.game_number}
            keys = [game_key(room.code, number) for number in numbers]
            await self._records.delete(*keys, _format_2_key(room.code))
        stored = [game for number in change.amends if (game := await self.load(room.code, number))]
        for game in change.to_store(stored):
            await self.save(room.code, game)

    async def delete(self, code: str) -> None:
        """All of it, whatever state its room is in."""
        keys = [key async for key in self._records.keys(game_key(code, ""))]
        await self._records.delete(*keys, _format_2_key(code))

    async def delete_game(self, code: str, number: int) -> None:
        await self._records.delete(game_key(code, number))

    async def sweep(self) -> None:
        """Erase the games of the rooms that have expired. A game has no expiry of its own."""
        codes = {key: key.split(":")[1] async for key in self._records.keys("game:")}
        await delete_orphans(self._records, codes)

    async def load_format_2(self, room: Room) -> list[KeptGame]:
        """The games that can be read, of a journal that is still one record."""
        record, games = await self._records.load(_format_2_key(room.code)), []
        with skipping_damaged("journal"):
            for game in msgspec.json.decode(record.data)["games"].values() if record else ():
                with skipping_damaged("journal"):
                    games.append(msgspec.convert(format_2.kept_game(game), KeptGame))
        # Later numbers are left from a room that has since been restored from a backup.
        return [game for game in games if game.number < room.game_number]

    async def delete_format_2(self, code: str) -> None:
        await self._records.delete(_format_2_key(code))

    async def save(self, code: str, game: KeptGame) -> None:
        key, data = game_key(code, game.number), encode_game(game)
        while True:
            held = await self._records.load(key)
            version = held.version if held else 0
            with suppress(ConflictError):
                record = Record(key, version + 1, data, time.time() + CENTURY)
                return await self._records.save(record, version)
