import pytest

from revelations.room.handlers.admission import admit_asking, device_with
from revelations.room.state import Device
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


def test_a_connected_players_seat_moves_only_if_they_agree():
    table = claiming("c").unplug()
    for who in (TV, "a", "b"):
        assert table.you(who)["claims"] == []
        with refused("not_allowed"):
            table.send(who, "approve", device=NEW, seat="c")

    assert table.you(NEW)["claim_awaits"] == "holder"
    assert table.send("c", "approve", device=NEW, seat="c").you(NEW)["seats"] == ["c"]


@pytest.mark.parametrize("absence", [Table.unplug, Table.lose])
def test_two_tabs_cannot_take_the_seat_of_a_host_who_has_gone(absence):
    table = absence(Table(2), TV, "a", "b")
    accomplice, thief = table.join("Mal"), table.admit()
    table.send(thief, "claim", seat="a")

    assert table.you(thief)["claim_awaits"] == ("nobody" if table.away else "table")
    with refused("not_allowed"):
        table.send(accomplice, "approve", device=thief, seat="a")


def test_someone_who_sat_down_during_an_earlier_absence_can_approve():
    table = Table(2).lose("a")
    late, new = table.join("Zoé"), table.admit()
    table.lose().step().lose("a").send(new, "claim", seat="a")

    assert table.send(late, "approve", device=new, seat="a").you(new)["seats"] == ["a"]


def test_the_new_device_sees_a_vote_once_it_is_revealed_or_cast_again():
    table = claiming("c").send(TV, "approve", device=NEW, seat="c")

    assert table.fork().act("c", "vote", slot=5).you("c")["votes"] == {"c": 5}
    assert table.until("guess").you("c")["votes"] == {}
    assert table.until("recap").you("c")["votes"] == {"c": 3}


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_the_new_device_learns_nothing_of_what_the_old_one_had_secretly_said(mode):
    def taken_over(slot):
        table = Table(mode=mode).until("vote")
        if mode == "quick":
            table.act("c", "answer", vote=slot, guess=slot, text=f"Because {slot}")
        else:
            table.act("c", "vote", slot=slot).act("c", "hunch", target="a", slot=slot)
        table.unplug("c").send(table.admit(), "claim", seat="c")
        return table.send(TV, "approve", device=NEW, seat="c")

    assert taken_over(1).frames() == taken_over(2).frames()


def with_a_dead_tablet():
    table = Table(2)
    table.join("Cléo", "b")
    return table.until("vote").lose("b")


def test_a_dead_tablets_seats_are_claimed_together():
    table = with_a_dead_tablet()
    new = table.admit()
    table.send(new, "claim", seat="c", together=True)

    assert table.you(TV)["claims"][0]["also"] == ["b"]
    assert table.send(TV, "approve", device=new, seat="c").you(new)["seats"] == ["b", "c"]


def test_the_owners_link_recovers_a_game_whose_only_device_has_died():
    table = Table(0)
    seats = [table.join(name, TV) for name in ("Ana", "Ben")]
    table.until("vote").unplug(TV)
    phone = table.admit(owner=True)

    assert table.send(phone, "claim", seat="a", together=True).you(phone)["seats"] == seats


@pytest.mark.parametrize(("answer", "outcome"), [("approve", None), ("deny", "bad_token")])
def test_at_a_locked_room_a_claimant_sees_nothing_until_it_is_approved(answer, outcome):
    table = with_a_dead_tablet().send(TV, "configure", locked=True)

    def knock(name):
        table.room = admit_asking(table.room, Device("new", 0.0), None, name, table.context(""))

    for name in ("Ana", "Nobody"):
        with refused("locked"):
            knock(name)
    knock("ben")
    with refused("claim_pending"):
        device_with(table.room, "new")

    table.send(TV, answer, device="d4", seat="b")
    if outcome:
        with refused(outcome):
            device_with(table.room, "new")
    else:
        assert table.you(device_with(table.room, "new"))["seats"] == ["b", "c"]


def test_eight_claims_can_wait_and_those_of_absent_devices_make_way():
    table = Table()
    devices = [table.admit() for _ in range(9)]
    for device in devices[:8]:
        table.send(device, "claim", seat="c")

    with refused("too_many_claims"):
        table.send(devices[8], "claim", seat="c")
    assert (
        table.lose(devices[0]).send(devices[8], "claim", seat="c").you(devices[8])["claim"] == "c"
    )


def test_a_watcher_who_asks_for_nothing_changes_nothing():
    table = Table()
    watcher = table.admit()
    room = table.room

    assert table.send(watcher, "claim", id="\x01" * 64).room is room
