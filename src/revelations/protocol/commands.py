"""Every message that a client sends."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from revelations.protocol.terms import Colour, ReactionKind
from revelations.rules.deck import Tone

MAX_DECKS = 4

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Lang = Annotated[str, Meta(max_length=35)]
Slot = Literal[0, 1, 2, 3, 4, 5]
Tones = Annotated[tuple[Tone, ...], Meta(min_length=1, max_length=9)]
Decks = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_DECKS)]


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)[1:]


class Message(Struct, frozen=True, kw_only=True, tag=_snake_case):
    pass


# About the socket


class Hello(Message, frozen=True):
    """The first message on a socket."""

    token: str
    lang: Lang = "en"


class Ping(Message, frozen=True):
    """Answered with `pong`, since a script can't see the protocol's own pings."""


class Language(Message, frozen=True):
    """Read situations in another language on this socket. Answered with a view."""

    id: Id
    lang: Lang


# About the room


class Command(Message, frozen=True, kw_only=True):
    id: Id
    step: int | None = None


class Swap(Command, frozen=True):
    seat: Id
    slot: Slot


class Redraw(Command, frozen=True):
    seat: Id


class Choose(Command, frozen=True):
    seat: Id
    index: int


class Vote(Command, frozen=True):
    seat: Id
    slot: Slot


class Guess(Command, frozen=True):
    seat: Id
    target: Id
    slot: Slot


class Reveal(Command, frozen=True):
    """In a talking game, show one's own vote."""

    seat: Id


class Pass(Command, frozen=True):
    """In a talking game, keep one's vote secret."""

    seat: Id


class Start(Command, frozen=True):
    first: Id | None = None


class Next(Command, frozen=True):
    pass


class End(Command, frozen=True):
    pass


class Configure(Command, frozen=True):
    """Change the settings that are named, and leave the others."""

    tones: Tones | None = None
    decks: Decks | None = None
    talking: bool | None = None
    writing: bool | None = None
    locked: bool | None = None


class Sit(Command, frozen=True):
    name: str
    colour: Colour | None = None


class Recolour(Command, frozen=True):
    seat: Id
    colour: Colour


class Arrange(Command, frozen=True):
    """Put all the seats in this order, clockwise."""

    seats: tuple[Id, ...]


class SitOut(Command, frozen=True):
    seat: Id


class SitIn(Command, frozen=True):
    seat: Id


class Leave(Command, frozen=True):
    seat: Id


class Claim(Command, frozen=True):
    """Ask for a seat that another device holds. With no seat, stop asking."""

    seat: Id | None = None


class Approve(Command, frozen=True):
    device: Id
    seat: Id


class Deny(Command, frozen=True):
    device: Id
    seat: Id


class Remove(Command, frozen=True):
    """Put a device out of the room, with its seats. Name the device, or one of its seats."""

    device: Id | None = None
    seat: Id | None = None


class Delete(Command, frozen=True):
    """Delete the room and all its data."""


class Explain(Command, frozen=True):
    """Say in one line why one voted so."""

    seat: Id
    text: str


class React(Command, frozen=True):
    seat: Id
    target: Id
    reaction: ReactionKind


class Write(Command, frozen=True):
    """Slip a situation into the next game."""

    seat: Id
    text: str
    tone: Tone = Tone.LIGHT


class Unwrite(Command, frozen=True):
    situation: Id


ClientMessage = (
    Hello
    | Ping
    | Language
    | Swap
    | Redraw
    | Choose
    | Vote
    | Guess
    | Reveal
    | Pass
    | Start
    | Next
    | End
    | Configure
    | Sit
    | Recolour
    | Arrange
    | SitOut
    | SitIn
    | Leave
    | Claim
    | Approve
    | Deny
    | Remove
    | Delete
    | Explain
    | React
    | Write
    | Unwrite
)
