"""What the group game adds to the views. None of it grows with the group."""

from collections.abc import Iterable, Set
from math import ceil

from revelations.protocol import messages, rooms
from revelations.room.state import Context, Room
from revelations.room.views.rounds import situation_view
from revelations.rules.deck import situation_of
from revelations.rules.group import GroupGame
from revelations.rules.phases import Phase

LINES_SHOWN = 12


def add_shared(view: messages.RoomView, room: Room, game: GroupGame, away: Set[str]) -> None:
    round, is_open = game.round, game.phase is Phase.VOTE
    done = {*round.votes, *round.passes}
    shown = [line for line in room.lines if game.phase is Phase.RECAP and not line.pending]
    view.group = messages.GroupView(
        present=sum(id in done or room.seats[id].device not in away for id in game.seated),
        answered=game.answered,
        tally=game.tally,
        lines=[messages.UnsignedLine(line.id, line.text) for line in shown[-LINES_SHOWN:]],
        halves=round.halves if is_open else game.halves,
        timer=room.timer,
    )


def add_private(
    views: Iterable[messages.YouView], room: Room, game: GroupGame, context: Context, lang: str
) -> None:
    seconds_left = None
    if room.timer and game.phase is Phase.VOTE:
        seconds_left = max(ceil(room.step_began + room.timer - context.now), 0)

    for view in views:
        view.guesses = {seat: game.board.index(game.round.guesses[seat]) for seat in view.votes}
        view.passed = [seat for seat in view.seats if seat in game.round.passes]
        view.halves = {seat: game.half_of(seat) for seat in view.seats}
        view.seconds_left = seconds_left
        if "lead" in view.can and (upcoming := game.upcoming):
            view.up_next = situation_view(situation_of(upcoming), lang)


def report_view(room: Room, context: Context, lang: str) -> rooms.Report:
    game = room.game_as(GroupGame)
    rounds = []
    for number, recap in enumerate(game.past, 1):
        shown = situation_view(recap.situation, lang, context.ceiling)
        rounds.append(
            rooms.ReportRound(number, shown.text, shown.question, recap.board, recap.tally)
        )
    guesses = sum(recap.guesses_made for recap in game.past)
    return rooms.Report(room.title, game.score, guesses, game.stars, rounds)
