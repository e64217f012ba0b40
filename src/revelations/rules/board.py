"""The six emotions face up, and the piles that they come from."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Literal, Self

from msgspec import Struct

from revelations.rules.emotions import Emotion, Pile
from revelations.rules.errors import IllegalMoveError

SLOTS = 6

BoardChoice = Literal["dealt", "fitting"] | tuple[Emotion, ...]
"""Dealt and swapped as printed, made to fit each situation, or fixed to these six emotions."""

FIRST_SIX = (
    *(Emotion.SADNESS, Emotion.ANGER, Emotion.FEAR),
    *(Emotion.JOY, Emotion.SERENITY, Emotion.PRIDE),
)
"""The emotions that children learn first."""


class Board(Struct, frozen=True):
    """An emotion that is neither in a slot nor face down is a discard."""

    slots: tuple[Emotion, ...] = ()
    face_down: tuple[Emotion, ...] = ()
    """Both piles in one sequence: a pile's top card is its first one here."""

    @classmethod
    def deal(cls, random: Random) -> Self:
        x, o = (_shuffled(pile.emotions, random) for pile in Pile)
        return cls(slots=x[:3] + o[:3], face_down=x[3:] + o[3:])

    @classmethod
    def fitting(cls, likely: Collection[Emotion], random: Random) -> Self:
        """A board that holds these emotions, in slots that don't give them away.

        Desire is there only when it is likely, since these boards are shown to classes and teams.
        """
        slots: tuple[Emotion, ...] = ()
        for pile in Pile:
            cards = sorted(
                _shuffled(pile.emotions, random),
                key=lambda card: (card not in likely, card is Emotion.DESIRE),
            )
            slots += _shuffled(tuple(cards[:3]), random)
        return cls(slots)

    def swap(self, discard: Emotion, random: Random) -> "Board":
        """Put the top card of the same pile in the place of `discard`."""
        face_down = self.face_down
        if not any(emotion.pile is discard.pile for emotion in face_down):
            # The card on its way out is still in its slot, so it can't come straight back.
            discards = tuple(card for card in discard.pile.emotions if card not in self.slots)
            face_down += _shuffled(discards, random)

        top = next(emotion for emotion in face_down if emotion.pile is discard.pile)
        return Board(
            slots=tuple(top if emotion == discard else emotion for emotion in self.slots),
            face_down=tuple(emotion for emotion in face_down if emotion is not top),
        )


def checked_board(emotions: Iterable[str]) -> tuple[Emotion, ...]:
    """The slots of a fixed board: three of pile X, then three of pile O."""
    named = [Emotion(emotion) for emotion in emotions]
    x, o = ([one for one in named if one.pile is pile] for pile in Pile)
    if not len(named) == SLOTS == len(set(named)) or len(x) != len(o):
        raise IllegalMoveError("bad_board", "A board has three emotions of each pile.")
    return (*x, *o)


def _shuffled(emotions: tuple[Emotion, ...], random: Random) -> tuple[Emotion, ...]:
    return tuple(random.sample(emotions, len(emotions)))
