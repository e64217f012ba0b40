"""Spotlight: everyone reads one player, asks them a question, and guesses again."""

from collections.abc import Sequence, Set
from typing import ClassVar

from msgspec.structs import replace

from revelations.protocol import commands, messages
from revelations.room import policy
from revelations.room.modes import turn_taking
from revelations.room.modes.interface import Handlers, Mode
from revelations.room.modes.table import AT_A_TABLE, with_vote_shown_here
from revelations.room.modes.talking import pass_turn, reveal
from revelations.room.state import Context, Room
from revelations.rules import moves
from revelations.rules.phases import Phase
from revelations.rules.spotlight import SPOTLIGHT_ROUNDS, SpotlightGame


def guess(room: Room, command: commands.Guess, context: Context) -> Room:
    by = context.own(room, command.seat)
    move = moves.Guess(by, command.target, room.emotion_in(command.slot))
    return with_vote_shown_here(room, by).play(move)


def go_on(room: Room, command: commands.Next, context: Context) -> Room:
    """To the question, without the slowest guesses; or to the next round."""
    if not _may_go_on(room, room.seats_of(context.device), policy.powers(room, context)):
        policy.expect(room, context, "next")
    return room.play(moves.Next())


class Spotlight(Mode):
    name = "spotlight"
    rules = SpotlightGame
    handlers: ClassVar[Handlers] = {
        **AT_A_TABLE,
        commands.Pass: pass_turn,
        commands.Redraw: turn_taking.redraw,
        commands.Choose: turn_taking.choose,
        commands.Vote: turn_taking.vote,
        commands.Guess: guess,
        commands.Next: go_on,
        commands.Reveal: reveal,
        commands.React: turn_taking.react,
    }
    most_default_rounds = SPOTLIGHT_ROUNDS

    def after_move(self, before: Room, after: Room, context: Context) -> Room:
        """A question goes with its round, if that round doesn't count."""
        if before.game.phase is not Phase.ASK or after.game.phase is Phase.ASK:
            return after
        counted = len(after.game.past)
        return replace(after, lines=tuple(one for one in after.lines if one.round <= counted))

    def shared_view(
        self, view: messages.RoomView, room: Room, away: Set[str], lang: str
    ) -> messages.RoomView:
        game = room.game_as(SpotlightGame)
        round, tally = game.round, game.tally
        spotlight = messages.SpotlightView(
            first=round.first or None,
            final=tally.guesses if tally else None,
            vote=tally.votes.index(1) if tally else None,
            late_points=(tally.late_points or 0) if tally else 0,
            guessed=game.guessed if game.phase is Phase.VOTE else 0,
            asker=round.asker,
        )
        if game.most_have_guessed or game.phase is not Phase.VOTE:
            players = [
                replace(one, voted=one.voted and one.seat == game.active) for one in view.players
            ]
            view = replace(view, players=players)
        view = turn_taking.with_talk(view, room, away)
        return replace(view, active=game.active, next_active=game.next_active, spotlight=spotlight)

    def add_private(
        self, views: Sequence[messages.YouView], room: Room, context: Context, lang: str
    ) -> None:
        game = room.game_as(SpotlightGame)
        turn_taking.add_card(views, room, lang)
        for view in views:
            picks = view.votes
            view.votes = {seat: picks[seat] for seat in picks if seat == game.active}
            view.guesses = {
                seat: picks[seat]
                for seat in picks
                if seat != game.active and not room.seats[seat].inherited
            }
            if game.can_ask and _may_go_on(room, view.seats, view.can):
                view.may = "next"


def _may_go_on(room: Room, seats: Sequence[str], can: Sequence[str]) -> bool:
    game = room.game_as(SpotlightGame)
    in_turn = game.next_active if game.phase is Phase.RECAP else game.active
    return in_turn in seats or "next" in can or "go_on" in can
