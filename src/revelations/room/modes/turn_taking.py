"""What the classic and talking modes share. They can follow each other from round to round."""

from collections.abc import Sequence, Set

from msgspec.structs import replace

from revelations.protocol import commands, messages
from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Reaction
from revelations.room.modes.interface import Handlers, Mode
from revelations.room.modes.table import AT_A_TABLE, with_vote_shown_here
from revelations.room.round_views import situation_in_play
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.choosing import ChoosingGame
from revelations.rules.game import Game
from revelations.rules.games import AnyGame
from revelations.rules.phases import Phase


def swap(room: Room, command: commands.Swap, context: Context) -> Room:
    return room.play(moves.Swap(context.own(room, command.seat), room.emotion_in(command.slot)))


def redraw(room: Room, command: commands.Redraw, context: Context) -> Room:
    return room.play(moves.Redraw(context.own(room, command.seat)))


def choose(room: Room, command: commands.Choose, context: Context) -> Room:
    return room.play(moves.Choose(context.own(room, command.seat), command.index))


def vote(room: Room, command: commands.Vote, context: Context) -> Room:
    by = context.own(room, command.seat)
    return with_vote_shown_here(room, by).play(moves.Vote(by, room.emotion_in(command.slot)))


def react(room: Room, command: commands.React, context: Context) -> Room:
    by, target = context.own(room, command.seat), command.target
    number = room.game.round.number
    is_this_round = command.round in (None, number) and command.game in (None, room.game_number)
    if not (is_this_round and room.game.has_revealed(target, number)):
        raise RefusedError("not_revealed")
    if command.reaction == "understood":
        raise RefusedError("not_allowed", "Only a quick game has that reaction.")
    if by == target:
        raise RefusedError("not_allowed", "A reaction is to someone else's vote.")

    others = tuple(one for one in room.reactions if (one.by, one.target) != (by, target))
    return replace(room, reactions=(*others, Reaction(by, target, command.reaction)))


def with_talk(view: messages.RoomView, room: Room, away: Set[str]) -> messages.RoomView:
    number, lines, late_lines = room.game.round.number, [], []
    for line in room.lines:
        if line.round == number and not line.pending:
            lines.append(messages.LineView(line.seat, line.text))
        elif line.round == number - 1 and line.late and not line.pending:
            late_lines.append(messages.LineView(line.seat, line.text))

    typing = [
        seat
        for seat, about in room.typing.items()
        if about >= number - 1 and room.seats[seat].device not in away
    ]
    return replace(
        view, lines=lines, late_lines=late_lines, typing=typing, reactions=room.reactions
    )


def add_card(views: Sequence[messages.YouView], room: Room, lang: str) -> None:
    game = room.game_as(ChoosingGame)
    for view in views if room.game.phase is Phase.CHOOSE else ():
        if game.active in view.seats:
            view.card = [situation_in_play(room, situation, lang) for situation in game.card]


IN_TURNS: Handlers = {
    **AT_A_TABLE,
    commands.Swap: swap,
    commands.Redraw: redraw,
    commands.Choose: choose,
    commands.Vote: vote,
    commands.React: react,
}


class TurnTaking(Mode):
    rules = Game
    talking: bool

    def is_mode_of(self, game: AnyGame) -> bool:
        if not isinstance(game, Game):
            return False
        return self.talking == (game.talking if game.phase is Phase.LOBBY else game.round.talking)

    def with_own_settings(self, room: Room) -> Room:
        return room.with_game(talking=self.talking, led=room.preset.supervised)

    def shared_view(
        self, view: messages.RoomView, room: Room, away: Set[str], lang: str
    ) -> messages.RoomView:
        game = room.game_as(Game)
        return replace(
            with_talk(view, room, away), active=game.active, next_active=game.next_active
        )

    def add_private(
        self, views: Sequence[messages.YouView], room: Room, context: Context, lang: str
    ) -> None:
        add_card(views, room, lang)
