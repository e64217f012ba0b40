"""What becomes of a browser that comes to a room: it joins, signs in, or asks to come in."""

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.room.members import admission, keys, requests, seating
from revelations.room.state import Context, Device, Room
from revelations.room.text import clean_name


class Arrival(Struct, frozen=True):
    """The secrets of a `NewDevice`, as hashes."""

    device: Device
    """With one new token."""
    token: str = ""
    """The one that the browser has already. It keeps it, if that is enough."""
    key: str | None = None
    owner_key: str | None = None
    invitation: str | None = None
    name: str | None = None

    @property
    def has_a_key(self) -> bool:
        return (self.key, self.owner_key, self.invitation) != (None, None, None)


def arrive(room: Room, arrival: Arrival, context: Context) -> Room:
    device = arrival.device
    if arrival.key is not None:
        return keys.sign_in(room, arrival.key, *device.tokens, present_token=arrival.token)

    if arrival.owner_key is not None:
        keys.expect_owner_key(room, arrival.owner_key)
        holders = (one for one in room.devices.values() if one.key == arrival.owner_key)
        by_a_partner = any(one.reads_only_its_games for one in holders)
        device = replace(
            device, key=arrival.owner_key, owner_by=arrival.owner_key, by_a_partner=by_a_partner
        )
        return _as_owner(room, device, arrival.token, context)

    if arrival.invitation is not None:
        inviter, key = keys.inviter_and_key(room, arrival.invitation, context.now)
        device = replace(device, owner_by=key, by_a_partner=inviter.reads_only_its_games)
        return _as_owner(replace(room, invitation=None), device, arrival.token, context)

    room, id = admission.next_device_id(room)
    if not room.settings.locked:
        return admission.with_member(room, id, device, context)
    if arrival.name is None:
        raise RefusedError("locked")
    return requests.knock(room, id, replace(device, asked_as=clean_name(arrival.name)), context)


def wants_name(room: Room, device: str) -> bool:
    """Whether a device that has just come in is asked for a name, to take a seat under."""
    may_name = device in room.owners or not room.preset.owners_name_players
    free = len(room.seats) < seating.most_seats(room)
    return room.mode.has_names and may_name and free and not room.seats_of(device)


def _as_owner(room: Room, device: Device, present_token: str, context: Context) -> Room:
    """A browser that is in the room already keeps its device and its seats."""
    id = keys.holder_of(room, present_token)
    if id is None:
        room, id = admission.next_device_id(room)
        return admission.with_member(room, id, device, context, owner=True)
    if id in room.owners:
        return room
    return room.with_device(id, by_a_partner=device.by_a_partner).with_owner(id, device.owner_by)
