"""A room: one game, and the devices and seats around it."""

from collections.abc import Callable, Mapping, Set
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.lessons import LessonPlan
from revelations.protocol.rooms import PushKeys
from revelations.protocol.settings import Settings
from revelations.protocol.terms import Audience, Colour, DeviceKind, DropReason, Reaction
from revelations.room.audiences import PRESETS, Preset
from revelations.room.game_numbers import GameNumbers
from revelations.room.modes.interface import Mode
from revelations.rules.deck import ALL_TONES, Deck, Situation, Tone
from revelations.rules.emotions import Emotion
from revelations.rules.games import AnyGame
from revelations.rules.moves import Move
from revelations.rules.phases import BETWEEN_GAMES, Phase

G = TypeVar("G")

BY_SEAT = "seat"
"""What made a device an owner, in a room whose players are owners."""


class Device(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One member of a room. Its link lets several browsers be the same device.

    Tokens and keys are only ever held as hashes.
    """

    tokens: dict[str, str]
    """Each browser's token, with the key that it came by, if any."""
    joined: float
    kind: DeviceKind = ""
    key: str = ""
    """Of its link."""
    owner_by: str = ""
    """The key that made it an owner, and signs it out when it is replaced. Or else `BY_SEAT`."""
    sign_ins: int = 1
    games: GameNumbers = ()
    """The journal's games that it may read."""
    asked_as: str = ""
    """The name that it was let in under, until it takes a seat."""
    key_ended: bool = False
    """Its key opens nothing. It is kept so that a new one still signs out those who came by it."""
    zone: str = ""
    by_a_partner: bool = False
    """It was made an owner by the link or the invitation of one that `reads_only_its_games`."""

    @property
    def reads_only_its_games(self) -> bool:
        """A couple's free seat makes an owner, but no reader of what the last partner wrote."""
        return self.owner_by == BY_SEAT or self.by_a_partner

    @property
    def working_key(self) -> str | None:
        return self.key if self.key and not self.key_ended else None


class Request(Struct, frozen=True, omit_defaults=True):
    """A device asks to come in, or for another device's seats, or both."""

    number: int
    """Shown to it and to those who answer, to tell it from an impostor's."""
    seats: tuple[str, ...] = ()
    outsider: Device | None = None
    """The device itself, for as long as it is not in the room."""


class Subscriber(Struct, frozen=True):
    """Where a device's reminders go."""

    token: str
    """Of the browser that asked. They stop when it is signed out."""
    endpoint: str
    keys: PushKeys
    lang: str
    site: str
    """This server's address, which a push service wants with each message."""
    told: tuple[str, ...] = ()
    sent: tuple[float, ...] = ()
    """When the latest few went."""


class Invitation(Struct, frozen=True):
    """A code that makes one more owner."""

    code: str
    token: str
    """Of the browser that made it. It works only while that is an owner's."""
    expires: float


class Seat(Struct, frozen=True, array_like=True, omit_defaults=True):
    name: str
    colour: Colour
    device: str
    inherited: bool = False
    """Its vote was cast from another device, so this one isn't shown it."""
    games: GameNumbers = ()
    """The journal's games that it played."""


class Author(Struct, frozen=True, array_like=True):
    seat: str
    device: str


class Line(Struct, frozen=True, array_like=True):
    """An explanation or, in a group game, an unsigned message."""

    id: str
    round: int
    seat: str
    text: str
    pending: bool = False
    late: bool = False
    """It came after the next round had opened."""
    device: str = ""
    game: int = 0


class Reply(Struct, frozen=True, array_like=True):
    id: str
    by: str
    target: str
    text: str
    time: float


class Thread(Struct, frozen=True, omit_defaults=True):
    """The talk about one round of a quick game."""

    game: int
    round: int
    players: tuple[str, ...]
    misread: tuple[str, ...]
    time: float = 0.0
    """Of the reveal."""
    version: int = 0
    """The room's, at its last change."""
    replies: tuple[Reply, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    unread: tuple[str, ...] = ()
    """The seats for which it has something new."""


class Dropped(Struct, frozen=True):
    """An answer to a round that was never revealed."""

    seat: str
    reason: DropReason
    situation: Situation
    named: str | None
    emotion: Emotion
    text: str | None


class Approval(Struct, frozen=True, array_like=True):
    """What an owner was shown of a deck."""

    edition: str
    tones: tuple[Tone, ...]


class Room(Struct, frozen=True, dict=True, omit_defaults=True):
    """The game's players are this room's seat ids. Its fields are the stored format."""

    code: str
    audience: Audience
    settings: Settings
    game: AnyGame
    mode: Mode
    """Of the round on the table. `settings.mode` is for what comes next."""
    version: int = 0
    step: int = 0
    step_began: float = 0.0
    dealt_at: float = 0.0
    """When a quick game's latest situation opened."""
    wants_spicy: tuple[str, ...] = ()
    """In a daily game, the seats that have turned that tone on."""
    deleted: bool = False
    approved: dict[str, Approval] = {}
    """By deck."""
    lesson: dict[str, LessonPlan] = {}
    """By language. Its situations are the playlist."""

    # People
    devices: dict[str, Device] = {}
    owners: tuple[str, ...] = ()
    invitation: Invitation | None = None
    requests: dict[str, Request] = {}
    subscribers: dict[str, Subscriber] = {}
    kept_open: bool = False
    """An owner unlocked it, so it doesn't lock itself."""
    accepted: dict[str, tuple[str, ...]] = {}
    """Digests of the ids of each device's latest commands."""
    seats: dict[str, Seat] = {}
    """Oldest first, whatever their order at the table."""
    departed: dict[str, Seat] = {}
    """Seats that have left, but that this game's rounds still name."""
    silenced: tuple[str, ...] = ()
    devices_made: int = 0
    seats_made: int = 0

    # What they have typed
    submitted: tuple[Situation, ...] = ()
    """Written situations that wait for an owner's approval."""
    authors: dict[str, Author] = {}
    """Of each written situation, oldest first."""
    lines: tuple[Line, ...] = ()
    """This game's."""
    earlier_lines: tuple[Line, ...] = ()
    """About rounds that have gone. They wait for an owner, or are due to go into the journal."""
    dropped: tuple[Dropped, ...] = ()
    typing: dict[str, int] = {}
    """The round that each of these seats is explaining."""
    reactions: tuple[Reaction, ...] = ()
    note: str = ""
    """The owners' own, on this game."""
    earlier_note: tuple[int, str] | None = None
    """A kept game's number, and the note that is due to go into the journal."""
    threads: tuple[Thread, ...] = ()
    """Of this game and the one before, in order."""

    # Over all games
    readings: dict[str, dict[str, tuple[int, int]]] = {}
    """Over the finished games, by guesser then target: right guesses, and all guesses."""
    best_scores: dict[str, int] = {}
    """Of the finished games, by `history.kind_of_game`."""
    games: int = 0
    """How many are finished."""
    journal: GameNumbers = ()
    """The games that are kept outside this record."""
    revealed_before: tuple[tuple[str, ...], ...] = ()
    """Round by round, the seats that the last game revealed, since they may still explain."""

    @property
    def preset(self) -> Preset:
        return PRESETS[self.audience]

    @property
    def game_number(self) -> int:
        return self.games + (self.game.phase is not Phase.OVER)

    @cached_property
    def seats_by_device(self) -> dict[str, list[str]]:
        """Clockwise."""
        held: dict[str, list[str]] = {}
        for id in self.game.players:
            held.setdefault(self.seats[id].device, []).append(id)
        return held

    @cached_property
    def editions(self) -> list[Deck]:
        return self.game.editions

    @property
    def watchers(self) -> list[str]:
        seated = self.seats_by_device
        return [id for id in self.devices if id not in seated]

    @property
    def vote_is_held_back(self) -> bool:
        """Whether the server has stopped allowing the tone of the situation being voted on."""
        dealt = self.game.round.dealt
        return self.game.phase is Phase.VOTE and bool(dealt and dealt.tone not in self.game.tones)

    def play(self, move: Move) -> "Room":
        return replace(self, game=self.game.play(move))

    def game_as(self, kind: type[G]) -> G:
        """The game, provided that it has these rules."""
        if not isinstance(self.game, kind):
            raise RefusedError("wrong_phase", "This game has no such move.")
        return self.game

    def emotion_in(self, slot: int) -> Emotion:
        if not self.game.board:
            raise RefusedError("wrong_phase")
        if self.vote_is_held_back:
            raise RefusedError("tone_not_allowed")
        return self.game.board[slot]

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise RefusedError("no_such_seat")
        return self.seats[id]

    def seats_of(self, device: str) -> list[str]:
        return self.seats_by_device.get(device, [])

    def with_seat(self, id: str, **changes: Any) -> "Room":
        return replace(self, seats=self.seats | {id: replace(self.seats[id], **changes)})

    def with_device(self, id: str, **changes: Any) -> "Room":
        return replace(self, devices=self.devices | {id: replace(self.devices[id], **changes)})

    def with_owner(self, id: str, by: str) -> "Room":
        if id in self.owners:
            return self
        return replace(self.with_device(id, owner_by=by), owners=(*self.owners, id))

    def with_settings(self, **changes: Any) -> "Room":
        return replace(self, settings=replace(self.settings, **changes))

    def with_game(self, **changes: Any) -> "Room":
        return replace(self, game=replace(self.game, **changes))

    def with_supply(self, **changes: Any) -> "Room":
        return self.with_game(supply=replace(self.game.supply, **changes))

    def expect_between_games(self) -> None:
        if self.game.phase not in BETWEEN_GAMES:
            raise RefusedError("wrong_phase")


class Context(Struct, frozen=True):
    """Who is asking, and all that a decision or a view needs to know of the world outside."""

    device: str
    away: Set[str] = frozenset()
    offline: Set[str] = frozenset()
    """The devices with no socket. After a while they are also away."""
    now: float = 0.0
    server_tones: tuple[Tone, ...] = ALL_TONES
    """The tones that rooms may use."""
    decks: Mapping[str, Deck | None] = {}
    """The latest edition of each deck that was looked up, or None if it doesn't exist."""
    zone: Callable[[str], tzinfo | None] = lambda name: UTC
    """The time zone of this name. None is the host's own."""

    def own(self, room: Room, seat: str) -> str:
        """The seat, provided that it is this device's."""
        if room.seat(seat).device != self.device:
            raise RefusedError("not_your_seat")
        return seat
