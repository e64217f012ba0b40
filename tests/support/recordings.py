"""Comparing what a later release shows with what an earlier one recorded."""


def cut_down(found, recorded):
    """What was found, without the fields that later releases have added."""
    if isinstance(recorded, dict) and recorded and isinstance(found, dict):
        return {name: cut_down(found[name], recorded[name]) for name in found if name in recorded}
    if isinstance(recorded, list) and isinstance(found, list) and len(found) == len(recorded):
        return [*map(cut_down, found, recorded)]
    return found
