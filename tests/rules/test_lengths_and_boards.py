import pytest

from revelations import Answer, Game, QuickGame, Redraw, builtin_deck
from revelations.rules.board import FIRST_SIX
from tests.support.games import DECK, after_rounds, illegal, new_game, step, until


@pytest.mark.parametrize("rounds", [1, 3, 5, 30])
def test_a_game_has_the_rounds_asked_for_with_bands_to_match(rounds):
    game = new_game("abc", rounds=rounds)
    assert game.expected_guesses == 3 * rounds

    game = until(game, "over")
    assert (len(game.past), game.score, game.stars) == (rounds, 3 * rounds, 4)


@pytest.mark.parametrize("rounds", [0, 31])
def test_a_game_has_one_to_thirty_rounds(rounds):
    with pytest.raises(ValueError, match="1 to 30"):
        new_game(rounds=rounds)


def test_a_fixed_board_stays_and_has_no_swap():
    game = new_game(board=FIRST_SIX[::-1])

    while game.phase != "over":
        assert game.phase != "swap"
        assert (set(game.board[:3]), set(game.board[3:])) == ({*FIRST_SIX[:3]}, {*FIRST_SIX[3:]})
        game = step(game)


@pytest.mark.parametrize(
    "board", [(), FIRST_SIX[:4], (*FIRST_SIX[:5], "pride", "joy"), (*FIRST_SIX[:5], "boredom")]
)
def test_a_board_has_three_different_emotions_of_each_pile(board):
    with illegal("bad_board"):
        new_game(board=board)


def test_swaps_come_back_with_a_dealt_board():
    game = after_rounds(new_game(board=FIRST_SIX), 1).with_boards("dealt")

    assert len(set(until(step(game), "choose").board) - set(FIRST_SIX)) == 1


def test_a_board_that_fits_holds_both_likely_emotions_in_any_slot():
    classic = new_game("ab", builtin_deck(), board="fitting", rounds=30)
    quick, slots = QuickGame.new("ab", builtin_deck(), seed=1, rounds=30), set()
    for _ in range(29):
        classic = until(classic, "vote")
        for game in (classic, quick):
            assert [emotion.pile for emotion in game.board] == list("XXXOOO")
            assert ("desire" in game.board) == ("desire" in game.situation.likely)
            slots |= {game.board.index(emotion) for emotion in game.situation.likely}

        classic = until(classic, "recap")
        for player in "ab":
            quick = quick.play(Answer(player, quick.board[0], quick.board[0]))

    assert slots == {0, 1, 2, 3, 4, 5}


def test_a_seed_gives_the_game_that_it_gave_in_the_first_release():
    game = until(Game.new("abc", DECK, seed=7), "choose")
    game = until(game.play(Redraw(game.active)), "over")

    assert [recap.situation.id[11:] for recap in game.past] == [
        "2",
        "0",
        "8",
        "17",
        "3",
        "15",
        "19",
        "11",
    ]
    assert " ".join(game.board) == "anger boredom embarrassment amusement curiosity joy"
