"""The keys under which both hosts store their records."""


def room_key(code: str) -> str:
    return f"room:{code}"


def deck_key(id: str) -> str:
    return f"deck:{id}"


def edition_key(name: str) -> str:
    return f"edition:{name}"


def game_key(code: str, number: int | str) -> str:
    return f"game:{code}:{number}"
