"""What one device alone sees."""

from collections.abc import Iterable, Sequence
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
from revelations.rules.phases import BETWEEN_GAMES, IN_A_ROUND
from revelations.rules.quick import QuickGame

# Every view shares these empty values, which is why the types of its fields are read-only.
_BLANK = messages.YouView(
    device="",
    seats=(),
    owner=False,
    host=False,
    can=(),
    may=None,
    votes={},
    lines=(),
    written=(),
    silenced=False,
    claim=None,
    claim_awaits=None,
    claims=(),
    watchers=(),
    protected=(),
    pending=(),
    playlist=(),
    # What belongs to one way of playing
    card=None,
    targets=(),
    hunches=(),
    reads={},
    guesses={},
    passed=(),
    halves={},
    up_next=None,
    seconds_left=None,
)


def private_views(
    room: Room, context: Context, devices: Iterable[str], lang: str
) -> dict[str, messages.YouView]:
    """Each view starts blank and is dealt what is its own, so what nobody has costs nothing."""
    game, held = room.game, room.seats_by_device
    views = {id: replace(_BLANK, device=id, seats=held.get(id, ())) for id in devices}
    by_seat = {seat: view for view in views.values() for seat in view.seats}

    for device, can in policy.powers_by_device(room, context).items():
        if device in views:
            _add_powers(views[device], room, context, can, lang)
    if game.phase not in IN_A_ROUND:
        for view in views.values():
            view.may = _may(room, view)
    if room.lines or room.authors or room.silenced:
        for view in views.values():
            _add_typed(view, room, lang)
    if room.claims:
        for device, view in views.items():
            _add_claims(view, room, replace(context, device=device))
    _add_votes(by_seat, room)

    match game:
        case Game():
            classic.add_private(by_seat, room, game, lang)
        case QuickGame():
            quick.add_private(views.values(), game)
        case GroupGame():
            group.add_private(views.values(), room, game, context, lang)
        case _:
            assert_never(game)
    return views


def private_view(room: Room, context: Context, lang: str) -> messages.YouView:
    return private_views(room, context, [context.device], lang)[context.device]


def _add_powers(
    view: messages.YouView, room: Room, context: Context, can: tuple[Power, ...], lang: str
) -> None:
    view.can, view.host, view.owner = can, "start" in can, view.device in room.owners
    if "remove" in can:
        view.watchers = _watchers(room, context, view.device)
        view.protected = _protected(room, view.device)
    if "review_text" in can:
        view.pending = _pending(room)
    if "choose_decks" in can and room.game.supply.playlist:
        view.playlist = [_listed(room, one, lang) for one in room.game.supply.playlist]


def _add_typed(view: messages.YouView, room: Room, lang: str) -> None:
    view.lines = _lines(room, view.seats)
    view.written = [_written(room, one, lang) for one in written_by(room, view.seats)]
    view.silenced = view.device in room.silenced


def _add_claims(view: messages.YouView, room: Room, context: Context) -> None:
    view.claims = _claims(room, context)
    if asked := room.claims.get(view.device):
        view.claim, view.claim_awaits = asked[0], _claim_awaits(room, context)


def _add_votes(by_seat: dict[str, messages.YouView], room: Room) -> None:
    board, round = room.game.board, room.game.round
    for seat, view in by_seat.items():
        if seat in round.votes and _may_know(room, seat, round.number):
            view.votes = {**view.votes, seat: board.index(round.votes[seat])}


def _may(room: Room, view: messages.YouView) -> Literal["start", "next"] | None:
    game = room.game
    if game.phase in BETWEEN_GAMES:
        return "start" if "start" in view.can and game.has_company else None
    if "next" in view.can or game.next_active in view.seats:
        return "next" if game.has_company or len(game.past) >= game.rounds else None
    return None


def _may_know(room: Room, seat: str, round_number: int) -> bool:
    return not room.seats[seat].inherited or room.game.has_revealed(seat, round_number)


def _lines(room: Room, seats: Sequence[str]) -> list[messages.OwnLine]:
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


def _watchers(room: Room, context: Context, by: str) -> list[messages.Watcher]:
    return [
        messages.Watcher(id, id in context.away, room.devices[id].kind, id in room.owners)
        for id in room.watchers
        if is_removable(room, id, by)
    ]


def _protected(room: Room, by: str) -> list[str]:
    return [
        seat
        for device in dict.fromkeys((room.maker, *room.owners))
        if device and device != by and not is_removable(room, device, by)
        for seat in room.seats_of(device)
    ]
