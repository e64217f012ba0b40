"""What the modes with named players share: their seats, and saying why one voted so."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.members import requests, seating
from revelations.room.modes.interface import Handlers
from revelations.room.state import Context, Room
from revelations.room.typed import expect_typing_allowed, new_line, with_line
from revelations.rules.phases import Phase


def explain(room: Room, command: commands.Explain, context: Context) -> Room:
    seat, number = context.own(room, command.seat), command.round or room.game.round.number
    if command.game in (None, room.game_number) and room.game.has_revealed(seat, number):
        return _done_typing(with_line(room, seat, number, command.text, context), seat)

    # A rematch may have begun while it was being typed.
    last_game = room.games - (room.game.phase is Phase.OVER)
    meant = command.game == last_game if command.game else not room.game.past
    revealed = dict(enumerate(room.revealed_before, 1)).get(number, ())
    if not (meant and command.round and seat in revealed):
        raise RefusedError("not_revealed")
    line = replace(new_line(room, seat, number, command.text, context), game=last_game)
    return replace(room, earlier_lines=(*room.earlier_lines, line))


def typing(room: Room, command: commands.Typing, context: Context) -> Room:
    seat, number = context.own(room, command.seat), room.game.round.number
    if not command.typing:
        return _done_typing(room, seat)

    expect_typing_allowed(room, context)
    if not room.game.has_revealed(seat, number):
        raise RefusedError("not_revealed")
    return replace(room, typing=room.typing | {seat: number})


def with_vote_shown_here(room: Room, seat: str) -> Room:
    """A device that took over a seat isn't shown its vote, until it casts one itself."""
    return room.with_seat(seat, inherited=False) if room.seats[seat].inherited else room


def _done_typing(room: Room, seat: str) -> Room:
    return replace(room, typing={id: round for id, round in room.typing.items() if id != seat})


AT_A_TABLE: Handlers = {
    commands.Sit: seating.sit,
    commands.Rename: seating.rename,
    commands.Recolour: seating.recolour,
    commands.Arrange: seating.arrange,
    commands.Claim: requests.claim,
    commands.Explain: explain,
    commands.Typing: typing,
}
