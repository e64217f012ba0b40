import pytest

from revelations import End, Hunch, Leave, Vote
from tests.support.games import guess, illegal, new_game, until


def hunch(game, by, target, slot):
    return game.play(Hunch(by, target, None if slot is None else game.board[slot]))


def test_a_hunch_comes_after_ones_own_vote_and_may_come_before_the_targets():
    game = until(new_game(), "vote")
    with illegal("not_your_turn"):
        hunch(game, "b", "c", 0)

    game = hunch(game.play(Vote("b", game.board[1])), "b", "c", 0)
    assert guess(until(game, "guess"), "c").hunches == {"c": {"b": game.board[0]}}


def test_a_hunch_is_secret_until_its_target_is_revealed_and_can_be_changed_until_then():
    game = hunch(hunch(hunch(until(new_game(), "guess"), "d", "b", 1), "d", "b", 2), "d", "c", 0)
    assert game.hunches == {}

    game = guess(game, "b")
    assert game.hunches == {"b": {"d": game.board[2]}}
    with illegal("illegal_target"):
        hunch(game, "d", "b", 0)


def test_a_hunch_can_be_taken_back():
    game = hunch(hunch(until(new_game(), "guess"), "d", "b", 1), "d", "b", None)

    assert guess(game, "b").hunches == {}


def test_a_hunch_scores_nothing():
    game = guess(hunch(until(new_game(), "guess"), "d", "b", 0), "b", slot=1)

    assert game.score == 0


def test_nobody_has_a_hunch_about_themselves_or_in_a_talking_game():
    with illegal("illegal_target"):
        hunch(until(new_game(), "guess"), "b", "b", 0)
    talking = until(new_game(talking=True), "vote")
    with illegal("wrong_phase"):
        hunch(talking.play(Vote("a", talking.board[0])), "a", "b", 0)


@pytest.mark.parametrize("gone", ["c", "d"])
def test_a_secret_hunch_goes_with_either_of_its_players(gone):
    game = hunch(until(new_game(), "guess"), "d", "c", 0).play(Leave(gone))

    assert until(game, "recap").past[0].hunches == {}


def test_a_round_that_is_cut_short_keeps_only_the_hunches_that_were_revealed():
    game = hunch(hunch(until(new_game(), "guess"), "d", "b", 0), "d", "c", 0)

    assert list(guess(game, "b").play(End()).past[0].hunches) == ["b"]
