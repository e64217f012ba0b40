"""Which decks a room deals, who reads them first, and what follows an edit or a deletion."""

import pytest
from msgspec.structs import replace

from revelations import Deck
from revelations.room.decks import contents, refreshed
from revelations.room.document import decode_room, encode_room, header_of
from revelations.room.editions import edition_name, lost_edition
from tests.support.games import deck
from tests.support.tables import TV, Table, refused

SAVED = "0123456789abcdef"
OURS = deck(2, 2, 2, id=SAVED)
BOX = deck(light=9, id="builtin")


def with_our_deck(audience):
    table = Table(2, decks=[BOX], audience=audience)
    table.library = {SAVED: OURS}
    return table.send(TV, "configure", decks=[SAVED])


def statuses(table):
    return [one["status"] for one in table.shared()["decks"]]


@pytest.mark.parametrize(
    ("audience", "pack"),
    [
        *((one, pack) for one in ("children", "class") for pack in ("couples", "table", "work")),
        ("family", "couples"),
    ],
)
def test_a_pack_for_adults_gets_in_by_no_route(audience, pack):
    table = Table(audience=audience, mode="group")
    table.library = {pack: deck(light=3, id=pack)}
    item = {"deck": pack, "situation": f"{pack}-light-0"}

    with refused("deck_not_allowed"):
        Table(audience=audience, decks=[table.library[pack]])
    for type, fields in [
        ("configure", {"decks": [pack]}),
        ("configure", {"playlist": [item]}),
        ("pose", item),
        ("approve_deck", {"deck": pack}),
    ]:
        with refused("deck_not_allowed"):
            table.send(TV, type, **fields)


@pytest.mark.parametrize("audience", ["children", "class", "family"])
def test_a_deck_that_is_not_built_in_is_dealt_only_once_an_owner_has_approved_it(audience):
    table = with_our_deck(audience)
    assert (statuses(table), table.seen_by(f"{SAVED} light")) == (["needs_approval"], set())
    with refused("deck_not_approved"):
        table.step()
    with refused("not_owner"):
        table.send("a", "approve_deck", deck=SAVED)

    table.send(TV, "approve_deck", deck=SAVED)
    assert table.until("vote").shared()["situation"]["text"].startswith(SAVED)


@pytest.mark.parametrize("audience", ["friends", "couple", "team"])
def test_adults_approve_no_deck(audience):
    assert statuses(with_our_deck(audience)) == ["ready"]


@pytest.mark.parametrize("phase", ["lobby", "recap"])
def test_a_leader_can_neither_pose_nor_list_a_card_of_a_deck_that_is_not_approved(phase):
    table = Table(audience="class").until(phase)
    table.library = {SAVED: OURS}
    item = {"deck": SAVED, "situation": f"{SAVED}-light-0"}

    with refused("deck_not_approved"):
        table.send(TV, "pose", **item)
    with refused("deck_not_approved"):
        table.send(TV, "configure", playlist=[item])


def test_an_owner_is_shown_all_that_could_be_dealt_even_in_a_tone_that_is_off_for_now():
    table = with_our_deck("family").send(TV, "configure", tones=["light"])
    shown = contents(table.room, SAVED, table.context(TV))

    assert [one.tone for one in shown.situations] == ["light", "light", "serious", "serious"]


def test_an_approval_does_not_cover_a_tone_that_the_server_kept_from_the_owner():
    table = Table(2, decks=[BOX], audience="family", tones=["light"])
    table.library, table.server_tones = {SAVED: OURS}, ("light",)
    table.send(TV, "configure", decks=[SAVED]).send(TV, "approve_deck", deck=SAVED)
    assert statuses(table) == ["ready"]

    table.server_tones = ("light", "serious")
    assert statuses(table.send(TV, "configure", tones=["light", "serious"])) == ["needs_approval"]


def test_an_approval_does_not_pass_to_a_later_edit():
    table = with_our_deck("children")
    read = contents(table.room, SAVED, table.context(TV)).edition
    table.send(TV, "approve_deck", deck=SAVED, edition=read)
    table.library = {SAVED: deck(light=5, id=SAVED)}

    with refused("deck_not_approved"):
        table.step()
    with refused("stale"):
        table.send(TV, "approve_deck", deck=SAVED, edition=read)


@pytest.mark.parametrize("mode", ["classic", "quick", "group"])
def test_a_sensitive_card_or_one_for_other_ages_is_never_drawn_but_can_be_picked(mode):
    plain, sensitive, older = deck(light=3).situations
    cards = [plain, replace(sensitive, sensitive=True), replace(older, ages="12-15")]
    table = Table(2, decks=[Deck.of(cards, "school")], mode=mode, rounds=4)
    table.send(TV, "configure", ages="8-11", playlist=[{"situation": sensitive.id}])
    rounds = table.play_a_game().shared()["ending"]["rounds"]

    assert [one["situation"]["id"] for one in rounds] == [sensitive.id, *[plain.id] * 3]


def test_a_deleted_deck_finishes_its_game_and_then_the_room_no_longer_needs_it():
    table = Table(2, decks=[OURS, BOX]).until("vote")
    table.library = {SAVED: None}
    ending = table.change(refreshed).until("over").shared()["ending"]
    assert any(one["situation"]["id"].startswith(SAVED) for one in ending["rounds"])

    assert table.change(refreshed).shared()["ending"] == ending
    assert header_of(encode_room(table.room)).editions == [edition_name(BOX)]
    assert table.play_a_game().seen_by(SAVED) == set()


def test_no_other_deck_takes_the_place_of_a_rooms_only_one():
    table = Table(2, decks=[OURS])
    table.library = {SAVED: None, "builtin": BOX}
    with refused("no_situations"):
        table.step()

    assert table.change(refreshed).shared()["decks"] == []
    assert table.send(TV, "configure", decks=["builtin"]).step().shared()["phase"] == "swap"


def test_a_deck_that_the_server_stops_offering_holds_the_room_back_and_stays_in_it():
    table = Table(2)
    table.library = {"deck": None}

    with refused("no_such_deck"):
        table.step()
    assert statuses(table.change(refreshed)) == ["ready"]


def test_a_lost_edition_is_never_replaced_and_the_room_goes_on_naming_it():
    table, name = Table(2, decks=[BOX], rounds=1).play_a_game(), edition_name(BOX)
    table.room = decode_room(encode_room(table.room), {name: lost_edition(name)})
    table.library = {"builtin": deck(light=3, id="builtin")}

    assert statuses(table.change(refreshed)) == ["lost"]
    assert table.shared()["ending"]["rounds"][0]["situation"]["hidden"]
    assert header_of(encode_room(table.room)).editions == [name]
    with refused("no_such_deck"):
        table.step()
