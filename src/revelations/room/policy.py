"""Who may do what. Handlers ask here, and views list the answers."""

from collections.abc import Set
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Power
from revelations.room.state import Context, Room

PATIENCE = 60.0
"""Seconds of waiting after which any player may move the game on."""


class Role(StrEnum):
    OWNER = auto()
    HOST = auto()
    """Every owner is one too."""
    KEPT_WAITING = auto()
    """A player or a host at a table where nothing has moved on for a while."""


class Rule(NamedTuple):
    with_audience: Role
    without_audience: Role


POLICY: dict[Power, Rule] = {
    # Keeping a game moving
    "start": Rule(Role.HOST, Role.HOST),
    "next": Rule(Role.HOST, Role.HOST),
    "end": Rule(Role.HOST, Role.HOST),
    "sit_out": Rule(Role.HOST, Role.HOST),
    "arrange": Rule(Role.HOST, Role.HOST),
    "go_on": Rule(Role.KEPT_WAITING, Role.KEPT_WAITING),
    # Making the room safer
    "remove": Rule(Role.HOST, Role.HOST),
    "lock": Rule(Role.HOST, Role.HOST),
    "turn_tone_off": Rule(Role.HOST, Role.HOST),
    "turn_writing_off": Rule(Role.HOST, Role.HOST),
    # Deciding what is played
    "turn_tone_on": Rule(Role.OWNER, Role.HOST),
    "allow_typing": Rule(Role.OWNER, Role.HOST),
    "choose_decks": Rule(Role.OWNER, Role.HOST),
    "set_up": Rule(Role.OWNER, Role.HOST),
    "delete": Rule(Role.OWNER, Role.HOST),
    # Seeing what others can't
    "review_text": Rule(Role.OWNER, Role.OWNER),
    "keep_journal": Rule(Role.OWNER, Role.OWNER),
    "lead": Rule(Role.OWNER, Role.OWNER),
}


def hosts(room: Room, away: Set[str]) -> set[str]:
    """The owners, the maker and the oldest seat's device; and a stand-in while all are away."""
    if _owners_only(room):
        return set(room.owners)

    found, by_age = {*room.owners, room.maker}, room.seats.values()
    if by_age:
        found.add(next(iter(by_age)).device)
    if found <= away:
        found.update([seat.device for seat in by_age if seat.device not in away][:1])
    return found


def stalls_at(room: Room) -> float | None:
    """When the players will have been kept waiting, and so must be sent their views again."""
    return None if _owners_only(room) else room.step_began + PATIENCE


def powers_by_device(room: Room, context: Context) -> dict[str, tuple[Power, ...]]:
    """Of the devices that have any."""
    roles: dict[str, tuple[Role, ...]] = {}
    for device in hosts(room, context.away):
        roles[device] = (Role.OWNER, Role.HOST) if device in room.owners else (Role.HOST,)

    deadline = stalls_at(room)
    if deadline is not None and deadline <= context.now:
        for device in {*roles, *room.seats_by_device}:
            roles[device] = (*roles.get(device, ()), Role.KEPT_WAITING)
    return {device: _granted(held, room.audience is not None) for device, held in roles.items()}


def powers(room: Room, context: Context) -> tuple[Power, ...]:
    return powers_by_device(room, context).get(context.device, ())


def can(room: Room, context: Context, power: Power) -> bool:
    return power in powers(room, context)


def expect(room: Room, context: Context, power: Power) -> None:
    if not can(room, context, power):
        needed = _role(POLICY[power], room.audience is not None)
        raise RefusedError("not_owner" if needed is Role.OWNER else "not_host")


def may_approve(room: Room, context: Context, claimant: str) -> bool:
    """A connected player's seat moves only if they agree. For one who is offline, see below."""
    judge, holder = context.device, room.seats[room.claims[claimant][0]].device
    if judge == claimant:
        return False
    if judge == holder or holder not in context.offline:
        return judge == holder
    if judge in room.owners:
        return True

    # Or one person with two tabs could sit down with one, and approve the other.
    seats = [room.seats[id] for id in room.seats_of(judge)]
    if seats and all(holder in seat.missed for seat in seats):
        return False
    current = hosts(room, context.away)
    return judge in current or bool(seats and {holder, claimant} & current)


def _owners_only(room: Room) -> bool:
    return room.preset.supervised or room.way.led


def _role(rule: Rule, has_audience: bool) -> Role:
    return rule.with_audience if has_audience else rule.without_audience


@cache
def _granted(roles: tuple[Role, ...], has_audience: bool) -> tuple[Power, ...]:
    return tuple(power for power, rule in POLICY.items() if _role(rule, has_audience) in roles)
