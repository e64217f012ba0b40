"""Links, which make another browser the same device, and the codes that make an owner."""

import pytest

from revelations.room.members.keys import holder_of, with_invitation, with_new_key
from tests.support.tables import OWNER_KEY, TV, Table, refused

TVS_TOKEN = "token-1"


def new_link(table, token, key, **options):
    return table.change(lambda room, _: with_new_key(room, token, key, **options))


def invite(table, token, code="code"):
    return table.change(lambda room, context: with_invitation(room, token, code, context))


def open_with(table, **secret):
    """Give the new browser's token."""
    table.arrive(**secret)
    return table.token


def holders(table, *tokens):
    return [holder_of(table.room, token) for token in tokens]


def with_bens_link():
    table = Table(2).until("vote")
    return new_link(table, table.token, "bens"), table.token


def test_a_players_link_makes_another_browser_that_player_with_no_approval():
    table, first = with_bens_link()

    assert holders(table, open_with(table, key="bens"), first) == ["d3", "d3"]
    assert (table.you("b")["has_key"], table.you("a")["has_key"]) == (True, False)
    assert not table.you("b")["owner"]


@pytest.mark.parametrize("wrong", ["guessed", ""])
@pytest.mark.parametrize("field", ["key", "owner_key", "invitation"])
def test_a_wrong_or_empty_key_opens_nothing(field, wrong):
    with refused("bad_owner_key" if field == "owner_key" else "bad_key"):
        Table(audience="couple").arrive(**{field: wrong})


def test_a_players_link_makes_no_owner():
    with refused("bad_owner_key"):
        with_bens_link()[0].arrive(owner_key="bens")


def test_replacing_a_link_ends_it_and_signs_out_the_browsers_that_used_it():
    table, first = with_bens_link()
    second = open_with(table, key="bens")
    new_link(table, first, "newer")

    assert holders(table, first, second) == ["d3", None]
    with refused("bad_key"):
        table.arrive(key="bens")


def test_someone_who_came_by_a_link_cannot_stay_by_replacing_it_first():
    table, first = with_bens_link()
    impostor = open_with(table, key="bens")
    new_link(new_link(table, impostor, "mine"), first, "newer")

    assert holders(table, first, impostor) == ["d3", None]


def test_a_lost_phone_is_signed_out_from_the_browser_that_has_its_link():
    table, lost = with_bens_link()
    found = open_with(table, key="bens")
    new_link(table, found, "newer", only_here=True)

    assert holders(table, lost, found) == [None, "d3"]


def test_a_link_that_is_used_again_and_again_never_pushes_out_the_first_browser():
    table, first = with_bens_link()
    tokens = [open_with(table, key="bens") for _ in range(20)]

    assert holders(table, first, tokens[0], tokens[-1]) == ["d3", None, "d3"]


def test_removing_a_device_ends_its_link():
    table, _ = with_bens_link()

    with refused("bad_key"):
        table.send(TV, "remove", seat="b").arrive(key="bens")


def test_a_seat_that_moves_ends_the_lost_phones_link():
    table, _ = with_bens_link()
    table.lose("b").send("a", "approve", device=table.arrive(name="Ben"), seat="b")

    with refused("bad_key"):
        table.arrive(key="bens")


def test_an_owner_is_told_of_each_new_owner_and_of_each_browser_that_becomes_one():
    table = Table(2)
    table.arrive(key=OWNER_KEY)
    phone = table.admit(owner=True)

    assert {one["device"]: one["sign_ins"] for one in table.you(TV)["owners"]} == {TV: 2, phone: 1}
    assert table.you("a")["owners"] == []


def test_an_owner_can_remove_the_maker_and_her_link_with_her():
    table = Table(2)
    phone = table.admit(owner=True)

    assert table.send(phone, "remove", device=TV).room.owners == (phone,)
    with refused("bad_owner_key"):
        table.admit(owner=True)


def test_replacing_an_owners_link_signs_out_whoever_came_by_it_and_whoever_they_brought():
    table = Table(2)
    first = open_with(table, owner_key=OWNER_KEY)
    invited = open_with(invite(table, first), invitation="code")
    third = open_with(new_link(table, invited, "theirs"), owner_key="theirs")
    new_link(table, TVS_TOKEN, "newer")

    assert holders(table, first, invited, third) == [None] * 3
    assert table.room.owners == (TV,)


def test_an_owner_who_came_by_a_leaked_link_cannot_stay_by_making_one_of_their_own():
    table = Table(2)
    impostor = open_with(table, owner_key=OWNER_KEY)
    assert not new_link(table, impostor, "mine").you(TV)["has_key"]

    assert new_link(table, TVS_TOKEN, "newer").room.owners == (TV,)


@pytest.mark.parametrize("field", ["key", "owner_key"])
def test_removing_one_who_came_by_a_leaked_link_does_not_shield_the_others(field):
    table = Table(2)
    other = open_with(table, **{field: OWNER_KEY})
    table.send(TV, "remove", device=table.admit(owner=True))

    assert holders(new_link(table, TVS_TOKEN, "newer"), other) == [None]


def test_a_player_who_opens_the_owners_link_keeps_her_seat():
    table = Table(2)
    table.arrive(owner_key=OWNER_KEY, token=table.token)

    assert table.room.owners == (TV, table.device("b"))


def test_a_code_to_lead_works_once_and_for_five_minutes():
    table = invite(Table(audience="children"), TVS_TOKEN)
    with refused("bad_key"):
        table.fork().wait(300).arrive(invitation="code")

    assert table.you(table.wait(299).arrive(invitation="code"))["owner"]
    with refused("bad_key"):
        table.arrive(invitation="code")


def test_a_couples_new_partner_makes_no_owner_who_reads_the_games_of_the_last():
    table = Table(2, rounds=1, audience="couple").play_a_game().step()
    table.act("b", "leave").join("Zoé")
    partner = table.token
    new_link(table, partner, "hers")
    by_link = open_with(table, owner_key="hers")
    invited = open_with(invite(table, by_link), invitation="code")
    by_the_maker = open_with(invite(table, TVS_TOKEN), invitation="code")

    owners = holders(table, partner, by_link, invited, by_the_maker)
    assert [table.games_read_by(one) for one in owners] == [[], [], [], [1]]


def test_only_an_owner_makes_a_code_and_it_ends_with_her_ownership():
    table = Table(2)
    with refused("not_owner"):
        invite(table, table.token)

    phone = table.admit(owner=True)
    invite(table, table.token).send(TV, "remove", device=phone)
    with refused("bad_key"):
        table.arrive(invitation="code")
