"""A deck that somebody made: as it is sent, stored and shown."""

import hashlib
from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from revelations.api.decoding import decode
from revelations.decks.checks import checked
from revelations.decks.entry import Entry, deck_of
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_TITLE
from revelations.room.audiences import PRESETS, Preset
from revelations.room.formats import FORMAT, expect_known_format
from revelations.room.text import clean_text
from revelations.rules.deck import Ages, Deck, Tone


class SentDeck(Struct):
    entries: list[Entry]
    title: str = ""
    version: int | None = None
    """When editing: the version that was opened, so that nobody's edit is overwritten."""
    secret: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,64}\Z")] | None = None
    """When creating: a random one, so that the request can be sent again."""


class SavedDeck(Struct, frozen=True):
    format: int
    secret_hash: str
    title: str
    entries: list[Entry]


class Saved(Struct, omit_defaults=True):
    id: str
    version: int
    secret: str | None = None


class Labels(Struct):
    ages: Ages
    skill: str
    notes: dict[str, str]
    """By language. Only a sensitive card has any."""


class Shown(Struct):
    id: str
    title: str
    entries: list[Entry]
    ids: list[str]
    """Of each entry's situation."""
    version: int | None = None
    labels: dict[str, Labels] = {}
    """By id, for the cards of the children's and school packs."""


def decoded_deck(body: bytes) -> SentDeck:
    sent = decode(body, msgspec.json.Decoder(SentDeck))
    sent.title = sent.title.strip() and clean_text(sent.title, MAX_TITLE)
    return sent


def checked_deck(body: bytes) -> SentDeck:
    sent = decoded_deck(body)
    sent.entries = checked(sent.entries)
    return sent


def deck_id(secret: str) -> str:
    return hashlib.sha256(f"deck id {secret}".encode(errors="replace")).hexdigest()[:16]


def decode_saved(data: bytes) -> SavedDeck:
    expect_known_format(data)
    return msgspec.json.decode(data, type=SavedDeck)


def latest_edition(id: str, data: bytes) -> Deck:
    saved = decode_saved(data)
    return deck_of(saved.entries, id, saved.title)


def edited(saved: SavedDeck, stored_version: int, sent: SentDeck) -> SavedDeck | None:
    """None if nothing changes. Refused if someone else has changed it since it was opened."""
    after = SavedDeck(FORMAT, saved.secret_hash, sent.title, sent.entries)
    if after == saved:
        return None
    if sent.version not in (None, stored_version):
        raise RefusedError("stale", "The deck was changed elsewhere since it was opened.")
    return after


def shown_to_author(id: str, saved: SavedDeck, version: int) -> Shown:
    ids = [entry.situation().id for entry in saved.entries]
    return Shown(id, saved.title, saved.entries, ids, version)


def shown_to(preset: Preset, deck: Deck | None, server_tones: Iterable[Tone]) -> Shown:
    if deck is None:
        raise RefusedError("no_such_deck")
    tones = set(server_tones) & set(preset.tones)
    situations = [one for one in deck.situations if one.tone in tones]
    ids = [one.id for one in situations]
    labels = {
        one.id: Labels(one.ages, one.skill, one.notes)
        for one in situations
        if one.skill or one.notes
    }
    return Shown(deck.id, deck.title, list(map(Entry.of, situations)), ids, labels=labels)


def preset_named(audience: str) -> Preset:
    for name, preset in PRESETS.items():
        if name == audience:
            return preset
    raise RefusedError("bad_request", "There is no such audience.")
