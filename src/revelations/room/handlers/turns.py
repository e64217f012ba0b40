"""Starting a game, moving it on and ending it, in any way of playing."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Power
from revelations.room import policy
from revelations.room.handlers.decks import with_latest_decks
from revelations.room.modes import played_as
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.emotions import Emotion


def start(room: Room, command: commands.Start, context: Context) -> Room:
    _expect_or_kept_waiting(room, context, "start")
    room.expect_between_games()
    room = with_latest_decks(room, context)
    return replace(room, game=played_as(room.mode, room.game).play(moves.Start(command.first)))


def next_round(room: Room, command: commands.Next, context: Context) -> Room:
    if room.game.next_active not in room.seats_of(context.device):
        _expect_or_kept_waiting(room, context, "next")
    return room.play(moves.Next())


def end(room: Room, command: commands.End, context: Context) -> Room:
    # A player who is left alone has no other way to see the result.
    if len(room.game.seated) < 2:
        _expect_or_kept_waiting(room, context, "end")
    else:
        policy.expect(room, context, "end")
    return room.play(moves.End())


def emotion_in(room: Room, slot: int) -> Emotion:
    board = room.game.board
    if not board:
        raise RefusedError("wrong_phase")
    return board[slot]


def voting_here(room: Room, seat: str) -> Room:
    """A vote cast from the seat's own device is no secret to that device."""
    held = room.seats[seat]
    return room.with_seat(seat, replace(held, inherited=False)) if held.inherited else room


def _expect_or_kept_waiting(room: Room, context: Context, power: Power) -> None:
    if not policy.can(room, context, "go_on"):
        policy.expect(room, context, power)
