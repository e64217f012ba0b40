"""`revelations deck`: look at a deck file without starting a server."""

import json
import locale
import os
from collections import Counter
from pathlib import Path

import click

from revelations.decks.builtin import builtin_deck
from revelations.decks.catalogue import catalogue
from revelations.decks.checks import Reading
from revelations.decks.entry import Entry, entries_of
from revelations.decks.importing.reader import read_deck
from revelations.decks.limits import MAX_FILE_BYTES
from revelations.decks.notices import DeckFileError, excerpt
from revelations.rules.deck import Tone
from revelations.rules.languages import NO_LANGUAGE, pick_language

FILE = click.Path(readable=False, allow_dash=True)


@click.group()
def deck() -> None:
    """Show or check a deck of situations."""


@deck.command()
@click.argument("file", type=FILE, required=False)
@click.option("--lang", metavar="L", help="The language of the texts, where the deck has it.")
def show(file: str | None, lang: str | None) -> None:
    """Print FILE, or the built-in deck, as JSON."""
    if file is None:
        entries = entries_of(builtin_deck())
    else:
        spoken = lang or _locale_language()
        reading = _read_or_exit(file, spoken)
        entries = reading.entries
        for notice in reading.notices:
            _print(notice.message(spoken), err=True)

    shown = [{"tone": entry.tone, "text": _text(entry, lang or "")} for entry in entries]
    _print(json.dumps(shown, ensure_ascii=False, indent=1))


@deck.command()
@click.argument("file", type=FILE)
@click.option("--lang", metavar="L", help="The language of the report.  [default: the locale's]")
def check(file: str, lang: str | None) -> None:
    """Report what FILE holds. Exit with 1 if it is no usable deck."""
    lang = lang or _locale_language()
    reading = _read_or_exit(file, lang)
    words = catalogue(lang)

    _print(words.report["usable"].format(name=excerpt(Path(file).name)))
    _print(words.report["count"].format(count=len(reading.entries)))
    counts = Counter(entry.tone for entry in reading.entries)
    for tone in Tone:
        _print("  " + words.report["tone"].format(tone=words.export[tone], count=counts[tone]))

    languages = Counter(tag for entry in reading.entries for tag in entry.texts)
    if stated := [f"{tag} ({count})" for tag, count in languages.items() if tag != NO_LANGUAGE]:
        _print(words.report["languages"].format(languages=", ".join(stated)))

    if reading.notices:
        _print("\n" + words.report["notices"])
    for notice in reading.notices:
        _print("  " + notice.message(lang))


def _read_or_exit(file: str, lang: str) -> Reading:
    try:
        return read_deck(_start_of(file), file)
    except DeckFileError as error:
        _print(error.message(lang), err=True)
        raise SystemExit(1) from None


def _start_of(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    name = file if len(file) < 60 else Path(file).name
    try:
        with click.open_file(file, "rb") as stream:
            data: bytes = stream.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise DeckFileError("missing_file", name=name) from None
    except OSError:
        raise DeckFileError("unreadable_file", name=name) from None
    return data


def _text(entry: Entry, lang: str) -> str:
    return entry.texts[pick_language(entry.texts, lang)]


def _locale_language() -> str:
    # The variables come first because they tell even when their locale is not installed.
    stated = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(stated, None) or locale.getlocale()[0] or "en"
    # Windows spells it out, as in "French_France".
    return locale.normalize(name.split("_")[0])


def _print(line: str, err: bool = False) -> None:
    click.echo(line.encode(), err=err)
