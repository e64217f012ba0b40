"""Tokens, each device's link, and the code that makes another owner. All are hashes here."""

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import INVITATION_SECONDS
from revelations.room import policy
from revelations.room.members.devices import signed_out, with_key_ended
from revelations.room.state import Context, Device, Invitation, Room

TOKENS_PER_DEVICE = 8


def holder_of(room: Room, token: str) -> str | None:
    return next((id for id, device in room.devices.items() if token in device.tokens), None)


def device_with(room: Room, token: str) -> str:
    """The device that a token stands for, provided that it may see the room."""
    if id := holder_of(room, token):
        return id
    raise RefusedError("claim_pending" if waiting_number(room, token) else "bad_token")


def waiting_number(room: Room, token: str) -> int | None:
    """The number of this token's request, if it waits outside."""
    for request in room.requests.values():
        if request.outsider and token in request.outsider.tokens:
            return request.number
    return None


def still_opens(room: Room, device: str, token: str) -> bool:
    return device in room.devices and token in room.devices[device].tokens


# Links


def sign_in(room: Room, key: str, new_token: str, *, present_token: str) -> Room:
    """Make a browser the device whose link it has."""
    id = next((id for id, device in room.devices.items() if device.working_key == key), None)
    if id is None:
        raise RefusedError("bad_key")
    device = room.devices[id]
    if present_token in device.tokens:
        return room

    tokens = device.tokens | {new_token: key}
    if len(tokens) > TOKENS_PER_DEVICE:
        # One that came by a link can come again.
        del tokens[next(token for token, came_by in tokens.items() if came_by)]
    return room.with_device(id, tokens=tokens, sign_ins=device.sign_ins + 1)


def expect_owner_key(room: Room, key: str) -> None:
    if all(room.devices[id].working_key != key for id in room.owners):
        raise RefusedError("bad_owner_key")


def with_new_key(room: Room, token: str, key: str, *, only_here: bool = False) -> Room:
    """Replace a device's link. The browser that asks stays, even if it came by the old one."""
    id = device_with(room, token)
    device = room.devices[id]
    # If it is an impostor, the next replacement must sign it out.
    kept = {token: device.tokens[token] and key}
    tokens = kept if only_here else device.tokens | kept
    room = room.with_device(id, tokens=tokens, key=key, key_ended=False)
    return _revoked(room, device.key, sparing=id) if device.key else room


def _revoked(room: Room, key: str, sparing: str) -> Room:
    """Sign out the browsers that came by this key, and those that came by theirs."""
    room, their_keys = with_key_ended(room, key), set()
    for id, device in room.devices.items():
        tokens = {token: came_by for token, came_by in device.tokens.items() if came_by != key}
        if device.owner_by == key and id != sparing:
            their_keys.add(device.key)
            room = signed_out(room, id)
        elif tokens != device.tokens:
            room = room.with_device(id, tokens=tokens)

    for other in sorted(their_keys - {"", key}):
        room = _revoked(room, other, sparing)
    return room


# Invitations


def with_invitation(room: Room, token: str, code: str, context: Context) -> Room:
    """It takes the place of any earlier one."""
    policy.expect(room, replace(context, device=device_with(room, token)), "invite_owner")
    return replace(room, invitation=Invitation(code, token, context.now + INVITATION_SECONDS))


def inviter_and_key(room: Room, code: str, now: float) -> tuple[Device, str]:
    """For an invitation that still works, its maker, and the key that they came by, if any."""
    invitation = room.invitation
    if invitation and invitation.code == code and now < invitation.expires:
        id = holder_of(room, invitation.token)
        if id is not None and id in room.owners:
            inviter = room.devices[id]
            return inviter, inviter.tokens[invitation.token] or inviter.owner_by
    raise RefusedError("bad_key")
