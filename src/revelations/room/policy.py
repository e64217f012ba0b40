"""Who may do what. Handlers ask here, and views list the answers."""

from collections.abc import Set
from enum import IntEnum, auto
from functools import cache

from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Power, SeatAction
from revelations.room.state import Context, Room

PATIENCE = 60.0
"""Seconds of waiting after which any player may move the game on, with the power `go_on`."""


class Role(IntEnum):
    """Each has the powers of those before it."""

    PLAYER = auto()
    STAND_IN = auto()
    """A player who keeps the game moving while every host is away."""
    HOST = auto()
    OWNER = auto()


POLICY: dict[Power, Role] = {
    "let_in": Role.PLAYER,
    # Keeping a game moving
    "start": Role.STAND_IN,
    "next": Role.STAND_IN,
    "end": Role.STAND_IN,
    "sit_out": Role.STAND_IN,
    "arrange": Role.HOST,
    # Making the room safer
    "remove": Role.HOST,
    "lock": Role.HOST,
    "turn_tone_off": Role.HOST,
    "turn_writing_off": Role.HOST,
    # Deciding what is played, and by whom
    "unlock": Role.OWNER,
    "turn_tone_on": Role.OWNER,
    "allow_typing": Role.OWNER,
    "choose_decks": Role.OWNER,
    "set_up": Role.OWNER,
    "invite_owner": Role.OWNER,
    "delete": Role.OWNER,
    # Seeing what others can't
    "review_text": Role.OWNER,
    "keep_journal": Role.OWNER,
    "lead": Role.OWNER,
}


def roles(room: Room, away: Set[str]) -> dict[str, Role]:
    """By device, for owners and players. The oldest seat's device is a host."""
    owners = dict.fromkeys(room.owners, Role.OWNER)
    if _owners_only(room):
        return owners

    by_age = [seat.device for seat in room.seats.values()]
    hosts = dict.fromkeys(by_age[:1], Role.HOST) | owners
    if room.mode.expects_presence and hosts.keys() <= away:
        hosts |= dict.fromkeys([one for one in by_age if one not in away][:1], Role.STAND_IN)
    return dict.fromkeys(by_age, Role.PLAYER) | hosts


def stalls_at(room: Room) -> float | None:
    """When the players will have been kept waiting, and so must be sent their views again."""
    return None if _owners_only(room) else room.step_began + PATIENCE


def powers_by_device(room: Room, context: Context) -> dict[str, tuple[Power, ...]]:
    """Of the devices that have any."""
    deadline = stalls_at(room)
    stalled = deadline is not None and deadline <= context.now
    return {id: _granted(role, stalled) for id, role in roles(room, context.away).items()}


def powers(room: Room, context: Context) -> tuple[Power, ...]:
    return powers_by_device(room, context).get(context.device, ())


def can(room: Room, context: Context, power: Power) -> bool:
    return power in powers(room, context)


def expect(room: Room, context: Context, power: Power) -> None:
    if not can(room, context, power):
        raise RefusedError("not_owner" if POLICY[power] is Role.OWNER else "not_host")


def may_remove(room: Room, device: str, by: str) -> bool:
    """For a device that has the power to `remove`."""
    return device != by and (by in room.owners or device not in room.owners)


def may_give_seats(room: Room, context: Context, claimant: str) -> bool:
    """A connected player's seat moves only if they agree. An outsider also needs letting in."""
    request, lets_in = room.requests[claimant], can(room, context, "let_in")
    holder = room.seats[request.seats[0]].device
    if holder == context.device:
        return lets_in or request.outsider is None
    return lets_in and holder in context.offline and context.device != claimant


def seat_actions(
    room: Room, context: Context, device: str, can: tuple[Power, ...]
) -> dict[SeatAction, list[str]]:
    """For each command about a seat, the seats that this device may send it about."""
    own, game, mode = room.seats_of(device), room.game, room.mode
    removable = [
        id
        for id in (game.players if "remove" in can else ())
        if may_remove(room, room.seats[id].device, by=device)
    ]
    if mode.freezes_seats(game):
        return {"rename": [], "sit_out": [], "leave": [], "remove": removable}

    skippable = {*(game.players if "sit_out" in can else own)}
    if "go_on" in can:
        skippable.update(game.awaited)
    if own and context.away and mode.expects_presence:
        skippable.update(id for id, seat in room.seats.items() if seat.device in context.away)

    renamable = own if mode.has_names else []
    if mode.has_names and room.preset.owners_name_players:
        renamable = list(game.players) if device in room.owners else []
    return {
        "rename": renamable,
        "sit_out": sorted(skippable),
        "leave": own + removable,
        "remove": removable,
    }


def expect_seat_action(room: Room, context: Context, action: SeatAction, seat: str) -> None:
    room.seat(seat)
    if seat not in seat_actions(room, context, context.device, powers(room, context))[action]:
        context.own(room, seat)
        raise RefusedError("wrong_phase" if room.mode.freezes_seats(room.game) else "not_owner")


def _owners_only(room: Room) -> bool:
    return room.preset.supervised or room.mode.led_by_owners


@cache
def _granted(role: Role, stalled: bool) -> tuple[Power, ...]:
    granted = tuple(power for power, needed in POLICY.items() if needed <= role)
    return (*granted, "go_on") if stalled else granted
