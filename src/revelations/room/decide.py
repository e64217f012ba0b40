"""From a room and a command to a new room, or a refusal."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.room.handlers import admission, seating, settings, talk, turns
from revelations.room.state import Context, Room
from revelations.rules.errors import IllegalMoveError
from revelations.rules.game import Game, Phase

IDS_REMEMBERED = 10

HANDLERS: dict[type[commands.Command], Callable[[Room, Any, Context], Room]] = {
    commands.Start: turns.start,
    commands.Swap: turns.swap,
    commands.Redraw: turns.redraw,
    commands.Choose: turns.choose,
    commands.Vote: turns.vote,
    commands.Guess: turns.guess,
    commands.Reveal: turns.reveal,
    commands.Pass: turns.pass_turn,
    commands.Next: turns.next_round,
    commands.End: turns.end,
    commands.Configure: settings.configure,
    commands.Sit: seating.sit,
    commands.Recolour: seating.recolour,
    commands.Arrange: seating.arrange,
    commands.SitOut: seating.sit_out,
    commands.SitIn: seating.sit_in,
    commands.Leave: seating.leave,
    commands.Claim: seating.claim,
    commands.Approve: seating.approve,
    commands.Deny: seating.deny,
    commands.Remove: admission.remove,
    commands.Delete: admission.delete,
    commands.Explain: talk.explain,
    commands.React: talk.react,
    commands.Write: talk.write,
    commands.Unwrite: talk.unwrite,
}


def decide(room: Room, command: commands.Command, context: Context) -> Room:
    """The room one version later; or the very same room, if the command was accepted before."""
    if context.device not in room.devices:
        raise RefusedError("removed")

    accepted = room.accepted.get(context.device, ())
    if command.id in accepted:
        return room
    if command.step is not None and command.step != room.step:
        raise RefusedError("stale")

    try:
        after = HANDLERS[type(command)](room, command, context)
    except IllegalMoveError as error:
        raise RefusedError(error.code, str(error)) from error

    if after.game.phase is not room.game.phase:
        after = _enter_phase(after, room.game.phase)
    return replace(
        after,
        version=room.version + 1,
        step=room.step + (_moment(after.game) != _moment(room.game)),
        accepted=after.accepted | {context.device: (command.id, *accepted)[:IDS_REMEMBERED]},
    )


def _moment(game: Game) -> tuple[Phase, int, str | None]:
    """What a tap answers: the phase, the card, and the one who must act."""
    if game.phase is Phase.SWAP:
        return game.phase, game.draws, game.active
    return game.phase, game.draws, game.round.up or game.next_active


def _enter_phase(room: Room, previous: Phase) -> Room:
    if room.game.phase is Phase.OVER:
        return replace(room, readings=_with_this_game(room), games=room.games + 1)
    if room.game.phase is Phase.SWAP:
        departed = {} if previous is Phase.OVER else room.departed
        return replace(room, lines={}, reactions=(), departed=departed)
    return room


def _with_this_game(room: Room) -> dict[str, dict[str, tuple[int, int]]]:
    readings = {by: dict(row) for by, row in room.readings.items()}
    for recap in room.game.past:
        for link in recap.guesses:
            if link.by in room.seats and link.target in room.seats:
                row = readings.setdefault(link.by, {})
                right, guesses = row.get(link.target, (0, 0))
                row[link.target] = (right + link.right, guesses + 1)
    return readings
