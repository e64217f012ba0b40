"""Who may change each setting, when, and in which modes. A field with no row is refused."""

from collections.abc import Callable, Set
from functools import cache
from typing import Any, NamedTuple

from revelations.protocol.errors import RefusedError
from revelations.protocol.terms import Power
from revelations.room import policy
from revelations.room.modes.interface import Mode
from revelations.room.state import Context, Room
from revelations.rules.phases import BETWEEN_GAMES, IN_A_ROUND, Phase

_ALWAYS = frozenset(Phase)


class Safer(NamedTuple):
    """A lesser power, which is enough for a value that makes the room safer."""

    power: Power
    test: Callable[[Any, Room], bool]


class Row(NamedTuple):
    power: Power
    safer: Safer | None = None
    phases: Set[Phase] = _ALWAYS
    modes: Callable[[Mode], bool] = lambda mode: True


def _in_a_group(mode: Mode) -> bool:
    return mode.name == "group"


TABLE: dict[str, Row] = {
    "mode": Row("set_up", modes=lambda mode: not mode.permanent),
    "rounds": Row("set_up", phases=BETWEEN_GAMES),
    # A pace can switch the mode too.
    "pace": Row("set_up", phases=BETWEEN_GAMES, modes=lambda mode: not mode.permanent),
    "board": Row("set_up"),
    "title": Row("set_up"),
    "decks": Row("choose_decks", phases=BETWEEN_GAMES),
    "playlist": Row("choose_decks"),
    "ages": Row("choose_decks"),
    "tones": Row(
        "turn_tone_on",
        Safer("turn_tone_off", lambda tones, room: {*tones} <= {*room.settings.tones}),
    ),
    "typed": Row("allow_typing", Safer("turn_writing_off", lambda typed, room: typed == "off")),
    "locked": Row("unlock", Safer("lock", lambda locked, room: locked)),
    "halves": Row("lead", modes=_in_a_group),
    "timer": Row("lead", modes=_in_a_group),
    "per_device": Row("lead", phases=_ALWAYS - IN_A_ROUND, modes=_in_a_group),
    "answering": Row("lead", phases=_ALWAYS - IN_A_ROUND, modes=_in_a_group),
    "guessing": Row("lead", modes=_in_a_group),
    "graded": Row("lead", modes=_in_a_group),
    "adult": Row("lead", modes=_in_a_group),
    "helpline": Row("lead", modes=_in_a_group),
}
"""By the name of the field in `configure`."""


def expect_changeable(room: Room, context: Context, field: str, value: object) -> None:
    row = TABLE.get(field)
    if row is None:
        raise RefusedError("not_allowed", f"Nobody can change `{field}`.")

    safer = row.safer
    policy.expect(room, context, safer.power if safer and safer.test(value, room) else row.power)
    if not row.modes(room.mode):
        raise RefusedError("not_allowed", f"A {room.mode.name} room can't change `{field}`.")
    if room.game.phase not in row.phases:
        raise RefusedError("wrong_phase")


@cache
def changeable(can: tuple[Power, ...], phase: Phase, mode: Mode) -> tuple[str, ...]:
    """The fields for which some value would be accepted from a device with these powers."""
    return tuple(
        field
        for field, row in TABLE.items()
        if (row.safer or row).power in can and phase in row.phases and row.modes(mode)
    )
