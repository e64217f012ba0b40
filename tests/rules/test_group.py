import pytest

from revelations import Answer, Close, End, GroupGame, Join, Leave, Pass, Pose
from tests.support.games import DECK, illegal


def answered(*answers, players=None, **options):
    """Each answer is two digits, a vote and a guess. With halves, every other player is in one."""
    names = [f"p{number}" for number in range(players or len(answers))]
    game = GroupGame.new(names, DECK, seed=1, **options).play(Pose())
    for name, (vote, guess) in zip(names, answers, strict=False):
        game = game.play(Answer(name, game.board[int(vote)], game.board[int(guess)]))
    return game


def test_closing_gives_the_counts_and_a_point_for_each_prediction_of_the_most_picked():
    game = answered("00", "01", "01", "10", "55")
    assert (game.tally, game.answered) == (None, 5)

    game = game.play(Close())
    assert (game.tally.votes, game.tally.guesses) == ((3, 1, 0, 0, 0, 1), (2, 2, 0, 0, 0, 1))
    assert (game.score, game.answered, game.play(End()).stars) == (2, 5, 2)


def test_any_of_several_most_picked_emotions_is_a_point():
    assert answered("00", "01", "12", "11", "22").play(Close()).score == 3


def test_four_answers_and_any_passes_give_no_counts_and_no_points():
    game = answered("00", "00", "00", "00", players=6).play(Pass("p4")).play(Close())

    assert (game.tally, game.score, game.answered, game.play(End()).stars) == (None, 0, 5, None)


def test_a_round_is_closed_once_and_for_good():
    game = answered(*["00"] * 5).play(Close())

    for move in (Close(), Answer("p0", game.board[0], game.board[0]), Pass("p0")):
        with illegal("wrong_phase"):
            game.play(move)


@pytest.mark.parametrize("last", [Close(), End()])
def test_a_closed_round_keeps_nothing_of_who_picked_what(last):
    one, other = answered("01", "23", "00", "00", "00"), answered("23", "01", "00", "00", "00")

    assert one != other
    assert one.play(last) == other.play(last)


def test_an_answer_and_a_pass_replace_each_other():
    game = answered("00", players=2).play(Pass("p0")).play(Pass("p0"))
    assert (game.answered, game.round.votes) == (1, {})

    assert game.play(Answer("p0", game.board[0], game.board[0])).round.passes == ()


def test_a_latecomer_answers_the_open_round_and_a_leaver_takes_their_answer():
    game = answered("00").play(Join("late"))
    game = game.play(Answer("late", game.board[0], game.board[0]))

    assert (game.answered, game.play(Leave("p0")).answered) == (2, 1)


def test_each_half_predicts_the_other():
    game = answered(*["03", "31"] * 5, halves=True).play(Close())
    first, second = game.tally.halves

    assert (first.votes, second.votes) == ((5, 0, 0, 0, 0, 0), (0, 0, 0, 5, 0, 0))
    assert game.score == 5


def test_a_half_of_four_hides_both_halves_since_the_whole_would_give_it_away():
    game = answered(*["03", "31"] * 4, "00", halves=True).play(Close())

    assert (game.tally.halves, game.tally.votes, game.score) == ((), (5, 0, 0, 4, 0, 0), 1)


def test_a_group_holds_200():
    with illegal("table_full"):
        answered(players=200).play(Join("one more"))


def test_what_is_upcoming_is_what_is_posed():
    game = answered(players=1).play(Close())

    assert game.play(Pose()).round.dealt == game.upcoming
