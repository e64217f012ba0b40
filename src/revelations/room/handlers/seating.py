"""Taking a seat, and giving it up."""

from string import ascii_lowercase

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import COLOURS, Colour
from revelations.room import policy
from revelations.room.handlers.claims import absent_players, without_claims_to
from revelations.room.handlers.written import without_written
from revelations.room.state import Context, Room, Seat
from revelations.room.text import appearance, clean_name
from revelations.rules import moves
from revelations.rules.phases import Phase


def sit(room: Room, command: commands.Sit, context: Context) -> Room:
    name = _free_name(room, command.name or "")
    missed = absent_players(room, context)
    room, id = with_new_player(room, context)
    room = room.with_seat(
        id, Seat(name, _free_colour(room, command.colour), context.device, missed=missed)
    )
    # A lobby that is still filling up is keeping nobody waiting.
    return replace(room, step_began=context.now) if room.game.phase is Phase.LOBBY else room


def with_new_player(room: Room, context: Context) -> tuple[Room, str]:
    """The room with one more player in its game, and the id for their seat."""
    insider = room.seats_of(context.device) or policy.can(room, context, "lock")
    if room.locked and not insider:
        raise RefusedError("locked")

    id = _seat_id(room.seats_made)
    return replace(room.play(moves.Join(id)), seats_made=room.seats_made + 1), id


def seat_named(room: Room, name: str) -> str | None:
    looks = appearance(clean_name(name))
    return next((id for id, seat in room.seats.items() if appearance(seat.name) == looks), None)


def rename(room: Room, command: commands.Rename, context: Context) -> Room:
    id = context.own(room, command.seat)
    return room.with_seat(id, replace(room.seats[id], name=_free_name(room, command.name, id)))


def recolour(room: Room, command: commands.Recolour, context: Context) -> Room:
    seat = room.seat(context.own(room, command.seat))
    if seat.colour != command.colour:
        seat = replace(seat, colour=_free_colour(room, command.colour))
    return room.with_seat(command.seat, seat)


def arrange(room: Room, command: commands.Arrange, context: Context) -> Room:
    policy.expect(room, context, "arrange")
    room.expect_between_games()
    if sorted(command.seats) != sorted(room.seats):
        raise RefusedError("no_such_seat", "Name every seat once.")
    return replace(room, game=replace(room.game, players=command.seats))


def sit_out(room: Room, command: commands.SitOut, context: Context) -> Room:
    seat, awaited = room.seat(command.seat), command.seat in room.game.awaited
    if command.if_awaited and not awaited:
        raise RefusedError("stale", "The round is no longer waiting for that player.")

    away = seat.device in context.away and room.way.live and not room.way.led
    by_a_player = away and room.seats_of(context.device)
    kept_waiting = awaited and policy.can(room, context, "go_on")
    if not (by_a_player or kept_waiting or policy.can(room, context, "sit_out")):
        context.own(room, command.seat)
    return room.play(moves.SitOut(command.seat))


def sit_in(room: Room, command: commands.SitIn, context: Context) -> Room:
    return room.play(moves.SitIn(context.own(room, command.seat)))


def leave(room: Room, command: commands.Leave, context: Context) -> Room:
    room.seat(command.seat)
    if not policy.can(room, context, "remove"):
        context.own(room, command.seat)
    return without_seat(room, command.seat)


def without_seat(room: Room, id: str) -> Room:
    """What it has typed and nobody has seen yet leaves with it."""
    room = without_written(room, {one for one, author in room.authors.items() if author == id})
    room = without_claims_to(room, {id}).play(moves.Leave(id))
    known, named = room.departed | {id: room.seats[id]}, room.game.people

    return replace(
        room,
        seats={other: seat for other, seat in room.seats.items() if other != id},
        departed={other: seat for other, seat in known.items() if other in named},
        lines=tuple(
            line
            for line in room.lines
            if line.seat != id or (not line.pending and room.game.has_revealed(id, line.round))
        ),
        typing={other: round for other, round in room.typing.items() if other != id},
        reactions=tuple(reaction for reaction in room.reactions if reaction.by != id),
        readings={
            by: {target: tally for target, tally in row.items() if target != id}
            for by, row in room.readings.items()
            if by != id
        },
    )


def _free_name(room: Room, typed: str, own_seat: str | None = None) -> str:
    holder = seat_named(room, typed)
    if holder not in (None, own_seat):
        raise RefusedError("name_taken", seat=holder)
    return clean_name(typed)


def _free_colour(room: Room, wanted: Colour | None) -> Colour:
    taken = {seat.colour for seat in room.seats.values()}
    if wanted in taken:
        raise RefusedError("colour_taken")
    return wanted or next(colour for colour in COLOURS if colour not in taken)


def _seat_id(number: int) -> str:
    """a, b, … z, aa, ab, …"""
    rest, last = divmod(number, len(ascii_lowercase))
    return (_seat_id(rest - 1) if rest else "") + ascii_lowercase[last]
