"""A room's games, as kept outside the room's own record, and who may read each."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import JOURNAL_GAMES
from revelations.protocol.terms import ModeName
from revelations.room import history
from revelations.room.game_numbers import added, unpacked
from revelations.room.state import Line, Room, Seat, Thread
from revelations.rules.phases import Phase
from revelations.rules.recap import Recap


class KeptGame(Struct, frozen=True):
    """It holds its situations, so that it outlives their decks' editions."""

    number: int
    mode: ModeName
    over: bool
    time: float
    played_by: dict[str, str]
    """Each seat that played, with the device that last held it."""
    people: dict[str, Seat]
    score: int
    stars: int | None
    past: list[Recap]
    lines: list[Line]
    title: str = ""
    lesson: dict[str, str] = {}
    """Its title, by language."""
    note: str = ""
    threads: list[Thread] = []

    def with_lines(self, lines: Iterable[Line]) -> "KeptGame":
        """Only approved ones from a finished round's players, and a seat's last in each round."""
        revealed = {(seat, n) for n, recap in enumerate(self.past, 1) for seat in recap.people}
        latest = {(one.seat, one.round): one for one in (*self.lines, *lines) if not one.pending}
        return replace(self, lines=[line for about, line in latest.items() if about in revealed])


def present_game(room: Room) -> KeptGame:
    """The game that the room itself holds."""
    game, players = room.game, room.game.people
    seats, past, lines = history.people_and_rounds(room)
    everyone = room.departed | room.seats
    kept = KeptGame(
        number=room.game_number,
        mode=room.mode.name,
        over=game.phase is Phase.OVER,
        time=room.step_began,
        played_by={id: seat.device for id, seat in everyone.items() if id in players},
        people={id: replace(seat, games=()) for id, seat in seats.items()},
        score=game.score,
        stars=game.stars,
        past=[replace(recap, dealt=recap.situation) for recap in past],
        lines=[],
        threads=history.threads(room),
        title=room.settings.title,
        note=room.note,
        lesson={lang: plan.title for lang, plan in room.lesson.items()},
    )
    return kept.with_lines(lines)


def readable(room: Room, device: str) -> set[int]:
    """Of the kept games. An owner reads them all, and anyone else those that they played."""
    reads_all = device in room.owners and not room.devices[device].reads_only_its_games
    return unpacked(room.journal if reads_all else room.devices[device].games)


# What a change to the room does to the journal


def with_result_kept(room: Room) -> Room:
    """Before a finished game is replaced by the next. One with nothing in it is not kept."""
    if room.game.phase is not Phase.OVER:
        return room
    if not (room.game.past or room.note):
        return replace(room, revealed_before=(), threads=())

    revealed = tuple(tuple(recap.votes) for recap in room.game.past)
    kept = present_game(room)
    room = replace(room, revealed_before=revealed, threads=tuple(kept.threads))
    room = with_games_listed(room, [kept])
    if len(unpacked(room.journal)) >= JOURNAL_GAMES:
        raise RefusedError("journal_full")
    return room


def with_games_listed(room: Room, games: Iterable[KeptGame]) -> Room:
    for game in games:
        number = [game.number]
        seats = game.played_by.keys() & room.seats.keys()
        holders = {*game.played_by.values(), *(room.seats[id].device for id in seats)}
        for id in seats:
            room = room.with_seat(id, games=added(room.seats[id].games, number))
        for id in holders & room.devices.keys():
            room = room.with_device(id, games=added(room.devices[id].games, number))
        room = replace(room, journal=added(room.journal, number))
    return room


def with_no_games_listed(room: Room) -> Room:
    return replace(
        room,
        devices={id: replace(device, games=()) for id, device in room.devices.items()},
        seats={id: replace(seat, games=()) for id, seat in room.seats.items()},
        journal=(),
        revealed_before=(),
        threads=tuple(thread for thread in room.threads if thread.game > room.games),
        readings={},
        best_scores={},
        dropped=(),
    )


class Change(Struct, frozen=True):
    """What a host does to the stored games, ahead of the room's own save."""

    erase: bool = False
    add: KeptGame | None = None
    lines: tuple[Line, ...] = ()
    """Each goes to the game that it names."""
    note: tuple[int, str] | None = None
    threads: tuple[Thread, ...] = ()

    @property
    def amends(self) -> set[int]:
        """The numbers of the stored games that `to_store` needs."""
        said = (*(line.game for line in self.lines), *(thread.game for thread in self.threads))
        return {*said, *(self.note[:1] if self.note else ())}

    def to_store(self, stored: Iterable[KeptGame]) -> list[KeptGame]:
        return [self.add] if self.add else [self._amended(game) for game in stored]

    def _amended(self, game: KeptGame) -> KeptGame:
        if self.note and self.note[0] == game.number:
            game = replace(game, note=self.note[1])
        own = (thread for thread in self.threads if thread.game == game.number)
        game = replace(game, threads=[*{one.round: one for one in (*game.threads, *own)}.values()])
        return game.with_lines(line for line in self.lines if line.game == game.number)


def change_for(before: Room, after: Room) -> Change | None:
    # A rematch whose save failed may have stored a finished game that is not yet listed.
    put_away = before.game.phase is Phase.OVER and after.game.phase is not Phase.OVER
    if after.deleted or ((before.journal or put_away) and not after.journal):
        return Change(erase=True)
    if after.journal != before.journal:
        return Change(add=present_game(history.with_game_ended(before)))

    late = [line for line in after.earlier_lines if not line.pending]
    kept = unpacked(after.journal) if late else set()
    lines = tuple(line for line in late if line.game in kept)
    earlier = (thread for thread in after.threads if thread.game < after.game_number)
    threads = tuple(thread for thread in earlier if thread not in before.threads)
    if not (lines or threads or after.earlier_note):
        return None
    return Change(lines=lines, note=after.earlier_note, threads=threads)
