"""A room's games, as kept outside the room's own record, and as shown to those who may see them."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from revelations.protocol import rooms
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import JOURNAL_GAMES
from revelations.protocol.terms import Mode
from revelations.room import history, policy
from revelations.room.modes import mode_of
from revelations.room.state import Context, Line, Room, Seat
from revelations.room.views.rounds import kind_findings, past_rounds, people
from revelations.rules.deck import Tone
from revelations.rules.phases import Phase
from revelations.rules.recap import Recap


class Entry(Struct, frozen=True):
    """One game. It holds its situations, so that it outlives their decks' editions."""

    number: int
    mode: Mode
    over: bool
    time: float
    played_by: dict[str, str]
    """Each seat that played, with the device that last held it."""
    people: dict[str, Seat]
    score: int
    stars: int | None
    past: list[Recap]
    lines: list[Line]


def entry_of(room: Room) -> Entry | None:
    """The game that the room itself still holds, unless there is none or it was cleared."""
    game = room.game
    if game.phase is Phase.LOBBY or room.game_number <= room.journal_cleared:
        return None

    seats, past, lines = history.people_and_rounds(room)
    players = game.people
    return Entry(
        number=room.game_number,
        mode=mode_of(game),
        over=game.phase is Phase.OVER,
        time=room.step_began,
        played_by={
            id: seat.device for id, seat in (room.departed | room.seats).items() if id in players
        },
        people=seats,
        score=game.score,
        stars=game.stars,
        past=[replace(recap, dealt=recap.situation) for recap in past],
        lines=[line for line in lines if _is_public(line, past)],
    )


def outgoing_entry(before: Room, after: Room) -> Entry | None:
    """The finished game that this change takes out of the room, if it had any round."""
    replaced = before.game.phase is Phase.OVER and after.game.phase is not Phase.OVER
    return entry_of(before) if replaced and before.game.past else None


def journal_view(room: Room, kept: Iterable[Entry], context: Context, lang: str) -> rooms.Journal:
    """An owner sees every game, and anyone else those that they played."""
    entries = [one for one in kept if room.journal_cleared < one.number < room.game_number]
    if current := entry_of(room):
        entries.append(current)
    # The game in progress comes on top of the finished ones.
    entries = entries[-(JOURNAL_GAMES + (current is not None and not current.over)) :]

    if not policy.can(room, context, "keep_journal"):
        entries = [one for one in entries if _played(one, room, context.device)]
        if not entries:
            raise RefusedError("not_allowed", "Only those who played a game can open the journal.")
    return rooms.Journal([_game(one, room, context.ceiling, lang) for one in entries])


def _is_public(line: Line, past: list[Recap]) -> bool:
    return not line.pending and line.round <= len(past) and line.seat in past[line.round - 1].votes


def _played(entry: Entry, room: Room, device: str) -> bool:
    on_this_device = device in entry.played_by.values()
    return on_this_device or any(seat in entry.played_by for seat in room.seats_of(device))


def _game(entry: Entry, room: Room, tones: Collection[Tone], lang: str) -> rooms.JournalGame:
    return rooms.JournalGame(
        number=entry.number,
        mode=entry.mode,
        over=entry.over,
        time=entry.time,
        people=people(entry.people),
        score=entry.score,
        stars=entry.stars,
        rounds=past_rounds(entry.past, entry.people, entry.lines, tones, lang),
        findings=kind_findings(entry.past, room.preset) if entry.over else [],
    )
