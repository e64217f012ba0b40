"""The bytes of the `View` messages for one version of a room."""

import msgspec
from msgspec.structs import replace

from revelations.protocol.messages import YouView
from revelations.room.state import Context, Room
from revelations.room.views import private_view, shared_view

_encode = msgspec.json.Encoder().encode


class _EncodedView(msgspec.Struct, tag="view", omit_defaults=True):
    version: int
    room: msgspec.Raw
    you: YouView
    ack: str | None = None


class ViewEncoder:
    """The part that all devices share is encoded once for each language."""

    def __init__(self, room: Room, context: Context) -> None:
        self._room = room
        self._context = context
        self._shared: dict[str, msgspec.Raw] = {}

    def encode(self, device: str, lang: str, ack: str | None = None) -> bytes:
        room = self._room
        if lang not in self._shared:
            self._shared[lang] = msgspec.Raw(_encode(shared_view(room, self._context.away, lang)))

        context = replace(self._context, device=device)
        you = private_view(room, context, lang)
        return _encode(_EncodedView(room.version, self._shared[lang], you, ack))
