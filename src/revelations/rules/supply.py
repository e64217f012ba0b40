"""Where situation cards come from: the decks on the table, and what players have written."""

from collections.abc import Collection, Sequence
from math import ceil
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from revelations.rules.deck import Card, Deck, Situation, Tone
from revelations.rules.progress import DeckProgress

DECKS_SET_ASIDE = 3
"""How many decks that are no longer in use a table goes on remembering."""


class CardSupply(Struct, frozen=True):
    stacks: tuple[DeckProgress, ...]
    written: tuple[Situation, ...] = ()
    """The players' own situations, which come up before any card."""
    writing: bool = True
    """While this is off, written situations wait."""
    hand: Card = ()
    """The card that the active player is choosing from."""
    source: tuple[int, int] | None = None
    """The stack and card number of the hand, unless players wrote it."""

    @property
    def decks(self) -> list[Deck]:
        return [stack.deck for stack in self.stacks if stack.in_use]

    @property
    def still_written(self) -> tuple[Situation, ...]:
        """The written situations that are neither played nor turned down, the hand included."""
        return self.written + self.hand if self.source is None else self.written

    def count(self, tones: Collection[Tone]) -> int:
        """How many situations the decks in use have in these tones."""
        return sum(deck.count(tones) for deck in self.decks)

    def using(self, decks: Sequence[Deck]) -> "CardSupply":
        """Play with these decks from now on, without forgetting what was played from them."""
        known = {stack.deck.id: stack for stack in self.stacks}
        used = [
            replace(known.pop(deck.id, DeckProgress(deck)).updated(deck), in_use=True)
            for deck in decks
        ]
        aside = [replace(stack, in_use=False) for stack in known.values()]
        return replace(self, stacks=(*used, *aside[:DECKS_SET_ASIDE]), source=None)

    def deal(self, tones: Collection[Tone], rounds_left: int, random: Random) -> "CardSupply":
        """Draw a round's first card: enough written situations for all to come up in this game."""
        waiting = [situation for situation in self.written if situation.tone in tones]
        if not (waiting and self.writing):
            return self.draw(tones, random)

        hand = tuple(waiting[: min(ceil(len(waiting) / rounds_left), len(Tone))])
        written = tuple(situation for situation in self.written if situation not in hand)
        return replace(self, written=written, hand=hand, source=None)

    def draw(self, tones: Collection[Tone], random: Random) -> "CardSupply":
        """Draw from a deck, reshuffling only as far as it takes to find another card."""
        for stacks in (
            self.stacks,
            tuple(stack.reshuffle() for stack in self.stacks),
            tuple(stack.reshuffle(forget=tones) for stack in self.stacks),
        ):
            drawable = [stack.drawable(tones) for stack in stacks]
            others = list(drawable)
            if self.source:
                others[self.source[0]] &= ~(1 << self.source[1])
            if any(others):
                drawable = others
                break

        # Decks are equally likely, so that ten cards of one's own aren't lost among a hundred.
        index = random.choice([index for index, cards in enumerate(drawable) if cards])
        number = random.choice(_numbers(drawable[index]))
        return replace(
            self,
            stacks=_with(stacks, index, stacks[index].draw(number)),
            hand=stacks[index].face(number, tones),
            source=(index, number),
        )

    def play(self, situation: Situation) -> "CardSupply":
        """Play one situation of the hand, and put the card down."""
        if self.source is None:
            others = tuple(other for other in self.hand if other != situation)
            return replace(self, hand=others).put_down()

        index, number = self.source
        stack = self.stacks[index].play(number, situation.tone)
        return replace(self, stacks=_with(self.stacks, index, stack), hand=(), source=None)

    def put_down(self) -> "CardSupply":
        """Empty the hand. Written situations that nobody turned down will come up again."""
        return replace(self, written=self.still_written, hand=(), source=None)

    def without_written(self, ids: Collection[str]) -> "CardSupply":
        written = tuple(one for one in self.written if one.id not in ids)
        hand = tuple(one for one in self.hand if self.source or one.id not in ids)
        return replace(self, written=written, hand=hand)


def _numbers(cards: int) -> list[int]:
    return [number for number, bit in enumerate(reversed(f"{cards:b}")) if bit == "1"]


def _with(
    stacks: tuple[DeckProgress, ...], index: int, stack: DeckProgress
) -> tuple[DeckProgress, ...]:
    return (*stacks[:index], stack, *stacks[index + 1 :])
