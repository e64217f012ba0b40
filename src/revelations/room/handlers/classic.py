"""The moves of the printed game and the talking game. The rules decide all but who may ask."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Reaction
from revelations.room.handlers.turns import emotion_in, voting_here
from revelations.room.state import Context, Room
from revelations.rules import moves


def swap(room: Room, command: commands.Swap, context: Context) -> Room:
    return room.play(moves.Swap(context.own(room, command.seat), emotion_in(room, command.slot)))


def redraw(room: Room, command: commands.Redraw, context: Context) -> Room:
    return room.play(moves.Redraw(context.own(room, command.seat)))


def choose(room: Room, command: commands.Choose, context: Context) -> Room:
    return room.play(moves.Choose(context.own(room, command.seat), command.index))


def vote(room: Room, command: commands.Vote, context: Context) -> Room:
    by = context.own(room, command.seat)
    return voting_here(room, by).play(moves.Vote(by, emotion_in(room, command.slot)))


def hunch(room: Room, command: commands.Hunch, context: Context) -> Room:
    by = context.own(room, command.seat)
    emotion = None if command.slot is None else emotion_in(room, command.slot)
    return room.play(moves.Hunch(by, command.target, emotion))


def guess(room: Room, command: commands.Guess, context: Context) -> Room:
    by = context.own(room, command.seat)
    return room.play(moves.Guess(by, command.target, emotion_in(room, command.slot)))


def reveal(room: Room, command: commands.Reveal, context: Context) -> Room:
    return room.play(moves.Reveal(context.own(room, command.seat)))


def pass_turn(room: Room, command: commands.Pass, context: Context) -> Room:
    return room.play(moves.Pass(context.own(room, command.seat)))


def react(room: Room, command: commands.React, context: Context) -> Room:
    by, target = context.own(room, command.seat), command.target
    if not room.game.has_revealed(target, room.game.round.number):
        raise RefusedError("not_revealed")
    if by == target:
        raise RefusedError("not_allowed", "A reaction is to someone else's vote.")

    others = tuple(one for one in room.reactions if (one.by, one.target) != (by, target))
    return replace(room, reactions=(*others, Reaction(by, target, command.reaction)))
