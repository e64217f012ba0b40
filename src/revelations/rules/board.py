"""The six emotions face up, and the piles that they come from."""

from random import Random
from typing import Literal, Self

from msgspec import Struct

from revelations.rules.emotions import Emotion, Pile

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


def _shuffled(emotions: tuple[Emotion, ...], random: Random) -> tuple[Emotion, ...]:
    return tuple(random.sample(emotions, len(emotions)))
