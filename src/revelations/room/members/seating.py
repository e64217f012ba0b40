"""The commands that take a seat, change it, and give it up."""

from string import ascii_lowercase

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import CHARACTERS, Colour
from revelations.room import policy
from revelations.room.members import admission, devices
from revelations.room.members.seats import seat_named, without_seat
from revelations.room.state import BY_SEAT, Context, Room, Seat
from revelations.room.text import clean_name
from revelations.room.typed import without_written, written_by
from revelations.rules import moves
from revelations.rules.phases import Phase


def most_seats(room: Room) -> int:
    return room.preset.most_seats or room.game.most_players


def with_new_seat(room: Room, name: str, colour: Colour, context: Context) -> Room:
    id, device, preset = _seat_id(room.seats_made), context.device, room.preset
    room = replace(
        room.with_device(device, asked_as="").play(moves.Join(id)),
        seats=room.seats | {id: Seat(name, colour, device)},
        seats_made=room.seats_made + 1,
    )
    if preset.players_are_owners:
        room = room.with_owner(device, BY_SEAT)
    if preset.locking == "locks_when_full" and len(room.seats) == most_seats(room):
        room = admission.locked(room, context)
    return room


def expect_free_seat(room: Room) -> None:
    if len(room.seats) >= most_seats(room):
        raise RefusedError("table_full", f"The table has {most_seats(room)} players already.")


def sit(room: Room, command: commands.Sit, context: Context) -> Room:
    device = context.device
    asked_as = room.devices[device].asked_as
    name = _free_name(room, command.name or asked_as)
    if room.preset.owners_name_players and device not in room.owners and name != asked_as:
        raise RefusedError("not_owner", "Only an owner names a child.")

    expect_free_seat(room)
    colour = _free_colour(room, command.colour)
    room = with_new_seat(room, name, colour, context)
    # A lobby that is still filling up is keeping nobody waiting.
    return replace(room, step_began=context.now) if room.game.phase is Phase.LOBBY else room


def rename(room: Room, command: commands.Rename, context: Context) -> Room:
    policy.expect_seat_action(room, context, "rename", command.seat)
    return room.with_seat(command.seat, name=_free_name(room, command.name, command.seat))


def recolour(room: Room, command: commands.Recolour, context: Context) -> Room:
    id = context.own(room, command.seat)
    if room.seats[id].colour == command.colour:
        return room
    return room.with_seat(id, colour=_free_colour(room, command.colour))


def arrange(room: Room, command: commands.Arrange, context: Context) -> Room:
    policy.expect(room, context, "arrange")
    room.expect_between_games()
    if sorted(command.seats) != sorted(room.seats):
        raise RefusedError("no_such_seat", "Name every seat once.")
    return room.with_game(players=command.seats)


def sit_out(room: Room, command: commands.SitOut, context: Context) -> Room:
    room.seat(command.seat)
    if command.if_awaited and command.seat not in room.game.awaited:
        raise RefusedError("stale", "The round is no longer waiting for that player.")
    policy.expect_seat_action(room, context, "sit_out", command.seat)
    return room.play(moves.SitOut(command.seat))


def sit_in(room: Room, command: commands.SitIn, context: Context) -> Room:
    return room.play(moves.SitIn(context.own(room, command.seat)))


def leave(room: Room, command: commands.Leave, context: Context) -> Room:
    """The situations that it wrote go with it, unless an owner has yet to read them."""
    policy.expect_seat_action(room, context, "leave", command.seat)
    written = {one.id for one in written_by(room, [command.seat]) if one not in room.submitted}
    return without_seat(without_written(room, written), command.seat)


def remove(room: Room, command: commands.Remove, context: Context) -> Room:
    policy.expect(room, context, "remove")
    device = room.seat(command.seat).device if command.seat else command.device
    room = devices.removed(room, device or "", context)
    return admission.locked(room, context) if command.lock else room


def _free_name(room: Room, typed: str, own_seat: str | None = None) -> str:
    holder = seat_named(room, typed)
    if holder not in (None, own_seat):
        raise RefusedError("name_taken", seat=holder)
    return clean_name(typed)


def _free_colour(room: Room, wanted: Colour | None) -> Colour:
    taken = [seat.colour for seat in room.seats.values()]
    if wanted in taken:
        raise RefusedError("colour_taken")
    return wanted or next(one for one in CHARACTERS if one not in taken)


def _seat_id(number: int) -> str:
    """a, b, … z, aa, ab, …"""
    rest, last = divmod(number, len(ascii_lowercase))
    return (_seat_id(rest - 1) if rest else "") + ascii_lowercase[last]
