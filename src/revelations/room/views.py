"""What each device may see of a room."""

from collections import Counter
from collections.abc import Set
from typing import Literal

from revelations.protocol import messages
from revelations.room.handlers.seating import may_judge
from revelations.room.handlers.talk import WRITTEN, written_by
from revelations.room.roster import Roster
from revelations.room.state import Room
from revelations.rules.deck import Situation
from revelations.rules.emotions import Emotion
from revelations.rules.game import BETWEEN_GAMES, IN_A_ROUND, Phase
from revelations.rules.round import Recap
from revelations.rules.score import ROUNDS, star_bands

_SLOTS = {emotion: messages.BoardSlot(emotion, emotion.pile) for emotion in Emotion}


class Viewer:
    """One version of a room, seen while these devices are away.

    Given the viewer of an earlier version, it reuses what hasn't changed since.
    """

    __slots__ = ("_roster", "away", "room")

    def __init__(
        self, room: Room, away: Set[str] = frozenset(), earlier: "Viewer | None" = None
    ) -> None:
        self.room = room
        self.away = away
        if earlier and earlier._roster.describes(room, away):
            self._roster: Roster = earlier._roster
        else:
            self._roster = Roster(room, away)

    def view(self, device: str, lang: str) -> messages.View:
        return messages.View(self.room.version, self.shared(lang), self.private(device, lang))

    def shared(self, lang: str) -> messages.RoomView:
        room, game, roster = self.room, self.room.game, self._roster
        round, board, votes = game.round, game.board, game.round.votes
        return messages.RoomView(
            code=room.code,
            phase=game.phase,
            step=room.step,
            round=round.number,
            rounds_played=len(game.past),
            players=[shown[shown[0].seat in votes] for shown in roster.players],
            departed=roster.departed,
            watchers=roster.watching,
            active=round.active,
            guesser=game.guesser,
            speaker=game.speaker,
            next_active=game.next_active,
            board=[_SLOTS[emotion] for emotion in board],
            situation=_situation(round.situation, lang) if round.situation else None,
            guesses=[
                messages.GuessView(
                    one.by, one.target, board.index(one.guess), board.index(one.vote)
                )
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
            ending=self._ending(lang) if game.phase is Phase.OVER else None,
            tones=game.tones,
            decks=roster.decks,
            situations=roster.situations,
            written=len(game.stock.still_written),
            talking=game.talking,
            writing=game.stock.writing,
            locked=room.locked,
        )

    def private(self, device: str, lang: str) -> messages.YouView:
        room, game = self.room, self.room.game
        seats, votes = room.seats_of(device), game.round.votes
        host = device in self._roster.hosts
        choosing = game.phase is Phase.CHOOSE and game.active in seats
        return messages.YouView(
            device=device,
            host=host,
            seats=seats,
            votes={seat: game.board.index(votes[seat]) for seat in seats if seat in votes},
            card=[_situation(one, lang) for one in game.card] if choosing else None,
            targets=game.legal_targets if game.guesser in seats else [],
            may=self._may(host, seats),
            written=[
                messages.SituationView(one.tone, one.text(), one.language(lang), one.id)
                for one in written_by(room, seats)
            ],
            claim=room.claims.get(device),
            claims=[
                messages.ClaimView(claimant, seat)
                for claimant, seat in room.claims.items()
                if may_judge(room, device, claimant, self._roster.hosts)
            ],
            watchers=[
                messages.Watcher(other, other in self.away)
                for other in (self._roster.watchers if host else ())
                if other not in (device, room.maker)
            ],
        )

    def concerned_since(self, earlier: "Viewer") -> list[str] | None:
        """The devices whose private view may have changed, or None for all of them."""
        room, was = self.room, earlier.room
        game, before = room.game, was.game
        same_round = (
            self._roster is earlier._roster
            and game.phase in IN_A_ROUND
            and before.phase in IN_A_ROUND
            and game.past == before.past
            and room.games == was.games
            and room.claims == was.claims
            and game.stock.still_written == before.stock.still_written
        )
        if not same_round:
            return None

        seats = {game.round.up, before.round.up}
        seats.update(seat for seat, _ in game.round.votes.items() ^ before.round.votes.items())
        if game.card != before.card or game.active != before.active:
            seats |= {game.active, before.active}
        return [room.seats[seat].device for seat in seats if seat in room.seats]

    def _may(self, host: bool, seats: list[str]) -> Literal["start", "next"] | None:
        game = self.room.game
        if game.phase in BETWEEN_GAMES:
            return "start" if host and len(game.seated) >= 2 else None
        if game.phase is Phase.RECAP and (host or game.next_active in seats):
            return "next" if len(game.seated) >= 2 or len(game.past) == ROUNDS else None
        return None

    def _ending(self, lang: str) -> messages.Ending:
        room = self.room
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
