"""Letting devices in, and putting them out."""

from collections.abc import Set

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_PLAYERS
from revelations.room import policy
from revelations.room.handlers.claims import with_claim, without_claims
from revelations.room.handlers.seating import seat_named, without_seat
from revelations.room.state import Context, Device, Room

MAX_DEVICES = 250


def admit(room: Room, device: Device, away: Set[str] = frozenset(), *, owner: bool = False) -> Room:
    """Add a device. The first one in is the room's maker, and an owner."""
    if room.locked and not (owner or device.outside):
        raise RefusedError("locked")

    if len(room.devices) >= MAX_DEVICES:
        # Watchers who have gone must not keep the living out. Only an owner displaces an owner.
        gone = [id for id in room.watchers if id in away and id != room.maker]
        gone = [id for id in gone if id not in room.owners] or (gone if owner else [])
        if not gone:
            raise RefusedError("room_full")
        room = without_device(room, gone[0])

    id = f"d{room.devices_made + 1}"
    return replace(
        room,
        devices=room.devices | {id: device},
        devices_made=room.devices_made + 1,
        owners=(*room.owners, id) if owner or not room.maker else room.owners,
        maker=room.maker or id,
        version=room.version + 1,
    )


def admit_asking(
    room: Room, device: Device, owner_key_hash: str | None, name: str | None, context: Context
) -> Room:
    """Add a device that may have the owner's link, or that may name a player whose own is lost.

    At a locked room, the second kind waits outside until its claim is approved.
    """
    if owner_key_hash not in (None, room.owner_key_hash):
        raise RefusedError("bad_owner_key")
    if owner_key_hash or name is None or not room.locked:
        return admit(room, device, context.away, owner=bool(owner_key_hash))

    seat = None if room.way.led else seat_named(room, name)
    if seat is None or room.seats[seat].device not in context.offline:
        raise RefusedError("locked")

    room = admit(room, replace(device, outside=True), context.away)
    asking = replace(context, device=list(room.devices)[-1])
    return with_claim(room, tuple(room.seats_of(room.seats[seat].device)), asking)


def wants_name(room: Room) -> bool:
    """Whether a newcomer is asked for a name. A group has none, and a closed table no seat."""
    return not (room.way.led or room.locked) and len(room.game.players) < MAX_PLAYERS


def with_owner(room: Room, token_hash: str, owner_key_hash: str) -> Room:
    """A device that is in the room already opens the owner's link, and keeps its seats."""
    if owner_key_hash != room.owner_key_hash:
        raise RefusedError("bad_owner_key")
    device = device_with(room, token_hash)
    if device in room.owners:
        return room
    return replace(room, owners=(*room.owners, device), version=room.version + 1)


def device_with(room: Room, token_hash: str) -> str:
    """The device that a token stands for, provided that it may see the room."""
    for id, device in room.devices.items():
        if device.token_hash == token_hash:
            if device.outside:
                raise RefusedError("claim_pending")
            return id
    raise RefusedError("bad_token")


def remove(room: Room, command: commands.Remove, context: Context) -> Room:
    policy.expect(room, context, "remove")
    device = room.seat(command.seat).device if command.seat else command.device
    if device is None or device not in room.devices:
        raise RefusedError("no_such_device")
    if not is_removable(room, device, by=context.device):
        raise RefusedError("not_allowed", "This device, the maker and owners can't be removed.")
    return replace(without_device(room, device), locked=room.locked or command.lock)


def is_removable(room: Room, device: str, by: str) -> bool:
    if device in (room.maker, by):
        return False
    return by in room.owners or device not in room.owners


def delete(room: Room, command: commands.Delete, context: Context) -> Room:
    policy.expect(room, context, "delete")
    return replace(room, deleted=True)


def without_device(room: Room, device: str) -> Room:
    """Its seats go with it, and all that they have typed."""
    for seat in room.seats_of(device):
        lines = tuple(line for line in room.lines if line.seat != seat)
        room = without_seat(replace(room, lines=lines), seat)

    room = without_claims(room, {device})
    return replace(
        room,
        devices={id: other for id, other in room.devices.items() if id != device},
        accepted={id: ids for id, ids in room.accepted.items() if id != device},
        owners=tuple(id for id in room.owners if id != device),
        silenced=tuple(id for id in room.silenced if id != device),
    )
