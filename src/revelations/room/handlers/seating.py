"""Taking a seat, giving it up, and getting it back from another device."""

from string import ascii_lowercase

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import COLOURS, Colour
from revelations.room.state import Context, Room, Seat
from revelations.room.text import appearance, clean_name
from revelations.rules import moves
from revelations.rules.round import Recap, Round


def sit(room: Room, command: commands.Sit, context: Context) -> Room:
    name = clean_name(command.name)
    for id, seat in room.seats.items():
        if appearance(seat.name) == appearance(name):
            raise RefusedError("name_taken", seat=id)

    insider = context.device in room.hosts(context.away) or room.seats_of(context.device)
    if room.locked and not insider:
        raise RefusedError("locked")

    id = _seat_id(room.seats_made)
    room = room.play(moves.Join(id))
    seat = Seat(name, _free_colour(room, command.colour), context.device)
    return replace(room, seats=room.seats | {id: seat}, seats_made=room.seats_made + 1)


def recolour(room: Room, command: commands.Recolour, context: Context) -> Room:
    seat = room.seat(context.own(room, command.seat))
    if seat.colour != command.colour:
        seat = replace(seat, colour=_free_colour(room, command.colour))
    return replace(room, seats=room.seats | {command.seat: seat})


def arrange(room: Room, command: commands.Arrange, context: Context) -> Room:
    context.expect_host(room)
    room.expect_between_games()
    if sorted(command.seats) != sorted(room.seats):
        raise RefusedError("no_such_seat", "Name every seat once.")
    return replace(room, game=replace(room.game, players=command.seats))


def sit_out(room: Room, command: commands.SitOut, context: Context) -> Room:
    unreachable = room.seat(command.seat).device in context.away
    if not (unreachable and room.seats_of(context.device)):
        _expect_owner_or_host(room, command.seat, context)
    return room.play(moves.SitOut(command.seat))


def sit_in(room: Room, command: commands.SitIn, context: Context) -> Room:
    return room.play(moves.SitIn(context.own(room, command.seat)))


def leave(room: Room, command: commands.Leave, context: Context) -> Room:
    _expect_owner_or_host(room, command.seat, context)
    return without_seat(room, command.seat)


def without_seat(room: Room, id: str) -> Room:
    game = room.game.play(moves.Leave(id))
    rounds: list[Round | Recap] = [game.round, *game.past]
    named = {seat for one in rounds for link in one.guesses for seat in (link.by, link.target)}
    named |= {seat for one in rounds for seat in one.shares}
    known = room.departed | {id: room.seats[id]}

    return replace(
        room,
        game=game,
        seats={other: seat for other, seat in room.seats.items() if other != id},
        departed={
            other: seat for other, seat in known.items() if other in named or other == game.active
        },
        claims={device: seat for device, seat in room.claims.items() if seat != id},
        reactions=tuple(reaction for reaction in room.reactions if reaction.by != id),
        readings={
            by: {target: tally for target, tally in row.items() if target != id}
            for by, row in room.readings.items()
            if by != id
        },
    )


def claim(room: Room, command: commands.Claim, context: Context) -> Room:
    if command.seat is None or context.owns(room, command.seat):
        return without_claim(room, context.device)
    return replace(room, claims=room.claims | {context.device: command.seat})


def approve(room: Room, command: commands.Approve, context: Context) -> Room:
    _expect_judge(room, command, context)
    seat = room.seats[command.seat]
    # A maker who is still there stays a host, or any player could take the room from them.
    replaced = seat.device in context.away and room.seats_of(seat.device) == [command.seat]

    return replace(
        room,
        seats=room.seats | {command.seat: replace(seat, device=command.device)},
        claims={device: wanted for device, wanted in room.claims.items() if wanted != command.seat},
        maker=command.device if seat.device == room.maker and replaced else room.maker,
    )


def deny(room: Room, command: commands.Deny, context: Context) -> Room:
    _expect_judge(room, command, context)
    return without_claim(room, command.device)


def without_claim(room: Room, device: str) -> Room:
    return replace(room, claims={other: s for other, s in room.claims.items() if other != device})


def may_judge(room: Room, judge: str, claimant: str, hosts: set[str]) -> bool:
    """A host settles a claim, or the seat's owner. When a host is a party, any player can."""
    owner = room.seats[room.claims[claimant]].device
    if judge == claimant:
        return False
    if judge in hosts or judge == owner:
        return True
    return bool({owner, claimant} & hosts and room.seats_of(judge))


def _expect_judge(room: Room, command: commands.Approve | commands.Deny, context: Context) -> None:
    if room.claims.get(command.device) != command.seat:
        raise RefusedError("no_such_claim")
    if not may_judge(room, context.device, command.device, room.hosts(context.away)):
        raise RefusedError("not_allowed", "Someone else must answer this claim.")


def _expect_owner_or_host(room: Room, seat: str, context: Context) -> None:
    if context.device not in room.hosts(context.away):
        context.own(room, seat)


def _free_colour(room: Room, wanted: Colour | None) -> Colour:
    taken = {seat.colour for seat in room.seats.values()}
    if wanted in taken:
        raise RefusedError("colour_taken")
    return wanted or next(colour for colour in COLOURS if colour not in taken)


def _seat_id(number: int) -> str:
    """a, b, … z, aa, ab, …"""
    rest, last = divmod(number, len(ascii_lowercase))
    return (_seat_id(rest - 1) if rest else "") + ascii_lowercase[last]
