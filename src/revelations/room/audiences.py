"""Who is playing, and what that sets."""

from typing import Literal

from msgspec import Struct

from revelations.protocol.terms import BUILTIN, Answering, Audience, ModeName, Typed
from revelations.rules.board import FIRST_SIX, BoardChoice
from revelations.rules.deck import ALL_TONES, Tone
from revelations.rules.score import ROUNDS

BoxCut = Literal["all", "eight_and_up", "twelve_and_up", "colleagues", "couples"]

_NO_SPICE = (Tone.LIGHT, Tone.SERIOUS)
_FOR_ADULTS = ("couples", "table", "work")


class Preset(Struct, frozen=True, kw_only=True):
    # These hold for good.
    tones: tuple[Tone, ...] = ALL_TONES
    box: BoxCut = "all"
    """Which of the box's situations can be dealt, if the box is in use."""
    refused_packs: tuple[str, ...] = ()
    approves_decks: bool = False
    """An owner reads a deck that isn't built in before it is dealt."""
    supervised: bool = False
    """Only owners are hosts, and only they let people in."""
    owners_name_players: bool = False
    has_notes: bool = False
    """Owners can write a private note on each game."""
    locking: Literal["can_reopen", "locks_when_full", "always_locked"] = "can_reopen"
    most_seats: int | None = None
    players_are_owners: bool = False
    shows_misreadings: bool = True

    # An owner can change these.
    decks: tuple[str, ...] = (BUILTIN,)
    mode: ModeName = "classic"
    rounds: int = ROUNDS
    boards: BoardChoice = "dealt"
    typed: Typed = "open"
    answering: Answering = "devices"
    guessing: bool = True
    graded: bool = True


PRESETS: dict[Audience, Preset] = {
    "friends": Preset(decks=(BUILTIN, "table")),
    "couple": Preset(
        box="couples",
        locking="locks_when_full",
        most_seats=2,
        players_are_owners=True,
        decks=("couples", BUILTIN),
        boards="fitting",
    ),
    "family": Preset(
        tones=_NO_SPICE,
        box="twelve_and_up",
        refused_packs=("couples",),
        approves_decks=True,
        shows_misreadings=False,
        boards="fitting",
        typed="approve_situations",
    ),
    "children": Preset(
        tones=(Tone.LIGHT,),
        box="eight_and_up",
        refused_packs=_FOR_ADULTS,
        approves_decks=True,
        supervised=True,
        owners_name_players=True,
        has_notes=True,
        locking="always_locked",
        shows_misreadings=False,
        decks=("children",),
        mode="talking",
        rounds=4,
        boards=FIRST_SIX,
        typed="off",
        answering="counted",
        guessing=False,
        graded=False,
    ),
    "class": Preset(
        tones=_NO_SPICE,
        box="twelve_and_up",
        refused_packs=_FOR_ADULTS,
        approves_decks=True,
        supervised=True,
        decks=("school",),
        mode="group",
        rounds=5,
        typed="approve_all",
        answering="unasked",
        graded=False,
    ),
    "team": Preset(
        tones=_NO_SPICE,
        box="colleagues",
        decks=("work", BUILTIN),
        rounds=5,
        boards="fitting",
        typed="approve_situations",
    ),
}
