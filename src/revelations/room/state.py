"""A room: one game, and the devices and seats around it."""

from collections.abc import Mapping, Set
from functools import cached_property
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Audience, Colour, DeviceKind, Mode, Reaction, Typed
from revelations.room.audiences import PRESETS, Preset
from revelations.room.modes import WAYS, AnyGame, Way
from revelations.rules.deck import ALL_TONES, Deck, Situation, Tone
from revelations.rules.moves import Move
from revelations.rules.phases import BETWEEN_GAMES, Phase

G = TypeVar("G")


class Device(Struct, frozen=True, array_like=True):
    token_hash: str
    joined: float
    kind: DeviceKind = ""
    outside: bool = False
    """It knocked at a locked room to claim a seat, and sees nothing until that is approved."""


class Seat(Struct, frozen=True, array_like=True):
    name: str
    colour: Colour
    device: str
    inherited: bool = False
    """Its vote was cast from another device, so this one isn't shown it."""
    missed: tuple[str, ...] = ()
    """The players' devices that were offline when it was taken, and have not been seen since."""


class Line(Struct, frozen=True, array_like=True):
    """An explanation or, in a group game, an unsigned line."""

    id: str
    round: int
    seat: str
    text: str
    pending: bool = False
    late: bool = False
    """It came after the next round had opened."""


class Room(Struct, frozen=True, dict=True, omit_defaults=True):
    """The game's players are this room's seat ids. Its fields are the stored format."""

    code: str
    game: AnyGame
    version: int = 0
    step: int = 0
    step_began: float = 0.0
    deleted: bool = False

    # Settings
    audience: Audience | None = None
    mode: Mode = "classic"
    """Of the game in progress, or else of the next."""
    title: str = ""
    typed: Typed = "open"
    timer: int = 0
    locked: bool = False

    # People
    owner_key_hash: str = ""
    owners: tuple[str, ...] = ()
    maker: str = ""
    """A host. Unlike ownership, this follows the maker's seat to a new device."""
    devices: dict[str, Device] = {}
    accepted: dict[str, tuple[str, ...]] = {}
    """Digests of the ids of each device's latest commands."""
    seats: dict[str, Seat] = {}
    """Oldest first, whatever their order at the table."""
    departed: dict[str, Seat] = {}
    """Seats that have left, but that this game's rounds still name."""
    claims: dict[str, tuple[str, ...]] = {}
    """The seats that a device is asking for. One device holds them all."""
    silenced: tuple[str, ...] = ()
    devices_made: int = 0
    seats_made: int = 0

    # What they have typed
    submitted: tuple[Situation, ...] = ()
    """Written situations that wait for an owner's approval."""
    authors: dict[str, str] = {}
    """The seat that wrote each written situation, oldest first."""
    lines: tuple[Line, ...] = ()
    """This game's."""
    typing: dict[str, int] = {}
    """The round that each of these seats is explaining."""
    reactions: tuple[Reaction, ...] = ()

    # Over all games
    readings: dict[str, dict[str, tuple[int, int]]] = {}
    """Over the finished games, by guesser then target: right guesses, and all guesses."""
    games: int = 0
    """How many are finished."""
    journal_cleared: int = 0
    """The games up to this number are out of the journal."""

    @property
    def preset(self) -> Preset:
        return PRESETS[self.audience]

    @property
    def way(self) -> Way:
        return WAYS[self.mode]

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
        return [id for id, device in self.devices.items() if not (id in seated or device.outside)]

    def play(self, move: Move) -> "Room":
        return replace(self, game=self.game.play(move))

    def game_as(self, kind: type[G]) -> G:
        """The game, provided that it is played this way."""
        if not isinstance(self.game, kind):
            raise RefusedError("wrong_phase", "This game has no such move.")
        return self.game

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise RefusedError("no_such_seat")
        return self.seats[id]

    def with_seat(self, id: str, seat: Seat) -> "Room":
        return replace(self, seats=self.seats | {id: seat})

    def seats_of(self, device: str) -> list[str]:
        return self.seats_by_device.get(device, [])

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
    ceiling: tuple[Tone, ...] = ALL_TONES
    decks: Mapping[str, Deck | None] = {}
    """The latest edition of each deck that was looked up, or None if it doesn't exist."""

    def holds(self, room: Room, seat: str) -> bool:
        return room.seat(seat).device == self.device

    def own(self, room: Room, seat: str) -> str:
        """The seat, provided that it is this device's."""
        if not self.holds(room, seat):
            raise RefusedError("not_your_seat")
        return seat
