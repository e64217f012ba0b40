import pytest

from tests.support.tables import TV, Table, refused

NEW = "d6"


def claiming(seat):
    table = Table().until("vote").act(seat, "vote", slot=3)
    assert table.admit() == NEW
    return table.unplug(seat).send(NEW, "claim", seat=seat)


def test_typing_an_away_players_name_points_at_the_seat_and_gives_nothing():
    table = Table().until("vote").act("c", "vote", slot=3)
    table.lose("c")
    with refused("name_taken") as caught:
        table.join("cléo")

    assert caught.value.seat == "c"
    assert (table.you(NEW)["seats"], table.you(NEW)["votes"]) == ([], {})


def test_asking_for_a_seat_gives_nothing_until_it_is_approved():
    you = claiming("c").you(NEW)

    assert (you["claim"], you["seats"], you["votes"]) == ("c", [], {})


def test_an_approved_claim_moves_the_seat_and_shows_its_vote_to_neither_device():
    table = claiming("c").send(TV, "approve", device=NEW, seat="c")

    assert (table.you(NEW)["votes"], table.you(NEW)["claim"]) == ({}, None)
    assert (table.you(NEW)["seats"], table.players("voted")[2]) == (["c"], True)
    assert (table.you("d4")["seats"], table.you("d4")["votes"]) == ([], {})
    with refused("not_your_seat"):
        table.send("d4", "vote", seat="c", slot=0)


@pytest.mark.parametrize("who", [NEW, "b"])
@pytest.mark.parametrize("type", ["approve", "deny"])
def test_neither_the_claimant_nor_an_ordinary_player_answers_a_claim(who, type):
    table = claiming("c")

    assert table.you(who)["claims"] == []
    with refused("not_allowed"):
        table.send(who, type, device=NEW, seat="c")


def test_a_host_cannot_approve_their_own_claim():
    with refused("not_allowed"):
        Table().send(TV, "claim", seat="c").send(TV, "approve", device=TV, seat="c")


def test_another_player_but_no_watcher_approves_for_a_hosts_own_seat():
    table = claiming("a")
    with refused("not_allowed"):
        table.send(table.admit(), "approve", device=NEW, seat="a")

    assert table.you("c")["claims"] == [{"device": NEW, "seat": "a", "also": [], "kind": ""}]
    assert table.send("c", "approve", device=NEW, seat="a").hosts() == [TV, NEW]


@pytest.mark.parametrize(
    ("who", "type", "fields"),
    [
        (TV, "deny", {"device": NEW, "seat": "c"}),
        (TV, "remove", {"device": NEW}),
        (NEW, "claim", {}),
        (NEW, "claim", {"seat": "d"}),
        ("c", "leave", {"seat": "c"}),
    ],
)
def test_a_claim_that_was_denied_withdrawn_or_changed_cannot_be_approved(who, type, fields):
    table = claiming("c").send(who, type, **fields)

    with refused("no_such_claim"):
        table.send(TV, "approve", device=NEW, seat="c")


def test_approving_one_claim_ends_the_others_to_that_seat():
    table = claiming("c")
    rival = table.admit()
    table.send(rival, "claim", seat="c").send(TV, "approve", device=NEW, seat="c")

    assert table.you(rival)["claim"] is None


@pytest.mark.parametrize(("away", "hosts"), [([TV], [TV, "d2", "d4"]), ([], [TV, "d2"])])
def test_the_makers_role_follows_their_seat_only_when_their_device_is_away(away, hosts):
    table = Table(2)
    seat, new = table.join("Zoé", TV), table.admit()
    table.lose(*away).offline = {TV}
    table.send(new, "claim", seat=seat).send("b", "approve", device=new, seat=seat)

    assert table.hosts() == hosts
    assert [table.you(device)["owner"] for device in (TV, new)] == [True, False]
