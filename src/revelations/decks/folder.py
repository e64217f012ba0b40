"""An operator's folder of deck files."""

import hashlib
from pathlib import Path

from revelations.decks.entry import deck_of
from revelations.decks.importing.reader import read_deck
from revelations.decks.notices import DeckFileError, excerpt
from revelations.rules.deck import Deck


def read_folder(folder: Path) -> tuple[tuple[Deck, ...], list[str]]:
    """A deck for each file, named after it, and the reader's notices. Raises `ValueError`."""
    decks, notices = [], []
    for path in sorted(folder.iterdir()):
        # Office programs leave lock files beside whatever is open.
        if not path.is_file() or path.name.startswith((".", "~$")):
            continue

        try:
            reading = read_deck(path.read_bytes(), path.name)
        except DeckFileError as error:
            raise ValueError(f"{excerpt(path.name)}: {error}") from error

        id = "server-" + hashlib.sha256(bytes(Path(path.name))).hexdigest()[:10]
        decks.append(deck_of(reading.entries, id, excerpt(path.stem)))
        notices += [f"{excerpt(path.name)}: {notice.message()}" for notice in reading.notices]
    return tuple(decks), notices
