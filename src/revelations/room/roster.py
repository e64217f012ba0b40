"""The part of the views that most moves leave as it is, worked out once and used again."""

from collections.abc import Set

from revelations.protocol import messages
from revelations.room.handlers.admission import watchers
from revelations.room.state import Room


class Roster:
    """Who is in a room, and what they play with."""

    __slots__ = (
        "_sources",
        "decks",
        "departed",
        "hosts",
        "players",
        "situations",
        "watchers",
        "watching",
    )

    def __init__(self, room: Room, away: Set[str]) -> None:
        self._sources = _sources(room, away)
        game = room.game

        self.hosts = room.hosts(away)
        self.watchers = watchers(room)
        self.watching = sum(device not in away for device in self.watchers)
        self.decks = [messages.DeckView(deck.id, deck.title) for deck in game.stock.decks]
        self.situations = game.stock.count(game.tones)
        self.departed = [
            messages.Person(id, seat.name, seat.colour) for id, seat in room.departed.items()
        ]
        self.players = [self._player(room, away, id) for id in game.players]
        """Each player as shown before voting, and after."""

    def describes(self, room: Room, away: Set[str]) -> bool:
        return self._sources == _sources(room, away)

    def _player(self, room: Room, away: Set[str], id: str) -> list[messages.Player]:
        seat = room.seats[id]
        return [
            messages.Player(
                seat=id,
                name=seat.name,
                colour=seat.colour,
                host=seat.device in self.hosts,
                away=seat.device in away,
                out=id in room.game.out,
                playing=id in room.game.round.players,
                voted=voted,
            )
            for voted in (False, True)
        ]


def _sources(room: Room, away: Set[str]) -> tuple[object, ...]:
    """All that a roster is made from. Comparing is quick, since a move copies none of it."""
    game = room.game
    return (
        away,
        room.maker,
        room.devices,
        room.seats,
        room.departed,
        game.players,
        game.out,
        game.round.players,
        game.tones,
        game.stock.decks,
    )
