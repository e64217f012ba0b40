"""Erasing the records that belong to a room and have no expiry, once that room is gone."""

from collections.abc import Mapping

from revelations.api.record_keys import room_key
from revelations.store import UNFINISHED_KEY
from revelations.store.interface import Records


async def delete_orphans(records: Records, codes: Mapping[str, str]) -> None:
    """`codes` gives the room of each record, by the record's key.

    The rooms are listed after those keys were, so a room that is made in between is found.
    """
    # While `migrate` copies into this store, a record may arrive ahead of its room.
    if not codes or await records.load(UNFINISHED_KEY):
        return
    rooms = {key async for key in records.keys(room_key(""))}
    if orphans := [key for key, code in codes.items() if room_key(code) not in rooms]:
        await records.delete(*orphans)
