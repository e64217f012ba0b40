"""The group game: a leader poses situations, seats have no names, and only counts are shown.

None of its views grows with the group.
"""

from collections.abc import Sequence, Set
from math import ceil
from typing import ClassVar

from msgspec.structs import replace

from revelations.protocol import commands, messages
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import SEATS_PER_GROUP_DEVICE
from revelations.protocol.terms import COLOURS
from revelations.room import decks, policy, typed
from revelations.room.handlers.playlist import find_situation
from revelations.room.members import admission, seating
from revelations.room.members.devices import signed_out
from revelations.room.members.seats import without_seat
from revelations.room.modes.interface import Handlers, Mode
from revelations.room.round_views import situation_view
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.deck import Dealt, situation_of
from revelations.rules.games import AnyGame
from revelations.rules.group import GROUP_ROUNDS, GroupGame
from revelations.rules.phases import Phase
from revelations.rules.score import star_bands

LINES_SHOWN = 12


def sit(room: Room, command: commands.Sit, context: Context) -> Room:
    """A name that is sent anyway is not kept. A latecomer may take one seat in an open round."""
    held, most = len(room.seats_of(context.device)), _most_seats(room, context.device)
    if held >= most:
        raise RefusedError("table_full", f"The leader allows {most} on each device.")
    if held and room.game.phase is Phase.VOTE and not _is_passed_around(room, context.device):
        raise RefusedError("wrong_phase", "A device's count is fixed while a round is open.")

    if len(room.seats) >= seating.most_seats(room):
        # Those who have gone must not keep a newcomer out.
        done = _answered_or_passed(room.game_as(GroupGame))
        gone = [id for id, one in room.seats.items() if one.device in context.away]
        for id in [id for id in gone if id not in done][:1]:
            room = without_seat(room, id)
    seating.expect_free_seat(room)
    return seating.with_new_seat(room, "", COLOURS[0], context)


def answer(room: Room, command: commands.Answer, context: Context) -> Room:
    by = _answering(room, command.seat, context)
    return room.play(
        moves.Answer(by, room.emotion_in(command.vote), room.emotion_in(command.guess))
    )


def pass_round(room: Room, command: commands.Pass, context: Context) -> Room:
    return room.play(moves.Pass(_answering(room, command.seat, context)))


def choose_half(room: Room, command: commands.ChooseHalf, context: Context) -> Room:
    game = room.game_as(GroupGame).with_half(context.own(room, command.seat), command.half)
    return replace(room, game=game)


def explain(room: Room, command: commands.Explain, context: Context) -> Room:
    """A second message replaces the first only if that one is on show."""
    number = room.game.round.number
    about = command.round or number
    # A new lobby removes all seats, so a late message from the last class goes by its device.
    last_class = room.game_number > 1 and command.game == room.game_number - 1
    by = context.device if last_class else context.own(room, command.seat)
    if not (last_class or room.game.has_revealed(by, about)):
        raise RefusedError("wrong_phase", "Messages are sent once the round is closed.")

    line = typed.new_line(room, by, about, command.text, context)
    if last_class or room.game.phase is not Phase.RECAP or about != number:
        # The leader has gone on while it was being typed, and can still read it.
        typed.expect_space_for_unread(room, context.device)
        return replace(room, earlier_lines=(*room.earlier_lines, replace(line, pending=True)))
    return replace(
        room, lines=(*(one for one in room.lines if one.pending or one.seat != by), line)
    )


def pose(room: Room, command: commands.Pose, context: Context) -> Room:
    policy.expect(room, context, "lead")
    if room.game.phase is Phase.LOBBY:
        room = decks.ready_to_deal(room, context)
    return room.play(moves.Pose(_posed(room, command, context), command.board))


def close(room: Room, command: commands.Close, context: Context) -> Room:
    policy.expect(room, context, "lead")
    return room.play(moves.Close(_absent(room, context.away)))


def count(room: Room, command: commands.Count, context: Context) -> Room:
    policy.expect(room, context, "lead")
    return room.play(moves.Count(command.votes, command.guesses))


