"""An owner's say over what players have typed. It never tells who typed what."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import WaitingText
from revelations.room import policy
from revelations.room.handlers.admission import is_removable, without_device
from revelations.room.handlers.written import waiting_situations, with_written, without_written
from revelations.room.state import Context, Line, Room


def texts_to_review(room: Room) -> list[WaitingText]:
    """In the order of the alphabet, which says nothing of when each was typed."""
    texts = [
        WaitingText(id, "situation", situation.text(), situation in room.submitted)
        for id, situation in waiting_situations(room).items()
    ]
    texts += [WaitingText(one.id, "line", one.text, one.pending) for one in _open_lines(room)]
    return sorted(texts, key=lambda one: one.text)


def approve_text(room: Room, command: commands.ApproveText, context: Context) -> Room:
    _expect_reviewable(room, command.item, context)
    for situation in room.submitted:
        if situation.id == command.item:
            return with_written(without_written(room, {situation.id}), situation)

    # It goes last, since a group's screens show only the newest lines.
    lines = [line for line in room.lines if line.id != command.item]
    lines += [
        replace(line, pending=False, late=line.round < room.game.round.number)
        for line in room.lines
        if line.id == command.item
    ]
    return replace(room, lines=tuple(lines))


def discard_text(room: Room, command: commands.DiscardText, context: Context) -> Room:
    _expect_reviewable(room, command.item, context)
    if command.sender and not room.way.led:
        raise RefusedError("not_allowed", "Where players have names, that would name the author.")

    senders = room.authors | {line.id: line.seat for line in room.lines}
    seat = room.seats.get(senders.get(command.item, ""))
    lines = tuple(line for line in room.lines if line.id != command.item)
    room = without_written(replace(room, lines=lines), {command.item})

    if not (command.sender and seat and is_removable(room, seat.device, by=context.device)):
        return room
    if command.sender == "remove":
        return without_device(room, seat.device)
    return _silenced(room, seat.device)


def clear_journal(room: Room, command: commands.ClearJournal, context: Context) -> Room:
    """A game in progress is left, and goes into the journal when it ends."""
    policy.expect(room, context, "keep_journal")
    return replace(room, journal_cleared=room.games, readings={})


def _silenced(room: Room, device: str) -> Room:
    seats = room.seats_of(device)
    room = without_written(room, {id for id, seat in room.authors.items() if seat in seats})
    lines = tuple(line for line in room.lines if line.seat not in seats)
    return replace(room, lines=lines, silenced=tuple(dict.fromkeys((*room.silenced, device))))


def _open_lines(room: Room) -> list[Line]:
    """A line that goes with a secret vote is as secret as that vote."""
    return [line for line in room.lines if room.game.has_revealed(line.seat, line.round)]


def _expect_reviewable(room: Room, id: str, context: Context) -> None:
    policy.expect(room, context, "review_text")
    if all(text.id != id for text in texts_to_review(room)):
        raise RefusedError("no_such_text")
