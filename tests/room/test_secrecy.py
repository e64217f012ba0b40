"""Two rooms that differ only in a secret give every other device the same bytes."""

import pytest
from msgspec.structs import replace

from revelations.room.journal import entry_of
from revelations.room.state import Device
from tests.support.tables import TV, Table


def twins_but_for_cleos_vote(talking=False):
    table = Table().send(TV, "configure", talking=talking).until("vote")
    table.admit()
    return [table.fork().act("c", "vote", slot=slot) for slot in (0, 4)]


def with_game(table, **changes):
    twin = table.fork()
    twin.room = replace(table.room, game=replace(table.room.game, **changes))
    return twin


def assert_alike(twins, but=()):
    one, other = twins
    assert one.room != other.room
    assert one.frames(but) == other.frames(but)


def assert_alike_to_the_end(twins, but=()):
    one, other = twins
    assert_alike(twins, but)
    while one.room.game.phase != "over":
        assert one.step().frames(but) == other.step().frames(but)


def test_a_vote_is_known_only_to_its_owner_until_it_is_guessed():
    one, other = twins = twins_but_for_cleos_vote()
    assert [table.you("c")["votes"] for table in twins] == [{"c": 0}, {"c": 4}]

    while one.room.game.guesser != "c":
        assert_alike(twins, but="c")
        one.step()
        other.step()
    assert [table.shared()["guesses"][-1]["vote"] for table in twins] == [0, 4]


def test_a_vote_stays_secret_for_ever_after_a_pass():
    twins = twins_but_for_cleos_vote(talking=True)
    for table in twins:
        table.until("share").step().step().act("c", "pass")

    assert_alike_to_the_end(twins, but="c")


@pytest.mark.parametrize("phase", ["vote", "guess"])
@pytest.mark.parametrize("type", ["sit_out", "leave", "remove"])
def test_a_vote_is_gone_for_everyone_once_its_owner_has(phase, type):
    one, other = (
        table.until(phase).send(TV, type, seat="c") for table in twins_but_for_cleos_vote()
    )

    assert one.room == other.room


@pytest.mark.parametrize("talking", [False, True])
@pytest.mark.parametrize("moves", [0, 3, 4])
def test_a_vote_stays_secret_after_an_early_end(talking, moves):
    twins = twins_but_for_cleos_vote(talking)
    for table in twins:
        for _ in range(moves):
            table.step()
        table.send(TV, "end")

    assert_alike(twins, but="c")


def test_a_vote_stays_secret_when_everyone_else_sits_out():
    twins = twins_but_for_cleos_vote()
    for table in twins:
        table.until("guess").step().act("a", "sit_out").act("d", "sit_out").act("b", "sit_out")

    assert_alike(twins, but="c")


def test_the_card_in_hand_is_known_only_to_the_active_player():
    table = Table().until("choose")
    twins = [with_game(table, seed=seed).act("a", "redraw") for seed in (1, 2)]

    assert twins[0].you("a")["card"] != twins[1].you("a")["card"]
    assert_alike(twins, but="a")


def test_an_author_cannot_tell_that_their_situation_is_in_hand():
    table = Table().act("b", "write", text="Ben's").act("c", "write", text="Cléo's").step()
    supply = table.room.game.supply
    twins = [table, with_game(table, supply=replace(supply, written=supply.written[::-1]))]

    assert twins[0].step().you("a")["card"] != twins[1].step().you("a")["card"]
    assert_alike(twins, but="a")


def test_an_author_cannot_tell_the_order_in_which_theirs_will_come():
    table = Table().act("b", "write", text="One").act("b", "write", text="Two").step()
    supply = table.room.game.supply

    assert_alike([table, with_game(table, supply=replace(supply, written=supply.written[::-1]))])


@pytest.mark.parametrize("phase", ["swap", "choose", "vote", "guess", "recap", "over"])
def test_no_view_depends_on_the_seed_the_emotion_piles_or_a_token(phase):
    table = Table().until(phase)
    emotions = table.room.game.emotions
    twin = with_game(table, seed=5, emotions=replace(emotions, face_down=emotions.face_down[::-1]))
    twin.room = replace(twin.room, devices=dict.fromkeys(twin.room.devices, Device("other", 9.0)))

    assert_alike([table, twin])


def test_nobody_else_ever_learns_who_wrote_what():
    twins = [
        Table(3).act(first, "write", text="One").act(second, "write", text="Two")
        for first, second in ("bc", "cb")
    ]

    assert_alike_to_the_end(twins, but="bc")


def test_a_hunch_is_known_only_to_its_player_until_its_target_is_revealed():
    table = Table().until("guess")
    one, other = twins = [table.fork().act("c", "hunch", target="a", slot=n) for n in (0, 4)]
    assert other.you("c")["hunches"] == [{"by": "c", "target": "a", "slot": 4}]

    while one.room.game.phase == "guess":
        assert_alike(twins, but="c")
        one.step()
        other.step()
    assert other.shared()["hunches"] == [{"by": "c", "target": "a", "slot": 4}]


@pytest.mark.parametrize(("type", "fields"), [("end", {}), ("sit_out", {"seat": "a"})])
def test_a_hunch_about_someone_who_is_never_revealed_stays_secret(type, fields):
    table = Table().until("guess").step()
    twins = [table.fork().act("c", "hunch", target="a", slot=n) for n in (0, 4)]
    one, other = (twin.send(TV, type, **fields).until("over") for twin in twins)

    assert one.frames(but="c") == other.frames(but="c")
    assert entry_of(one.room) == entry_of(other.room)
