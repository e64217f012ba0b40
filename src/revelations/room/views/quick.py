"""What the quick game adds to the views."""

from collections.abc import Iterable

from revelations.protocol import messages
from revelations.room.state import Room
from revelations.room.views.rounds import past_rounds
from revelations.rules.phases import Phase
from revelations.rules.quick import QuickGame


def add_shared(view: messages.RoomView, room: Room, lang: str) -> None:
    """A player may come back to several reveals. At the end, they are in the ending."""
    game = room.game
    if game.phase is not Phase.OVER:
        view.past = past_rounds(game.past, room.departed | room.seats, room.lines, game.tones, lang)


def add_private(views: Iterable[messages.YouView], game: QuickGame) -> None:
    reads, guesses, slot = game.reads, game.round.guesses, game.board.index
    for view in views:
        view.reads = {seat: reads[seat] for seat in view.seats if seat in reads}
        view.guesses = {seat: slot(guesses[seat]) for seat in view.votes if seat in guesses}
