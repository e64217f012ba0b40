"""Every message that the server sends. What has no field here is never shown."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from revelations.protocol.terms import Colour, Reaction
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile
from revelations.rules.game import Phase


class Person(Struct):
    seat: str
    name: str
    colour: Colour


class Player(Person):
    host: bool
    away: bool
    out: bool
    playing: bool
    voted: bool


class BoardSlot(Struct):
    emotion: Emotion
    pile: Pile


class SituationView(Struct):
    tone: Tone
    text: str
    lang: str
    id: str | None
    """Null for a situation that a player wrote, except to its author before it is drawn."""


class GuessView(Struct):
    by: str
    target: str
    guess: int
    vote: int


class ShareView(Struct):
    seat: str
    vote: int | None
    """Null is a pass."""


class Line(Struct):
    seat: str
    text: str


class DeckView(Struct):
    id: str
    title: str


class RevealedVote(Struct):
    seat: str
    emotion: Emotion


class PastRound(Struct):
    situation: SituationView
    votes: list[RevealedVote]


class Reading(Struct):
    """How well one player read another."""

    by: str
    target: str
    right: int
    guesses: int


class Ending(Struct):
    rounds: list[PastRound]
    readings: list[Reading]
    games: int
    all_readings: list[Reading]
    """Over all this room's games."""


class RoomView(Struct):
    """What every device in the room sees."""

    code: str
    phase: Phase
    step: int
    round: int
    rounds_played: int
    players: list[Player]
    departed: list[Person]
    watchers: int
    active: str | None
    guesser: str | None
    speaker: str | None
    next_active: str | None
    board: list[BoardSlot]
    situation: SituationView | None
    guesses: list[GuessView]
    shares: list[ShareView]
    lines: list[Line]
    reactions: tuple[Reaction, ...]
    score: int
    bands: tuple[int, ...]
    """The highest score for one, two, three and four stars, if the group stays as it is."""
    stars: int | None
    ending: Ending | None
    tones: tuple[Tone, ...]
    decks: list[DeckView]
    situations: int
    """How many the decks have in these tones."""
    written: int
    talking: bool
    writing: bool
    locked: bool


class ClaimView(Struct):
    device: str
    seat: str


class Watcher(Struct):
    device: str
    away: bool


class YouView(Struct):
    """What one device alone sees."""

    device: str
    host: bool
    seats: list[str]
    votes: dict[str, int]
    card: list[SituationView] | None
    targets: list[str]
    may: Literal["start", "next"] | None
    """The command with which this device can move the game on, between rounds and games."""
    written: list[SituationView]
    claim: str | None
    """The seat that this device is asking for."""
    claims: list[ClaimView]
    """The claims that this device can approve or deny."""
    watchers: list[Watcher]
    """For a host, the devices that can be removed and have no seat."""


class View(Struct, tag="view"):
    version: int
    room: RoomView
    you: YouView
    ack: str | UnsetType = UNSET


class Error(Struct, tag="error"):
    id: str | None
    code: str
    message: str
    seat: str | UnsetType = UNSET
    """With `name_taken`, the seat that has the name."""


class Pong(Struct, tag="pong", omit_defaults=True):
    client: str
    """Changes when the web client does, so that an open page can tell that it is out of date."""
    store: bool
    """False while the store is failing."""
    shared: str | None = None
    """The public address, while the server is shared through a tunnel."""


ServerMessage = View | Error | Pong
