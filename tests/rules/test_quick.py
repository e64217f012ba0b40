from itertools import pairwise

import pytest

from revelations import Answer, End, Join, Leave, Next, QuickGame, SitIn, SitOut, Start, Vote
from tests.support.games import DECK, illegal


def new_game(players="abcd", **options):
    return QuickGame.new(players, DECK, seed=1, **options)


def answer(game, players, vote=0, guess=0):
    for player in players:
        game = game.play(Answer(player, game.board[vote], game.board[guess]))
    return game


@pytest.mark.parametrize("count", range(2, 9))
def test_everyone_reads_one_other_and_is_read_once_and_the_pairs_change(count):
    players = "abcdefgh"[:count]
    game, rounds = new_game(players), []
    while game.phase == "vote":
        rounds.append(game.reads)
        game = answer(game, players)

    assert len(rounds) == 8
    for reads in rounds:
        assert sorted(reads) == sorted(reads.values()) == list(players)
        assert all(by != target for by, target in reads.items())
    for one, next in pairwise(rounds):
        assert count == 2 or not one.items() & next.items()


def test_the_last_answer_scores_each_match_and_opens_the_next_round():
    game = answer(new_game("abc"), "a", vote=1, guess=2)
    game = answer(game, "b", vote=2, guess=5)
    assert (game.score, game.round.number) == (0, 1)

    game = answer(game, "c", vote=3, guess=1)
    assert (game.score, game.round.number, game.phase) == (2, 2, "vote")


def test_an_answer_can_be_changed_until_the_last_is_in():
    game = answer(answer(new_game("ab"), "a", guess=4), "a", guess=0)

    assert answer(game, "b").score == 2


@pytest.mark.parametrize(("right", "stars"), [(0, 1), (1, 2), (2, 3), (3, 4)])
def test_stars_follow_the_printed_bands(right, stars):
    game = new_game("ab", rounds=3)
    for number in range(3):
        game = answer(game, "ab", guess=0 if number < right else 1)

    assert (game.phase, game.score, game.stars) == ("over", 2 * right, stars)
    assert game.play(Start()).score == 0


def test_the_reader_of_someone_who_leaves_takes_over_their_target():
    assert new_game().play(Leave("b")).reads == {"a": "c", "c": "d", "d": "a"}


def test_a_guess_about_someone_who_leaves_is_void_and_nobody_answers_twice():
    game = answer(answer(new_game(), "ab").play(SitOut("b")), "cd")
    [recap] = game.past

    assert (game.score, len(recap.guesses)) == (2, 2)
    assert sorted(recap.votes) == ["a", "c", "d"]


def test_a_round_with_one_player_left_does_not_count_and_waits_for_a_second():
    game = answer(new_game("ab"), "a").play(SitOut("b"))
    assert (game.phase, game.past) == ("recap", ())
    with illegal("too_few_players"):
        game.play(Next())

    assert game.play(SitIn("b")).play(Next()).round.number == 1


def test_a_latecomer_plays_from_the_next_round():
    game = new_game("ab").play(Join("c"))
    with illegal("not_playing"):
        answer(game, "c")

    assert sorted(answer(game, "ab").reads) == ["a", "b", "c"]


def test_an_early_end_reveals_nothing_more():
    game = answer(answer(new_game("ab"), "ab"), "a").play(End())

    assert (len(game.past), game.stars) == (1, 4)


def test_a_quick_game_has_no_plain_vote():
    game = new_game()
    with illegal("wrong_phase"):
        game.play(Vote("a", game.board[0]))
