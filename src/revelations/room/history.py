"""A game's past rounds as a story about people, where someone who came back is one person."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from revelations.room import talk
from revelations.room.state import Line, Room, Seat, Thread
from revelations.room.text import appearance
from revelations.rules import moves
from revelations.rules.phases import Phase
from revelations.rules.recap import Recap

T = TypeVar("T")

Readings = dict[str, dict[str, tuple[int, int]]]


def people_and_rounds(room: Room) -> tuple[dict[str, Seat], list[Recap], list[Line]]:
    """The seats that the past rounds name, those rounds, and what was said of them."""
    latest = _latest_seats(room)
    past = [_renamed(recap, latest) for recap in room.game.past]
    lines = [replace(line, seat=latest.get(line.seat, line.seat)) for line in room.lines]

    named = {id for recap in past for id in (*recap.people, recap.named)}
    seats = {id: room.seats[id] for id in room.game.players} | room.departed
    return {id: seat for id, seat in seats.items() if id in named}, past, lines


def threads(room: Room) -> list[Thread]:
    """The talk about those rounds."""
    latest = _latest_seats(room)

    def now(id: str) -> str:
        return latest.get(id, id)

    return [
        replace(
            thread,
            players=tuple(map(now, thread.players)),
            misread=tuple(map(now, thread.misread)),
            replies=tuple(replace(r, by=now(r.by), target=now(r.target)) for r in thread.replies),
            reactions=tuple(
                replace(r, by=now(r.by), target=now(r.target)) for r in thread.reactions
            ),
        )
        for thread in talk.present_threads(room)
    ]


def readings(past: Iterable[Recap]) -> dict[tuple[str, str], tuple[int, int]]:
    """For each guesser and target: right guesses, and all guesses."""
    guesses = [one for recap in past for one in recap.guesses]
    made = Counter((one.by, one.target) for one in guesses)
    right = Counter((one.by, one.target) for one in guesses if one.right)
    return {pair: (right[pair], count) for pair, count in made.items()}


def with_game_counted(room: Room) -> Room:
    """For a game that has just ended."""
    room = room.with_game(supply=room.game.supply.rewound())
    readings, best = _all_readings(room), _best_scores(room)
    return replace(room, readings=readings, best_scores=best, games=room.games + 1)


def with_game_ended(room: Room) -> Room:
    """For a game that is put away, whether or not it was played to its end."""
    over = room.game.phase is Phase.OVER
    return room if over else with_game_counted(room.play(moves.End()))


def _all_readings(room: Room) -> Readings:
    """The room's readings, with this game's added."""
    total = {by: dict(row) for by, row in room.readings.items()}
    for (by, target), (right, made) in readings(people_and_rounds(room)[1]).items():
        if by in room.seats and target in room.seats:
            right_before, made_before = total.setdefault(by, {}).get(target, (0, 0))
            total[by][target] = (right_before + right, made_before + made)
    return total


def kind_of_game(room: Room) -> str:
    """Only games of one kind have scores that can be compared."""
    return f"{room.mode.name} {room.game.expected_guesses}"


def _best_scores(room: Room) -> dict[str, int]:
    """The room's best scores, with this game's."""
    kind, best = kind_of_game(room), room.best_scores
    return best | {kind: room.game.score} if room.game.score > best.get(kind, 0) else best


def _latest_seats(room: Room) -> dict[str, str]:
    """For each departed seat, the later one of the same name that never played beside it."""
    if not room.departed:
        return {}
    newest = {appearance(seat.name): id for id, seat in (room.departed | room.seats).items()}
    pairs = ((id, newest[appearance(seat.name)]) for id, seat in room.departed.items())
    return {
        old: new
        for old, new in pairs
        if not any({old, new} <= recap.people for recap in room.game.past)
    }


def _renamed(recap: Recap, latest: Mapping[str, str]) -> Recap:
    if not latest:
        return recap

    def now(id: str) -> str:
        return latest.get(id, id)

    def rekeyed(by_seat: Mapping[str, T]) -> dict[str, T]:
        return {now(id): value for id, value in by_seat.items()}

    return replace(
        recap,
        guesses=tuple(
            replace(one, by=now(one.by), target=now(one.target)) for one in recap.guesses
        ),
        shares=rekeyed(recap.shares),
        hunches=rekeyed({target: rekeyed(about) for target, about in recap.hunches.items()}),
        players=tuple(map(now, recap.players)),
        named=recap.named and now(recap.named),
        asker=recap.asker and now(recap.asker),
    )
