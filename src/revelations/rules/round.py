"""One round: its secret votes, and the chain that reveals them."""

from msgspec import Struct
from msgspec.structs import replace

from revelations.rules.deck import Dealt, Situation, situation_of
from revelations.rules.emotions import Emotion


class RevealedGuess(Struct, frozen=True, array_like=True):
    """One link of the chain: a guess, and the vote that it revealed."""

    by: str
    target: str
    guess: Emotion
    vote: Emotion

    @property
    def right(self) -> bool:
        return self.guess == self.vote


class Recap(Struct, frozen=True):
    """All that a finished round made public."""

    dealt: Dealt
    guesses: tuple[RevealedGuess, ...]
    shares: dict[str, Emotion | None]

    @property
    def situation(self) -> Situation:
        return situation_of(self.dealt)


class Round(Struct, frozen=True):
    number: int = 0
    players: tuple[str, ...] = ()
    """Who is in this round, clockwise."""
    active: str | None = None
    talking: bool = False
    dealt: Dealt | None = None
    votes: dict[str, Emotion] = {}
    up: str | None = None
    """Whose turn it is to guess or, in a talking game, to share."""
    guesses: tuple[RevealedGuess, ...] = ()
    shares: dict[str, Emotion | None] = {}
    """In a talking game, what each player showed. None is a pass."""

    @property
    def counts(self) -> bool:
        """A round that stops short counts only once somebody has guessed or shared."""
        return bool(self.guesses or self.shares)

    @property
    def unrevealed(self) -> list[str]:
        done = self.shares or {link.target for link in self.guesses}
        return [player for player in self.players if player not in done]

    @property
    def legal_targets(self) -> list[str]:
        hidden = [player for player in self.unrevealed if player != self.up]
        # The active player closes the chain, so that everyone guesses once.
        return [player for player in hidden if player != self.active] or hidden

    def after(self, player: str) -> str:
        """The next player clockwise."""
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def guess(self, by: str, target: str, emotion: Emotion) -> "Round":
        link = RevealedGuess(by, target, emotion, self.votes[target])
        return replace(self, guesses=(*self.guesses, link)).turn_to(target)

    def share(self, by: str, emotion: Emotion | None) -> "Round":
        return replace(self, shares=self.shares | {by: emotion}).turn_to(self.after(by))

    def turn_to(self, player: str) -> "Round":
        """Give the turn to this player or, if they have nothing to do, clockwise from them."""
        unrevealed = self.unrevealed
        if not unrevealed:
            return replace(self, up=None)

        while (player not in unrevealed) if self.talking else (unrevealed == [player]):
            player = self.after(player)
        return replace(self, up=player)

    def without(self, player: str) -> "Round":
        """The round as it goes on after a departure. Guesses already made stay."""
        neighbour = self.after(player)
        rest = replace(
            self,
            players=tuple(other for other in self.players if other != player),
            votes={other: vote for other, vote in self.votes.items() if other != player},
        )
        if len(rest.players) < 2:
            return replace(rest, up=None)

        if player == self.active and not self.counts:
            rest = replace(rest, active=neighbour)
        if self.up is None:
            return rest
        return rest.turn_to(neighbour if self.up == player else self.up)
