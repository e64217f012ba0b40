"""The tones that a room plays in: those that it is set to, within those that the server allows."""

from collections.abc import Collection

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.room.audiences import Preset
from revelations.room.modes.interface import Mode
from revelations.room.state import Room
from revelations.rules.deck import Tone
from revelations.rules.supply import CardSupply


def checked(
    tones: Collection[Tone], preset: Preset, server_tones: Collection[Tone]
) -> tuple[Tone, ...]:
    for who, most in (("server", server_tones), ("room", preset.tones)):
        if not set(tones) <= set(most):
            raise RefusedError("tone_not_allowed", f"This {who} allows only: {', '.join(most)}.")
    return tuple(tone for tone in Tone if tone in tones)


def initial(mode: Mode, tones: tuple[Tone, ...], supply: CardSupply) -> tuple[Tone, ...]:
    """Where nobody can turn a card down, spicy starts off, unless the decks hold nothing else."""
    mild = tuple(tone for tone in tones if tone is not Tone.SPICY)
    return mild if supply.count(mild) and not mode.offers_a_choice else tones


def expect_something_to_deal(room: Room) -> None:
    if not room.game.supply.count(room.game.tones):
        raise RefusedError("no_situations")


def within_server_tones(room: Room, server_tones: Collection[Tone]) -> Room:
    """Limit the game to the tones that the server allows. Settings, decks and votes stay."""
    tones = tuple(tone for tone in room.settings.tones if tone in server_tones)
    if tones == room.game.tones:
        return room

    game = replace(room.game, tones=tones).without_barred_hand()
    # A tap on the card that was in hand must not land on another.
    return replace(room, game=game, step=room.step + (game.moment != room.game.moment))


def is_held_back(room: Room) -> bool:
    """Whether the server's tones keep this room from playing on."""
    tones, supply = room.game.tones, room.game.supply
    if tones == room.settings.tones:
        return False
    return room.vote_is_held_back or supply.count(tones) == 0 < supply.count(room.settings.tones)
