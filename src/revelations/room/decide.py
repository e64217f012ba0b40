"""From a room and a command to a new room, or a refusal."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room import days, decks, history, policy, reminders
from revelations.room.command_ids import digest
from revelations.room.handlers import configure, erasing, notes, playlist, review, turns, written
from revelations.room.members import admission, requests, seating
from revelations.room.modes.interface import Handlers
from revelations.room.modes.registry import MODES, mode_of, most_players
from revelations.room.state import Context, Room
from revelations.room.typed import with_unplayed_situation_back
from revelations.rules.errors import IllegalMoveError
from revelations.rules.phases import IN_A_ROUND, Phase

IDS_REMEMBERED = 10

_IN_EVERY_MODE: Handlers = {
    commands.Start: turns.start,
    commands.Next: turns.next_round,
    commands.End: turns.end,
    commands.Configure: configure.configure,
    commands.OpenLesson: turns.open_lesson,
    commands.ApproveDeck: review.approve_deck,
    commands.SitOut: seating.sit_out,
    commands.SitIn: seating.sit_in,
    commands.Leave: seating.leave,
    commands.Approve: turns.approve,
    commands.Deny: requests.deny,
    commands.SetZone: days.set_zone,
    commands.Remove: seating.remove,
    commands.Delete: erasing.delete,
    commands.Write: written.write,
    commands.Unwrite: written.unwrite,
    commands.Dismiss: erasing.dismiss,
    commands.ApproveText: review.approve_text,
    commands.DiscardText: review.discard_text,
    commands.Unsilence: review.unsilence,
    commands.Note: notes.write,
    commands.ClearJournal: erasing.clear_journal,
}

COMMANDS = frozenset(_IN_EVERY_MODE).union(*(mode.handlers for mode in MODES.values()))


def decide(room: Room, command: commands.Command, context: Context) -> Room:
    """The room one version later; or the very same room, if there is nothing new to store."""
    try:
        return _decide(room, command, context)
    except IllegalMoveError as error:
        raise RefusedError(error.code, str(error)) from error


def _decide(room: Room, command: commands.Command, context: Context) -> Room:
    device, id = context.device, digest(command.id)
    if device not in room.devices:
        raise RefusedError("removed")

    accepted = room.accepted.get(device, ())
    if id in accepted:
        return room
    if command.step is not None and command.step != room.step:
        raise RefusedError("stale")

    handler = room.mode.handlers.get(type(command)) or _IN_EVERY_MODE.get(type(command))
    if handler is None:
        raise RefusedError("wrong_phase", "This game has no such move.")
    after = handler(room, command, context)
    if len(after.seats) > len(room.seats) >= most_players(room):
        raise RefusedError("table_full")

    # Anyone can be a watcher, and mustn't be able to wear the store out by asking for nothing.
    if after is room and not room.seats_of(device):
        return room
    if device in after.devices:
        remembered = (id, *accepted)[:IDS_REMEMBERED]
        after = replace(after, accepted=after.accepted | {device: remembered})
    return reminders.caught_up(next_version(room, after, context), context)


def next_version(before: Room, after: Room, context: Context) -> Room:
    """A changed room, with all that follows from how its game has moved."""
    if after is before:
        return before

    if after.game is not before.game:
        if (mode := mode_of(after.game)) is not after.mode:
            after = replace(after, mode=mode)
        after = with_unplayed_situation_back(before, mode.after_move(before, after, context))
    if after.game.phase is not before.game.phase:
        after = _enter_phase(after, before.game.phase, context)
    if after.subscribers:
        after = reminders.without_the_signed_out(after)
    if delivered := {line for line in before.earlier_lines if not line.pending}:
        # The previous save has already copied these to the journal.
        waiting = tuple(line for line in after.earlier_lines if line not in delivered)
        after = replace(after, earlier_lines=waiting)
    if before.earlier_note and after.earlier_note is before.earlier_note:
        after = replace(after, earlier_note=None)

    if after.game.moment == before.game.moment:
        return replace(after, version=before.version + 1)
    return replace(after, version=before.version + 1, step=before.step + 1, step_began=context.now)


def decks_needed(room: Room, command: commands.Command, context: Context) -> set[str]:
    """The decks to look up for `Context.decks`. None for a device that will be refused anyway."""
    match command:
        case commands.Configure() if policy.can(room, context, "choose_decks"):
            return {*(command.decks or ()), *playlist.decks_named(room, command.playlist or ())}
        case commands.Start() if {"start", "go_on"} & set(policy.powers(room, context)):
            return decks.to_refresh(room)
        case commands.ApproveDeck() if policy.can(room, context, "choose_decks"):
            return decks.to_refresh(room) | {command.deck}
        case _:
            return room.mode.decks_needed(room, command, context)


def _enter_phase(room: Room, previous: Phase, context: Context) -> Room:
    if room.mode.locks_the_room(room, previous) and not (room.kept_open or room.settings.locked):
        room = admission.locked(room, context)
    if room.game.phase is Phase.OVER:
        return history.with_game_counted(room)
    return room if previous in IN_A_ROUND else replace(room, reactions=())
