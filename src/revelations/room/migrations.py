"""From a room's document in an earlier format to today's, one format at a time.

A step works on plain JSON, so that it goes on working whatever becomes of the classes. A field
that is new and has a fitting default needs no step.
"""

from collections.abc import Callable
from typing import Any

from revelations.room.command_ids import digest

Json = dict[str, Any]


def migrated(document: Json) -> Json:
    while step := _STEPS.get(document["format"]):
        document = step(document)
    return document


def _from_format_1(document: Json) -> Json:
    room = document["room"]
    game = room["game"]

    stock = game.pop("stock")
    progress, hand, written = stock["stacks"], stock["hand"], stock["written"]
    if stock["source"]:
        index, card = stock["source"]
        hand = [[progress[index]["deck"], card, situation["tone"]] for situation in hand]
    else:
        written = hand + written
    game["supply"] = {
        "progress": progress,
        "hand": hand,
        "written": written,
        "writing": stock["writing"],
    }

    # These stay whole, since the edition that they came from may be gone.
    for round in (game["round"], *game["past"]):
        round["dealt"] = round.pop("situation")

    game["type"] = "classic"
    room["mode"] = "talking" if game["talking"] else "classic"
    # The first device made the room. It has no owner's link, since there was no key to give it.
    room["owners"] = ["d1"] if "d1" in room["devices"] else [room["maker"]]
    room["claims"] = {device: [seat] for device, seat in room["claims"].items()}
    room["accepted"] = {device: [*map(digest, ids)] for device, ids in room["accepted"].items()}
    number = game["round"]["number"]
    room["lines"] = [[f"line-{seat}", number, seat, text] for seat, text in room["lines"].items()]

    return {"format": 2, "editions": [one["deck"] for one in progress], "room": room}


_STEPS: dict[int, Callable[[Json], Json]] = {1: _from_format_1}
