import pytest

from revelations import End, Join, Leave, star_bands, stars
from tests.support.games import after_rounds, guess, new_game, step, until

PRINTED_BANDS = {
    2: [(0, 4), (5, 8), (9, 12), (13, 16)],
    3: [(0, 6), (7, 12), (13, 18), (19, 24)],
    4: [(0, 8), (9, 16), (17, 24), (25, 32)],
    5: [(0, 10), (11, 20), (21, 30), (31, 40)],
    6: [(0, 12), (13, 24), (25, 36), (37, 48)],
    7: [(0, 14), (15, 28), (29, 42), (43, 56)],
    8: [(0, 16), (17, 32), (33, 48), (49, 64)],
}


def finish_with(game, score):
    while game.phase != "over":
        if game.phase == "guess":
            game = guess(game, game.legal_targets[0], slot=0 if game.score < score else 1)
        else:
            game = step(game)
    assert game.score == score
    return game


@pytest.mark.parametrize("players", PRINTED_BANDS)
def test_both_ends_of_every_band_earn_its_stars(players):
    game = new_game("abcdefgh"[:players])
    earned = [[finish_with(game, end).stars for end in band] for band in PRINTED_BANDS[players]]

    assert earned == [[1, 1], [2, 2], [3, 3], [4, 4]]
    assert star_bands(game.expected_guesses) == tuple(top for _, top in PRINTED_BANDS[players])


def test_bands_are_inclusive_and_unrounded():
    # With ten guesses they end at 2.5, 5 and 7.5.
    assert [stars(score, 10) for score in range(11)] == [1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4]


def test_there_are_no_stars_before_the_end():
    assert after_rounds(new_game(), 8).stars is None


def test_a_group_that_shrank_is_scored_on_the_guesses_that_it_made():
    game = after_rounds(new_game("abc"), 1).play(Leave("c"))

    assert game.expected_guesses == 17
    assert [finish_with(game, score).stars for score in (4, 5, 8, 9, 12, 13)] == [1, 2, 2, 3, 3, 4]


def test_a_group_that_grew_is_scored_on_the_guesses_that_it_made():
    game = new_game("ab").play(Join("c"))

    assert game.expected_guesses == 23
    assert [finish_with(game, score).stars for score in (5, 6, 17, 18)] == [1, 2, 3, 4]


def test_a_game_ended_early_is_scored_on_what_was_played():
    game = until(after_rounds(new_game(), 1), "guess")
    game = guess(game, "c", "d", slot=1).play(End())

    assert (game.phase, game.score, game.stars, len(game.past)) == ("over", 4, 3, 2)


def test_a_game_ended_before_any_guess_has_no_star_and_no_round():
    game = until(new_game(), "guess").play(End())

    assert (game.stars, game.past) == (None, ())
