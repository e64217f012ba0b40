"""What a game has shown about its players. Nothing is claimed from a tie, or from too little."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal, TypeVar

from msgspec import Struct

from revelations.rules.emotions import Emotion
from revelations.rules.recap import Recap

FEWEST_TIMES = 2
"""Once is luck."""

T = TypeVar("T")


class Finding(Struct, frozen=True):
    """`count` out of `out_of` is the evidence, and `rounds` is where it comes from.

    - `reader`: the first player read the second right `count` times in `out_of` tries.
    - `alike`: the two felt the same in `count` of the `out_of` rounds that showed both.
    - `surprise`: `count` people tried to read this player's `emotion`, and none did.
    - `agreed`: everyone felt the same in `count` of `out_of` rounds.
    """

    kind: Literal["reader", "alike", "surprise", "agreed"]
    seats: tuple[str, ...]
    count: int
    out_of: int
    rounds: tuple[int, ...]
    emotion: Emotion | None = None


def findings(past: Sequence[Recap]) -> list[Finding]:
    found = (_best_reader(past), _most_alike(past), _surprise(past), _agreed(past))
    return [finding for finding in found if finding]


def _best_reader(past: Sequence[Recap]) -> Finding | None:
    tries: Counter[tuple[str, str]] = Counter()
    right: dict[tuple[str, str], list[int]] = {}
    for number, recap in enumerate(past, 1):
        for target, vote in recap.votes.items():
            for by, emotion in _attempts(recap, target).items():
                tries[by, target] += 1
                if emotion == vote:
                    right.setdefault((by, target), []).append(number)
    return _best_pair("reader", right, tries)


def _most_alike(past: Sequence[Recap]) -> Finding | None:
    together: Counter[tuple[str, str]] = Counter()
    alike: dict[tuple[str, str], list[int]] = {}
    for number, recap in enumerate(past, 1):
        votes = recap.votes
        for one, other in combinations(sorted(votes), 2):
            together[one, other] += 1
            if votes[one] == votes[other]:
                alike.setdefault((one, other), []).append(number)
    return _best_pair("alike", alike, together)


def _best_pair(
    kind: Literal["reader", "alike"],
    rounds: Mapping[tuple[str, str], list[int]],
    chances: Mapping[tuple[str, str], int],
) -> Finding | None:
    """Two times in eight is what chance alone gives, so it takes more than a third."""
    counts = {pair: len(rounds[pair]) for pair in rounds}
    pair = _clear_winner(counts)
    if pair is None or 3 * counts[pair] <= chances[pair]:
        return None
    return Finding(kind, pair, counts[pair], chances[pair], tuple(rounds[pair]))


def _surprise(past: Sequence[Recap]) -> Finding | None:
    misses = {}
    for number, recap in enumerate(past, 1):
        for target, vote in recap.votes.items():
            attempts = _attempts(recap, target)
            if vote not in attempts.values():
                misses[number, target, vote] = len(attempts)

    answer = _clear_winner(misses)
    if answer is None:
        return None
    number, target, vote = answer
    return Finding("surprise", (target,), misses[answer], misses[answer], (number,), vote)


def _agreed(past: Sequence[Recap]) -> Finding | None:
    """A pass, or a vote that stayed secret, is not agreement. For two, `alike` says it already."""
    rounds = tuple(
        number
        for number, recap in enumerate(past, 1)
        if len(recap.players) > 2
        and recap.votes.keys() == recap.people
        and len(set(recap.votes.values())) == 1
    )
    return Finding("agreed", (), len(rounds), len(past), rounds) if rounds else None


def _attempts(recap: Recap, target: str) -> dict[str, Emotion]:
    """What each player thought of this one. A guess takes the place of the guesser's hunch."""
    guessed = {one.by: one.guess for one in recap.guesses if one.target == target}
    return recap.hunches.get(target, {}) | guessed


def _clear_winner(counts: Mapping[T, int]) -> T | None:
    most = max(counts.values(), default=0)
    winners = [key for key, count in counts.items() if count == most]
    return winners[0] if len(winners) == 1 and most >= FEWEST_TIMES else None
