"""The questions that a room asks of its mode. The answers here suit a table of named players."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any, ClassVar

from revelations.protocol.commands import Command
from revelations.protocol.limits import MAX_LINE
from revelations.protocol.messages import RoomView, YouView
from revelations.protocol.terms import ModeName, Pace
from revelations.rules.deck import Tone
from revelations.rules.games import AnyGame
from revelations.rules.phases import BETWEEN_GAMES, Phase
from revelations.rules.score import MAX_ROUNDS

# A room holds its mode, so the mode's answers can name a room only as a type.
if TYPE_CHECKING:
    from revelations.room.state import Context, Room

Handlers = Mapping[type[Command], Callable[["Room", Any, "Context"], "Room"]]


class Mode:
    name: ClassVar[ModeName]
    rules: ClassVar[type[AnyGame]]
    handlers: ClassVar[Handlers]
    """Its own commands. `decide` has those that every mode shares."""

    batched: ClassVar[Set[type[Command]]] = frozenset()
    """The commands that change only a count, so that many can share a save."""
    throttles_views = False
    """News of who is here or has answered goes out a few times a second, and not at once."""
    has_names = True
    led_by_owners = False
    """Only owners are hosts, and only they let people in."""
    expects_presence = True
    """The table waits for each player, so an absent one is shown as away, and can be skipped."""
    sends_reminders = False
    offers_a_choice = True
    """A player picks each situation, and so can turn one down."""
    permanent = False
    """A room can't switch to this mode, or away from it."""
    gathers_anew = False
    """After a game, `start` only opens a lobby, for other people."""
    has_report = False
    most_default_rounds = MAX_ROUNDS
    """A room that takes this mode gets no more rounds than this, unless it asks."""
    paces: ClassVar[Set[Pace]] = {"free"}
    longest_line = MAX_LINE
    has_paragraphs = False
    """An explanation may run over several lines."""

    def suits_room_size(self, room: "Room") -> bool:
        """Whether the room hasn't too many players for it, and has seats for enough."""
        most = room.preset.most_seats or self.rules.most_players
        return len(room.seats) <= self.rules.most_players and self.rules.fewest_players <= most

    def fewest_players(self, room: "Room") -> int:
        return self.rules.fewest_players

    def can_continue(self, game: AnyGame) -> bool:
        """Whether this game has the mode's rules, so that its next round could be in this mode."""
        return isinstance(game, self.rules)

    def is_mode_of(self, game: AnyGame) -> bool:
        """Whether this game's latest round is played in this mode."""
        return self.can_continue(game)

    def locks_the_room(self, room: "Room", previous: Phase) -> bool:
        """Whether the room locks itself on going from the `previous` phase to its present one."""
        return previous in BETWEEN_GAMES and room.game.phase not in BETWEEN_GAMES

    def freezes_seats(self, game: AnyGame) -> bool:
        """Whether nobody may sit out or leave just now."""
        return False

    def takes_writing_in_mid_game(self, room: "Room") -> bool:
        """Whether players may write situations while a game is being played."""
        return False

    def decks_needed(self, room: "Room", command: Command, context: "Context") -> set[str]:
        """The decks to look up before one of its own commands is decided."""
        return set()

    def with_own_settings(self, room: "Room") -> "Room":
        """Copy into the game the settings that only this mode's rules have."""
        return room

    def with_tones_asked(self, room: "Room", tones: Sequence[Tone], context: "Context") -> "Room":
        """Note a device's choice of tones, before it is applied."""
        return room

    def due_at(self, room: "Room", context: "Context") -> float | None:
        """When the next round or game opens by itself, if it does."""
        return None

    def in_new_lobby(self, room: "Room", context: "Context") -> "Room":
        return room

    def after_move(self, before: "Room", after: "Room", context: "Context") -> "Room":
        """What follows from any change to the game."""
        return after

    def without_secrets_of(self, room: "Room", seat: str) -> "Room":
        """Erase what a seat's new device must not see. Views already hide the seat's vote."""
        return room

    def shared_view(self, view: RoomView, room: "Room", away: Set[str], lang: str) -> RoomView:
        return view

    def add_private(
        self, views: Sequence[YouView], room: "Room", context: "Context", lang: str
    ) -> None:
        """Add to each device's own view."""
