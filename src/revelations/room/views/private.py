"""What one device alone sees."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec.structs import asdict, replace

from revelations.protocol import messages
from revelations.room import decks, policy, settings
from revelations.room.lesson import plan_in
from revelations.room.modes.registry import fewest_players, modes_open_to
from revelations.room.round_views import named_seat, situation_view
from revelations.room.state import Context, Room
from revelations.room.typed import texts_to_review, written_by
from revelations.room.views.members import add_members, add_requests
from revelations.rules.deck import Situation
from revelations.rules.languages import pick_text
from revelations.rules.phases import BETWEEN_GAMES, IN_A_ROUND, Phase


def private_views(
    room: Room, context: Context, devices: Iterable[str], lang: str
) -> dict[str, messages.YouView]:
    """Each view starts blank and is dealt what is its own, so what nobody has costs nothing."""
    game, powers = room.game, policy.powers_by_device(room, context)
    views = {id: messages.YouView(id, room.seats_of(id)) for id in devices}
    by_seat = {seat: view for view in views.values() for seat in view.seats}

    for id, view in views.items():
        if device := room.devices.get(id):
            view.has_key, view.asked_as = bool(device.working_key), device.asked_as
        view.can = powers.get(id, ())
        if "start" in view.can:
            _add_hosting(view, room, context, lang)
        view.seat_actions = policy.seat_actions(room, context, id, view.can)
        if game.phase not in IN_A_ROUND:
            view.may = _may(room, view)
        if room.authors or room.silenced or room.dropped:
            _add_typed(view, room, lang)
        if room.requests:
            add_requests(view, room, replace(context, device=id))

    for seat, view in by_seat.items():
        if seat in game.round.votes and _may_know(room, seat, game.round.number):
            view.votes = {**view.votes, seat: game.board.index(game.round.votes[seat])}
    _add_lines(by_seat, room)
    room.mode.add_private(list(views.values()), room, context, lang)
    return views


def private_view(room: Room, context: Context, lang: str) -> messages.YouView:
    return private_views(room, context, [context.device], lang)[context.device]


def _add_hosting(view: messages.YouView, room: Room, context: Context, lang: str) -> None:
    view.host, view.owner = True, view.device in room.owners
    view.settings = settings.changeable(view.can, room.game.phase, room.mode)
    if "mode" in view.settings:
        view.modes = modes_open_to(room)
    if room.preset.locking != "can_reopen":
        view.can = tuple(power for power in view.can if power != "unlock")
    add_members(view, room, context)
    if "review_text" in view.can:
        view.pending, view.silences = _pending(room), len(room.silenced)
    if "choose_decks" in view.can and room.game.supply.playlist:
        view.playlist, view.lesson = _playlist(room, lang), plan_in(room, lang)


def _add_typed(view: messages.YouView, room: Room, lang: str) -> None:
    view.written = [_written(room, one, lang) for one in written_by(room, view.seats)]
    view.silenced = view.device in room.silenced
    view.dropped = [
        messages.DroppedAnswer(
            *(one.seat, one.reason),
            situation_view(one.situation, lang, room.game.tones, named_seat(room, one.named)),
            *(one.emotion, one.text),
        )
        for one in room.dropped
        if one.seat in view.seats
    ]


def _may(room: Room, view: messages.YouView) -> Literal["start", "next"] | None:
    game = room.game
    if game.phase in BETWEEN_GAMES:
        enough = len(game.seated) >= fewest_players(room)
        return "start" if "start" in view.can and enough and _has_cards(room) else None
    if "next" in view.can or game.next_active in view.seats:
        return "next" if game.has_enough_players or len(game.past) >= game.rounds else None
    return None


def _has_cards(room: Room) -> bool:
    only_gathers = room.mode.gathers_anew and room.game.phase is Phase.OVER
    return only_gathers or (decks.are_ready(room) and decks.are_enough_for_a_game(room))


def _may_know(room: Room, seat: str, round_number: int) -> bool:
    return not room.seats[seat].inherited or room.game.has_revealed(seat, round_number)


def _add_lines(by_seat: Mapping[str, messages.YouView], room: Room) -> None:
    last_round = room.game.round.number - 1
    for line in room.lines:
        view = by_seat.get(line.seat)
        if view and line.round >= last_round and _may_know(room, line.seat, line.round):
            own = messages.OwnLine(line.seat, line.text, line.round, line.pending)
            view.lines = [*view.lines, own]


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


def _playlist(room: Room, lang: str) -> list[messages.PlaylistView]:
    supply, items = room.game.supply, []
    for place, picked in enumerate(supply.playlist):
        # With its id, even a typed one whose tone is off can be sent back as it is.
        situation = picked.situation
        shown = asdict(replace(situation_view(situation, lang, room.game.tones), id=situation.id))
        note = pick_text(situation.notes, lang) or None
        played = place not in supply.to_come
        shown |= {"note": note, "sensitive": situation.sensitive, "board": picked.board}
        items.append(messages.PlaylistView(**shown, deck=picked.deck, played=played))
    return items


def _pending(room: Room) -> list[str]:
    """Only ids, since an owner's device may be the one on the projector."""
    if not (room.submitted or room.earlier_lines or any(line.pending for line in room.lines)):
        return []
    return [text.id for text in texts_to_review(room) if text.pending]
