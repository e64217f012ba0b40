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


def first_decks(wish: NewRoom) -> tuple[str, ...]:
    """The ids to look up for `new_room`."""
    return wish.decks or PRESETS[wish.audience].decks


def new_room(
    code: str,
    wish: NewRoom,
    maker: Device,
    *,
    seed: int,
    decks: Mapping[str, Deck | None],
    ceiling: tuple[Tone, ...] = ALL_TONES,
) -> Room:
    """A room with its first owner, set as its audience says unless the wish says otherwise."""
    preset = PRESETS[wish.audience]
    daily = wish.pace == "daily"
    mode = MODES[wish.mode or _default_mode(wish)]
    progress = tuple(DeckProgress.remembering(deck, wish.played) for deck in decks.values() if deck)
    if len(progress) < len(decks):
        raise RefusedError("no_such_deck")
    expect_suitable(preset, decks)
    supply = CardSupply(progress)

    allowed = tuple(tone for tone in preset.tones if tone in ceiling) or preset.tones
    settings = Settings(
        mode=mode.name,
        rounds=wish.rounds
        or (week.DAYS if daily else min(preset.rounds, mode.most_default_rounds)),
        tones=tones.checked(wish.tones or tones.initial(mode, allowed, supply), preset, ceiling),
        boards=preset.boards,
        typed=preset.typed,
        answering=preset.answering,
        guessing=preset.guessing,
        graded=preset.graded,
        locked=preset.door == "always_locked",
    )
    room = Room(
        code,
        wish.audience,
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
    room = with_settings_applied(with_pace(room, mode, wish.pace), ceiling)
    if wish.lesson:
        room = with_settings_applied(with_lesson(room, wish.lesson), ceiling)
    tones.expect_something_to_deal(room)
    return room


def _default_mode(wish: NewRoom) -> ModeName:
    if wish.lesson:
        return MODE_FOR_LESSONS
    return MODE_FOR_DAILY_PACE if wish.pace == "daily" else PRESETS[wish.audience].mode
