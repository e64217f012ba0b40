"""A class with no devices of its own: counted by hand, or in turn on the leader's."""

import msgspec
import pytest

from revelations import Count, IllegalMoveError
from tests.support.tables import TV, Table, command, refused

VOTES, GUESSES = [2, 12, 1, 6, 0, 3], [14, 5, 0, 3, 1, 1]


def open_round(pupils=0, audience="class", **settings):
    table = Table(pupils, audience=audience, mode="group")
    return table.send(TV, "configure", **settings).send(TV, "pose")


def take_turns(table, count):
    for _ in range(count):
        table.act(table.join("", TV), "answer", vote=1, guess=2)
    return table


def test_a_leader_is_offered_to_start_with_nobody_seated():
    assert Table(0, audience="class").you(TV)["may"] == "start"


def test_a_count_closes_the_round():
    room = open_round().send(TV, "count", votes=VOTES, guesses=GUESSES).shared()

    assert (room["phase"], room["score"], room["group"]["answered"]) == ("recap", 5, 24)
    assert room["group"]["tally"] == {"votes": VOTES, "guesses": GUESSES, "points": 5, "halves": []}


def test_a_count_needs_no_guesses_and_no_five_votes():
    tally = open_round().send(TV, "count", votes=[0, 2, 0, 1, 0, 0]).shared()["group"]["tally"]

    assert (tally["votes"], tally["guesses"], tally["points"]) == ([0, 2, 0, 1, 0, 0], [0] * 6, 0)


def test_a_count_is_corrected_until_the_next_situation():
    table = open_round().send(TV, "count", votes=VOTES, guesses=VOTES).send(TV, "pose")
    step = table.send(TV, "count", votes=VOTES, guesses=VOTES).room.step
    room = table.send(TV, "count", votes=VOTES, guesses=GUESSES, step=step).shared()
    assert (room["rounds_played"], room["score"], room["step"]) == (2, 12 + 5, step)

    with refused("stale"):
        table.fork().send(TV, "pose").send(TV, "count", votes=GUESSES, step=step)
    with refused("wrong_phase"):
        table.send(TV, "end").send(TV, "count", votes=GUESSES)


def test_a_count_never_replaces_a_round_that_was_closed_on_answers():
    table = take_turns(open_round(answering="one_device"), 5).send(TV, "close")

    assert not table.shared()["group"]["takes_a_count"]
    with refused("wrong_phase"):
        table.send(TV, "count", votes=VOTES)


def test_a_count_shows_nothing_of_answers_that_devices_gave():
    table = open_round(1).act("a", "answer", vote=4, guess=4).send(TV, "count", votes=VOTES)

    assert (table.shared()["group"]["tally"]["votes"], table.room.game.round.votes) == (VOTES, {})


def test_only_an_owner_counts():
    with refused("not_owner"):
        open_round(1).send("a", "count", votes=VOTES)


@pytest.mark.parametrize("field", ["votes", "guesses"])
@pytest.mark.parametrize(
    ("counts", "why"),
    [
        ([9, -1, 0, 0, 0, 0], "none of them negative"),
        ([100, 100, 1, 0, 0, 0], "200 at most"),
        ([1] * 5, "six whole numbers"),
        ([1] * 7, "six whole numbers"),
        ([], "six whole numbers"),
    ],
)
def test_counts_that_cannot_be_are_refused_with_the_reason(field, counts, why):
    with refused("bad_counts"):
        open_round().send(TV, "count", **{"votes": VOTES, field: counts})
    with pytest.raises(IllegalMoveError, match=why):
        open_round().room.game.play(Count(**{"votes": VOTES, field: counts}))


@pytest.mark.parametrize("count", [1.5, True, "3"])
def test_a_count_is_a_whole_number(count):
    with pytest.raises(msgspec.ValidationError, match=r"Expected `int`.*votes\[0\]"):
        command("count", id="x", votes=[count, 0, 0, 0, 0, 0])
    with pytest.raises(IllegalMoveError, match="whole numbers"):
        open_round().room.game.play(Count((count, 0, 0, 0, 0, 0)))


def test_from_one_to_two_hundred_are_counted():
    assert open_round().send(TV, "count", votes=[100, 100, 0, 0, 0, 0]).room.game.answered == 200
    with refused("bad_counts"):
        open_round().send(TV, "count", votes=[0] * 6, guesses=GUESSES)


def test_forty_take_turns_on_the_leaders_device_and_no_answer_can_be_changed():
    table = take_turns(open_round(answering="one_device"), 1)
    with refused("answer_is_final"):
        table.act("a", "answer", vote=0, guess=0)

    take_turns(table, 39)
    with refused("table_full"):
        table.send(TV, "sit")
    assert table.send(TV, "close").shared()["group"]["tally"]["votes"] == [0, 40, 0, 0, 0, 0]


def test_taking_turns_gives_no_pupils_device_more_seats_and_still_needs_five_votes():
    table = take_turns(open_round(1, answering="one_device", halves=True), 4)
    with refused("table_full"):
        table.send("a", "sit")

    group = table.send(TV, "close").shared()["group"]
    assert (group["tally"], group["halves"]) == (None, False)


@pytest.mark.parametrize(
    ("audience", "settings", "stars"),
    [("class", {}, None), ("children", {}, None), ("class", {"graded": True}, 4), ("team", {}, 4)],
)
def test_a_class_gets_no_stars_unless_they_are_turned_on(audience, settings, stars):
    table = open_round(0, audience, **settings)
    table.send(TV, "count", votes=[9, 0, 0, 0, 0, 0], guesses=[9, 0, 0, 0, 0, 0]).send(TV, "end")

    assert table.shared()["stars"] == table.journal(TV)["games"][0]["stars"] == stars


def test_the_way_to_answer_and_whom_to_talk_to_are_kept_for_the_next_class():
    kept = {"answering": "counted", "adult": "The nurse, room 4", "helpline": "119"}
    room = open_round(**kept).send(TV, "end").send(TV, "start").shared()

    assert kept.items() <= room.items()
    with refused("bad_text"):
        open_round(adult="x" * 81)
