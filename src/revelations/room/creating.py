"""Making a room."""

from collections.abc import Mapping

from revelations.protocol.errors import RefusedError
from revelations.protocol.rooms import NewRoom
from revelations.protocol.settings import Settings
from revelations.protocol.terms import ModeName
from revelations.room import tones
from revelations.room.audiences import PRESETS
from revelations.room.decks import expect_suitable
from revelations.room.handlers.configure import with_pace, with_settings_applied
from revelations.room.lesson import with_lesson
from revelations.room.modes.registry import MODE_FOR_DAILY_PACE, MODE_FOR_LESSONS, MODES
from revelations.room.state import Device, Room
from revelations.rules import week
from revelations.rules.deck import ALL_TONES, Deck, Tone
from revelations.rules.progress import DeckProgress
from revelations.rules.supply import CardSupply


def first_decks(options: NewRoom) -> tuple[str, ...]:
    """The ids to look up for `new_room`."""
    return options.decks or PRESETS[options.audience].decks


def new_room(
    code: str,
    options: NewRoom,
    maker: Device,
    *,
    seed: int,
    decks: Mapping[str, Deck | None],
    server_tones: tuple[Tone, ...] = ALL_TONES,
) -> Room:
    """A room with its first owner, set as its audience says unless the options say otherwise."""
    preset = PRESETS[options.audience]
    daily = options.pace == "daily"
    mode = MODES[options.mode or _default_mode(options)]
    progress = tuple(
        DeckProgress.remembering(deck, options.played) for deck in decks.values() if deck
    )
    if len(progress) < len(decks):
        raise RefusedError("no_such_deck")
    expect_suitable(preset, decks)
    supply = CardSupply(progress)

    allowed = tuple(tone for tone in preset.tones if tone in server_tones) or preset.tones
    settings = Settings(
        mode=mode.name,
        rounds=options.rounds
        or (week.DAYS if daily else min(preset.rounds, mode.most_default_rounds)),
        tones=tones.checked(
            options.tones or tones.initial(mode, allowed, supply), preset, server_tones
        ),
        boards=preset.boards,
        typed=preset.typed,
        answering=preset.answering,
        guessing=preset.guessing,
        graded=preset.graded,
        locked=preset.locking == "always_locked",
    )
    room = Room(
        code,
        options.audience,
        settings,
        game=mode.rules(seed, supply),
        mode=mode,
        version=1,
        step_began=maker.joined,
        devices={"d1": maker},
        owners=("d1",),
        devices_made=1,
    )
    if not mode.suits_room_size(room):
        raise RefusedError("too_few_players", f"A {mode.name} game needs more players.")
    room = with_settings_applied(with_pace(room, mode, options.pace), server_tones)
    if options.lesson:
        room = with_settings_applied(with_lesson(room, options.lesson), server_tones)
    tones.expect_something_to_deal(room)
    return room


def _default_mode(options: NewRoom) -> ModeName:
    if options.lesson:
        return MODE_FOR_LESSONS
    return MODE_FOR_DAILY_PACE if options.pace == "daily" else PRESETS[options.audience].mode
