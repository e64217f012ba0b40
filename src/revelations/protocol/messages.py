"""Every message that the server sends. What has no field here is never shown."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from revelations.protocol.terms import Audience, Colour, DeviceKind, Mode, Power, Reaction, Typed
from revelations.rules.deck import Tone
from revelations.rules.emotions import Emotion, Pile
from revelations.rules.findings import Finding
from revelations.rules.group import Half
from revelations.rules.phases import Phase
from revelations.rules.recap import Tally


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


class BoardSlot(Struct, frozen=True):
    emotion: Emotion
    pile: Pile


class SituationView(Struct):
    tone: Tone
    text: str
    lang: str
    id: str | None
    """Null for a situation that a player wrote, except to its author before it is drawn."""
    question: str | None
    """For the talk that follows."""
    about: str | None
    """The seat that it names. Where there is none to name, the text keeps its `{player}`."""
    hidden: bool
    """Its tone has been turned off since it was played, and its text is empty."""


WrittenStatus = Literal["ready", "pending", "next_game", "tone_off", "writing_off"]


class WrittenView(SituationView):
    status: WrittenStatus
    """What it waits for: its turn, an owner's approval, the next game, or a setting."""


class PlaylistView(SituationView):
    deck: str | None
    """Null if it was typed."""


class GuessView(Struct):
    by: str
    target: str
    guess: int
    vote: int


class HunchView(Struct):
    by: str
    target: str
    slot: int


class ShareView(Struct):
    seat: str
    vote: int | None
    """Null is a pass."""


class Line(Struct):
    seat: str
    text: str


class OwnLine(Line):
    round: int
    pending: bool


class UnsignedLine(Struct):
    id: str
    text: str


class DeckView(Struct):
    id: str
    title: str


class RevealedVote(Struct):
    seat: str
    emotion: Emotion


class PastGuess(Struct):
    by: str
    target: str
    emotion: Emotion


class PastRound(Struct):
    number: int
    situation: SituationView
    board: tuple[Emotion, ...]
    votes: list[RevealedVote]
    passes: list[str]
    guesses: list[PastGuess]
    hunches: list[PastGuess]
    lines: list[Line]
    tally: Tally | None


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
    mode: Mode
    """How this game was played, whatever is set for the next."""
    people: list[Person]
    """Whom the rounds name. Someone who left and came back is one person."""
    findings: list[Finding]
    shows_misreadings: bool
    """When false, there are no readings, and no screen should show who was misread."""


class GroupView(Struct):
    present: int
    answered: int
    tally: Tally | None
    """Null until the round is closed, or if too few answered."""
    lines: list[UnsignedLine]
    """The latest few."""
    halves: bool
    """The setting, except while a round is open: then, how that round is played."""
    timer: int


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
    title: str
    audience: Audience | None
    allowed_tones: tuple[Tone, ...]
    """The most that the audience allows. The server may allow fewer."""
    mode: Mode
    rounds: int
    boards: Literal["dealt", "fitting", "fixed"]
    fixed_board: tuple[Emotion, ...]
    typed: Typed
    playlist: int
    """How many situations of the playlist are still to come."""
    game: int
    """The number of this game in the room, from 1."""
    waiting_for: list[str]
    """The seats without which the round can't go on."""
    hunches: list[HunchView]
    typing: list[str]
    late_lines: list[Line]
    """Explanations of the last round that came after this one opened."""
    past: list[PastRound]
    """While a quick game is on, its revealed rounds."""
    group: GroupView | None


class ClaimView(Struct):
    device: str
    seat: str
    also: list[str]
    """The other seats that it asks for, and that go with this one."""
    kind: DeviceKind


class Watcher(Struct):
    device: str
    away: bool
    kind: DeviceKind
    owner: bool


class YouView(Struct):
    """What one device alone sees."""

    device: str
    host: bool
    seats: Sequence[str]
    votes: Mapping[str, int]
    card: Sequence[SituationView] | None
    targets: Sequence[str]
    may: Literal["start", "next"] | None
    """The command with which this device can move the game on, between rounds and games."""
    written: Sequence[WrittenView]
    claim: str | None
    """The seat that this device is asking for."""
    claims: Sequence[ClaimView]
    """The claims that this device can approve or deny."""
    watchers: Sequence[Watcher]
    """For a host, the devices that can be removed and have no seat."""
    protected: Sequence[str]
    """For a host, the other devices' seats that `remove` would refuse."""
    owner: bool
    can: tuple[Power, ...]
    claim_awaits: Literal["holder", "table", "nobody"] | None
    """Who can approve this device's claim: only the seat's holder, others, or nobody here."""
    hunches: Sequence[HunchView]
    reads: Mapping[str, str]
    """In a quick game, whom each of this device's seats is to guess."""
    guesses: Mapping[str, int]
    """In a quick or group game, the guesses that go with `votes`."""
    passed: Sequence[str]
    halves: Mapping[str, Half]
    lines: Sequence[OwnLine]
    silenced: bool
    pending: Sequence[str]
    """For an owner, the ids of the texts that wait for approval."""
    playlist: Sequence[PlaylistView]
    """For an owner."""
    up_next: SituationView | None
    """For a group's leader, what a `pose` of no situation would open."""
    seconds_left: int | None
    """On a group's timer, when this view was sent."""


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
