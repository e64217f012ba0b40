"""The replies and reactions to a quick game's rounds. Those of the game before stay open too."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.room.state import Reply, Room, Thread
from revelations.rules.recap import Recap


def thread_of(room: Room, game: int | None, round: int) -> Thread:
    game = game or room.game_number
    for thread in room.threads:
        if (thread.game, thread.round) == (game, round):
            return thread
    if game != room.game_number or not 0 < round <= len(room.game.past):
        raise RefusedError("not_revealed", "That round is not revealed, or its talk is closed.")
    return new_thread(game, room.game.past[:round])


def new_thread(game: int, past: Sequence[Recap]) -> Thread:
    """About the last of these rounds."""
    misread = tuple(one.target for one in past[-1].guesses if not one.right)
    return Thread(game, len(past), tuple(past[-1].votes), misread)


def with_thread(room: Room, thread: Thread) -> Room:
    threads = {(one.game, one.round): one for one in (*room.threads, thread)}
    return replace(room, threads=tuple(threads[key] for key in sorted(threads)))


def with_change(room: Room, thread: Thread) -> Room:
    """As `with_thread`, with a new version, so that other devices fetch it again."""
    return with_thread(room, replace(thread, version=room.version))


def present_threads(room: Room) -> list[Thread]:
    return [thread for thread in room.threads if thread.game == room.game_number]


def times_understood(room: Room) -> int:
    reactions = (one for thread in present_threads(room) for one in thread.reactions)
    return sum(one.reaction == "understood" for one in reactions)


def unread_by(room: Room, seats: Collection[str]) -> list[Thread]:
    """Oldest round first."""
    return [thread for thread in room.threads if any(seat in seats for seat in thread.unread)]


def without_replies(room: Room, test: Callable[[Reply], bool]) -> Room:
    for thread in present_threads(room):
        if any(map(test, thread.replies)):
            replies = tuple(reply for reply in thread.replies if not test(reply))
            room = with_change(room, replace(thread, replies=replies))
    return room
