"""Situations, the cards that carry them, and decks of cards."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple, Self

from msgspec import Struct

from revelations.rules.emotions import Emotion
from revelations.rules.languages import pick_language


class Tone(StrEnum):
    LIGHT = "light"
    SERIOUS = "serious"
    SPICY = "spicy"


ALL_TONES = tuple(Tone)


class Situation(Struct, frozen=True, omit_defaults=True):
    id: str
    """Stays the same from one edition of a deck to the next."""
    tone: Tone
    texts: dict[str, str]
    """By language tag. The first is for readers whose language is missing."""
    likely: tuple[Emotion, ...] = ()
    """The emotions that people are most likely to pick, where the deck names them."""
    theme: str = ""
    questions: dict[str, str] = {}
    """By language tag: an open question for the talk that follows."""

    def language(self, wanted: str) -> str:
        return pick_language(self.texts, wanted)

    def text(self, lang: str = "en") -> str:
        return self.texts[self.language(lang)]


Card = tuple[Situation, ...]


class Deck:
    """Cards that never change, each with at most one situation of each tone.

    Editing a deck makes a new `Deck` with the same `id`: a new edition.
    """

    def __init__(self, cards: Iterable[Iterable[Situation]], id: str = "", title: str = "") -> None:
        self.id = id
        self.title = title
        self.cards: tuple[Card, ...] = tuple(tuple(card) for card in cards)

        self._having = dict.fromkeys(Tone, 0)
        for number, card in enumerate(self.cards):
            if not card or len({situation.tone for situation in card}) < len(card):
                raise ValueError(f"Card {number + 1} must hold one to three different tones.")
            for situation in card:
                self._having[situation.tone] |= 1 << number

    @classmethod
    def of(cls, situations: Iterable[Situation], id: str = "", title: str = "") -> Self:
        """Lay loose situations out on cards, one of each tone for as long as they last."""
        loose = list(situations)
        columns = ([one for one in loose if one.tone == tone] for tone in Tone)
        return cls((filter(None, row) for row in zip_longest(*columns)), id, title)

    @property
    def situations(self) -> list[Situation]:
        return [situation for card in self.cards for situation in card]

    def find(self, id: str) -> "SituationRef | None":
        places = ((number, one) for number, card in enumerate(self.cards) for one in card)
        return next((SituationRef(self, n, one.tone) for n, one in places if one.id == id), None)

    def having(self, tone: Tone) -> int:
        """The cards with a situation of this tone, as a set of bits: bit n is card n."""
        return self._having[tone]

    def count(self, tones: Iterable[Tone] = ALL_TONES) -> int:
        return sum(self._having[tone].bit_count() for tone in tones)

    def __repr__(self) -> str:
        return f"<Deck {self.id!r} of {len(self.cards)} cards>"


class SituationRef(NamedTuple):
    """A situation by its place in a deck, so that a stored game holds none of its texts."""

    deck: Deck
    card: int
    tone: Tone


Dealt = SituationRef | Situation
"""A deck's situation is referred to. One that somebody typed belongs to no deck, and is held."""


def situation_of(dealt: Dealt) -> Situation:
    if isinstance(dealt, Situation):
        return dealt

    # If a store has lost an edition, another deck stands in for it, and the game goes on.
    card = dealt.deck.cards[dealt.card % len(dealt.deck.cards)]
    for situation in card:
        if situation.tone == dealt.tone:
            return situation
    return card[0]
