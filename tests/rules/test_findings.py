from revelations import Emotion
from revelations.rules.findings import findings
from revelations.rules.recap import Recap, RevealedGuess
from tests.support.games import DECK

EMOTIONS = list(Emotion)


def round_of(votes, guesses="", hunches=""):
    """`round_of("01-", "ab1", "ca0")`: a, b and c vote 0, 1 and pass; a guesses 1 of b."""
    cast = {p: None if v == "-" else EMOTIONS[int(v)] for p, v in zip("abcd", votes, strict=False)}
    made = [RevealedGuess(by, t, EMOTIONS[int(n)], cast[t]) for by, t, n in guesses.split()]
    about = {}
    for by, target, number in hunches.split():
        about.setdefault(target, {})[by] = EMOTIONS[int(number)]
    shares = {p: vote for p, vote in cast.items() if all(one.target != p for one in made)}
    return Recap(DECK.situations[0], tuple(made), shares, about, players=tuple(cast))


def found(kind, *rounds):
    return [(f.seats, f.count, f.out_of, f.rounds) for f in findings(rounds) if f.kind == kind]


def test_the_best_reader_comes_with_the_evidence_and_hunches_count():
    rounds = round_of("012", "ab1"), round_of("012", "ab0"), round_of("012", "cb0", "ab1")

    assert found("reader", *rounds) == [(("a", "b"), 2, 3, (1, 3))]


def test_a_guessers_own_hunch_is_not_counted_twice():
    assert found("reader", round_of("01", "ab1", "ab1")) == []


def test_nothing_is_claimed_from_a_tie_from_once_or_from_what_chance_gives():
    assert found("reader", *[round_of("01", "ab1 ba0")] * 3) == []
    assert found("alike", round_of("001")) == []
    assert found("alike", *[round_of("0011")] * 3) == []
    assert found("reader", *[round_of("01", "ab1")] * 2, *[round_of("01", "ab0")] * 6) == []


def test_the_two_who_felt_alike_most_often():
    rounds = round_of("001"), round_of("221"), round_of("011"), round_of("0-1")

    assert found("alike", *rounds) == [(("a", "b"), 2, 3, (1, 2))]


def test_a_surprise_is_an_answer_that_several_tried_and_nobody_read():
    missed, known = round_of("0123", "ab0", "cb0 db2"), round_of("0123", "ab0", "cb0 db1")

    assert found("surprise", known, missed) == [(("b",), 3, 3, (2,))]
    assert found("surprise", missed, missed) == found("surprise", round_of("01", "ab0")) == []


def test_a_pass_is_not_agreement():
    assert found("agreed", round_of("00-0")) == []
    assert found("agreed", round_of("00-0"), round_of("1111")) == [((), 1, 2, (2,))]
