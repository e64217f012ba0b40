"""A table of players and the game that they are playing."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from random import Random
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from revelations.rules import moves
from revelations.rules.board import Board
from revelations.rules.deck import (
    ALL_TONES,
    Card,
    Deck,
    Situation,
    SituationRef,
    Tone,
    situation_of,
)
from revelations.rules.emotions import Emotion
from revelations.rules.errors import IllegalMoveError
from revelations.rules.progress import DeckProgress
from revelations.rules.round import Recap, RevealedGuess, Round
from revelations.rules.score import ROUNDS, stars
from revelations.rules.supply import CardSupply

MAX_PLAYERS = 8


class Phase(StrEnum):
    LOBBY = "lobby"
    SWAP = "swap"
    CHOOSE = "choose"
    VOTE = "vote"
    GUESS = "guess"
    SHARE = "share"
    """Takes the place of `GUESS` in a talking game."""
    RECAP = "recap"
    OVER = "over"


BETWEEN_GAMES = frozenset({Phase.LOBBY, Phase.OVER})
IN_A_ROUND = frozenset(Phase) - BETWEEN_GAMES - {Phase.RECAP}


class Game(Struct, frozen=True):
    """An immutable game: `play` gives a new one, or raises `IllegalMoveError`.

    The same seed and the same moves always give the same game.
    """

    seed: int
    supply: CardSupply
    tones: tuple[Tone, ...] = ALL_TONES
    talking: bool = False
    players: tuple[str, ...] = ()
    """Clockwise."""
    out: tuple[str, ...] = ()
    phase: Phase = Phase.LOBBY
    emotions: Board = Board()
    round: Round = Round()
    past: tuple[Recap, ...] = ()
    """The rounds that counted."""
    score: int = 0
    rotation: int = 0
    """The place in `players` from which to look for the next active player."""
    draws: int = 0

    @classmethod
    def new(
        cls,
        players: Iterable[str],
        deck: Deck,
        *,
        seed: int,
        first: str | None = None,
        tones: Iterable[Tone] = ALL_TONES,
        talking: bool = False,
    ) -> "Game":
        """Seat these players clockwise, and start."""
        game = cls(seed, CardSupply((DeckProgress(deck),)), talking=talking).with_tones(tones)
        for player in players:
            game = game.play(moves.Join(player))
        return game.play(moves.Start(first))

    # What can be seen

    @property
    def board(self) -> tuple[Emotion, ...]:
        return self.emotions.slots

    @property
    def active(self) -> str | None:
        return self.round.active

    @property
    def card(self) -> Card:
        """The situations that the active player is choosing from."""
        return tuple(map(situation_of, self.supply.hand))

    @property
    def situation(self) -> Situation | None:
        return situation_of(self.round.dealt) if self.round.dealt else None

    @property
    def guesser(self) -> str | None:
        return None if self.round.talking else self.round.up

    @property
    def speaker(self) -> str | None:
        """In a talking game, who is to reveal their vote or pass."""
        return self.round.up if self.round.talking else None

    @property
    def legal_targets(self) -> list[str]:
        return self.round.legal_targets if self.guesser is not None else []

    @property
    def guesses(self) -> tuple[RevealedGuess, ...]:
        """This round's, in order."""
        return self.round.guesses

    @property
    def seated(self) -> tuple[str, ...]:
        """The players who aren't sitting out."""
        return tuple(player for player in self.players if player not in self.out)

    @property
    def next_active(self) -> str | None:
        if self.phase is not Phase.RECAP:
            return None
        clockwise = self.players[self.rotation :] + self.players[: self.rotation]
        return next((player for player in clockwise if player not in self.out), None)

    @property
    def expected_guesses(self) -> int:
        """How many guesses this game will have had, if the group stays as it is."""
        made = sum(len(recap.guesses) for recap in self.past)
        if self.phase is Phase.OVER:
            return made

        rounds_left = ROUNDS - len(self.past)
        if self.phase in IN_A_ROUND:
            rounds_left -= 1
            made += 0 if self.round.talking else len(self.guesses) + len(self.round.unrevealed)
        return made + (0 if self.talking else rounds_left * len(self.seated))

    @property
    def stars(self) -> int | None:
        """One to four once the game is over, unless it was all talk."""
        guesses = self.expected_guesses if self.phase is Phase.OVER else None
        if guesses is None or (guesses == 0 and (self.past or self.round.talking)):
            return None
        return stars(self.score, guesses)

    @property
    def editions(self) -> list[Deck]:
        """Every deck that this game refers to. A past round may keep an older edition."""
        dealt = (*self.supply.hand, self.round.dealt, *(recap.dealt for recap in self.past))
        referred = (one.deck for one in dealt if isinstance(one, SituationRef))
        return list(dict.fromkeys((*(one.deck for one in self.supply.progress), *referred)))

    # What can be done

    def with_tones(self, tones: Iterable[Tone]) -> "Game":
        """Show only these tones, from the next card drawn."""
        wanted = {Tone(tone) for tone in tones}
        if not self.supply.count(wanted):
            raise IllegalMoveError("no_situations", "The deck has no situation in these tones.")
        return replace(self, tones=tuple(tone for tone in Tone if tone in wanted))

    def with_fresh_card(self) -> "Game":
        """Deal again if a card is being chosen. Unlike a redraw, this turns nothing down."""
        return self._deal() if self.phase is Phase.CHOOSE else self

    def without_written(self, ids: Collection[str]) -> "Game":
        """Take back these written situations, even from the active player's hand."""
        game = replace(self, supply=self.supply.without_written(ids))
        return game if game.card == self.card else game.with_fresh_card()

    def play(self, move: moves.Move) -> "Game":
        match move:
            case moves.Vote():
                return self._vote(move.by, move.emotion)
            case moves.Guess():
                return self._guess(move.by, move.target, move.emotion)
            case moves.Swap():
                return self._swap(move.by, move.emotion)
            case moves.Choose():
                return self._choose(move.by, move.index)
            case moves.Next():
                return self._next()
            case moves.Redraw():
                return self._redraw(move.by)
            case moves.Reveal():
                return self._share(move.by, self.round.votes.get(move.by))
            case moves.Pass():
                return self._share(move.by, None)
            case moves.Start():
                return self._start(move.first)
            case moves.End():
                return self._end()
            case moves.Join():
                return self._join(move.player)
            case moves.Leave():
                return self._leave(move.player)
            case moves.SitOut():
                return self._sit_out(move.player)
            case moves.SitIn():
                return self._sit_in(move.player)
            case _:
                assert_never(move)

    # A round, in order

    def _swap(self, by: str, emotion: Emotion) -> "Game":
        self._expect_turn(Phase.SWAP, by, self.active)
        game, random = self._roll()
        emotions = self.emotions.swap(self._on_board(emotion), random)
        return replace(game, emotions=emotions, phase=Phase.CHOOSE)._deal()

    def _redraw(self, by: str) -> "Game":
        self._expect_turn(Phase.CHOOSE, by, self.active)
        game, random = self._roll()
        return game._holding(self.supply.redraw(self.tones, random))

    def _choose(self, by: str, index: int) -> "Game":
        self._expect_turn(Phase.CHOOSE, by, self.active)
        if not 0 <= index < len(self.card):
            raise IllegalMoveError("no_such_situation", f"The card has no situation {index}.")

        dealt = self.supply.hand[index]
        round = replace(self.round, dealt=dealt)
        return replace(self, supply=self.supply.play(dealt), round=round, phase=Phase.VOTE)

    def _vote(self, by: str, emotion: Emotion) -> "Game":
        self._expect(Phase.VOTE)
        if by not in self.round.players:
            raise IllegalMoveError("not_playing", "That player is not in this round.")

        votes = self.round.votes | {by: self._on_board(emotion)}
        return self._go_on(replace(self.round, votes=votes))

    def _guess(self, by: str, target: str, emotion: Emotion) -> "Game":
        self._expect_turn(Phase.GUESS, by, self.guesser)
        if target not in self.round.legal_targets:
            raise IllegalMoveError("illegal_target", "That player can't be guessed now.")

        round = self.round.guess(by, target, self._on_board(emotion))
        return replace(self, score=self.score + round.guesses[-1].right)._go_on(round)

    def _share(self, by: str, emotion: Emotion | None) -> "Game":
        self._expect_turn(Phase.SHARE, by, self.speaker)
        return self._go_on(self.round.share(by, emotion))

    def _go_on(self, round: Round) -> "Game":
        """Take the round as it now is, into the next phase if this one is done."""
        if len(round.players) < 2 or (round.counts and round.up is None):
            return self._close(round)

        if self.phase is Phase.VOTE and len(round.votes) == len(round.players):
            phase = Phase.SHARE if round.talking else Phase.GUESS
            return replace(self, round=replace(round, up=round.active), phase=phase)
        return replace(self, round=round)

    def _close(self, round: Round) -> "Game":
        past = self.past
        if round.counts and round.dealt:
            past += (Recap(round.dealt, round.guesses, round.shares),)
        round = replace(round, up=None)
        return replace(
            self, round=round, past=past, supply=self.supply.put_down(), phase=Phase.RECAP
        )

    # From round to round

    def _start(self, first: str | None) -> "Game":
        self._expect(*BETWEEN_GAMES)
        self._expect_company()
        game, random = self._roll()
        if first is None:
            first = random.choice(self.seated)
        elif first not in self.seated:
            raise IllegalMoveError("not_playing", "The first player must be one who is playing.")

        written = tuple(random.sample(self.supply.written, len(self.supply.written)))
        supply = replace(self.supply, written=written)
        return replace(game, supply=supply, emotions=Board.deal(random), past=(), score=0)._open(
            first
        )

    def _next(self) -> "Game":
        self._expect(Phase.RECAP)
        if len(self.past) == ROUNDS:
            return replace(self, phase=Phase.OVER)

        self._expect_company()
        assert self.next_active is not None
        return self._open(self.next_active)

    def _open(self, active: str) -> "Game":
        round = Round(len(self.past) + 1, self.seated, active, self.talking)
        return replace(self, round=round, rotation=self.players.index(active) + 1, phase=Phase.SWAP)

    def _end(self) -> "Game":
        self._expect(Phase.RECAP, *IN_A_ROUND)
        game = self._close(self.round) if self.phase in IN_A_ROUND else self
        return replace(game, phase=Phase.OVER)

    # Coming and going

    def _join(self, player: str) -> "Game":
        if player in self.players:
            raise IllegalMoveError("name_taken", f"{player} is already at the table.")
        if len(self.players) == MAX_PLAYERS:
            raise IllegalMoveError("table_full", f"The table has {MAX_PLAYERS} players already.")
        return replace(self, players=(*self.players, player))

    def _leave(self, player: str) -> "Game":
        game = self._sit_out(player)._sit_in(player)
        return replace(
            game,
            players=tuple(other for other in self.players if other != player),
            rotation=game.rotation - (self.players.index(player) < game.rotation),
        )

    def _sit_in(self, player: str) -> "Game":
        if player not in self.players:
            raise IllegalMoveError("no_such_seat", "That player is not at the table.")
        return replace(self, out=tuple(other for other in self.out if other != player))

    def _sit_out(self, player: str) -> "Game":
        game = replace(self, out=(*self._sit_in(player).out, player))
        if player not in self.round.players:
            return game

        round = self.round.without(player)
        if self.phase not in IN_A_ROUND:
            return replace(game, round=replace(round, active=self.active))

        if round.active is not None and round.active != self.active:
            game = replace(game, round=round, rotation=self.players.index(round.active) + 1)
            return game._deal() if self.phase is Phase.CHOOSE else game._go_on(round)
        return game._go_on(round)

    # Cards and chance

    def _deal(self) -> "Game":
        game, random = self._roll()
        return game._holding(self.supply.deal(self.tones, ROUNDS - len(self.past), random))

    def _holding(self, supply: CardSupply) -> "Game":
        round = replace(self.round, talking=self.talking)
        return replace(self, supply=supply, round=round, draws=self.draws + 1)

    def _roll(self) -> tuple["Game", Random]:
        """Chance for one move, and this game with a fresh seed for the next."""
        random = Random(self.seed)
        return replace(self, seed=random.getrandbits(63)), random

    # Refusals

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise IllegalMoveError("wrong_phase", f"That can't be done in the {self.phase} phase.")

    def _expect_turn(self, phase: Phase, by: str, awaited: str | None) -> None:
        self._expect(phase)
        if by != awaited:
            raise IllegalMoveError("not_your_turn", "It is another player's turn.")

    def _expect_company(self) -> None:
        if len(self.seated) < 2:
            raise IllegalMoveError("too_few_players", "The game needs at least two players.")

    def _on_board(self, emotion: Emotion) -> Emotion:
        if emotion not in self.board:
            raise IllegalMoveError("not_on_board", f"The board doesn't have {emotion}.")
        return Emotion(emotion)
