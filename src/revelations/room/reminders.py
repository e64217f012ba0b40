"""Which reminders a quick game's absent players get, and when.

They are worked out from the room's present state, so one that is out of date is never sent.
"""

from datetime import datetime, time, timedelta
from typing import Literal, NamedTuple

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import Subscription
from revelations.room import policy, push_endpoints, talk
from revelations.room.members.keys import device_with
from revelations.room.state import Context, Room, Subscriber
from revelations.rules.phases import Phase

MOST_A_DAY = 3
MORNING, NIGHT = time(8), time(22)
_DAY = timedelta(days=1)

Reason = Literal["knock", "replied", "revealed", "answered", "turn"]


class Reminder(NamedTuple):
    to: Subscriber
    reason: Reason
    seconds_to_night: int
    """How long it may wait for a phone that is off, so that it never arrives at night."""


def subscribed(
    room: Room, token: str, subscription: Subscription, site: str, context: Context
) -> Room:
    """A device has one subscription, that of the browser which asked last."""
    device = device_with(room, token)
    if not (room.mode.sends_reminders and room.seats_of(device)):
        raise RefusedError("not_allowed", "Reminders are for the players of a quick game.")
    if not push_endpoints.is_known(subscription.endpoint):
        raise RefusedError("bad_request", "That is not a browser's push service.")

    sent = room.subscribers[device].sent if device in room.subscribers else ()
    subscriber = Subscriber(
        token, subscription.endpoint, subscription.keys, subscription.lang, site, sent=sent
    )
    room = _with_subscriber(room.with_device(device, zone=subscription.zone), device, subscriber)
    return caught_up(room, replace(context, device=device))


def unsubscribed(room: Room, device: str, endpoint: str | None = None) -> Room:
    """Given an endpoint, only if that is still the device's."""
    subscriber = room.subscribers.get(device)
    if subscriber is None or endpoint not in (None, subscriber.endpoint):
        return room
    return replace(room, subscribers={k: one for k, one in room.subscribers.items() if k != device})


def without_the_signed_out(room: Room) -> Room:
    for device, subscriber in room.subscribers.items():
        if device not in room.devices or subscriber.token not in room.devices[device].tokens:
            room = unsubscribed(room, device)
    return room


def caught_up(room: Room, context: Context) -> Room:
    """Mark all present events as known to this device, which has just acted or been reminded."""
    if context.device not in room.subscribers:
        return room
    told = tuple(_events(room, context))
    return _with_subscriber(
        room, context.device, replace(room.subscribers[context.device], told=told)
    )


def due(room: Room, context: Context) -> tuple[Room, dict[str, Reminder]]:
    """The room with the reminders that are due marked as sent, and those reminders by device."""
    reminders = {}
    for device, subscriber in room.subscribers.items():
        own = replace(context, device=device)
        if (reason := _new_reason(room, own)) and _earliest_time(room, own) <= context.now:
            reminders[device] = Reminder(subscriber, reason, _seconds_to_night(room, own))
            sent = (*subscriber.sent, context.now)[-MOST_A_DAY:]
            room = caught_up(_with_subscriber(room, device, replace(subscriber, sent=sent)), own)
    return room, reminders


def next_look(room: Room, context: Context) -> float | None:
    """When there may be something to send, if nobody does anything until then."""
    if not room.subscribers:
        return None
    readers = (replace(context, device=device) for device in room.subscribers)
    times = [_earliest_time(room, reader) for reader in readers if _new_reason(room, reader)]
    opens = room.mode.due_at(room, context)
    return min([*times, max(opens, context.now)] if opens else times, default=None)


def _events(room: Room, context: Context) -> dict[str, Reason]:
    """What a device could be reminded of, by a unique id, the most pressing first."""
    game, seats = room.game, room.seats_of(context.device)
    events: dict[str, Reason] = {}
    if not (room.mode.sends_reminders and seats):
        return events

    for id, request in room.requests.items():
        if request.outsider and policy.can(room, context, "let_in"):
            events[id] = "knock"
    for thread in talk.unread_by(room, seats):
        for reply in [one for one in thread.replies if one.target in seats][-1:]:
            events[reply.id] = "replied"

    is_revealed = game.phase in (Phase.RECAP, Phase.OVER)
    if is_revealed and any(game.has_revealed(seat, game.round.number) for seat in seats):
        events[f"revealed-{game.draws}"] = "revealed"
    if {*game.awaited} & {*seats}:
        if len(game.round.players) == 2 and game.round.votes:
            events[f"answered-{game.draws}"] = "answered"
        events[f"turn-{game.draws}"] = "turn"
    return events


def _new_reason(room: Room, context: Context) -> Reason | None:
    told = room.subscribers[context.device].told
    return next((why for name, why in _events(room, context).items() if name not in told), None)


def _earliest_time(room: Room, context: Context) -> float:
    """When this device may next be reminded: `MOST_A_DAY` in 24 hours, and never at night."""
    sent = room.subscribers[context.device].sent
    allowed = sent[0] + _DAY.total_seconds() if len(sent) == MOST_A_DAY else 0
    earliest = max(context.now, allowed)

    local = _local_time(room, context, earliest)
    if MORNING <= local.time() < NIGHT:
        return earliest
    day = local.date() if local.time() < MORNING else local.date() + _DAY
    return datetime.combine(day, MORNING, local.tzinfo).timestamp()


def _seconds_to_night(room: Room, context: Context) -> int:
    local = _local_time(room, context, context.now)
    return int(datetime.combine(local.date(), NIGHT, local.tzinfo).timestamp() - context.now)


def _local_time(room: Room, context: Context, when: float) -> datetime:
    return datetime.fromtimestamp(when, context.zone(room.devices[context.device].zone))


def _with_subscriber(room: Room, device: str, subscriber: Subscriber) -> Room:
    return replace(room, subscribers=room.subscribers | {device: subscriber})
