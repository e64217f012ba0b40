"""What every device in a room sees."""

from collections.abc import Set
from typing import assert_never

from revelations.protocol import messages
from revelations.room import history, policy
from revelations.room.modes import mode_of
from revelations.room.state import Room
from revelations.room.views import classic, group, quick
from revelations.room.views.rounds import kind_findings, past_rounds, people, situation_in_play
from revelations.rules.emotions import Emotion
from revelations.rules.game import Game
from revelations.rules.group import GroupGame
from revelations.rules.phases import Phase
from revelations.rules.quick import QuickGame
from revelations.rules.score import star_bands

_SLOTS = {emotion: messages.BoardSlot(emotion, emotion.pile) for emotion in Emotion}


def shared_view(room: Room, away: Set[str], lang: str) -> messages.RoomView:
    game, supply = room.game, room.game.supply
    situation = game.situation
    view = messages.RoomView(
        code=room.code,
        phase=game.phase,
        step=room.step,
        game=room.game_number,
        round=game.round.number,
        rounds_played=len(game.past),
        players=[] if room.way.led else _players(room, away),
        departed=people(room.departed) if room.departed else [],
        watchers=len({*room.watchers} - away),
        waiting_for=game.awaited,
        board=[_SLOTS[emotion] for emotion in game.board],
        situation=situation_in_play(room, situation, lang) if situation else None,
        score=game.score,
        bands=star_bands(game.expected_guesses),
        stars=game.stars,
        ending=_ending(room, lang) if game.phase is Phase.OVER else None,
        # The settings
        title=room.title,
        audience=room.audience,
        mode=room.mode,
        talking=room.mode == "talking",
        rounds=game.rounds,
        boards="fixed" if isinstance(game.boards, tuple) else game.boards,
        fixed_board=game.boards if isinstance(game.boards, tuple) else (),
        tones=game.tones,
        allowed_tones=room.preset.tones,
        decks=[messages.DeckView(deck.id, deck.title) for deck in supply.decks],
        situations=supply.count(game.tones),
        playlist=len(supply.playlist),
        written=len(supply.written),
        writing=supply.writing,
        typed=room.typed,
        locked=room.locked,
        # What belongs to one way of playing
        active=None,
        guesser=None,
        speaker=None,
        next_active=None,
        guesses=[],
        hunches=[],
        shares=[],
        lines=[],
        late_lines=[],
        typing=[],
        reactions=(),
        past=[],
        group=None,
    )

    match game:
        case Game():
            classic.add_shared(view, room, game, away)
        case QuickGame():
            quick.add_shared(view, room, lang)
        case GroupGame():
            group.add_shared(view, room, game, away)
        case _:
            assert_never(game)
    return view


def _players(room: Room, away: Set[str]) -> list[messages.Player]:
    game, round, hosts = room.game, room.game.round, policy.hosts(room, away)
    shown_away = away if room.way.live else frozenset()
    players = []
    for id in game.players:
        seat = room.seats[id]
        player = messages.Player(
            seat=id,
            name=seat.name,
            colour=seat.colour,
            host=seat.device in hosts,
            away=seat.device in shown_away,
            out=id in game.out,
            playing=id in round.players,
            voted=id in round.votes,
        )
        players.append(player)
    return players


def _ending(room: Room, lang: str) -> messages.Ending:
    seats, past, lines = history.people_and_rounds(room)
    frank = room.preset.shows_misreadings
    this_game = history.readings(past) if frank else {}
    return messages.Ending(
        mode=mode_of(room.game),
        people=people(seats),
        rounds=past_rounds(past, seats, lines, room.game.tones, lang),
        findings=kind_findings(past, room.preset),
        shows_misreadings=frank,
        readings=[messages.Reading(*pair, *tally) for pair, tally in this_game.items()],
        games=room.games,
        all_readings=[
            messages.Reading(by, target, *tally)
            for by, row in (room.readings if frank else {}).items()
            for target, tally in row.items()
        ],
    )
