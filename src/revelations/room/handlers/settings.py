"""Making a room, and changing what it is set to."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from revelations.protocol import commands
from revelations.protocol.errors import RefusedError
from revelations.protocol.limits import MAX_ROOM_TITLE
from revelations.protocol.rooms import NewRoom
from revelations.protocol.terms import Mode, Power
from revelations.room import policy
from revelations.room.audiences import PRESETS
from revelations.room.handlers.decks import playlist_of, with_decks
from revelations.room.modes import WAYS, played_as
from revelations.room.state import Context, Room
from revelations.room.text import clean_line
from revelations.rules.deck import ALL_TONES, Deck, Tone
from revelations.rules.game import Game
from revelations.rules.group import GROUP_ROUNDS, GroupGame
from revelations.rules.phases import Phase
from revelations.rules.progress import DeckProgress
from revelations.rules.supply import CardSupply


def new_room(
    code: str,
    wish: NewRoom,
    *,
    seed: int,
    decks: Sequence[Deck],
    ceiling: Collection[Tone] = ALL_TONES,
) -> Room:
    """An empty room, set as its audience says unless the wish says otherwise."""
    preset = PRESETS[wish.audience]
    mode = wish.mode or preset.mode
    distinct = {deck.id: deck for deck in decks}.values()
    progress = tuple(DeckProgress.remembering(deck, wish.played) for deck in distinct)

    game = played_as(mode, Game(seed, CardSupply(progress, writing=preset.typed != "off")))
    rounds = wish.rounds or (min(preset.rounds, GROUP_ROUNDS) if WAYS[mode].led else preset.rounds)
    game = game.with_rounds(rounds).with_boards(preset.board)
    room = Room(code, game, audience=wish.audience, mode=mode, typed=preset.typed)

    most = [tone for tone in preset.tones if tone in ceiling]
    return _with_tones(room, wish.tones or most or preset.tones, ceiling)


def configure(room: Room, command: commands.Configure, context: Context) -> Room:
    for power in _powers_needed(room, command):
        policy.expect(room, context, power)

    room = _with_way_of_playing(_with_typing(room, command), command)
    if command.locked is not None:
        room = replace(room, locked=command.locked)
    if command.title is not None:
        room = replace(
            room, title=command.title.strip() and clean_line(command.title, MAX_ROOM_TITLE)
        )
    if command.decks is not None:
        room = _with_supply(room, with_decks(room, command.decks, context))

    room = _with_tones(room, command.tones or room.game.tones, context.ceiling)
    if command.playlist is not None:
        playlist = playlist_of(room, command.playlist, context)
        room = _with_supply(room, replace(room.game.supply, playlist=playlist))
    return replace(room, game=room.game.without_barred_cards())


def under_ceiling(room: Room, ceiling: tuple[Tone, ...], spare: Deck) -> Room:
    """Bring in line a room that was made when the server allowed more tones.

    A room that is in line is given back as it is. So is one whose audience has no tone left.
    """
    game = room.game
    most = [tone for tone in ceiling if tone in room.preset.tones]
    tones = [tone for tone in game.tones if tone in most] or most or game.tones
    if not game.supply.count(tones):
        game = replace(game, supply=replace(game.supply.using([spare]), playlist=()))

    game = game.with_tones(tones).without_barred_cards()
    if game == room.game:
        return room
    step = room.step + (game.moment != room.game.moment)
    return replace(room, game=game, version=room.version + 1, step=step)


def _powers_needed(room: Room, command: commands.Configure) -> Iterator[Power]:
    if not set(command.tones or ()) <= set(room.game.tones):
        yield "turn_tone_on"
    if command.decks is not None or command.playlist is not None:
        yield "choose_decks"
    if command.writing or command.typed not in (None, "off"):
        yield "allow_typing"

    set_up = (command.mode, command.talking, command.rounds, command.title)
    if command.board is not UNSET or any(one is not None for one in set_up):
        yield "set_up"
    if command.halves is not None or command.timer is not None:
        yield "lead"

    if command.locked is not None:
        yield "lock"
    if command.writing is False or command.typed == "off":
        yield "turn_writing_off"
    # The least of them, so that even a `configure` of nothing is a host's.
    yield "turn_tone_off"


def _with_tones(room: Room, tones: Collection[Tone], ceiling: Collection[Tone]) -> Room:
    for who, most in (("server", ceiling), ("room", room.preset.tones)):
        if not set(tones) <= set(most):
            raise RefusedError("tone_not_allowed", f"This {who} allows only: {', '.join(most)}.")
    return replace(room, game=room.game.with_tones(tones))


def _with_typing(room: Room, command: commands.Configure) -> Room:
    typed, writing = command.typed or room.typed, room.game.supply.writing
    if room.typed == "off" and typed != "off":
        writing = True
    if command.writing is not None:
        writing = command.writing
    if command.writing and command.typed is None and typed == "off":
        typed = "approve_all"

    supply = replace(room.game.supply, writing=writing and typed != "off")
    return _with_supply(replace(room, typed=typed), supply)


def _with_way_of_playing(room: Room, command: commands.Configure) -> Room:
    if command.mode is not None:
        room.expect_between_games()
        room = _with_mode(room, command.mode)
    elif command.talking is not None and command.talking != (room.mode == "talking"):
        # The classic game and the talking game can follow each other from one round to the next.
        if not isinstance(room.game, Game):
            room.expect_between_games()
        room = _with_mode(room, "talking" if command.talking else "classic")

    if command.rounds is not None:
        room = replace(room, game=room.game.with_rounds(command.rounds))
    if command.board is not UNSET:
        board = "dealt" if command.board is None else command.board
        room = replace(room, game=room.game.with_boards(board))
    if command.halves is not None:
        room = replace(room, game=replace(room.game_as(GroupGame), halves=command.halves))
    if command.timer is not None:
        room = replace(room, timer=command.timer)
    return room


def _with_mode(room: Room, mode: Mode) -> Room:
    if room.way.led:
        raise RefusedError("not_allowed", "A group room stays one.")
    # A result stays on show until the next game starts.
    game = room.game if room.game.phase is Phase.OVER else played_as(mode, room.game)
    return replace(room, mode=mode, game=game)


def _with_supply(room: Room, supply: CardSupply) -> Room:
    return replace(room, game=replace(room.game, supply=supply))
