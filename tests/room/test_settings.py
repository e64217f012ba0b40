import pytest
from msgspec.structs import replace

from revelations import Deck, Tone
from revelations.room.decide import decks_needed
from revelations.room.tones import within_server_tones
from tests.support.games import DECK, deck
from tests.support.tables import TV, Table, command, refused

SCHOOL = (Tone.LIGHT, Tone.SERIOUS)


def ids_of_a_game(table):
    return [one["situation"]["id"] for one in table.play_a_game().shared()["ending"]["rounds"]]


def tones_in_hand(table):
    return [one["tone"] for one in table.you(table.room.game.active)["card"]]


def with_server_tones(table, tones=SCHOOL):
    table.server_tones = tones
    table.room = within_server_tones(table.room, tones)
    return table


def test_a_tone_that_is_turned_on_comes_with_the_next_card():
    table = Table(tones=["light"]).until("choose").send(TV, "configure", tones=["light", "spicy"])

    assert tones_in_hand(table) == ["light"]
    assert tones_in_hand(table.act("a", "redraw")) == ["light", "spicy"]


def test_a_tone_that_is_turned_off_goes_from_the_card_in_hand():
    table = Table().until("choose")
    seen, card = table.room.step, table.you("a")["card"]
    table.send(TV, "configure", tones=["serious"])

    assert table.shared()["tones"] == ["serious"]
    assert table.you("a")["card"] == [card[1]]
    with refused("stale"):
        table.act("a", "choose", index=0, step=seen)


def test_a_situation_being_voted_on_is_dealt_again_when_its_tone_is_turned_off():
    table = Table().until("choose").act("a", "choose", index=2).act("b", "vote", slot=1)
    room = table.send(TV, "configure", tones=["light"]).shared()

    assert (room["phase"], room["round"], room["situation"]) == ("choose", 1, None)
    assert (tones_in_hand(table), table.you("b")["votes"]) == (["light"], {})


@pytest.mark.parametrize("mode", ["classic", "quick"])
@pytest.mark.parametrize("moves", range(1, 14))
def test_no_view_holds_a_situation_once_its_tone_is_turned_off(mode, moves):
    table = Table(2, tones=["spicy"], mode=mode, rounds=2)
    for _ in range(moves):
        table.step()
    table.send(TV, "configure", playlist=[{"situation": "deck-spicy-7"}])
    table.send(TV, "configure", tones=["light"])

    assert not any(b"deck spicy" in frame for frame in table.frames().values())
    assert table.until("over").shared()["rounds_played"] == 2


def test_tones_that_leave_nothing_to_play_are_refused():
    with refused("no_situations"):
        Table(decks=[deck(light=3)]).send(TV, "configure", tones=["spicy"])


def test_a_round_whose_card_is_drawn_stays_the_kind_of_round_that_it_was():
    table = Table().until("vote").send(TV, "configure", mode="talking").until("recap")
    assert (table.shared()["score"], len(table.shared()["guesses"])) == (4, 4)

    table.step().until("recap")
    assert (table.shared()["score"], len(table.shared()["shares"])) == (4, 4)


@pytest.mark.parametrize(
    ("mode", "next", "stars"), [("talking", "classic", None), ("classic", "talking", 4)]
)
def test_setting_up_the_next_game_does_not_change_the_last_ones_result(mode, next, stars):
    table = Table(mode=mode).until("recap").send(TV, "end")

    assert table.send(TV, "configure", mode=next).shared()["stars"] == stars


@pytest.mark.parametrize(("mode", "next"), [("talking", "classic"), ("classic", "talking")])
def test_hunches_follow_this_rounds_mode_and_not_the_next_cards(mode, next):
    table = Table(mode=mode).until("vote").act("a", "vote", slot=0).send(TV, "configure", mode=next)

    assert (table.shared()["playing"], table.shared()["mode"]) == (mode, next)
    assert table.you("a")["seat_actions"].get("hunch") == (["a"] if mode == "classic" else None)


def test_spicy_starts_off_where_nobody_chooses_a_card():
    for table in (
        Table(mode="quick"),
        Table(mode="group"),
        Table().send(TV, "configure", mode="quick"),
    ):
        assert table.shared()["tones"] == ["light", "serious"]
        assert table.send(TV, "configure", tones=["spicy"]).shared()["tones"] == ["spicy"]


def test_what_a_host_has_played_elsewhere_comes_up_last():
    played = {f"deck-light-{n}" for n in range(8)}
    table = Table(2, decks=[deck(light=16)], played=played | {"unknown"})

    assert set(ids_of_a_game(table)) == {f"deck-light-{n}" for n in range(8, 16)}
    assert len(set(ids_of_a_game(table))) == 8


def test_mixed_decks_are_played_through_without_a_repeat():
    table = Table(2, decks=[deck(light=13), deck(spicy=3, id="ours")])

    assert len({*ids_of_a_game(table), *ids_of_a_game(table)}) == 16


def test_a_deck_named_twice_counts_once():
    assert Table(decks=[DECK, DECK]).shared()["situations"] == 60
    assert Table().send(TV, "configure", decks=["deck", "deck"]).shared()["situations"] == 60


