"""The situations that players write for the next game."""

from collections.abc import Collection, Set

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room import policy
from revelations.room.handlers.decks import typed_situation
from revelations.room.handlers.lines import expect_typing_allowed
from revelations.room.state import Context, Room
from revelations.rules.deck import Situation

WRITTEN_PER_SEAT = 3
WRITTEN_PER_ROOM = 24
"""Eight rounds, each opening on a card of three: the most that is sure to come up."""


def write(room: Room, command: commands.Write, context: Context) -> Room:
    seat = context.own(room, command.seat)
    room.expect_between_games()
    expect_typing_allowed(room, context)
    if not room.game.supply.writing:
        raise RefusedError("writing_off")
    if command.tone not in room.game.tones:
        raise RefusedError("tone_not_allowed")

    waiting = waiting_situations(room)
    authors = {id: author for id, author in room.authors.items() if id in waiting}
    if len(waiting) >= WRITTEN_PER_ROOM or [*authors.values()].count(seat) >= WRITTEN_PER_SEAT:
        raise RefusedError("too_many_written")

    situation = typed_situation(room, command.text, command.tone)
    room = replace(room, authors=authors | {situation.id: seat})
    if room.typed == "open" or policy.can(room, context, "review_text"):
        return with_written(room, situation)
    return replace(room, submitted=(*room.submitted, situation))


def unwrite(room: Room, command: commands.Unwrite, context: Context) -> Room:
    # Someone else's situation gets the same answer as none at all, so authors stay unknown.
    own = written_by(room, room.seats_of(context.device))
    if all(situation.id != command.situation for situation in own):
        raise RefusedError("no_such_situation")
    return without_written(room, {command.situation})


def waiting_situations(room: Room) -> dict[str, Situation]:
    """By id: those that wait for approval, and those that wait to be played."""
    return {one.id: one for one in (*room.submitted, *room.game.supply.written)}


def written_by(room: Room, seats: Collection[str]) -> list[Situation]:
    """In the order of writing, which says nothing of the pile or of the card in hand."""
    if not room.authors:
        return []
    waiting = waiting_situations(room)
    return [waiting[id] for id, seat in room.authors.items() if seat in seats and id in waiting]


def with_written(room: Room, situation: Situation) -> Room:
    supply = replace(room.game.supply, written=(*room.game.supply.written, situation))
    return replace(room, game=replace(room.game, supply=supply))


def without_written(room: Room, ids: Set[str]) -> Room:
    submitted = tuple(one for one in room.submitted if one.id not in ids)
    return replace(room, game=room.game.without_written(ids), submitted=submitted)
