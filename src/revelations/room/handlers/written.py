"""The situations that players write for the next game."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room import policy, typed
from revelations.room.state import Author, Context, Room

WRITTEN_PER_SEAT = 3
WRITTEN_PER_ROOM = 24
"""Eight rounds, each opening on a card of three: the most that is sure to come up."""


def write(room: Room, command: commands.Write, context: Context) -> Room:
    seat = context.own(room, command.seat)
    if not room.mode.takes_writing_in_mid_game(room):
        room.expect_between_games()
    typed.expect_typing_allowed(room, context)
    if command.tone not in room.game.tones:
        raise RefusedError("tone_not_allowed")

    waiting = typed.waiting_situations(room)
    authors = {id: author for id, author in room.authors.items() if id in waiting}
    # A situation that awaits approval stays when its seat leaves, and counts for its device.
    own = [
        one
        for one in authors.values()
        if one.seat == seat or (one.seat not in room.seats and one.device == context.device)
    ]
    if len(waiting) >= WRITTEN_PER_ROOM or len(own) >= WRITTEN_PER_SEAT:
        raise RefusedError("too_many_written")

    situation = typed.typed_situation(room, command.text, command.tone)
    # The one in play goes back to its author if its round comes to nothing.
    if (in_play := room.game.situation) and in_play.id in room.authors:
        authors[in_play.id] = room.authors[in_play.id]
    room = replace(room, authors=authors | {situation.id: Author(seat, context.device)})
    if room.settings.typed == "open" or policy.can(room, context, "review_text"):
        return typed.with_written(room, situation)
    return replace(room, submitted=(*room.submitted, situation))


def unwrite(room: Room, command: commands.Unwrite, context: Context) -> Room:
    # Someone else's situation gets the same answer as none at all, so authors stay unknown.
    own = typed.written_by(room, room.seats_of(context.device))
    if all(situation.id != command.situation for situation in own):
        raise RefusedError("no_such_situation")
    return typed.without_written(room, {command.situation})