def test_a_deck_put_aside_is_not_drawn_and_is_remembered_when_it_comes_back():
    table = Table(2, decks=[main := deck(light=16)])
    table.library = {"deck": main, "ours": deck(light=1, id="ours")}

    first = ids_of_a_game(table)
    assert set(ids_of_a_game(table.send(TV, "configure", decks=["ours"]))) == {"ours-light-0"}
    assert len({*first, *ids_of_a_game(table.send(TV, "configure", decks=["deck"]))}) == 16


def test_decks_are_chosen_between_games_among_those_that_exist():
    with refused("no_such_deck"):
        Table().send(TV, "configure", decks=["nowhere"])
    with refused("wrong_phase"):
        Table().until("recap").send(TV, "configure", decks=["deck"])


def test_an_edit_waits_for_the_next_game_and_brings_nothing_played_back():
    table = Table(2, decks=[deck(light=8)]).until("vote")
    table.library = {"deck": Deck.of(reversed(deck(light=16).situations), "deck")}

    assert set(ids_of_a_game(table)) == {f"deck-light-{n}" for n in range(8)}
    assert set(ids_of_a_game(table)) == {f"deck-light-{n}" for n in range(8, 16)}


def test_an_edit_that_leaves_nothing_to_play_is_not_taken_up():
    table = Table(2, decks=[deck(light=1)], tones=["light"])
    table.library = {"deck": deck(spicy=1)}

    assert set(ids_of_a_game(table)) == {"deck-light-0"}


def test_no_host_passes_the_servers_tones():
    table = with_server_tones(Table(tones=SCHOOL))
    table.library = {"adults": deck(spicy=9, id="adults")}

    with refused("tone_not_allowed"):
        table.send(TV, "configure", tones=["light", "spicy"])
    with refused("no_situations"):
        table.send(TV, "configure", decks=["adults"])


def test_a_room_within_the_servers_tones_is_left_alone():
    table = Table(tones=["light"]).until("choose")
    room = table.room

    assert with_server_tones(table).room is room


def test_a_stricter_server_replaces_a_card_that_it_bars():
    table = Table().until("choose")
    before = table.room
    with_server_tones(table)

    assert table.shared()["tones"] == tones_in_hand(table) == ["light", "serious"]
    assert table.room.step == before.step + 1


def test_a_stricter_server_keeps_a_written_situation_that_it_allows():
    table = Table().act("c", "write", text="Ours").until("choose")

    assert [one["text"] for one in with_server_tones(table).you("a")["card"]] == ["Ours"]


def test_a_stricter_server_does_not_make_a_vote_stale():
    table = Table().until("vote")
    seen = table.room.step

    assert with_server_tones(table).act("a", "vote", slot=2, step=seen).you("a")["votes"] == {
        "a": 2
    }


@pytest.mark.parametrize("phase", ["lobby", "swap", "choose", "vote", "recap"])
def test_a_room_with_no_tone_that_the_server_allows_is_held_back_and_not_rewritten(phase):
    table = Table(2, decks=[deck(spicy=9)], tones=["spicy"]).until(phase)
    before = table.room
    assert with_server_tones(table).shared()["held_back"]
    assert table.seen_by("deck spicy") == set()
    assert table.fork().send(TV, "configure", locked=True).shared()["locked"]

    assert with_server_tones(table, tuple(Tone)).room == before
    assert table.until("over").shared()["rounds_played"] == 8


def test_an_answer_that_waits_outlasts_a_stricter_server():
    table = (
        Table(2, mode="quick", tones=["spicy"])
        .step()
        .act("a", "answer", vote=3, guess=0, text="Mine")
    )
    with refused("tone_not_allowed"):
        with_server_tones(table).act("b", "answer", vote=0, guess=0)
    table.send(TV, "configure", title="Saved on the stricter server")

    [round] = with_server_tones(table, tuple(Tone)).step().shared()["past"]
    assert round["lines"] == [{"seat": "a", "text": "Mine"}]


def test_setting_the_tones_goes_on_without_a_round_that_is_held_back():
    table = with_server_tones(Table(2, mode="quick", tones=["spicy"]).step().step())
    room = table.send(TV, "configure", tones=["light"]).shared()

    assert (room["held_back"], room["situation"]["tone"]) == (False, "light")
    assert table.you("a")["dropped"][0]["reason"] == "tone_off"


def test_decks_that_share_texts_bring_no_repeat():
    main = deck(light=8)
    copy = Deck.of([replace(one, id=f"copy-{one.id}") for one in main.situations], "copy")
    rounds = Table(2, decks=[main, copy]).play_a_game().shared()["ending"]["rounds"]

    assert len({one["situation"]["text"] for one in rounds}) == 8


def test_no_deck_is_looked_up_for_a_device_that_will_be_refused():
    table, wish = Table(), command("configure", id="x", decks=["big"])

    assert decks_needed(table.room, wish, table.context(TV)) == {"big"}
    assert decks_needed(table.room, wish, table.context("c")) == set()
