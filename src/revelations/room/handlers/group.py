"""The moves of the group game, in which seats have no names."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_GROUP, SEATS_PER_GROUP_DEVICE
from revelations.protocol.terms import COLOURS
from revelations.room import policy
from revelations.room.handlers.decks import find_situation, typed_situation, with_latest_decks
from revelations.room.handlers.lines import with_line
from revelations.room.handlers.seating import with_new_player, without_seat
from revelations.room.handlers.turns import emotion_in
from revelations.room.state import Context, Line, Room, Seat
from revelations.rules import moves
from revelations.rules.deck import Dealt
from revelations.rules.group import GroupGame
from revelations.rules.phases import Phase


def sit(room: Room, command: commands.Sit, context: Context) -> Room:
    """A name that is sent anyway is not kept."""
    if len(room.seats_of(context.device)) >= SEATS_PER_GROUP_DEVICE:
        raise RefusedError("table_full", f"{SEATS_PER_GROUP_DEVICE} people can share one device.")

    if len(room.seats) >= MAX_GROUP:
        # Last lesson's pupils must not keep this one's out.
        for id, seat in room.seats.items():
            if seat.device in context.away and id not in room.game.round.votes:
                room = without_seat(room, id)
                break

    room, id = with_new_player(room, context)
    return room.with_seat(id, Seat("", COLOURS[0], context.device))


def answer(room: Room, command: commands.Answer, context: Context) -> Room:
    by = context.own(room, command.seat)
    room = room.play(
        moves.Answer(by, emotion_in(room, command.vote), emotion_in(room, command.guess))
    )
    return with_line(room, by, room.game.round.number, command.text or None, context)


def pass_round(room: Room, command: commands.Pass, context: Context) -> Room:
    by = context.own(room, command.seat)
    return with_line(room.play(moves.Pass(by)), by, room.game.round.number, None, context)


def choose_half(room: Room, command: commands.ChooseHalf, context: Context) -> Room:
    game = room.game_as(GroupGame).with_half(context.own(room, command.seat), command.half)
    return replace(room, game=game)


def explain(room: Room, command: commands.Explain, context: Context) -> Room:
    by, number = context.own(room, command.seat), room.game.round.number
    if room.game.phase is not Phase.RECAP or command.round not in (None, number):
        raise RefusedError("wrong_phase", "Lines are sent once the round is closed.")
    return with_line(room, by, number, command.text, context)


def pose(room: Room, command: commands.Pose, context: Context) -> Room:
    policy.expect(room, context, "lead")
    if room.game.phase is Phase.LOBBY:
        room = with_latest_decks(room, context)
    return room.play(moves.Pose(_posed(room, command, context), command.board))


def close(room: Room, command: commands.Close, context: Context) -> Room:
    policy.expect(room, context, "lead")
    room = room.play(moves.Close())

    # A line that came with an answer may give that answer away, so its sender is forgotten.
    number = room.game.round.number
    sent = sorted((line.text, line.pending) for line in room.lines)
    lines = (
        Line(f"line-{room.version}-{index}", number, "", text, pending)
        for index, (text, pending) in enumerate(sent)
    )
    return replace(room, lines=tuple(lines))


def _posed(room: Room, command: commands.Pose, context: Context) -> Dealt | None:
    if command.text is not None and command.situation is not None:
        raise RefusedError("bad_request", "Pose a situation or a text, not both.")
    if command.text is not None:
        return typed_situation(room, command.text, room.game.tones[0])
    if command.situation is not None:
        return find_situation(room, command.situation, command.deck, context)
    return None
