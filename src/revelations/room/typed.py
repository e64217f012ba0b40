"""What players have typed: written situations and lines. None of this says who typed what."""

from collections.abc import Collection, Set

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_WRITTEN
from revelations.protocol.rooms import WaitingText
from revelations.room import policy, talk
from revelations.room.state import Context, Line, Room
from revelations.room.text import clean_paragraphs, clean_text
from revelations.rules.deck import Situation, Tone
from revelations.rules.languages import NO_LANGUAGE
from revelations.rules.phases import IN_A_ROUND

WRITTEN = "written"
"""How the id of a typed situation starts."""

UNREAD_PER_SEAT = 10
UNREAD_PER_ROOM = 1000


def expect_typing_allowed(room: Room, context: Context) -> None:
    if room.settings.typed == "off" or context.device in room.silenced:
        raise RefusedError("writing_off")


def texts_to_review(room: Room) -> list[WaitingText]:
    """Sorted by text, so that the order doesn't tell when each was typed."""
    texts = [
        WaitingText(id, "situation", situation.text(), situation in room.submitted, earlier=False)
        for id, situation in waiting_situations(room).items()
    ]
    for line in _open_lines(room):
        texts.append(WaitingText(line.id, "line", line.text, line.pending, earlier=False))
    for reply in (one for thread in talk.present_threads(room) for one in thread.replies):
        texts.append(WaitingText(reply.id, "line", reply.text, pending=False, earlier=False))
    for line in room.earlier_lines:
        if line.pending:
            texts.append(WaitingText(line.id, "line", line.text, pending=True, earlier=True))
    return sorted(texts, key=lambda one: one.text)


# Situations


def typed_situation(room: Room, text: str, tone: Tone | None = None) -> Situation:
    """With no tone, it takes the mildest that is on."""
    id, tone = f"{WRITTEN}-{room.version}", tone or (room.game.tones or room.settings.tones)[0]
    return Situation(id, tone, {NO_LANGUAGE: clean_text(text, MAX_WRITTEN)})


def waiting_situations(room: Room) -> dict[str, Situation]:
    """By id: those that wait for approval, and those that wait to be played."""
    return {one.id: one for one in (*room.submitted, *room.game.supply.written)}


def written_by(room: Room, seats: Collection[str]) -> list[Situation]:
    """In the order of writing, which says nothing of the pile or of the card in hand."""
    if not room.authors:
        return []
    waiting = waiting_situations(room)
    return [waiting[id] for id, by in room.authors.items() if by.seat in seats and id in waiting]


def with_written(room: Room, situation: Situation) -> Room:
    return room.with_supply(written=(*room.game.supply.written, situation))


def with_unplayed_situation_back(before: Room, after: Room) -> Room:
    """A written situation whose round came to nothing waits for its turn again."""
    was, now, dealt = before.game, after.game, before.game.round.dealt
    if was.phase not in IN_A_ROUND or not isinstance(dealt, Situation):
        return after

    author = after.authors.get(dealt.id)
    in_play = now.phase in IN_A_ROUND and now.round.dealt == dealt
    if in_play or len(now.past) > len(was.past) or not (author and author.seat in after.seats):
        return after
    return with_written(after, dealt)


def without_written(room: Room, ids: Set[str]) -> Room:
    submitted = tuple(one for one in room.submitted if one.id not in ids)
    return replace(room, game=room.game.without_written(ids), submitted=submitted)


# Lines


def cleaned_line(room: Room, text: str) -> str:
    clean = clean_paragraphs if room.mode.has_paragraphs else clean_text
    return clean(text, room.mode.longest_line)


def new_line(room: Room, seat: str, round: int, text: str, context: Context) -> Line:
    expect_typing_allowed(room, context)
    pending = room.settings.typed == "approve_all" and not policy.can(room, context, "review_text")
    if pending:
        expect_space_for_unread(room, context.device)

    late = round < room.game.round.number
    id, text = f"line-{room.version}", cleaned_line(room, text)
    return Line(id, round, seat, text, pending, late, context.device, room.game_number)


def expect_space_for_unread(room: Room, device: str) -> None:
    """Counted by device: by seat, one pupil could take new seats and fill the room's limit."""
    unread = [line.device for line in (*room.lines, *room.earlier_lines) if line.pending]
    full_seats = unread.count(device) // UNREAD_PER_SEAT
    if len(unread) >= UNREAD_PER_ROOM or (full_seats and full_seats >= len(room.seats_of(device))):
        raise RefusedError("too_many_unread")


def with_line(room: Room, seat: str, round: int, text: str | None, context: Context) -> Room:
    """Replace the seat's line for this round, or take it back. It shows once its vote does."""
    others = tuple(line for line in room.lines if (line.seat, line.round) != (seat, round))
    room = replace(room, lines=others)
    if text is None:
        return room
    return replace(room, lines=(*others, new_line(room, seat, round, text, context)))


def with_lines_put_away(room: Room) -> Room:
    """Clear the lines of a past game, or of a group's past round, but for those still unread."""
    unread = (line for line in _open_lines(room) if line.pending)
    return replace(room, lines=(), earlier_lines=(*room.earlier_lines, *unread))


def without_shown_texts_of(room: Room, device: str) -> Room:
    """What an owner has yet to read stays, since one of them may be a call for help."""
    seats, dealable = room.seats_of(device), {one.id for one in room.game.supply.written}
    own = {id for id, by in room.authors.items() if by.device == device or by.seat in seats}
    lines = tuple(
        line
        for line in room.lines
        if line.pending or not (line.device == device or line.seat in seats)
    )
    room = talk.without_replies(room, lambda reply: reply.by in seats)
    return without_written(replace(room, lines=lines), own & dealable)


def _open_lines(room: Room) -> list[Line]:
    """A line that goes with a secret vote is as secret as that vote."""
    return [line for line in room.lines if room.game.has_revealed(line.seat, line.round)]
