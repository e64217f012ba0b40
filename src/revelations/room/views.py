"""What each device may see of a room."""

from collections import Counter
from collections.abc import Set
from typing import Literal

from revelations.protocol import messages
from revelations.room.handlers.admission import watchers
from revelations.room.handlers.seating import may_judge
from revelations.room.handlers.talk import WRITTEN, written_by
from revelations.room.state import Context, Room
from revelations.rules.deck import Situation
from revelations.rules.game import BETWEEN_GAMES, Phase
from revelations.rules.round import Recap
from revelations.rules.score import ROUNDS, star_bands


def shared_view(room: Room, away: Set[str], lang: str) -> messages.RoomView:
    """What every device sees."""
    game = room.game
    round, board = game.round, game.board
    return messages.RoomView(
        code=room.code,
        phase=game.phase,
        step=room.step,
        round=round.number,
        rounds_played=len(game.past),
        players=_players(room, away),
        departed=[messages.Person(id, one.name, one.colour) for id, one in room.departed.items()],
        watchers=sum(device not in away for device in watchers(room)),
        active=round.active,
        guesser=game.guesser,
        speaker=game.speaker,
        next_active=game.next_active,
        board=[messages.BoardSlot(emotion, emotion.pile) for emotion in board],
        situation=_situation(game.situation, lang) if game.situation else None,
        guesses=[
            messages.GuessView(one.by, one.target, board.index(one.guess), board.index(one.vote))
            for one in round.guesses
        ],
        shares=[
            messages.ShareView(seat, board.index(vote) if vote else None)
            for seat, vote in round.shares.items()
        ],
        lines=[messages.Line(seat, text) for seat, text in room.lines.items()],
        reactions=room.reactions,
        score=game.score,
        bands=star_bands(game.expected_guesses),
        stars=game.stars,
        ending=_ending(room, lang) if game.phase is Phase.OVER else None,
        tones=game.tones,
        decks=[messages.DeckView(deck.id, deck.title) for deck in game.supply.decks],
        situations=game.supply.count(game.tones),
        written=len(game.supply.written),
        talking=game.talking,
        writing=game.supply.writing,
        locked=room.locked,
    )


def private_view(room: Room, context: Context, lang: str) -> messages.YouView:
    """What one device alone sees."""
    game, device, hosts = room.game, context.device, room.hosts(context.away)
    seats, votes = room.seats_of(device), game.round.votes
    host = device in hosts
    choosing = game.phase is Phase.CHOOSE and game.active in seats
    return messages.YouView(
        device=device,
        host=host,
        seats=seats,
        votes={seat: game.board.index(votes[seat]) for seat in seats if seat in votes},
        card=[_situation(one, lang) for one in game.card] if choosing else None,
        targets=game.legal_targets if game.guesser in seats else [],
        may=_may(room, host, seats),
        written=[
            messages.SituationView(one.tone, one.text(), one.language(lang), one.id)
            for one in written_by(room, seats)
        ],
        claim=room.claims.get(device),
        claims=[
            messages.ClaimView(claimant, seat)
            for claimant, seat in room.claims.items()
            if may_judge(room, device, claimant, hosts)
        ],
        watchers=[
            messages.Watcher(other, other in context.away)
            for other in (watchers(room) if host else ())
            if other not in (device, room.maker)
        ],
    )


def _players(room: Room, away: Set[str]) -> list[messages.Player]:
    game, hosts = room.game, room.hosts(away)
    return [
        messages.Player(
            seat=id,
            name=seat.name,
            colour=seat.colour,
            host=seat.device in hosts,
            away=seat.device in away,
            out=id in game.out,
            playing=id in game.round.players,
            voted=id in game.round.votes,
        )
        for id in game.players
        for seat in [room.seats[id]]
    ]


def _may(room: Room, host: bool, seats: list[str]) -> Literal["start", "next"] | None:
    game = room.game
    if game.phase in BETWEEN_GAMES:
        return "start" if host and len(game.seated) >= 2 else None
    if game.phase is Phase.RECAP and (host or game.next_active in seats):
        return "next" if len(game.seated) >= 2 or len(game.past) == ROUNDS else None
    return None


def _ending(room: Room, lang: str) -> messages.Ending:
    links = [link for recap in room.game.past for link in recap.guesses]
    guesses = Counter((link.by, link.target) for link in links)
    right = Counter((link.by, link.target) for link in links if link.right)
    return messages.Ending(
        rounds=[_past_round(recap, lang) for recap in room.game.past],
        readings=[messages.Reading(*pair, right[pair], n) for pair, n in guesses.items()],
        games=room.games,
        all_readings=[
            messages.Reading(by, target, *tally)
            for by, row in room.readings.items()
            for target, tally in row.items()
        ],
    )


def _situation(situation: Situation, wanted: str) -> messages.SituationView:
    lang = situation.language(wanted)
    # A written situation's id says when it was written, which would hint at who wrote it.
    id = None if situation.id.startswith(WRITTEN) else situation.id
    return messages.SituationView(situation.tone, situation.texts[lang], lang, id)


def _past_round(recap: Recap, lang: str) -> messages.PastRound:
    votes = {link.target: link.vote for link in recap.guesses} | recap.shares
    return messages.PastRound(
        _situation(recap.situation, lang),
        [messages.RevealedVote(seat, vote) for seat, vote in votes.items() if vote],
    )
