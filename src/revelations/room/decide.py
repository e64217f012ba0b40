"""From a room and a command to a new room, or a refusal."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room import history
from revelations.room.command_ids import digest
from revelations.room.handlers import (
    admission,
    claims,
    classic,
    group,
    lines,
    quick,
    review,
    seating,
    settings,
    turns,
    written,
)
from revelations.room.state import Context, Room
from revelations.rules.errors import IllegalMoveError
from revelations.rules.game import Game
from revelations.rules.group import GroupGame
from revelations.rules.phases import BETWEEN_GAMES, IN_A_ROUND, Phase
from revelations.rules.quick import QuickGame

IDS_REMEMBERED = 10

Handlers = dict[type[commands.Command], Callable[[Room, Any, Context], Room]]

_IN_EVERY_ROOM: Handlers = {
    commands.Start: turns.start,
    commands.Next: turns.next_round,
    commands.End: turns.end,
    commands.Configure: settings.configure,
    commands.SitOut: seating.sit_out,
    commands.SitIn: seating.sit_in,
    commands.Leave: seating.leave,
    commands.Remove: admission.remove,
    commands.Delete: admission.delete,
    commands.Write: written.write,
    commands.Unwrite: written.unwrite,
    commands.ApproveText: review.approve_text,
    commands.DiscardText: review.discard_text,
    commands.ClearJournal: review.clear_journal,
}

_AT_A_TABLE: Handlers = _IN_EVERY_ROOM | {
    commands.Sit: seating.sit,
    commands.Rename: seating.rename,
    commands.Recolour: seating.recolour,
    commands.Arrange: seating.arrange,
    commands.Claim: claims.claim,
    commands.Approve: claims.approve,
    commands.Deny: claims.deny,
    commands.Explain: lines.explain,
    commands.Typing: lines.typing,
}

HANDLERS: dict[type, Handlers] = {
    Game: _AT_A_TABLE
    | {
        commands.Swap: classic.swap,
        commands.Redraw: classic.redraw,
        commands.Choose: classic.choose,
        commands.Vote: classic.vote,
        commands.Hunch: classic.hunch,
        commands.Guess: classic.guess,
        commands.Reveal: classic.reveal,
        commands.Pass: classic.pass_turn,
        commands.React: classic.react,
    },
    QuickGame: _AT_A_TABLE | {commands.Answer: quick.answer},
    GroupGame: _IN_EVERY_ROOM
    | {
        commands.Sit: group.sit,
        commands.Answer: group.answer,
        commands.Pass: group.pass_round,
        commands.ChooseHalf: group.choose_half,
        commands.Explain: group.explain,
        commands.Pose: group.pose,
        commands.Close: group.close,
    },
}

COMMANDS = frozenset(kind for handlers in HANDLERS.values() for kind in handlers)


def decide(room: Room, command: commands.Command, context: Context) -> Room:
    """The room one version later; or the very same room, if there is nothing new to store."""
    device, id = context.device, digest(command.id)
    if device not in room.devices:
        raise RefusedError("removed")

    accepted = room.accepted.get(device, ())
    if id in accepted:
        return room
    if command.step is not None and command.step != room.step:
        raise RefusedError("stale")

    handler = HANDLERS[type(room.game)].get(type(command))
    if handler is None:
        raise RefusedError("wrong_phase", "This game has no such move.")
    try:
        after = handler(room, command, context)
    except IllegalMoveError as error:
        raise RefusedError(error.code, str(error)) from error

    # Anyone can be a watcher, and mustn't be able to wear the store out by asking for nothing.
    if after is room and not room.seats_of(device):
        return room
    after = replace(after, accepted=after.accepted | {device: (id, *accepted)[:IDS_REMEMBERED]})
    return next_version(room, claims.with_returns_noted(after, context), context.now)


def next_version(before: Room, after: Room, now: float) -> Room:
    """A changed room, with all that follows from how its game has moved."""
    if after.game.phase is not before.game.phase:
        after = _enter_phase(after, before.game.phase)
    if after.game.moment == before.game.moment:
        return replace(after, version=before.version + 1)
    return replace(after, version=before.version + 1, step=before.step + 1, step_began=now)


def can_wait(room: Room, command: commands.Command) -> bool:
    """Whether this changes only a count, so that many can share one save and one broadcast."""
    return room.way.led and isinstance(command, commands.Answer | commands.Pass | commands.Sit)


def _enter_phase(room: Room, previous: Phase) -> Room:
    if room.way.led and room.game.phase is not Phase.RECAP:
        # A group's lines last as long as the talk that they are for.
        room = replace(room, lines=())
    if room.game.phase is Phase.OVER:
        return replace(room, readings=history.all_readings(room), games=room.games + 1)
    if previous in BETWEEN_GAMES:
        room = replace(room, lines=(), typing={}, departed={})
    if previous not in IN_A_ROUND:
        room = replace(room, reactions=())
    return room
