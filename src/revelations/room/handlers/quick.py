"""The one move of the quick game."""

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.handlers.lines import with_line
from revelations.room.handlers.turns import emotion_in, voting_here
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.quick import QuickGame


def answer(room: Room, command: commands.Answer, context: Context) -> Room:
    by, game = context.own(room, command.seat), room.game_as(QuickGame)
    if command.target not in (None, game.reads.get(by)):
        raise RefusedError("stale", "This seat now has someone else to guess.")

    move = moves.Answer(by, emotion_in(room, command.vote), emotion_in(room, command.guess))
    room = with_line(room, by, game.round.number, command.text or None, context)
    return voting_here(room, by).play(move)
