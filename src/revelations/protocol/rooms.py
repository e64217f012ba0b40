"""The bodies of the HTTP calls about a room."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from revelations.protocol.commands import Decks, Id, Rounds, Tones
from revelations.protocol.messages import PastRound, Person
from revelations.protocol.terms import Audience, Mode
from revelations.rules.emotions import Emotion
from revelations.rules.findings import Finding
from revelations.rules.recap import Tally


class NewRoom(Struct):
    """What is left out follows from the audience."""

    audience: Audience | None = None
    mode: Mode | None = None
    rounds: Rounds | None = None
    tones: Tones | None = None
    decks: Decks | None = None
    played: frozenset[Id] = frozenset()
    """Ids of situations that the host has played in other rooms."""


class NewDevice(Struct):
    owner_key: Annotated[str, Meta(max_length=200)] | None = None
    name: str | None = None
    """In a locked room, ask for the seats of this player's lost device."""


class Admission(Struct):
    code: str
    token: str


class AddedDevice(Admission):
    name_wanted: bool
    """The room has a seat for a newcomer, who takes it under a name."""


class MadeRoom(Admission):
    owner_key: str


class WaitingText(Struct):
    id: str
    kind: Literal["situation", "line"]
    text: str
    pending: bool


class WaitingTexts(Struct):
    """What players have typed, with nothing of who did."""

    texts: list[WaitingText]


class JournalGame(Struct):
    number: int
    mode: Mode
    over: bool
    time: float
    """When it ended, or last moved on, in seconds since the epoch. 0 if that is not known."""
    people: list[Person]
    score: int
    stars: int | None
    rounds: list[PastRound]
    findings: list[Finding]


class Journal(Struct):
    games: list[JournalGame]


class ReportRound(Struct):
    number: int
    situation: str
    question: str | None
    board: tuple[Emotion, ...]
    tally: Tally | None


class Report(Struct):
    """A group game's counts. It holds nothing about any one person."""

    title: str
    score: int
    guesses: int
    stars: int | None
    rounds: list[ReportRound]
