"""Starting a game, moving it on, ending it, and opening the lobby for the next."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Power
from revelations.room import decks, history, journal, policy
from revelations.room.handlers.configure import with_settings_applied
from revelations.room.lesson import with_lesson
from revelations.room.members import requests, seating
from revelations.room.modes.registry import MODES
from revelations.room.state import Context, Room
from revelations.room.typed import with_lines_put_away
from revelations.rules import moves
from revelations.rules.errors import IllegalMoveError
from revelations.rules.phases import Phase


def start(room: Room, command: commands.Start, context: Context) -> Room:
    _expect_unless_stalled(room, context, "start")
    return _started(room, command.first, context)


def opened_if_due(room: Room, context: Context) -> Room:
    """The next round or game, once its time has come. Otherwise the very same room."""
    due = room.mode.due_at(room, context)
    if due is None or context.now < due:
        return room
    try:
        if room.game.phase is Phase.OVER:
            return _started(room, None, context)
        return room.play(moves.Next())
    except (RefusedError, IllegalMoveError):
        # A lost deck, or a full journal. A player who asks for the round is told why.
        return room


def _started(room: Room, first: str | None, context: Context) -> Room:
    room.expect_between_games()
    if room.game.phase is Phase.OVER:
        room = in_lobby(journal.with_result_kept(room), context)
        if room.mode.gathers_anew:
            return room

    room = decks.ready_to_deal(room, context)
    decks.expect_enough_for_a_game(room)
    return room.play(moves.Start(first))


def open_lesson(room: Room, command: commands.OpenLesson, context: Context) -> Room:
    """A finished game goes into the journal first, under the lesson that it ran."""
    policy.expect(room, context, "choose_decks")
    room.expect_between_games()
    if room.game.phase is Phase.OVER:
        room = in_lobby(journal.with_result_kept(room), context)
    return with_settings_applied(with_lesson(room, command.lesson), context.server_tones)


def next_round(room: Room, command: commands.Next, context: Context) -> Room:
    if room.game.next_active not in room.seats_of(context.device):
        _expect_unless_stalled(room, context, "next")
    return room.play(moves.Next())


def end(room: Room, command: commands.End, context: Context) -> Room:
    # Players who are too few to go on have no other way to see the result.
    if not room.game.has_enough_players:
        _expect_unless_stalled(room, context, "end")
    else:
        policy.expect(room, context, "end")
    return room.play(moves.End())


def approve(room: Room, command: commands.Approve, context: Context) -> Room:
    """Whoever is let in after one of a couple has left sees nothing of that couple's game."""
    room = requests.approve(room, command, context)
    partner_left = room.departed and len(room.seats) < seating.most_seats(room)
    if room.preset.players_are_owners and partner_left and command.seat is None:
        return in_lobby(journal.with_result_kept(history.with_game_ended(room)), context)
    return room


def in_lobby(room: Room, context: Context) -> Room:
    """With nothing left of the finished game."""
    mode = MODES[room.settings.mode]
    game = mode.rules.following(room.game)
    room = replace(with_lines_put_away(room), game=game, mode=mode, note="", typing={}, departed={})
    return mode.in_new_lobby(with_settings_applied(room, context.server_tones), context)


def _expect_unless_stalled(room: Room, context: Context, power: Power) -> None:
    if not policy.can(room, context, "go_on"):
        policy.expect(room, context, power)
