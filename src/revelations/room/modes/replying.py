"""What the players of a quick game say to each other about a revealed round."""

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import REPLIES_PER_ROUND
from revelations.protocol.terms import Reaction
from revelations.room import policy, talk, typed
from revelations.room.modes.interface import Handlers
from revelations.room.state import Context, Reply, Room, Thread


def reply(room: Room, command: commands.Reply, context: Context) -> Room:
    by, thread = _speaker_and_thread(room, command, context)
    typed.expect_typing_allowed(room, context)
    if room.settings.typed == "approve_all" and not policy.can(room, context, "review_text"):
        raise RefusedError("writing_off", "There are no replies while texts need approval.")
    if sum(one.by == by for one in thread.replies) >= REPLIES_PER_ROUND // len(thread.players):
        raise RefusedError("too_many_replies")

    text = typed.cleaned_line(room, command.text)
    said = Reply(f"reply-{room.version}", by, command.target, text, round(context.now, 1))
    return _with_unread_for(room, replace(thread, replies=(*thread.replies, said)), command.target)


def react(room: Room, command: commands.React, context: Context) -> Room:
    by, thread = _speaker_and_thread(room, command, context)
    new = Reaction(by, command.target, command.reaction)
    was_answered = any((one.by, one.target) == (new.target, by) for one in thread.replies)
    if new.reaction == "understood" and not (by in thread.misread and was_answered):
        raise RefusedError("not_allowed", "That is for a misread player, in answer to a reply.")
    if new in thread.reactions:
        return room

    others = tuple(one for one in thread.reactions if _place(one) != _place(new))
    return _with_unread_for(room, replace(thread, reactions=(*others, new)), new.target)


def mark_read(room: Room, command: commands.MarkRead, context: Context) -> Room:
    seats = room.seats_of(context.device)
    for thread in talk.unread_by(room, seats):
        is_meant = (thread.game, thread.round) == (command.game, command.round)
        if is_meant and thread.version <= command.version:
            unread = tuple(seat for seat in thread.unread if seat not in seats)
            return talk.with_thread(room, replace(thread, unread=unread))
    return room


def _speaker_and_thread(
    room: Room, command: commands.Reply | commands.React, context: Context
) -> tuple[str, Thread]:
    by = context.own(room, command.seat)
    thread = talk.thread_of(room, command.game, command.round or len(room.game.past))
    if by not in thread.players:
        raise RefusedError("not_playing")
    if command.target not in thread.players:
        raise RefusedError("not_revealed")
    if by == command.target:
        raise RefusedError("not_allowed", "That is for someone else's vote.")
    return by, thread


def _with_unread_for(room: Room, thread: Thread, seat: str) -> Room:
    return talk.with_change(room, replace(thread, unread=tuple(sorted({*thread.unread, seat}))))


def _place(one: Reaction) -> tuple[str, str, bool]:
    """A reaction replaces the last one, but feeling understood stands beside it."""
    return one.by, one.target, one.reaction == "understood"


REPLYING: Handlers = {commands.Reply: reply, commands.React: react, commands.MarkRead: mark_read}
