"""The bytes of the `View` messages for one version of a room."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec.structs import astuple

from revelations.protocol.messages import RoomView, YouView
from revelations.room.state import Context, Room
from revelations.room.views import private_views, shared_view

V = TypeVar("V", RoomView, YouView)

SentViews = tuple[RoomView, YouView]

_encode = msgspec.json.Encoder().encode


class _EncodedView(msgspec.Struct, tag="view", omit_defaults=True, gc=False):
    version: int
    room: msgspec.Raw
    you: object
    ack: str | None = None


class ViewEncoder:
    """For these devices, in one language. The part that they share is encoded once."""

    def __init__(self, room: Room, context: Context, devices: Iterable[str], lang: str) -> None:
        self._version = room.version
        self._shared = shared_view(room, context.away, lang)
        self._private = private_views(room, context, devices, lang)
        self._encoded: dict[int, tuple[RoomView | None, msgspec.Raw]] = {}
        """By the id of an earlier view, which is held so that its id stays its own."""

    def shown_to(self, device: str) -> SentViews:
        return self._shared, self._private[device]

    def encode(self, device: str, ack: str | None = None, since: SentViews | None = None) -> bytes:
        """Given what a socket was last shown, only the fields that have changed."""
        room, you = since or (None, None)
        if id(room) not in self._encoded:
            self._encoded[id(room)] = room, msgspec.Raw(_encode(_changes(room, self._shared)))
        shared, private = self._encoded[id(room)][1], _changes(you, self._private[device])
        return _encode(_EncodedView(self._version, shared, private, ack))


def _changes(before: V | None, after: V) -> object:
    if before is None:
        return after
    if after == before:
        return {}
    fields = zip(after.__struct_fields__, astuple(before), astuple(after), strict=True)
    return {name: new for name, old, new in fields if new != old}