class Group(Mode):
    name = "group"
    rules = GroupGame
    handlers: ClassVar[Handlers] = {
        commands.Sit: sit,
        commands.Answer: answer,
        commands.Pass: pass_round,
        commands.ChooseHalf: choose_half,
        commands.Explain: explain,
        commands.Pose: pose,
        commands.Close: close,
        commands.Count: count,
    }
    batched = frozenset({commands.Sit, commands.Answer, commands.Pass, commands.Explain})
    throttles_views = True
    has_names = False
    expects_presence = False
    led_by_owners = True
    offers_a_choice = False
    permanent = True
    gathers_anew = True
    has_report = True
    most_default_rounds = GROUP_ROUNDS

    def locks_the_room(self, room: Room, previous: Phase) -> bool:
        return room.game.phase is Phase.OVER

    def freezes_seats(self, game: AnyGame) -> bool:
        return game.phase is Phase.VOTE

    def decks_needed(self, room: Room, command: commands.Command, context: Context) -> set[str]:
        if isinstance(command, commands.Pose) and policy.can(room, context, "lead"):
            return decks.to_refresh(room) | ({command.deck} if command.deck else set())
        return set()

    def with_own_settings(self, room: Room) -> Room:
        for device, held in room.seats_by_device.items():
            for id in held[_most_seats(room, device) :]:
                room = without_seat(room, id)

        # Only on their own devices do people keep a seat, and so a half, from round to round.
        halves = room.settings.halves and room.settings.answering in ("unasked", "devices")
        return room.with_game(halves=halves, graded=room.settings.graded)

    def in_new_lobby(self, room: Room, context: Context) -> Room:
        """The next class finds the room unlocked, with none of the last one's seats or silences."""
        room = replace(room.with_game(players=(), out=()), seats={}, silenced=())
        for id in context.offline & room.devices.keys() - {*room.owners}:
            room = signed_out(room, id)
        return admission.unlocked(room, context) if room.preset.locking == "can_reopen" else room

    def after_move(self, before: Room, after: Room, context: Context) -> Room:
        """Messages are on show for as long as the talk that they are for."""
        talk_is_over = after.lines and after.game.phase is not Phase.RECAP
        return typed.with_lines_put_away(after) if talk_is_over else after

    def shared_view(
        self, view: messages.RoomView, room: Room, away: Set[str], lang: str
    ) -> messages.RoomView:
        game, absent = room.game_as(GroupGame), _absent(room, away)
        is_open = game.phase is Phase.VOTE
        shown = [line for line in room.lines if not line.pending]
        group = messages.GroupView(
            present=len(game.players) - len(absent - _answered_or_passed(game)),
            answered=game.answered,
            enough=is_open and game.has_enough(absent),
            enough_in_halves=is_open and game.has_enough_in_halves(absent),
            tally=game.tally,
            takes_a_count=game.takes_a_count,
            lines=[messages.UnsignedLine(line.id, line.text) for line in shown[-LINES_SHOWN:]],
            halves=game.round.halves if is_open else game.halves,
            timer=room.settings.timer,
        )
        return replace(view, group=group, bands=view.bands if game.graded else star_bands(0))

    def add_private(
        self, views: Sequence[messages.YouView], room: Room, context: Context, lang: str
    ) -> None:
        game, timer, seconds_left = room.game_as(GroupGame), room.settings.timer, None
        if timer and game.phase is Phase.VOTE:
            seconds_left = max(ceil(room.step_began + timer - context.now), 0)

        for view in views:
            view.guesses = {seat: game.board.index(game.round.guesses[seat]) for seat in view.votes}
            view.passed = [seat for seat in view.seats if seat in game.round.passes]
            view.halves = {seat: game.half_of(seat) for seat in view.seats}
            view.seconds_left = seconds_left
            if "lead" in view.can:
                _add_leading(view, room, lang)


def _add_leading(view: messages.YouView, room: Room, lang: str) -> None:
    """A leader acts on devices, and is never told the other people's seats."""
    view.seat_actions = {
        action: [seat for seat in seats if seat in view.seats]
        for action, seats in view.seat_actions.items()
    }
    game = room.game_as(GroupGame)
    waits = game.phase is Phase.LOBBY and not decks.are_ready(room)
    if not waits and (upcoming := game.upcoming):
        view.up_next = situation_view(situation_of(upcoming), lang)


def _is_passed_around(room: Room, device: str) -> bool:
    """Whether the whole group answers on this device, each taking a seat as their turn comes."""
    return room.settings.answering == "one_device" and device in room.owners


def _most_seats(room: Room, device: str) -> int:
    return SEATS_PER_GROUP_DEVICE if _is_passed_around(room, device) else room.settings.per_device


def _answered_or_passed(game: GroupGame) -> set[str]:
    return {*game.round.votes, *game.round.passes}


def _absent(room: Room, away: Set[str]) -> frozenset[str]:
    return frozenset(room.game.out).union(*(room.seats_of(device) for device in away))


def _answering(room: Room, seat: str, context: Context) -> str:
    by, game = context.own(room, seat), room.game_as(GroupGame)
    shared = len(room.seats_of(context.device)) > 1 or _is_passed_around(room, context.device)
    if shared and (by in game.round.votes or by in game.round.passes):
        raise RefusedError("answer_is_final")
    return by


def _posed(room: Room, command: commands.Pose, context: Context) -> Dealt | None:
    if command.text is not None and command.situation is not None:
        raise RefusedError("bad_request", "Pose a situation or a text, not both.")
    if command.text is not None:
        return typed.typed_situation(room, command.text)
    if command.situation is not None:
        return find_situation(room, command.situation, command.deck, context)
    return None
