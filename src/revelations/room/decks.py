"""Which decks a room may deal, and how it follows their edits."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.messages import DeckStatus, DeckView
from revelations.protocol.rooms import DeckContents, DeckList
from revelations.protocol.terms import BUILTIN, PACKS
from revelations.room.audiences import Preset
from revelations.room.editions import edition_name
from revelations.room.state import Context, Room
from revelations.rules.deck import Deck, Tone
from revelations.rules.phases import BETWEEN_GAMES

SAVED_DECK_ID = re.compile("[0-9a-f]{16}")
"""Of a deck that somebody made. The others are built in, or offered by the server."""


def is_built_in(id: str) -> bool:
    return id == BUILTIN or id in PACKS


def expect_suitable(preset: Preset, ids: Iterable[str]) -> None:
    if any(id in preset.refused_packs for id in ids):
        raise RefusedError("deck_not_allowed")


def status(room: Room, deck: Deck) -> DeckStatus:
    if not deck.cards:
        return "lost"
    if deck.id in room.preset.refused_packs:
        return "not_allowed"
    if room.preset.approves_decks and not is_built_in(deck.id):
        seen = room.approved.get(deck.id)
        if not (
            seen and seen.edition == edition_name(deck) and {*room.game.tones} <= {*seen.tones}
        ):
            return "needs_approval"
    return "ready"


def are_ready(room: Room) -> bool:
    return all(status(room, deck) == "ready" for deck in room.game.supply.decks)


def expect_ready(room: Room, decks: Iterable[Deck]) -> None:
    for deck in decks:
        match status(room, deck):
            case "lost":
                raise RefusedError("no_such_deck", "A deck is lost. Choose the decks again.")
            case "not_allowed":
                raise RefusedError("deck_not_allowed")
            case "needs_approval":
                raise RefusedError("deck_not_approved")


def latest(room: Room, id: str, context: Context) -> Deck:
    """The deck that was looked up, or else the room's own edition, provided that it suits."""
    expect_suitable(room.preset, [id])
    in_use = {deck.id: deck for deck in room.game.supply.decks}
    deck = context.decks.get(id, in_use.get(id))
    if deck is None:
        raise RefusedError("no_such_deck")
    return deck


def tones_to_read(room: Room, context: Context) -> tuple[Tone, ...]:
    """All that the room could be set to, so that an approval holds when a tone is turned on."""
    return tuple(tone for tone in room.preset.tones if tone in context.server_tones)


def contents(room: Room, id: str, context: Context) -> DeckContents:
    deck, tones = latest(room, id, context), tones_to_read(room, context)
    dealable = [situation for situation in deck.situations if situation.tone in tones]
    waits = status(room, deck) == "needs_approval"
    return DeckContents(deck.id, deck.title, edition_name(deck), waits, dealable)


def summary(room: Room, deck: Deck) -> DeckView:
    size = deck.count(room.game.tones, room.settings.ages)
    return DeckView(deck.id, deck.title, size, status(room, deck))


def on_offer(room: Room, context: Context) -> DeckList:
    """Of the decks that were looked up, those that exist and that the audience allows."""
    found = (summary(room, deck) for deck in context.decks.values() if deck is not None)
    return DeckList([deck for deck in found if deck.status != "not_allowed"])


def to_refresh(room: Room) -> set[str]:
    """The decks to look up for `refreshed`."""
    if room.game.phase not in BETWEEN_GAMES:
        return set()
    return {deck.id for deck in room.editions if deck.cards}


def refreshed(room: Room, context: Context) -> Room:
    """Between games, take up the edits made to the room's decks, and let go of the deleted ones.

    No deck ever takes a deleted one's place. An edit that leaves nothing to play is not taken
    up. With nothing to do, this gives the very same room.
    """
    game, found = room.game, context.decks
    if game.phase not in BETWEEN_GAMES:
        return room

    missing = (deck.id for deck in room.editions if found.get(deck.id, deck) is None)
    deleted = set(filter(SAVED_DECK_ID.fullmatch, missing))
    if deleted:
        game = replace(game.holding_its_situations(), supply=game.supply.forgetting(deleted))

    edited = [found.get(deck.id) or deck for deck in game.supply.decks]
    if edited != game.supply.decks and any(deck.count(room.settings.tones) for deck in edited):
        game = replace(game, supply=game.supply.using(edited))
    return room if game is room.game else replace(room, game=game)


def ready_to_deal(room: Room, context: Context) -> Room:
    """For a game's first card. A deck that is later edited or deleted lasts until its end."""
    room = refreshed(room, context)
    decks = room.game.supply.decks
    if any(context.decks.get(deck.id, deck) is None for deck in decks):
        raise RefusedError("no_such_deck", "This server no longer offers one of the room's decks.")
    expect_ready(room, decks)
    return room


def are_enough_for_a_game(room: Room) -> bool:
    supply, tones = room.game.supply, room.game.tones
    return supply.count(tones) > 0 or len(supply.picked(tones)) >= room.settings.rounds


def expect_enough_for_a_game(room: Room) -> None:
    if not are_enough_for_a_game(room):
        raise RefusedError("no_situations", "This room has no deck to deal from. Choose one.")
