"""Getting a seat back from another device."""

from collections.abc import Set

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_CLAIMS
from revelations.room import policy
from revelations.room.state import Context, Room
from revelations.rules.game import Game


def claim(room: Room, command: commands.Claim, context: Context) -> Room:
    if command.seat is None or context.holds(room, command.seat):
        return without_claims(room, {context.device})

    holder = room.seats[command.seat].device
    others = [id for id in room.seats_of(holder) if command.together and id != command.seat]
    seats = (command.seat, *others)
    # An owner needs nobody's leave, since there may be nobody left to give it.
    if context.device in room.owners and holder in context.offline:
        return _hand_over(room, seats, context.device, context)
    return with_claim(room, seats, context)


def with_claim(room: Room, seats: tuple[str, ...], context: Context) -> Room:
    if room.claims.get(context.device) == seats:
        return room
    if context.device not in room.claims and len(room.claims) >= MAX_CLAIMS:
        room = without_claims(room, room.claims.keys() & context.away)
        if len(room.claims) >= MAX_CLAIMS:
            raise RefusedError("too_many_claims")
    return replace(room, claims=room.claims | {context.device: seats})


def approve(room: Room, command: commands.Approve, context: Context) -> Room:
    _expect_claim(room, command)
    if not policy.may_approve(room, context, command.device):
        raise RefusedError("not_allowed", "Someone else must answer this claim.")
    return _hand_over(room, room.claims[command.device], command.device, context)


def deny(room: Room, command: commands.Deny, context: Context) -> Room:
    _expect_claim(room, command)
    host = context.device != command.device and policy.can(room, context, "remove")
    if not (host or policy.may_approve(room, context, command.device)):
        raise RefusedError("not_allowed", "Someone else must answer this claim.")
    return without_claims(room, {command.device})


def without_claims(room: Room, claimants: Set[str]) -> Room:
    """A device that waited outside a locked room has nothing left to wait for."""
    if not room.claims.keys() & claimants:
        return room
    return replace(
        room,
        claims={id: seats for id, seats in room.claims.items() if id not in claimants},
        devices={
            id: one for id, one in room.devices.items() if not (one.outside and id in claimants)
        },
    )


def without_claims_to(room: Room, seats: Set[str]) -> Room:
    return without_claims(room, {id for id, asked in room.claims.items() if seats & set(asked)})


def absent_players(room: Room, context: Context) -> tuple[str, ...]:
    """What a seat that is taken now has `missed`."""
    return tuple(device for device in room.seats_by_device if device in context.offline)


def with_returns_noted(room: Room, context: Context) -> Room:
    """Once a player is back, those who sat down in their absence can vouch for them too."""
    for id, seat in room.seats.items():
        if seat.missed and not context.offline >= set(seat.missed):
            missed = tuple(device for device in seat.missed if device in context.offline)
            room = room.with_seat(id, replace(seat, missed=missed))
    return room


def _hand_over(room: Room, seats: tuple[str, ...], device: str, context: Context) -> Room:
    holder, missed = room.seats[seats[0]].device, absent_players(room, context)
    # A maker who is still there stays a host, or any player could take the room from them.
    if holder == room.maker and holder in context.away and set(room.seats_of(holder)) <= set(seats):
        room = replace(room, maker=device)

    for id in seats:
        seat = replace(room.seats[id], device=device, inherited=True, missed=missed)
        room = room.with_seat(id, seat)
        if isinstance(game := room.game, Game):
            room = replace(room, game=replace(game, round=game.round.without_secret_hunches(id)))

    inside = replace(room.devices[device], outside=False)
    room = without_claims(replace(room, devices=room.devices | {device: inside}), {device})
    return without_claims_to(room, set(seats))


def _expect_claim(room: Room, command: commands.Approve | commands.Deny) -> None:
    if command.seat not in room.claims.get(command.device, ()):
        raise RefusedError("no_such_claim")
