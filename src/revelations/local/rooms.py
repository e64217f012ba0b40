"""Rooms, their games and their decks, into the records and out of them."""

import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from revelations.api.keys import new_code
from revelations.api.record_keys import deck_key, edition_key, game_key, room_key
from revelations.api.saved_decks import latest_edition
from revelations.decks.builtin import built_in
from revelations.local.records import Records
from revelations.protocol.commands import Command
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import NewRoom
from revelations.room import decks, document, journal
from revelations.room.audiences import PRESETS, Preset
from revelations.room.creating import first_decks, new_room
from revelations.room.decide import decide, decks_needed, next_version
from revelations.room.editions import decode_edition, edition_name, encode_edition, lost_edition
from revelations.room.formats import UNREADABLE, NewerFormatError
from revelations.room.handlers.turns import opened_if_due
from revelations.room.state import Context, Device, Room
from revelations.rules.deck import Deck
from revelations.rules.phases import Phase


class Rooms:
    def __init__(self, records: Records) -> None:
        self._records = records
        # Decks compare by identity, so each edition has one copy.
        self._editions: dict[str, Deck] = {}

    def create(self, options: NewRoom) -> Room:
        found = self.find_decks(first_decks(options), PRESETS[options.audience])
        code = new_code()
        while self._records.get(room_key(code)):
            code = new_code()

        maker = Device({}, round(time.time(), 1))
        room = new_room(code, options, maker, seed=secrets.randbits(63), decks=found)
        self._store(room)
        return room

    def load(self, code: str) -> Room:
        data = self._records.get(room_key(code))
        if data is None:
            raise RefusedError("no_such_room")
        with refusing_damaged():
            names = document.header_of(data).editions
            return document.decode_room(data, {name: self._edition(name) for name in names})

    def context(self, room: Room, deck_ids: Iterable[str] = ()) -> Context:
        """The one device is the room's owner, and is never away. Its time zone is ours."""
        found = self.find_decks(deck_ids, room.preset)
        return Context(room.owners[0], now=time.time(), decks=found, zone=lambda name: None)

    def run_command(self, room: Room, command: Command) -> Room:
        context = self.context(room)
        found = self.find_decks(decks_needed(room, command, context), room.preset)
        after = self._save(decide(room, command, replace(context, decks=found)), room)
        has_ended = after.game.phase is Phase.OVER and room.game.phase is not Phase.OVER
        return self.refreshed(after) if has_ended else after

    def refreshed(self, room: Room) -> Room:
        """Between games, take up what has become of the room's saved decks."""
        context = self.context(room, filter(decks.SAVED_DECK_ID.fullmatch, decks.to_refresh(room)))
        return self._save(next_version(room, decks.refreshed(room, context), context), room)

    def open_if_due(self, room: Room) -> Room:
        context = self.context(room)
        return self._save(next_version(room, opened_if_due(room, context), context), room)

    def refresh_all(self) -> None:
        for key in self._records.starting_with(room_key("")):
            with suppress(RefusedError, NewerFormatError):
                self.refreshed(self.load(key.removeprefix(room_key(""))))

    def game(self, room: Room, number: int) -> journal.KeptGame | None:
        if number == room.game_number:
            return journal.present_game(room)
        return self._kept_game(room, number)

    def find_decks(self, ids: Iterable[str], preset: Preset) -> dict[str, Deck | None]:
        return {id: self._latest(id, preset) for id in ids}

    def erase_unused_editions(self) -> None:
        # A room that can't be read may name any of them.
        with suppress(*UNREADABLE, NewerFormatError):
            rooms = map(document.header_of, self._records.starting_with(room_key("")).values())
            used = {edition_key(name) for header in rooms for name in header.editions}
            self._records.delete(*self._records.starting_with(edition_key("")).keys() - used)

    def _latest(self, id: str, preset: Preset) -> Deck | None:
        if decks.is_built_in(id):
            deck = built_in(id, preset)
        elif data := self._records.get(deck_key(id)):
            with refusing_damaged():
                deck = latest_edition(id, data)
        else:
            return None
        return self._editions.setdefault(edition_name(deck), deck)

    def _edition(self, name: str) -> Deck:
        if name not in self._editions:
            data = self._records.get(edition_key(name))
            if data is None:
                return lost_edition(name)
            self._editions[name] = decode_edition(data, name)
        return self._editions[name]

    def _kept_game(self, room: Room, number: int) -> journal.KeptGame | None:
        with suppress(*UNREADABLE):
            return document.decode_game(self._records.get(game_key(room.code, number)) or b"")
        return None

    def _save(self, room: Room, before: Room) -> Room:
        if room is before:
            return room
        if change := journal.change_for(before, room):
            self._change_journal(before, change)

        if room.deleted:
            self._records.delete(room_key(room.code))
        else:
            self._store(room, before.editions)
        if room.deleted or room.editions != before.editions:
            self.erase_unused_editions()
        return room

    def _store(self, room: Room, already_stored: Iterable[Deck] = ()) -> None:
        self._records.save(room_key(room.code), document.encode_room(room))
        for deck in {*room.editions}.difference(already_stored):
            key = edition_key(edition_name(deck))
            if deck.cards and self._records.get(key) is None:
                self._records.put(key, encode_edition(deck))

    def _change_journal(self, room: Room, change: journal.Change) -> None:
        if change.erase:
            self._records.delete(*self._records.starting_with(game_key(room.code, "")))
        stored = filter(None, (self._kept_game(room, number) for number in change.amends))
        for game in change.to_store(stored):
            self._records.put(game_key(room.code, game.number), document.encode_game(game))


@contextmanager
def refusing_damaged() -> Iterator[None]:
    """The record is left as it is."""
    try:
        yield
    except UNREADABLE:
        raise RefusedError("damaged", "What is stored here can't be read.") from None
