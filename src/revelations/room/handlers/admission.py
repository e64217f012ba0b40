"""Letting devices in, and putting them out."""

from collections.abc import Set

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.handlers.seating import without_claim, without_seat
from revelations.room.handlers.talk import without_written
from revelations.room.state import Context, Device, Room

MAX_DEVICES = 250


def admit(room: Room, device: Device, away: Set[str] = frozenset()) -> Room:
    """Add a device. The first one in is the room's maker."""
    if room.locked:
        raise RefusedError("locked")

    if len(room.devices) >= MAX_DEVICES:
        # Watchers who have gone must not keep the living out.
        gone = [id for id in watchers(room) if id in away and id != room.maker]
        if not gone:
            raise RefusedError("room_full")
        room = _without_device(room, gone[0])

    id = f"d{room.devices_made + 1}"
    return replace(
        room,
        devices=room.devices | {id: device},
        devices_made=room.devices_made + 1,
        maker=room.maker or id,
        version=room.version + 1,
    )


def watchers(room: Room) -> list[str]:
    seated = {seat.device for seat in room.seats.values()}
    return [id for id in room.devices if id not in seated]


def remove(room: Room, command: commands.Remove, context: Context) -> Room:
    context.expect_host(room)
    device = room.seat(command.seat).device if command.seat else command.device
    if device is None or device not in room.devices:
        raise RefusedError("no_such_device")
    if device in (room.maker, context.device):
        raise RefusedError(
            "not_allowed", "Neither this device nor the room's maker can be removed."
        )

    for seat in room.seats_of(device):
        written = {id for id, author in room.authors.items() if author == seat}
        lines = {other: line for other, line in room.lines.items() if other != seat}
        room = without_seat(without_written(replace(room, lines=lines), written), seat)
    return _without_device(room, device)


def delete(room: Room, command: commands.Delete, context: Context) -> Room:
    context.expect_host(room)
    return replace(room, deleted=True)


def _without_device(room: Room, device: str) -> Room:
    return replace(
        without_claim(room, device),
        devices={id: other for id, other in room.devices.items() if id != device},
        accepted={id: ids for id, ids in room.accepted.items() if id != device},
    )
