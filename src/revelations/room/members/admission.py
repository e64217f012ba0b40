"""Letting a device in, and locking the room."""

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.room.members.devices import signed_out
from revelations.room.state import BY_SEAT, Context, Device, Room

MAX_DEVICES = 250


def next_device_id(room: Room) -> tuple[Room, str]:
    return replace(room, devices_made=room.devices_made + 1), f"d{room.devices_made + 1}"


def with_member(
    room: Room, id: str, device: Device, context: Context, *, owner: bool = False
) -> Room:
    if len(room.devices) >= MAX_DEVICES:
        # Watchers who have gone must not keep newcomers out. Only an owner displaces an owner.
        gone = [one for one in room.watchers if one in context.away]
        gone = [one for one in gone if one not in room.owners] or (gone[-1:] if owner else [])
        if not gone:
            raise RefusedError("room_full")
        room = signed_out(room, gone[0])

    room = replace(room, devices=room.devices | {id: device})
    return room.with_owner(id, device.owner_by) if owner else room


def let_in(room: Room, id: str, context: Context) -> Room:
    """A device that waited outside comes in. If it asked for seats, it goes on asking."""
    request = room.requests[id]
    if request.outsider is None:
        return room

    requests = room.requests | {id: replace(request, outsider=None)}
    if not request.seats:
        del requests[id]
    arrived = replace(request.outsider, joined=round(context.now, 1))
    return with_member(replace(room, requests=requests), id, arrived, context)


def locked(room: Room, context: Context) -> Room:
    """Whoever has a token but is neither seated nor here is signed out, owners aside.

    A room that locks when it is full is for its players alone, so its watchers go too, and so
    does anyone who became an owner by sitting down and then got up.
    """
    everyone = room.preset.locking == "locks_when_full"
    for id in room.watchers:
        owner = id in room.owners and room.devices[id].owner_by != BY_SEAT
        if not owner and (everyone or id in context.offline):
            room = signed_out(room, id)
    return replace(room.with_settings(locked=True), kept_open=False)


def unlocked(room: Room, context: Context) -> Room:
    for id in room.requests:
        if len(room.devices) < MAX_DEVICES:
            room = let_in(room, id, context)
    return room.with_settings(locked=False)


def locked_by_hand(room: Room, wanted: bool, context: Context) -> Room:
    if wanted:
        return locked(room, context)
    if room.preset.locking == "can_reopen":
        return replace(unlocked(room, context), kept_open=True)
    if room.settings.locked:
        raise RefusedError("not_allowed", "This room stays locked. Let people in one by one.")
    return room
