"""A room: one game, and the devices and seats around it."""

from collections.abc import Mapping, Set

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Colour, Reaction
from revelations.rules.deck import ALL_TONES, Deck, Tone
from revelations.rules.game import BETWEEN_GAMES, Game
from revelations.rules.moves import Move


class Device(Struct, frozen=True, array_like=True):
    token_hash: str
    joined: float


class Seat(Struct, frozen=True, array_like=True):
    name: str
    colour: Colour
    device: str


class Room(Struct, frozen=True):
    """The game's players are this room's seat ids."""

    code: str
    game: Game
    maker: str = ""
    version: int = 0
    step: int = 0
    devices: dict[str, Device] = {}
    accepted: dict[str, tuple[str, ...]] = {}
    """The ids of each device's latest commands."""
    seats: dict[str, Seat] = {}
    """Oldest first, whatever their order at the table."""
    departed: dict[str, Seat] = {}
    """Seats that have left, but that this game's rounds still name."""
    claims: dict[str, str] = {}
    """The seat that a device is asking for."""
    authors: dict[str, str] = {}
    """The seat that wrote each written situation, oldest first."""
    lines: dict[str, str] = {}
    reactions: tuple[Reaction, ...] = ()
    readings: dict[str, dict[str, tuple[int, int]]] = {}
    """Over the finished games, by guesser then target: right guesses, and all guesses."""
    games: int = 0
    devices_made: int = 0
    seats_made: int = 0
    locked: bool = False
    deleted: bool = False

    def play(self, move: Move) -> "Room":
        return replace(self, game=self.game.play(move))

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise RefusedError("no_such_seat")
        return self.seats[id]

    def seats_of(self, device: str) -> list[str]:
        return [id for id in self.game.players if self.seats[id].device == device]

    def hosts(self, away: Set[str]) -> set[str]:
        """The maker and the oldest seat's device; and a stand-in while both are away."""
        by_age = [seat.device for seat in self.seats.values()]
        hosts = {self.maker, *by_age[:1]}
        if hosts <= away:
            hosts.update([device for device in by_age if device not in away][:1])
        return hosts

    def expect_between_games(self) -> None:
        if self.game.phase not in BETWEEN_GAMES:
            raise RefusedError("wrong_phase")


class Context(Struct, frozen=True):
    """Who is asking, and all that a decision needs to know of the world outside the room."""

    device: str
    away: Set[str] = frozenset()
    ceiling: tuple[Tone, ...] = ALL_TONES
    decks: Mapping[str, Deck] = {}
    """The latest editions of the decks that the command may need, by id."""

    def expect_host(self, room: Room) -> None:
        if self.device not in room.hosts(self.away):
            raise RefusedError("not_host")

    def owns(self, room: Room, seat: str) -> bool:
        return room.seat(seat).device == self.device

    def own(self, room: Room, seat: str) -> str:
        """The seat, provided that it is this device's."""
        if not self.owns(room, seat):
            raise RefusedError("not_your_seat")
        return seat
