"""What every mode shares: players, cards, a board, rounds and one score."""

from collections.abc import Collection, Hashable, Iterable
from random import Random
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from revelations.rules import moves
from revelations.rules.board import Board, BoardChoice, checked_board
from revelations.rules.deck import (
    ALL_TONES,
    Dealt,
    Deck,
    Situation,
    SituationRef,
    Tone,
    situation_of,
)
from revelations.rules.emotions import Emotion
from revelations.rules.errors import IllegalMoveError
from revelations.rules.phases import BETWEEN_GAMES, IN_A_ROUND, Phase
from revelations.rules.progress import DeckProgress
from revelations.rules.recap import Recap
from revelations.rules.score import MAX_ROUNDS, ROUNDS, stars
from revelations.rules.supply import CardSupply

MAX_PLAYERS = 8


class BaseRound(Struct, frozen=True):
    number: int = 0
    players: tuple[str, ...] = ()
    """Who is in this round, clockwise."""
    dealt: Dealt | None = None
    named: str | None = None
    """The player whose name goes into a situation that asks for one."""
    votes: dict[str, Emotion] = {}


class BaseGame(Struct, frozen=True, tag=True):
    """An immutable game: `play` gives a new one, or raises `IllegalMoveError`.

    The same seed and the same moves always give the same game.
    """

    fewest_players: ClassVar[int] = 2
    most_players: ClassVar[int] = MAX_PLAYERS

    seed: int
    supply: CardSupply
    tones: tuple[Tone, ...] = ALL_TONES
    rounds: int = ROUNDS
    boards: BoardChoice = "dealt"
    players: tuple[str, ...] = ()
    """Clockwise."""
    out: tuple[str, ...] = ()
    phase: Phase = Phase.LOBBY
    emotions: Board = Board()
    round: BaseRound = BaseRound()
    past: tuple[Recap, ...] = ()
    """The rounds that counted."""
    score: int = 0
    draws: int = 0
    last_turns: tuple[str, ...] = ()
    """For a mode that shares turns out over many games: who has had one, the latest last."""

    @classmethod
    def following(cls, game: "BaseGame") -> Self:
        """A game of this kind in its lobby, with the players, cards and settings of another."""
        return cls(
            seed=game.seed,
            supply=game.supply,
            tones=game.tones,
            rounds=game.rounds,
            boards=game.boards,
            players=game.players,
            out=game.out,
            draws=game.draws,
            last_turns=game.last_turns,
        )

    @classmethod
    def _in_lobby(
        cls,
        players: Iterable[str],
        deck: Deck,
        seed: int,
        tones: Iterable[Tone],
        rounds: int,
        board: BoardChoice,
    ) -> Self:
        game = cls(seed, CardSupply((DeckProgress(deck),)))
        game = game.with_tones(tones).with_rounds(rounds).with_boards(board)
        for player in players:
            game = game.play(moves.Join(player))
        return game

    # What can be seen

    @property
    def board(self) -> tuple[Emotion, ...]:
        return self.emotions.slots

    @property
    def situation(self) -> Situation | None:
        return situation_of(self.round.dealt) if self.round.dealt else None

    @property
    def seated(self) -> tuple[str, ...]:
        """The players who aren't sitting out."""
        if not self.out:
            return self.players
        return tuple(player for player in self.players if player not in self.out)

    @property
    def has_enough_players(self) -> bool:
        return len(self.seated) >= self.fewest_players

    @property
    def next_active(self) -> str | None:
        """Who will lead the next round, in a game where players take turns at that."""
        return None

    @property
    def awaited(self) -> list[str]:
        """The players without whom the round can't go on."""
        if self.phase is not Phase.VOTE:
            return []
        return [player for player in self.round.players if player not in self.round.votes]

    @property
    def moment(self) -> Hashable:
        """It changes with the phase, the card, or who must act. A move made before that is late."""
        return self.phase, self.draws

    @property
    def people(self) -> set[str]:
        """Everyone who this game names, even if they have left."""
        named = set(filter(None, (self.round.named, *(recap.named for recap in self.past))))
        return named.union(self.round.players, *(recap.people for recap in self.past))

    @property
    def expected_guesses(self) -> int:
        """How many guesses this game will have had, if the group stays as it is."""
        made = sum([recap.guesses_made for recap in self.past])
        return made if self.phase is Phase.OVER else made + self._guesses_to_come()

    @property
    def stars(self) -> int | None:
        """One to four once the game is over, unless nobody made a guess."""
        guesses = self.expected_guesses if self.phase is Phase.OVER else 0
        return stars(self.score, guesses) if guesses else None

    @property
    def editions(self) -> list[Deck]:
        """Every deck that this game refers to. A past round may keep an older edition."""
        supply = self.supply
        found, played = [one.deck for one in supply.progress], [one.dealt for one in self.past]
        for one in (*supply.hand, self.round.dealt, *played):
            if isinstance(one, SituationRef) and one.deck not in found:
                found.append(one.deck)
        return found

    def has_revealed(self, player: str, round_number: int) -> bool:
        return 0 < round_number <= len(self.past) and player in self.past[round_number - 1].votes

    # What can be set

    def with_tones(self, tones: Iterable[Tone]) -> Self:
        """Show only these tones, from the next card drawn."""
        wanted = {Tone(tone) for tone in tones}
        if not self.supply.count(wanted):
            raise IllegalMoveError("no_situations", "The deck has no situation in these tones.")
        return replace(self, tones=tuple(tone for tone in Tone if tone in wanted))

    def with_rounds(self, rounds: int) -> Self:
        self._expect(*BETWEEN_GAMES)
        if not 1 <= rounds <= MAX_ROUNDS:
            raise ValueError(f"A game has 1 to {MAX_ROUNDS} rounds.")
        return replace(self, rounds=rounds)

    def with_boards(self, boards: BoardChoice) -> Self:
        """From the next round."""
        known = boards in ("dealt", "fitting")
        return replace(self, boards=boards if known else checked_board(boards))

    def without_written(self, ids: Collection[str]) -> Self:
        """Take back these written situations, even from the active player's hand."""
        return replace(self, supply=self.supply.without_written(ids)).without_barred_hand()

    def without_barred_hand(self) -> Self:
        """Take what the settings no longer allow off the card that is being chosen from."""
        return self

    def holding_its_situations(self) -> Self:
        """A finished game that no longer needs any deck to show what was played."""
        past = tuple(replace(recap, dealt=recap.situation) for recap in self.past)
        return replace(self, past=past, round=replace(self.round, dealt=self.situation))

    def without_barred_cards(self) -> Self:
        """Replace at once what the settings no longer allow, unless the votes are all in."""
        situation = self.situation
        if self.phase is Phase.VOTE and situation and situation.tone not in self.tones:
            return self._deal_again()
        return self.without_barred_hand()

    # What can be done

    def play(self, move: moves.Move) -> Self:
        match move:
            case moves.Next():
                return self._next()
            case moves.Start():
                return self._start(move.first)
            case moves.End():
                self._expect(Phase.RECAP, *IN_A_ROUND)
                game = self._cut_short() if self.phase in IN_A_ROUND else self
                return replace(game, phase=Phase.OVER)
            case moves.Join():
                return self._join(move.player)
            case moves.Leave():
                return self._leave(move.player)
            case moves.SitOut():
                game = replace(self, out=(*self._sit_in(move.player).out, move.player))
                return game._go_on_without(move.player)
            case moves.SitIn():
                return self._sit_in(move.player)
            case _:
                raise IllegalMoveError("wrong_phase", "This game has no such move.")

    def _start(self, first: str | None) -> Self:
        return self._cleared_for_a_new_game()._open()

    def _cleared_for_a_new_game(self) -> Self:
        self._expect(*BETWEEN_GAMES)
        self._expect_enough_players()
        game, random = self._roll()
        return replace(game, supply=self.supply.for_a_new_game(random), past=(), score=0)

    def _next(self) -> Self:
        self._expect(Phase.RECAP)
        if len(self.past) >= self.rounds:
            return replace(self, phase=Phase.OVER)

        self._expect_enough_players()
        return self._open()

    def _join(self, player: str) -> Self:
        if player in self.players:
            raise IllegalMoveError("name_taken", f"{player} is already at the table.")
        if len(self.players) == self.most_players:
            message = f"The table has {self.most_players} players already."
            raise IllegalMoveError("table_full", message)
        return replace(self, players=(*self.players, player))

    def _leave(self, player: str) -> Self:
        game = self.play(moves.SitOut(player))._sit_in(player)
        return replace(game, players=tuple(other for other in self.players if other != player))

    def _sit_in(self, player: str) -> Self:
        if player not in self.players:
            raise IllegalMoveError("no_such_seat", "That player is not at the table.")
        return replace(self, out=tuple(other for other in self.out if other != player))

    # What each mode does differently

    def _open(self) -> Self:
        """Begin the next round."""
        raise NotImplementedError

    def _go_on_without(self, player: str) -> Self:
        raise NotImplementedError

    def _cut_short(self) -> Self:
        """Stop the round, and show no vote that is still secret."""
        return replace(self, phase=Phase.RECAP)

    def _deal_again(self) -> Self:
        return self._open()

    def _guesses_to_come(self) -> int:
        return max(self.rounds - len(self.past), 0) * len(self.seated)

    # Cards and chance

    def _roll(self) -> tuple[Self, Random]:
        """Chance for one move, and this game with a fresh seed for the next."""
        random = Random(self.seed)
        return replace(self, seed=random.getrandbits(63)), random

    def _turn_up(self, dealt: Dealt | None = None) -> tuple[Self, Dealt]:
        """Play this situation, or else the next one, with its board. Nobody chooses or swaps."""
        game, random = self._roll()
        supply = self.supply
        if dealt is None:
            supply = supply.deal(self.tones, max(self.rounds - len(self.past), 1), random)
            dealt = random.choice(supply.hand)

        if own := supply.board_of(dealt):
            emotions = Board(own)
        elif isinstance(self.boards, tuple):
            emotions = Board(self.boards)
        else:
            emotions = Board.fitting(situation_of(dealt).likely, random)
        game = replace(game, supply=supply.play(dealt), emotions=emotions, draws=self.draws + 1)
        return replace(game, phase=Phase.VOTE), dealt

    # Refusals

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise IllegalMoveError("wrong_phase", f"That can't be done in the {self.phase} phase.")

    def _expect_enough_players(self) -> None:
        if not self.has_enough_players:
            message = f"The game needs at least {self.fewest_players} players."
            raise IllegalMoveError("too_few_players", message)

    def _expect_voter(self, player: str, voters: Collection[str]) -> None:
        self._expect(Phase.VOTE)
        if player not in voters:
            raise IllegalMoveError("not_playing", "That player is not in this round.")

    def _on_board(self, emotion: Emotion) -> Emotion:
        if emotion not in self.board:
            raise IllegalMoveError("not_on_board", f"The board doesn't have {emotion}.")
        return Emotion(emotion)


def without(by_player: dict[str, Emotion], player: str) -> dict[str, Emotion]:
    return {other: emotion for other, emotion in by_player.items() if other != player}
