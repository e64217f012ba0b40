"""From points to stars."""

ROUNDS = 8
MAX_ROUNDS = 30


def star_bands(guesses: int) -> tuple[int, ...]:
    """The highest score that earns one, two, three and four stars.

    >>> star_bands(ROUNDS * 4)
    (8, 16, 24, 32)
    """
    return guesses // 4, guesses // 2, guesses * 3 // 4, guesses


def stars(score: int, guesses: int) -> int:
    """The group's result. A whole game of n players has 8n guesses.

    >>> stars(17, guesses=32)
    3
    """
    return 1 + sum(score > top for top in star_bands(guesses)[:3])
