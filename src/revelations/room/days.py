"""The players' days. The host knows the time zones, and hands them in with the time."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta, tzinfo

from revelations.protocol import commands
from revelations.room.state import Context, Room


def set_zone(room: Room, command: commands.SetZone, context: Context) -> Room:
    if room.devices[context.device].zone == command.zone or not room.seats_of(context.device):
        return room
    return room.with_device(context.device, zone=command.zone)


def next_day(room: Room, context: Context) -> float:
    """When a date that has had no situation first begins for one of the players.

    It goes by dates and not by midnights, or two time zones would have two situations a day.
    """
    zones = _zones(room, context)
    dealt_on = max(datetime.fromtimestamp(room.dealt_at, zone).date() for zone in zones)
    tomorrow = dealt_on + timedelta(days=1)
    return min(datetime.combine(tomorrow, time(), zone).timestamp() for zone in zones)


def _zones(room: Room, context: Context) -> Iterable[tzinfo | None]:
    names = {room.devices[device].zone for device in room.seats_by_device} - {""}
    return [context.zone(name) for name in names or {"UTC"}]
