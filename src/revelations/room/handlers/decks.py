"""What a room plays with: its decks, and an owner's playlist."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_DECKS, MAX_WRITTEN
from revelations.room import policy
from revelations.room.state import Context, Room
from revelations.room.text import clean_line
from revelations.rules.deck import Dealt, Deck, Situation, SituationRef, Tone, situation_of
from revelations.rules.languages import NO_LANGUAGE
from revelations.rules.phases import BETWEEN_GAMES
from revelations.rules.supply import CardSupply

WRITTEN = "written"
"""How the id of a typed situation starts."""


def decks_needed(room: Room, command: commands.Command, context: Context) -> set[str]:
    """The decks to look up for `Context.decks`. None for a device that will be refused anyway."""
    match command:
        case commands.Configure() if policy.can(room, context, "choose_decks"):
            listed = _decks_of(command.playlist or ())
            return {*(command.decks or ()), *(listed if len(listed) <= MAX_DECKS else ())}
        case commands.Start() if {"start", "go_on"} & set(policy.powers(room, context)):
            return decks_to_refresh(room)
        case commands.Pose() if policy.can(room, context, "lead"):
            return decks_to_refresh(room) | ({command.deck} if command.deck else set())
        case _:
            return set()


def decks_to_refresh(room: Room) -> set[str]:
    """The decks to look up for `with_latest_decks`."""
    if room.game.phase not in BETWEEN_GAMES:
        return set()
    supply = room.game.supply
    listed = (one.deck.id for one in supply.playlist if isinstance(one, SituationRef))
    return {*(deck.id for deck in supply.decks), *listed, *room.preset.decks}


def with_latest_decks(room: Room, context: Context) -> Room:
    """Between games, take up the edits made to the room's decks, and drop the deleted ones.

    An edit that leaves nothing to play is not taken up. With nothing to take up, this gives the
    very same room.
    """
    game, supply = room.game, room.game.supply
    if game.phase not in BETWEEN_GAMES:
        return room

    edited = _existing(context.decks.get(deck.id, deck) for deck in supply.decks)
    unedited = [deck for deck in supply.decks if context.decks.get(deck.id, deck)]
    usual = _existing(map(context.decks.get, room.preset.decks))
    for decks in (edited, unedited, usual):
        if any(deck.count(game.tones) for deck in decks):
            supply = supply.using(decks) if decks != supply.decks else supply
            break
    else:
        if not usual:
            return room
        supply = supply.using(usual)
        game = replace(game, tones=tuple(t for t in room.preset.tones if t in context.ceiling))

    playlist = (_in_latest_edition(one, context) for one in supply.playlist)
    game = replace(game, supply=replace(supply, playlist=tuple(filter(None, playlist))))
    return room if game == room.game else replace(room, game=game)


def with_decks(room: Room, ids: Sequence[str], context: Context) -> CardSupply:
    room.expect_between_games()
    return room.game.supply.using([_deck(room, id, context) for id in dict.fromkeys(ids)])


def playlist_of(
    room: Room, items: Sequence[commands.PlaylistItem], context: Context
) -> tuple[Dealt, ...]:
    if len(_decks_of(items)) > MAX_DECKS:
        raise RefusedError("bad_request", f"A playlist draws on {MAX_DECKS} decks at most.")

    def dealt(index: int, item: commands.PlaylistItem) -> Dealt:
        if item.situation is not None:
            return find_situation(room, item.situation, item.deck, context)
        typed = typed_situation(room, item.text or "", room.game.tones[0])
        return replace(typed, id=f"{typed.id}-{index}")

    playlist = tuple(dealt(index, item) for index, item in enumerate(items))
    if any(one.tone not in room.game.tones for one in playlist):
        raise RefusedError("tone_not_allowed")
    return playlist


def find_situation(room: Room, id: str, deck_id: str | None, context: Context) -> Dealt:
    """In the deck that is named, or else in the playlist and the room's decks."""
    supply = room.game.supply
    for dealt in () if deck_id else supply.playlist:
        if situation_of(dealt).id == id:
            return dealt
    for deck in [_deck(room, deck_id, context)] if deck_id else supply.decks:
        if found := deck.find(id):
            return found
    raise RefusedError("no_such_situation")


def typed_situation(room: Room, text: str, tone: Tone) -> Situation:
    return Situation(
        f"{WRITTEN}-{room.version}", tone, {NO_LANGUAGE: clean_line(text, MAX_WRITTEN)}
    )


def _deck(room: Room, id: str, context: Context) -> Deck:
    in_use = {deck.id: deck for deck in room.game.supply.decks}
    deck = context.decks.get(id, in_use.get(id))
    if deck is None:
        raise RefusedError("no_such_deck")
    return deck


def _decks_of(items: Iterable[commands.PlaylistItem]) -> set[str]:
    return {item.deck for item in items if item.deck}


def _existing(decks: Iterable[Deck | None]) -> list[Deck]:
    return [deck for deck in decks if deck]


def _in_latest_edition(dealt: Dealt, context: Context) -> Dealt | None:
    if isinstance(dealt, Situation):
        return dealt
    latest = context.decks.get(dealt.deck.id, dealt.deck)
    if latest is dealt.deck:
        return dealt
    return latest.find(situation_of(dealt).id) if latest else None
