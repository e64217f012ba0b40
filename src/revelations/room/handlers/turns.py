"""The commands that are moves of the game. The rules decide all but who may ask."""

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.handlers.settings import with_latest_decks
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.emotions import Emotion


def start(room: Room, command: commands.Start, context: Context) -> Room:
    context.expect_host(room)
    room.expect_between_games()
    return with_latest_decks(room, context).play(moves.Start(command.first))


def swap(room: Room, command: commands.Swap, context: Context) -> Room:
    return room.play(moves.Swap(context.own(room, command.seat), _emotion(room, command.slot)))


def redraw(room: Room, command: commands.Redraw, context: Context) -> Room:
    return room.play(moves.Redraw(context.own(room, command.seat)))


def choose(room: Room, command: commands.Choose, context: Context) -> Room:
    return room.play(moves.Choose(context.own(room, command.seat), command.index))


def vote(room: Room, command: commands.Vote, context: Context) -> Room:
    return room.play(moves.Vote(context.own(room, command.seat), _emotion(room, command.slot)))


def guess(room: Room, command: commands.Guess, context: Context) -> Room:
    by = context.own(room, command.seat)
    return room.play(moves.Guess(by, command.target, _emotion(room, command.slot)))


def reveal(room: Room, command: commands.Reveal, context: Context) -> Room:
    return room.play(moves.Reveal(context.own(room, command.seat)))


def pass_turn(room: Room, command: commands.Pass, context: Context) -> Room:
    return room.play(moves.Pass(context.own(room, command.seat)))


def next_round(room: Room, command: commands.Next, context: Context) -> Room:
    next_active = room.game.next_active
    if next_active is None or not context.owns(room, next_active):
        context.expect_host(room)
    return room.play(moves.Next())


def end(room: Room, command: commands.End, context: Context) -> Room:
    context.expect_host(room)
    return room.play(moves.End())


def _emotion(room: Room, slot: int) -> Emotion:
    board = room.game.board
    if not board:
        raise RefusedError("wrong_phase")
    return board[slot]
