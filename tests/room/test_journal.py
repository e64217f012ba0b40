import pytest
from msgspec.structs import replace

from revelations.protocol.limits import JOURNAL_GAMES
from revelations.room.document import encode_room
from revelations.room.views.journal import report_view, reported_number
from tests.support.tables import TV, Table, refused


def after_games(count, **wish):
    table = Table(2, rounds=1, **wish)
    for _ in range(count):
        table.play_a_game()
    return table


def lines_of(table, number):
    [game] = table.journal(TV, before=number + 1)["games"][-1:]
    return [line["text"] for round in game["rounds"] for line in round["lines"]]


def test_every_game_is_kept_and_read_twenty_at_a_time_oldest_first():
    table, pages, before = after_games(60, mode="quick"), [], None
    for _ in range(3):
        page = table.journal("a", before)
        before = page["games"][0]["number"]
        pages.append((before, page["games"][-1]["number"], page["more"]))

    assert pages == [(41, 60, True), (21, 40, True), (1, 20, False)]


def test_a_game_is_shown_whole_with_its_score_guesses_and_hunches():
    table = Table(3, rounds=1).until("guess").act("c", "hunch", target="b", slot=2).until("over")
    ending = table.act("a", "explain", text="Mine").shared()["ending"]
    [game, _] = table.step().journal("b")["games"]

    assert (game["score"], game["stars"]) == (3, 4)
    assert [len(game["rounds"][0][part]) for part in ("guesses", "hunches", "lines")] == [3, 1, 1]
    assert [one["name"] for one in game["people"]] == [one["name"] for one in ending["people"]]


def test_a_full_journal_refuses_a_new_game_and_drops_none():
    table = after_games(1)
    table.room = replace(table.room, games=JOURNAL_GAMES - 1, journal=((1, JOURNAL_GAMES - 2),))
    with refused("journal_full"):
        table.play_a_game().step()

    assert table.send(TV, "clear_journal").step().shared()["game"] == JOURNAL_GAMES + 1


def test_a_couples_new_partner_does_not_read_the_games_of_the_last():
    table = after_games(2, audience="couple").step()
    assert table.games_read_by("b") == [1, 2, 3]

    newcomer = table.act("b", "leave").join("Zoé")
    assert table.you(newcomer)["owner"]
    assert (table.games_read_by("a"), table.games_read_by(newcomer)) == ([1, 2], [])


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("wish", [{}, {"mode": "quick"}, {"mode": "quick", "pace": "daily"}])
def test_a_couples_last_game_goes_into_the_journal_before_a_new_partner_comes_in(wish, ended):
    table = Table(2, rounds=2, audience="couple", **wish)
    while not table.room.game.past:
        table.step()
    table.act("b", "explain", round=1, text="I was jealous")
    if ended:
        table.send("a", "end")
    newcomer = table.act("b", "leave").let_in("Zoé")

    assert newcomer not in table.seen_by("jealous") | table.seen_by("Ben")
    assert table.shared()["phase"] == "lobby"
    [kept] = table.journal("a")["games"]
    assert (kept["number"], kept["over"], kept["score"]) == (1, True, 2)
    assert "I was jealous" in str(kept["rounds"])

    zoe = table.join("Zoé", newcomer)
    assert (table.step().games_read_by("a"), table.games_read_by(zoe)) == ([1, 2], [2])


def test_a_couples_game_goes_on_if_the_partner_who_left_sits_down_again():
    table = Table(2, audience="couple").until("recap")
    phone = table.device("b")
    table.act("b", "leave").join("Ben", phone)
    table.let_in("TV")
    assert (table.shared()["phase"], table.shared()["score"]) == ("recap", 2)


def test_an_owner_reads_every_game_a_player_their_own_and_a_watcher_none():
    table = after_games(2).step()
    late, watcher = table.join("Zoé"), table.admit()
    table.until("over").play_a_game().step()

    assert (table.games_read_by(TV), table.games_read_by(late)) == ([1, 2, 3, 4, 5], [4, 5])
    with refused("not_allowed"):
        table.journal(watcher)


def test_taking_the_name_of_someone_who_left_opens_none_of_their_games():
    table = after_games(2).act("b", "leave")
    namesake = table.join("Ben")

    assert table.step().games_read_by(namesake) == [3]
    assert table.games_read_by("d3") == [1, 2]


def test_the_journal_and_the_report_hide_a_card_whose_tone_the_room_turned_off():
    table = after_games(2, mode="group", tones=["spicy"])
    assert report_view(table.room, table.kept[1], "en").rounds[0].situation
    table.send(TV, "configure", tones=["light"])

    assert "deck spicy" not in str(table.journal(TV))
    assert report_view(table.room, table.kept[1], "en").rounds[0].situation == ""


def test_each_class_keeps_its_report_with_its_title_and_time():
    table = Table(5, audience="class", rounds=1).send(TV, "configure", title="6B")
    table.wait(100).play_a_game().step().send(TV, "configure", title="6C").wait(100).play_a_game()
    report = report_view(table.room, table.kept[1], "en")

    assert (report.title, report.time, report.rounds[0].tally.votes[0]) == ("6B", 100, 5)
    with refused("not_owner"):
        reported_number(table.room, table.context("d2"), None)


# Erasing


@pytest.mark.parametrize("mode", ["classic", "talking", "quick", "group"])
def test_clearing_the_journal_clears_the_finished_game_too(mode):
    table = after_games(1, mode=mode).until("vote")
    text = table.shared()["situation"]["text"]
    if mode != "group":
        table.until("over").act("a", "explain", text="Mine")
    room = table.until("over").send(TV, "clear_journal").shared()

    assert (room["phase"], room["ending"], table.games_read_by(TV)) == ("lobby", None, [])
    assert (table.kept, table.seen_by(text)) == ({}, set())
    assert b"Mine" not in encode_room(table.room)


def test_clearing_the_journal_leaves_the_game_in_progress_and_nothing_of_the_earlier_ones():
    table = after_games(2).until("recap").send(TV, "clear_journal")
    ending = table.until("over").shared()["ending"]

    assert ending["all_readings"] == ending["readings"]
    assert table.step().games_read_by("a") == [3, 4]


# Explanations that a rematch overtakes


@pytest.mark.parametrize("fields", [{"game": 1}, {}], ids=str)
@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_an_explanation_sent_just_after_a_rematch_began_goes_to_its_game(mode, fields):
    table = after_games(1, mode=mode).step().act("b", "explain", text="Late", round=1, **fields)

    assert (lines_of(table, 1), lines_of(table.until("over"), 2)) == (["Late"], [])
    assert b"Late" not in encode_room(table.room)


def test_a_late_explanation_still_needs_a_revealed_vote_in_a_game_that_is_kept():
    table = after_games(2).step()
    for seat, fields in [(table.join("Zoé"), {}), ("a", {"game": 1}), ("a", {"round": 2})]:
        with refused("not_revealed"):
            table.act(seat, "explain", **{"text": "Late", "game": 2, "round": 1} | fields)
    with refused("not_revealed"):
        table.send(TV, "clear_journal").act("a", "explain", text="Late", game=2, round=1)


def test_a_pupils_explanation_that_is_approved_after_the_rematch_reaches_the_journal():
    table = after_games(1, audience="class", mode="classic").act("a", "explain", text="Mine")
    assert lines_of(table.step(), 1) == []

    table.send(TV, "approve_text", item=table.you(TV)["pending"][0])
    assert lines_of(table, 1) == ["Mine"]
