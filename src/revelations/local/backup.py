"""Everything in one file, and opening such a file without losing anything that is here."""

import hashlib
from collections import Counter
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from revelations.api.keys import CONSONANTS
from revelations.api.record_keys import edition_key, game_key, room_key
from revelations.local.records import Edits, Records, edits_key
from revelations.local.rooms import Rooms, refusing_damaged
from revelations.protocol.errors import RefusedError
from revelations.room.document import encode_room
from revelations.room.editions import edition_name
from revelations.room.formats import FORMAT, Versioned, expect_known_format

Outcome = Literal["added", "updated", "unchanged", "copied", "damaged"]


class Backup(Versioned):
    revelations: dict[str, str]
    """Each record as text, so that a damaged one spoils no other."""


class BackupSummary(Struct):
    """How many of a file's rooms and decks were added, updated, and so on."""

    counts: dict[Outcome, int]


def everything(records: Records) -> bytes:
    texts = {key: data.decode() for key, data in records.starting_with("").items()}
    return msgspec.json.encode(Backup(FORMAT, texts))


def open_backup(data: bytes, records: Records) -> BackupSummary:
    try:
        backup = msgspec.json.decode(data, type=Backup)
    except ValueError:
        raise RefusedError("not_a_backup", "That file was not saved by this game.") from None
    expect_known_format(data)

    file = Records(backup.revelations)
    rooms = Rooms(file)
    keys = [key.removeprefix(edits_key("")) for key in file.starting_with(edits_key(""))]
    counts = Counter(_bring_in(key, file, rooms, records) for key in keys)
    # The file may bring back a room as it was before this writer's latest edits.
    records.renew_writer_id()
    return BackupSummary(dict(counts))


def _bring_in(key: str, file: Records, rooms: Rooms, records: Records) -> Outcome:
    try:
        with refusing_damaged():
            place, outcome = _place_for(key, file.edits(key), records)
            if outcome == "unchanged":
                return outcome
            if key.startswith(room_key("")):
                parts = _room_at(place, key, file, rooms, records)
            else:
                parts = {place: file.starting_with(key)[key]}
                expect_known_format(parts[place])
    except RefusedError:
        return "damaged"

    if place.startswith(room_key("")):
        records.delete(*records.starting_with(game_key(place.removeprefix(room_key("")), "")))
    for name, data in parts.items():
        records.put(name, data)
    records.put(edits_key(place), msgspec.json.encode(file.edits(key)))
    return outcome


def _place_for(key: str, theirs: Edits, records: Records) -> tuple[str, Outcome]:
    """If both copies have been edited, the file's is added beside ours, under a new id."""
    place = key
    while records.get(place) is not None:
        ours = records.edits(place)
        if _includes(ours, theirs):
            return place, "unchanged"
        if _includes(theirs, ours):
            return place, "updated"
        place = _key_after(place)
    return place, "added" if place == key else "copied"


def _includes(later: Edits, earlier: Edits) -> bool:
    return all(later.get(writer, 0) >= count for writer, count in earlier.items())


def _key_after(key: str) -> str:
    """Always the same one, so that a file that is opened again finds the copy that it made."""
    digest = hashlib.sha256(key.encode()).digest()
    if key.startswith(room_key("")):
        return room_key("".join(CONSONANTS[byte % len(CONSONANTS)] for byte in digest[:6]))
    return f"{key.partition(':')[0]}:{digest[:8].hex()}"


def _room_at(
    place: str, key: str, file: Records, rooms: Rooms, records: Records
) -> dict[str, bytes]:
    """The records of the file's room, with its games and the editions that aren't here."""
    code, new_code = (one.removeprefix(room_key("")) for one in (key, place))
    room = rooms.load(code)
    parts = {place: encode_room(replace(room, code=new_code))}
    for name, data in file.starting_with(game_key(code, "")).items():
        parts[name.replace(code, new_code)] = data
    for deck in room.editions:
        name = edition_key(edition_name(deck))
        if records.get(name) is None and (edition := file.get(name)):
            parts[name] = edition
    return parts
