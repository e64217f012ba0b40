"""The words that commands, views and rooms share."""

from typing import Literal, get_args

from msgspec import Struct

Colour = Literal["coral", "teal", "amber", "violet", "lime", "sky", "rose", "slate"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

ReactionKind = Literal["same", "heart", "laugh", "wow"]


class Reaction(Struct, frozen=True):
    by: str
    target: str
    reaction: ReactionKind
