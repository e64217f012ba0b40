"""The quick game: everyone votes and guesses in one go, whenever they like."""

from collections.abc import Sequence, Set
from typing import ClassVar

from msgspec.structs import replace

from revelations.protocol import commands, messages
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_REPLY
from revelations.protocol.terms import DropReason, Pace
from revelations.room import days, talk
from revelations.room.modes import spicy_consent
from revelations.room.modes.interface import Handlers, Mode
from revelations.room.modes.replying import REPLYING
from revelations.room.modes.table import AT_A_TABLE, with_vote_shown_here
from revelations.room.round_views import past_rounds
from revelations.room.state import Context, Dropped, Room
from revelations.room.typed import with_line
from revelations.rules import moves
from revelations.rules.deck import Tone
from revelations.rules.phases import Phase
from revelations.rules.quick import QuickGame

DROPPED_PER_SEAT = 10


def answer(room: Room, command: commands.Answer, context: Context) -> Room:
    by, game = context.own(room, command.seat), room.game_as(QuickGame)
    if command.target not in (None, game.reads.get(by)):
        raise RefusedError("stale", "This seat now has someone else to guess.")

    move = moves.Answer(by, room.emotion_in(command.vote), room.emotion_in(command.guess))
    room = with_line(room, by, game.round.number, command.text or None, context)
    return with_vote_shown_here(room, by).play(move)


class Quick(Mode):
    name = "quick"
    rules = QuickGame
    handlers: ClassVar[Handlers] = {**AT_A_TABLE, **REPLYING, commands.Answer: answer}
    expects_presence = False
    sends_reminders = True
    offers_a_choice = False
    paces: ClassVar[Set[Pace]] = {"free", "daily"}
    longest_line = MAX_REPLY
    has_paragraphs = True

    def fewest_players(self, room: Room) -> int:
        return 1 if _is_daily(room) and len(room.seats) < 2 else super().fewest_players(room)

    def locks_the_room(self, room: Room, previous: Phase) -> bool:
        """A game that was begun alone stays open for whoever is invited."""
        if _is_daily(room):
            return len(room.seats) > 1
        return super().locks_the_room(room, previous)

    def takes_writing_in_mid_game(self, room: Room) -> bool:
        return _is_daily(room)

    def with_own_settings(self, room: Room) -> Room:
        room = room.with_game(daily=_is_daily(room))
        return spicy_consent.enforced(room) if _is_daily(room) else room

    def with_tones_asked(self, room: Room, tones: Sequence[Tone], context: Context) -> Room:
        if not _is_daily(room):
            return room
        return spicy_consent.with_wish(room, Tone.SPICY in tones, context)

    def due_at(self, room: Room, context: Context) -> float | None:
        between = room.game.phase in (Phase.RECAP, Phase.OVER)
        if _is_daily(room) and between and len(room.game.seated) > 1:
            return days.next_day(room, context)
        return None

    def after_move(self, before: Room, after: Room, context: Context) -> Room:
        if _is_daily(after) and after.seats.keys() != before.seats.keys():
            after = spicy_consent.enforced(after)
            after = replace(after, game=after.game.without_barred_cards())
        if after.game.draws != before.game.draws:
            after = replace(after, dealt_at=context.now)
        if len(after.game.past) > len(before.game.past):
            # A game that has just ended is not yet counted, so its number is still the old one.
            thread = talk.new_thread(before.game_number, after.game.past)
            after = talk.with_change(after, replace(thread, time=round(context.now, 1)))
        return _with_unrevealed_answers_back(before, after)

    def shared_view(
        self, view: messages.RoomView, room: Room, away: Set[str], lang: str
    ) -> messages.RoomView:
        game, seats = room.game, room.departed | room.seats
        threads, latest = talk.present_threads(room), len(game.past)
        return replace(
            view,
            past=past_rounds(game.past, seats, room.lines, game.tones, lang, threads, only=latest),
            talk_version=max((one.version for one in room.threads), default=0),
        )

    def add_private(
        self, views: Sequence[messages.YouView], room: Room, context: Context, lang: str
    ) -> None:
        game = room.game_as(QuickGame)
        reads, guesses, slot = game.reads, game.round.guesses, game.board.index
        for view in views:
            view.reads = {seat: reads[seat] for seat in view.seats if seat in reads}
            view.guesses = {seat: slot(guesses[seat]) for seat in view.votes if seat in guesses}
            if unread := talk.unread_by(room, view.seats):
                view.news = messages.News(unread[0].game, unread[0].round, unread[0].version)
            view.reminded = view.device in room.subscribers
            if view.reminded or (_is_daily(room) and view.seats):
                view.zone = room.devices[view.device].zone
            if _is_daily(room) and view.seats:
                view.wants_spicy = {*view.seats} <= {*room.wants_spicy}
                view.next_at = days.next_day(room, context)


def _is_daily(room: Room) -> bool:
    return room.settings.pace == "daily"


def _with_unrevealed_answers_back(before: Room, after: Room) -> Room:
    """An answer that will never be revealed goes back to its author, with the reason."""
    was = before.game
    for seat, emotion in was.round.votes.items() if was.phase is Phase.VOTE else ():
        reason = _why_dropped(before, after, seat)
        if reason is None or was.situation is None:
            continue

        about = (seat, was.round.number)
        text = next((one.text for one in before.lines if (one.seat, one.round) == about), None)
        lines = tuple(line for line in after.lines if (line.seat, line.round) != about)
        after = replace(after, lines=lines)
        if seat in after.seats and not after.seats[seat].inherited:
            dropped = Dropped(seat, reason, was.situation, was.round.named, emotion, text)
            own = [*(one for one in after.dropped if one.seat == seat), dropped]
            others = [one for one in after.dropped if one.seat != seat]
            after = replace(after, dropped=(*others, *own[-DROPPED_PER_SEAT:]))
    return after


def _why_dropped(before: Room, after: Room, seat: str) -> DropReason | None:
    was, now = before.game, after.game
    if now.has_revealed(seat, was.round.number):
        return None
    if seat not in now.seated:
        return "sat_out"
    if now.phase is Phase.OVER:
        return "ended"
    if now.phase is Phase.VOTE:
        return None if now.draws == was.draws else "tone_off"
    return "too_few_players"
