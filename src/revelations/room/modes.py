"""The ways of playing, and the little that the rest of a room needs to know of each."""

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.terms import Mode
from revelations.rules.game import Game
from revelations.rules.group import GroupGame
from revelations.rules.quick import QuickGame

AnyGame = Game | QuickGame | GroupGame


class Way(Struct, frozen=True):
    rules: type[AnyGame]
    live: bool = True
    """Everyone is expected to be there, so those who aren't are shown as away."""
    led: bool = False
    """An owner leads it, and the others have no names. Such a room never plays another way."""


WAYS: dict[Mode, Way] = {
    "classic": Way(Game),
    "talking": Way(Game),
    "quick": Way(QuickGame, live=False),
    "group": Way(GroupGame, led=True),
}


def played_as(mode: Mode, game: AnyGame) -> AnyGame:
    """This game if it has the mode's rules, or else a new one with the same players and cards."""
    rules = WAYS[mode].rules
    game = game if isinstance(game, rules) else rules.following(game)
    return replace(game, talking=mode == "talking") if isinstance(game, Game) else game


def mode_of(game: AnyGame) -> Mode:
    """How its latest round was played."""
    if isinstance(game, Game) and game.round.talking:
        return "talking"
    return next(mode for mode, way in WAYS.items() if isinstance(game, way.rules))
