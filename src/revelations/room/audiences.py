"""Who is playing, and what that sets."""

from typing import Literal

from msgspec import Struct

from revelations.protocol.terms import BUILTIN, Audience, Mode, Typed
from revelations.rules.board import FIRST_SIX, BoardChoice
from revelations.rules.deck import ALL_TONES, Tone
from revelations.rules.score import ROUNDS

BoxCut = Literal["all", "twelve_and_up", "colleagues"]

_NO_SPICE = (Tone.LIGHT, Tone.SERIOUS)


class Preset(Struct, frozen=True, kw_only=True):
    # These hold for good.
    tones: tuple[Tone, ...] = ALL_TONES
    box: BoxCut = "all"
    """Which of the box's situations can be dealt, if the box is in use."""
    supervised: bool = False
    """Only owners are hosts."""
    shows_misreadings: bool = True

    # An owner can change these.
    decks: tuple[str, ...] = (BUILTIN,)
    mode: Mode = "classic"
    rounds: int = ROUNDS
    board: BoardChoice = "dealt"
    typed: Typed = "open"


PRESETS: dict[Audience | None, Preset] = {
    None: Preset(),
    "friends": Preset(decks=(BUILTIN, "table")),
    "couple": Preset(decks=("couples", BUILTIN)),
    "family": Preset(
        tones=_NO_SPICE, box="twelve_and_up", shows_misreadings=False, typed="approve_situations"
    ),
    "children": Preset(
        tones=(Tone.LIGHT,),
        box="twelve_and_up",
        supervised=True,
        shows_misreadings=False,
        decks=("children",),
        mode="talking",
        rounds=4,
        board=FIRST_SIX,
        typed="off",
    ),
    "class": Preset(
        tones=_NO_SPICE,
        box="twelve_and_up",
        supervised=True,
        decks=("school",),
        mode="group",
        rounds=5,
        typed="approve_all",
    ),
    "team": Preset(
        tones=_NO_SPICE,
        box="colleagues",
        decks=("work", BUILTIN),
        rounds=5,
        typed="approve_situations",
    ),
}
