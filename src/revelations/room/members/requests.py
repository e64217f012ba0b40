"""Asking to come in or for another device's seat, and answering."""

from zlib import crc32

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_CLAIMS
from revelations.room import journal, policy
from revelations.room.game_numbers import added, unpacked
from revelations.room.members import admission
from revelations.room.members.devices import signed_out
from revelations.room.members.seats import seat_named, without_claims_to
from revelations.room.state import BY_SEAT, Context, Device, Request, Room

FAIR_WAIT = 30.0
"""Seconds for which a request keeps its place, however many others come."""

_NUMBERS = range(10, 100)


def knock(room: Room, id: str, outsider: Device, context: Context) -> Room:
    """Under an offline player's name, it asks for that player's device's seats too."""
    seat = seat_named(room, outsider.asked_as) if room.mode.has_names else None
    holder = room.seats[seat].device if seat else ""
    seats = (seat, *room.seats_of(holder)) if seat and holder in context.offline else ()
    return _with_request(room, id, tuple(dict.fromkeys(seats)), outsider, context)


def claim(room: Room, command: commands.Claim, context: Context) -> Room:
    me = context.device
    if command.seat is None or room.seat(command.seat).device == me:
        return _without_request(room, me)

    holder = room.seats[command.seat].device
    others = [id for id in room.seats_of(holder) if command.together and id != command.seat]
    seats = (command.seat, *others)
    # An owner needs nobody's approval, since there may be nobody left to give it.
    if me in room.owners and holder in context.offline:
        return _hand_over(room, seats, me, context)
    if me in room.requests and room.requests[me].seats == seats:
        return room
    return _with_request(_without_request(room, me), me, seats, None, context)


def approve(room: Room, command: commands.Approve, context: Context) -> Room:
    id, request = command.device, _request_for(room, command)
    if command.seat is None:
        policy.expect(room, context, "let_in")
        if request.outsider is None:
            raise RefusedError("no_such_claim")
        return _without_request(admission.let_in(room, id, context), id)

    if not policy.may_give_seats(room, context, id):
        raise RefusedError("not_allowed", "Someone else must answer this claim.")
    return _hand_over(admission.let_in(room, id, context), request.seats, id, context)


def deny(room: Room, command: commands.Deny, context: Context) -> Room:
    id, request = command.device, _request_for(room, command)
    host = context.device != id and policy.can(room, context, "remove")
    if request.outsider:
        judge = policy.can(room, context, "let_in")
    else:
        judge = policy.may_give_seats(room, context, id)
    if not (host or judge):
        raise RefusedError("not_allowed", "Someone else must answer this claim.")
    return _without_request(room, id)


def _request_for(room: Room, command: commands.Approve | commands.Deny) -> Request:
    request = room.requests.get(command.device)
    if request is None or command.seat not in (None, *request.seats):
        raise RefusedError("no_such_claim")
    return request


def _with_request(
    room: Room, id: str, seats: tuple[str, ...], outsider: Device | None, context: Context
) -> Room:
    if len(room.requests) >= MAX_CLAIMS:
        stale = [
            other
            for other, one in room.requests.items()
            if other in context.away
            or (one.outsider and one.outsider.joined + FAIR_WAIT <= context.now)
        ]
        if not stale:
            raise RefusedError("too_many_claims")
        room = _without_request(room, stale[0])

    # Drawn from its token, so that nobody can pick the number that a friend is about to get.
    taken = {one.number for one in room.requests.values()}
    free = [number for number in _NUMBERS if number not in taken]
    tokens = "".join((outsider or room.devices[id]).tokens)
    number = free[crc32(tokens.encode()) % len(free)]
    return replace(room, requests=room.requests | {id: Request(number, seats, outsider)})


def _without_request(room: Room, device: str) -> Room:
    if device not in room.requests:
        return room
    return replace(room, requests={id: one for id, one in room.requests.items() if id != device})


def _hand_over(room: Room, seats: tuple[str, ...], device: str, context: Context) -> Room:
    """`context.device` approves, and can't give more than it has: old games, or ownership."""
    holder, approver = room.seats[seats[0]].device, context.device
    played = {number for id in seats for number in unpacked(room.seats[id].games)}
    games = added(room.devices[device].games, played & journal.readable(room, approver))
    room = room.with_device(device, games=games, asked_as="")

    for id in seats:
        room = room.mode.without_secrets_of(room.with_seat(id, device=device, inherited=True), id)
    dropped = tuple(one for one in room.dropped if one.seat not in seats)
    room = without_claims_to(_without_request(replace(room, dropped=dropped), device), {*seats})

    by_an_owner = approver in room.owners
    if by_an_owner and room.preset.players_are_owners:
        room = room.with_owner(device, BY_SEAT)
    if room.seats_of(holder):
        return room
    if holder not in room.owners:
        return signed_out(room, holder)
    # Where an adult's device holds the children's seats, a seat is no claim to the room.
    if by_an_owner and holder in context.offline and not room.preset.supervised:
        return signed_out(room.with_owner(device, room.devices[holder].owner_by), holder)
    return room
