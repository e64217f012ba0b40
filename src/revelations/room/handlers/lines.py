"""The line in which a player says why they voted as they did."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_LINE
from revelations.room import policy
from revelations.room.state import Context, Line, Room
from revelations.room.text import clean_line


def explain(room: Room, command: commands.Explain, context: Context) -> Room:
    seat, number = context.own(room, command.seat), command.round or room.game.round.number
    if not room.game.has_revealed(seat, number):
        raise RefusedError("not_revealed")
    return _done_typing(with_line(room, seat, number, command.text, context), seat)


def typing(room: Room, command: commands.Typing, context: Context) -> Room:
    seat, number = context.own(room, command.seat), room.game.round.number
    if not command.typing:
        return _done_typing(room, seat)

    expect_typing_allowed(room, context)
    if not room.game.has_revealed(seat, number):
        raise RefusedError("not_revealed")
    return replace(room, typing=room.typing | {seat: number})


def with_line(room: Room, seat: str, number: int, text: str | None, context: Context) -> Room:
    """Replace the seat's line for this round, or take it back. It shows once its vote does."""
    lines = tuple(line for line in room.lines if (line.seat, line.round) != (seat, number))
    if text is not None:
        expect_typing_allowed(room, context)
        pending = room.typed == "approve_all" and not policy.can(room, context, "review_text")
        late = number < room.game.round.number
        id = f"line-{room.version}"
        lines += (Line(id, number, seat, clean_line(text, MAX_LINE), pending, late),)
    return replace(room, lines=lines)


def expect_typing_allowed(room: Room, context: Context) -> None:
    if room.typed == "off" or context.device in room.silenced:
        raise RefusedError("writing_off")


def _done_typing(room: Room, seat: str) -> Room:
    return replace(room, typing={id: round for id, round in room.typing.items() if id != seat})
