"""The players' own words: explanations, reactions and written situations."""

from collections.abc import Collection, Set

from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Reaction
from revelations.room.state import Context, Room
from revelations.room.text import MAX_LINE, MAX_WRITTEN, clean_line
from revelations.rules.deck import Situation
from revelations.rules.languages import NO_LANGUAGE

WRITTEN_PER_SEAT = 3
WRITTEN_PER_ROOM = 24
"""Eight rounds, each opening on a card of three: the most that is sure to come up."""

WRITTEN = "written"
"""How the id of a written situation starts."""


def explain(room: Room, command: commands.Explain, context: Context) -> Room:
    _expect_revealed(room, context.own(room, command.seat))
    return replace(room, lines=room.lines | {command.seat: clean_line(command.text, MAX_LINE)})


def react(room: Room, command: commands.React, context: Context) -> Room:
    by, target = context.own(room, command.seat), command.target
    _expect_revealed(room, target)
    if by == target:
        raise RefusedError("not_allowed", "A reaction is to someone else's vote.")

    others = tuple(one for one in room.reactions if (one.by, one.target) != (by, target))
    return replace(room, reactions=(*others, Reaction(by, target, command.reaction)))


def write(room: Room, command: commands.Write, context: Context) -> Room:
    seat, supply = context.own(room, command.seat), room.game.supply
    room.expect_between_games()
    if not supply.writing:
        raise RefusedError("writing_off")
    if command.tone not in room.game.tones:
        raise RefusedError("tone_not_allowed")

    waiting = {situation.id for situation in supply.written}
    authors = {id: author for id, author in room.authors.items() if id in waiting}
    if len(authors) >= WRITTEN_PER_ROOM or [*authors.values()].count(seat) >= WRITTEN_PER_SEAT:
        raise RefusedError("too_many_written")

    texts = {NO_LANGUAGE: clean_line(command.text, MAX_WRITTEN)}
    situation = Situation(f"{WRITTEN}-{room.version}", command.tone, texts)
    game = replace(room.game, supply=replace(supply, written=(*supply.written, situation)))
    return replace(room, game=game, authors=authors | {situation.id: seat})


def unwrite(room: Room, command: commands.Unwrite, context: Context) -> Room:
    # Someone else's situation gets the same answer as none at all, so authors stay unknown.
    own = written_by(room, room.seats_of(context.device))
    if all(situation.id != command.situation for situation in own):
        raise RefusedError("no_such_situation")
    return without_written(room, {command.situation})


def written_by(room: Room, seats: Collection[str]) -> list[Situation]:
    """In the order of writing, which says nothing of the pile or of the card in hand."""
    if not room.authors:
        return []
    waiting = {situation.id: situation for situation in room.game.supply.written}
    return [waiting[id] for id, seat in room.authors.items() if seat in seats and id in waiting]


def without_written(room: Room, ids: Set[str]) -> Room:
    return replace(room, game=room.game.without_written(ids))


def _expect_revealed(room: Room, seat: str) -> None:
    round = room.game.round
    if not (round.shares.get(seat) or any(link.target == seat for link in round.guesses)):
        raise RefusedError("not_revealed")
