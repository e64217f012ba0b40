"""In a daily game, spicy cards come only while every player wants them.

A wish is secret until then, so that nobody is pressed.
"""

from msgspec.structs import replace

from revelations.room.state import Context, Room
from revelations.rules.deck import Tone


def with_wish(room: Room, wanted: bool, context: Context) -> Room:
    own = room.seats_of(context.device)
    if wanted:
        return replace(room, wants_spicy=tuple(sorted({*room.wants_spicy, *own})))
    # A host with no seat turns them off for everyone.
    return replace(room, wants_spicy=tuple(id for id in room.wants_spicy if own and id not in own))


def enforced(room: Room) -> Room:
    agreed = len(room.seats) > 1 and room.seats.keys() <= {*room.wants_spicy}
    if agreed or Tone.SPICY not in room.settings.tones:
        return room

    mild = tuple(tone for tone in room.settings.tones if tone is not Tone.SPICY) or (Tone.LIGHT,)
    allowed = tuple(tone for tone in room.game.tones if tone is not Tone.SPICY) or mild
    return room.with_settings(tones=mild).with_game(tones=allowed)
