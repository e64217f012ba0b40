"""Rooms and deck editions as the JSON documents that a store keeps.

A room names the editions that it plays with and doesn't contain them. An edition is named by a
hash of its content, so no edit and no new release can change a deck under a game.
"""

import hashlib
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from revelations.room.migrations import migrated
from revelations.room.state import Room
from revelations.rules.deck import Card, Deck

FORMAT = 2


class NewerFormatError(Exception):
    """A later release wrote this document, and this one would lose part of it."""


class _Versioned(msgspec.Struct):
    format: int


class _Header(_Versioned):
    editions: list[str]


class _RoomDocument(_Header):
    room: Room


class _EditionDocument(_Versioned):
    id: str
    title: str
    cards: tuple[Card, ...]


_names: WeakKeyDictionary[Deck, str] = WeakKeyDictionary()


def edition_name(deck: Deck) -> str:
    name = _names.get(deck)
    if name is None:
        name = _names[deck] = hashlib.sha256(encode_edition(deck)).hexdigest()[:20]
    return name


def encode_edition(deck: Deck) -> bytes:
    return msgspec.json.encode(_EditionDocument(FORMAT, deck.id, deck.title, deck.cards))


def decode_edition(data: bytes, name: str) -> Deck:
    expect_known_format(data)
    document = msgspec.json.decode(data, type=_EditionDocument)
    deck = Deck(document.cards, document.id, document.title)
    _names[deck] = name
    return deck


def encode_room(room: Room) -> bytes:
    names = {deck: edition_name(deck) for deck in room.editions}
    document = _RoomDocument(FORMAT, [*names.values()], room)
    return msgspec.json.encode(document, enc_hook=names.__getitem__)


def editions_of(data: bytes) -> list[str]:
    """The names of the editions that `decode_room` needs."""
    return msgspec.json.decode(_current(data), type=_Header).editions


def decode_room(data: bytes, editions: Mapping[str, Deck]) -> Room:
    def edition(kind: type[Any], name: str) -> Deck:
        return editions[name]

    return msgspec.json.decode(_current(data), type=_RoomDocument, dec_hook=edition).room


def expect_known_format(data: bytes) -> int:
    found = msgspec.json.decode(data, type=_Versioned).format
    if found > FORMAT:
        raise NewerFormatError(f"The document has format {found}; this release reads {FORMAT}.")
    return found


def _current(data: bytes) -> bytes:
    """A room's document in today's format. The store keeps the old one until the next move."""
    if expect_known_format(data) == FORMAT:
        return data
    return msgspec.json.encode(migrated(msgspec.json.decode(data)))
