"""Changing what a room is set to, and handing its settings to its game."""

from collections.abc import Collection

from msgspec import UNSET
from msgspec.structs import fields, replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_CONTACT, MAX_ROOM_TITLE
from revelations.protocol.settings import Settings
from revelations.protocol.terms import ModeName, Pace
from revelations.room import decks, policy, tones
from revelations.room.handlers.playlist import with_playlist
from revelations.room.members import admission
from revelations.room.modes.interface import Mode
from revelations.room.modes.registry import MODE_FOR_DAILY_PACE, MODES
from revelations.room.settings import expect_changeable
from revelations.room.state import Context, Room
from revelations.room.text import clean_text
from revelations.rules import week
from revelations.rules.board import checked_board
from revelations.rules.deck import Tone
from revelations.rules.phases import Phase

_LONGEST = {"title": MAX_ROOM_TITLE, "adult": MAX_CONTACT, "helpline": MAX_CONTACT}

_WIRE_NAMES = {
    field.name: field.encode_name
    for field in fields(commands.Configure)
    if field.name not in commands.Command.__struct_fields__
}


def configure(room: Room, command: commands.Configure, context: Context) -> Room:
    sent = {name: getattr(command, name) for name in _WIRE_NAMES}
    asked = {name: value for name, value in sent.items() if value not in (None, UNSET)}
    for name, value in asked.items():
        expect_changeable(room, context, _WIRE_NAMES[name], value)
    # An empty `configure` still needs a host.
    policy.expect(room, context, "turn_tone_off")

    if command.decks:
        chosen = [decks.latest(room, id, context) for id in dict.fromkeys(command.decks)]
        room = room.with_game(supply=room.game.supply.using(chosen))
    if asked.get("pace") == "daily" and room.settings.pace != "daily":
        asked = {"mode": MODE_FOR_DAILY_PACE, "rounds": week.DAYS} | asked
    if "mode" in asked:
        room = _with_mode(room, asked["mode"])
    mode = MODES[asked.get("mode", room.settings.mode)]
    if "pace" in asked:
        room = with_pace(room, mode, asked["pace"])
    if "locked" in asked:
        room = admission.locked_by_hand(room, asked["locked"], context)
    if "tones" in asked:
        asked["tones"] = tones.checked(asked["tones"], room.preset, context.server_tones)
        room = mode.with_tones_asked(room, asked["tones"], context)
    for name in _LONGEST.keys() & asked.keys():
        asked[name] = asked[name].strip() and clean_text(asked[name], _LONGEST[name])
    if isinstance(asked.get("boards"), tuple):
        asked["boards"] = checked_board(asked["boards"])

    changes = {name: asked[name] for name in Settings.__struct_fields__ if name in asked}
    room = with_settings_applied(room.with_settings(**changes), context.server_tones)
    if asked.keys() & {"decks", "tones", "ages"} and room.game.supply.decks:
        tones.expect_something_to_deal(room)
    if command.playlist is not None:
        room = with_playlist(room, command.playlist, context)

    # An open round in a tone that the server bars is replaced only when someone sets `tones`.
    game = room.game.without_barred_cards() if "tones" in asked else room.game.without_barred_hand()
    return replace(room, game=game)


def with_settings_applied(room: Room, server_tones: Collection[Tone]) -> Room:
    """A finished game keeps its rules, so that its result stays on show until the next starts."""
    settings, game, mode = room.settings, room.game, MODES[room.settings.mode]
    if game.phase is Phase.LOBBY and not mode.can_continue(game):
        game = mode.rules.following(game)

    game = replace(
        game,
        tones=tuple(tone for tone in settings.tones if tone in server_tones),
        rounds=settings.rounds,
        boards=settings.boards,
        supply=replace(game.supply, writing=settings.typed != "off", ages=settings.ages),
    )
    room = replace(room, game=game)
    return mode.with_own_settings(room) if mode.can_continue(game) else room


def with_pace(room: Room, mode: Mode, pace: Pace) -> Room:
    if pace not in mode.paces:
        raise RefusedError("not_allowed", f"A {mode.name} game has no {pace} pace.")
    return room.with_settings(pace=pace)


def _with_mode(room: Room, name: ModeName) -> Room:
    mode = MODES[name]
    if mode.permanent:
        raise RefusedError("not_allowed", f"A {name} room is made as one.")
    if not mode.can_continue(room.game):
        room.expect_between_games()
    if name == room.settings.mode:
        return room
    if not mode.suits_room_size(room):
        code = "table_full" if len(room.seats) > mode.rules.most_players else "too_few_players"
        raise RefusedError(code, f"A {name} game is not for this many players.")
    return room.with_settings(
        pace="free",
        tones=tones.initial(mode, room.settings.tones, room.game.supply),
        rounds=min(room.settings.rounds, mode.most_default_rounds),
    )
