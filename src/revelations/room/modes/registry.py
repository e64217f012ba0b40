"""Every mode, by name."""

from revelations.protocol.terms import ModeName
from revelations.room.members.seating import most_seats
from revelations.room.modes.classic import Classic
from revelations.room.modes.group import Group
from revelations.room.modes.interface import Mode
from revelations.room.modes.quick import Quick
from revelations.room.modes.spotlight import Spotlight
from revelations.room.modes.talking import Talking
from revelations.room.state import Room
from revelations.rules.games import AnyGame
from revelations.rules.phases import BETWEEN_GAMES

MODES: dict[ModeName, Mode] = {
    mode.name: mode for mode in (Classic(), Talking(), Quick(), Group(), Spotlight())
}
MODE_FOR_LESSONS = Group.name
MODE_FOR_DAILY_PACE = Quick.name


def mode_of(game: AnyGame) -> Mode:
    """How its latest round is played."""
    return next(mode for mode in MODES.values() if mode.is_mode_of(game))


def fewest_players(room: Room) -> int:
    return MODES[room.settings.mode].fewest_players(room)


def most_players(room: Room) -> int:
    """A finished game keeps its rules, so a newcomer must fit both it and the next."""
    return min(most_seats(room), MODES[room.settings.mode].rules.most_players)


def modes_open_to(room: Room) -> list[ModeName]:
    """Those that a room can switch to. In mid-game, they must have the game's rules."""
    between_games = room.game.phase in BETWEEN_GAMES
    return [
        name
        for name, mode in MODES.items()
        if mode.suits_room_size(room)
        and not mode.permanent
        and (between_games or mode.can_continue(room.game))
    ]
