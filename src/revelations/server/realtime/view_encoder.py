"""The bytes of the `View` messages for one version of a room."""

from collections.abc import Iterable

import msgspec

from revelations.protocol.messages import YouView
from revelations.room.state import Context, Room
from revelations.room.views import private_views, shared_view

_encode = msgspec.json.Encoder().encode


class _EncodedView(msgspec.Struct, tag="view", omit_defaults=True, gc=False):
    version: int
    room: msgspec.Raw
    you: YouView
    ack: str | None = None


class ViewEncoder:
    """For these devices, in one language. The part that they share is encoded once."""

    def __init__(self, room: Room, context: Context, devices: Iterable[str], lang: str) -> None:
        self._version = room.version
        self._shared = msgspec.Raw(_encode(shared_view(room, context.away, lang)))
        self._private = private_views(room, context, devices, lang)

    def encode(self, device: str, ack: str | None = None) -> bytes:
        return _encode(_EncodedView(self._version, self._shared, self._private[device], ack))
