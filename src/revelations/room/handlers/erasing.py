"""Erasing an answer that was never revealed, the journal, or the whole room."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.room import journal, policy
from revelations.room.handlers.turns import in_lobby
from revelations.room.state import Context, Room
from revelations.rules.phases import Phase


def dismiss(room: Room, command: commands.Dismiss, context: Context) -> Room:
    seat = context.own(room, command.seat)
    return replace(room, dropped=tuple(one for one in room.dropped if one.seat != seat))


def clear_journal(room: Room, command: commands.ClearJournal, context: Context) -> Room:
    """A finished game goes too. One in progress is left, and goes into the journal at its end."""
    policy.expect(room, context, "keep_journal")
    room = journal.with_no_games_listed(room)
    return in_lobby(room, context) if room.game.phase is Phase.OVER else room


def delete(room: Room, command: commands.Delete, context: Context) -> Room:
    policy.expect(room, context, "delete")
    return replace(room, deleted=True)
