"""What one device alone sees."""

from typing import Literal, assert_never

from msgspec.structs import asdict, replace

from revelations.protocol import messages
from revelations.protocol.terms import Power
from revelations.room import policy
from revelations.room.handlers.admission import is_removable
from revelations.room.handlers.review import texts_to_review
from revelations.room.handlers.written import written_by
from revelations.room.state import Context, Room
from revelations.room.views import classic, group, quick
from revelations.room.views.rounds import situation_view
from revelations.rules.deck import Dealt, Situation, SituationRef, situation_of
from revelations.rules.game import Game
from revelations.rules.group import GroupGame
from revelations.rules.phases import BETWEEN_GAMES, Phase
from revelations.rules.quick import QuickGame


def private_view(room: Room, context: Context, lang: str) -> messages.YouView:
    """This runs for every device at every move, so what is nearly always empty is skipped."""
    game, device, can = room.game, context.device, policy.powers(room, context)
    seats, claim = room.seats_of(device), room.claims.get(device)
    view = messages.YouView(
        device=device,
        owner=device in room.owners,
        host="start" in can,
        can=can,
        may=_may(room, can, seats),
        seats=seats,
        votes=_votes(room, seats) if game.round.votes else {},
        lines=_lines(room, seats) if room.lines else [],
        written=[_written(room, one, lang) for one in written_by(room, seats)]
        if room.authors
        else [],
        silenced=device in room.silenced,
        claim=claim[0] if claim else None,
        claim_awaits=_claim_awaits(room, context) if claim else None,
        claims=_claims(room, context) if room.claims else [],
        watchers=_watchers(room, context) if "remove" in can else [],
        protected=_protected(room, device) if "remove" in can else [],
        pending=_pending(room) if "review_text" in can else [],
        playlist=[_listed(room, one, lang) for one in game.supply.playlist]
        if "choose_decks" in can
        else [],
        # What belongs to one way of playing
        card=None,
        targets=[],
        hunches=[],
        reads={},
        guesses={},
        passed=[],
        halves={},
        up_next=None,
        seconds_left=None,
    )

    match game:
        case Game():
            classic.add_private(view, room, game, lang)
        case QuickGame():
            quick.add_private(view, game)
        case GroupGame():
            group.add_private(view, room, game, context, lang)
        case _:
            assert_never(game)
    return view


def _may(room: Room, can: tuple[Power, ...], seats: list[str]) -> Literal["start", "next"] | None:
    game = room.game
    if game.phase in BETWEEN_GAMES:
        return "start" if "start" in can and game.has_company else None
    if game.phase is Phase.RECAP and ("next" in can or game.next_active in seats):
        return "next" if game.has_company or len(game.past) >= game.rounds else None
    return None


def _may_know(room: Room, seat: str, round_number: int) -> bool:
    return not room.seats[seat].inherited or room.game.has_revealed(seat, round_number)


def _votes(room: Room, seats: list[str]) -> dict[str, int]:
    board, round = room.game.board, room.game.round
    return {
        seat: board.index(round.votes[seat])
        for seat in seats
        if seat in round.votes and _may_know(room, seat, round.number)
    }


def _lines(room: Room, seats: list[str]) -> list[messages.OwnLine]:
    return [
        messages.OwnLine(line.seat, line.text, line.round, line.pending)
        for line in room.lines
        if line.seat in seats
        and line.round >= room.game.round.number - 1
        and _may_know(room, line.seat, line.round)
    ]


def _written(room: Room, situation: Situation, lang: str) -> messages.WrittenView:
    shown = asdict(replace(situation_view(situation, lang), id=situation.id))
    return messages.WrittenView(**shown, status=_status(room, situation))


def _status(room: Room, situation: Situation) -> messages.WrittenStatus:
    game = room.game
    if situation in room.submitted:
        return "pending"
    if situation.tone not in game.tones:
        return "tone_off"
    if not game.supply.writing:
        return "writing_off"
    waits = situation.id in game.supply.turned_down and game.phase not in BETWEEN_GAMES
    return "next_game" if waits else "ready"


def _listed(room: Room, dealt: Dealt, lang: str) -> messages.PlaylistView:
    deck = dealt.deck.id if isinstance(dealt, SituationRef) else None
    shown = situation_view(situation_of(dealt), lang, room.game.tones)
    return messages.PlaylistView(**asdict(shown), deck=deck)


def _pending(room: Room) -> list[str]:
    """Only ids, since an owner's device may be the one on the projector."""
    if not (room.submitted or any(line.pending for line in room.lines)):
        return []
    return [text.id for text in texts_to_review(room) if text.pending]


def _claims(room: Room, context: Context) -> list[messages.ClaimView]:
    return [
        messages.ClaimView(claimant, first, also, room.devices[claimant].kind)
        for claimant, (first, *also) in room.claims.items()
        if policy.may_approve(room, context, claimant)
    ]


def _claim_awaits(room: Room, context: Context) -> Literal["holder", "table", "nobody"]:
    if room.seats[room.claims[context.device][0]].device not in context.offline:
        return "holder"
    here = {*room.owners, room.maker, *room.seats_by_device} - context.away
    judges = (replace(context, device=device) for device in here)
    return (
        "table"
        if any(policy.may_approve(room, one, context.device) for one in judges)
        else "nobody"
    )


def _watchers(room: Room, context: Context) -> list[messages.Watcher]:
    return [
        messages.Watcher(id, id in context.away, room.devices[id].kind, id in room.owners)
        for id in room.watchers
        if is_removable(room, id, by=context.device)
    ]


def _protected(room: Room, by: str) -> list[str]:
    return [
        seat
        for device in dict.fromkeys((room.maker, *room.owners))
        if device and device != by and not is_removable(room, device, by)
        for seat in room.seats_of(device)
    ]
