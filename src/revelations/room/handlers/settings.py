"""What a host sets: tones, decks, and the kind of game."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.state import Context, Room
from revelations.rules.deck import Deck, Tone
from revelations.rules.game import Game
from revelations.rules.progress import DeckProgress
from revelations.rules.supply import CardSupply


def new_room(
    code: str,
    *,
    seed: int,
    decks: Sequence[Deck],
    tones: Collection[Tone],
    played: Collection[str] = (),
) -> Room:
    """An empty room. The situations with the ids in `played` come up last."""
    distinct = {deck.id: deck for deck in decks}.values()
    supply = CardSupply(tuple(DeckProgress.remembering(deck, played) for deck in distinct))
    return Room(code, Game(seed, supply).with_tones(tones))


def allowed(tones: Collection[Tone], ceiling: Collection[Tone]) -> Collection[Tone]:
    if not set(tones) <= set(ceiling):
        raise RefusedError("tone_not_allowed", f"This server allows only: {', '.join(ceiling)}.")
    return tones


def configure(room: Room, command: commands.Configure, context: Context) -> Room:
    context.expect_host(room)
    game, supply = room.game, room.game.supply

    if command.decks is not None:
        room.expect_between_games()
        # A deck that its author has deleted stays playable in a room that already has it.
        known = {deck.id: deck for deck in supply.decks} | dict(context.decks)
        if not known.keys() >= set(command.decks):
            raise RefusedError("no_such_deck")
        supply = supply.using([known[id] for id in dict.fromkeys(command.decks)])
    if command.writing is not None:
        supply = replace(supply, writing=command.writing)
    if command.talking is not None:
        game = replace(game, talking=command.talking)
    if command.locked is not None:
        room = replace(room, locked=command.locked)

    tones = allowed(command.tones or game.tones, context.ceiling)
    return replace(room, game=replace(game, supply=supply).with_tones(tones))


def with_latest_decks(room: Room, context: Context) -> Room:
    """Take up the edits made to the room's decks, unless they leave nothing to play."""
    supply = room.game.supply
    latest = supply.using([context.decks.get(deck.id, deck) for deck in supply.decks])
    if not latest.count(room.game.tones):
        return room
    return replace(room, game=replace(room.game, supply=latest))


def under_ceiling(room: Room, ceiling: tuple[Tone, ...], spare: Deck) -> Room:
    """Bring in line a room that was made when the server allowed more tones."""
    game = room.game
    if all(tone in ceiling for tone in (*game.tones, *(one.tone for one in game.card))):
        return room

    tones = tuple(tone for tone in game.tones if tone in ceiling) or ceiling
    if not game.supply.count(tones):
        game = replace(game, supply=game.supply.put_down().using([spare]))
    game = game.with_tones(tones)

    if not game.card or any(one.tone not in ceiling for one in game.card):
        game = game.with_fresh_card()
    step = room.step + (game.draws != room.game.draws)
    return replace(room, game=game, version=room.version + 1, step=step)
