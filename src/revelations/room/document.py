"""Rooms and deck editions as the JSON documents that a store keeps.

A room names the editions that it plays with and doesn't contain them. An edition is named by a
hash of its content, so no edit and no new release can change a deck under a game.
"""

import hashlib
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from revelations.room.state import Room
from revelations.rules.deck import Card, Deck

FORMAT = 1


class NewerFormatError(Exception):
    """A later release wrote this document, and this one would lose part of it."""


class MissingEditionError(Exception):
    """Load this edition, and decode again."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class _Versioned(msgspec.Struct):
    format: int


class _RoomDocument(_Versioned):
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


_encoder = msgspec.json.Encoder(enc_hook=edition_name)


def encode_room(room: Room) -> bytes:
    return _encoder.encode(_RoomDocument(FORMAT, room))


class RoomEncoder:
    """Gives the bytes of `encode_room`, sooner for one room's successive versions.

    Most of a room is its past rounds and its people, which a move seldom changes.
    """

    __slots__ = ("_parts",)

    def __init__(self) -> None:
        self._parts: dict[str, tuple[object, msgspec.Raw]] = {}

    def encode(self, room: Room) -> bytes:
        game, part = room.game, self._part
        game = replace(
            game,
            past=part("past", game.past),
            stock=part("stock", game.stock),
            emotions=part("emotions", game.emotions),
        )
        return encode_room(
            replace(
                room,
                game=game,
                devices=part("devices", room.devices),
                seats=part("seats", room.seats),
                readings=part("readings", room.readings),
            )
        )

    def _part(self, name: str, value: object) -> Any:
        known = self._parts.get(name)
        if known is None or known[0] is not value:
            known = self._parts[name] = (value, msgspec.Raw(_encoder.encode(value)))
        return known[1]


def decode_room(data: bytes, editions: Mapping[str, Deck]) -> Room:
    def edition(kind: type[Any], name: str) -> Deck:
        if name not in editions:
            raise MissingEditionError(name)
        return editions[name]

    expect_known_format(data)
    return msgspec.json.decode(data, type=_RoomDocument, dec_hook=edition).room


def expect_known_format(data: bytes) -> None:
    found = msgspec.json.decode(data, type=_Versioned).format
    if found > FORMAT:
        raise NewerFormatError(f"The document has format {found}; this release reads {FORMAT}.")
