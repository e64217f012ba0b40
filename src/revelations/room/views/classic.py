"""What the printed game and the talking game add to the views."""

from collections.abc import Set

from revelations.protocol import messages
from revelations.room.state import Room
from revelations.room.views.rounds import situation_in_play
from revelations.rules.game import Game
from revelations.rules.phases import Phase


def add_shared(view: messages.RoomView, room: Room, game: Game, away: Set[str]) -> None:
    round, slot = game.round, game.board.index
    view.active = game.active
    view.guesser = game.guesser
    view.speaker = game.speaker
    view.next_active = game.next_active
    view.guesses = [
        messages.GuessView(one.by, one.target, slot(one.guess), slot(one.vote))
        for one in round.guesses
    ]
    for target, about in game.hunches.items():
        view.hunches += [messages.HunchView(by, target, slot(about[by])) for by in sorted(about)]
    for seat, vote in round.shares.items():
        view.shares.append(messages.ShareView(seat, slot(vote) if vote else None))

    for line in room.lines:
        if line.round == round.number and not line.pending:
            view.lines.append(messages.Line(line.seat, line.text))
        elif line.round == round.number - 1 and line.late and not line.pending:
            view.late_lines.append(messages.Line(line.seat, line.text))
    for seat, number in room.typing.items():
        if number >= round.number - 1 and room.seats[seat].device not in away:
            view.typing.append(seat)
    view.reactions = room.reactions


def add_private(by_seat: dict[str, messages.YouView], room: Room, game: Game, lang: str) -> None:
    if game.phase is Phase.CHOOSE and game.active in by_seat:
        by_seat[game.active].card = [situation_in_play(room, one, lang) for one in game.card]
    if (guesser := game.guesser) in by_seat:
        by_seat[guesser].targets = game.legal_targets

    for target, about in sorted(game.round.hunches.items()):
        for by, view in by_seat.items():
            if by in about:
                hunch = messages.HunchView(by, target, game.board.index(about[by]))
                view.hunches = [*view.hunches, hunch]
