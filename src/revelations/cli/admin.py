"""Looking into a store and taking things down, while its servers run."""

import asyncio
import time
from collections.abc import Awaitable, Callable

import click
import msgspec

from revelations.cli.store import store_option
from revelations.store import open_store
from revelations.store.interface import Purpose, Record, Records, Store, StoreError

ROW = "{:<21}  {:>9}  {:>9}  {}"


class Titled(msgspec.Struct):
    """All that a listing reads of a room or a deck."""

    format: int
    title: str = ""


@click.group()
def admin() -> None:
    """List and delete rooms and decks, even while the server runs."""


@admin.command("list")
@store_option
def list_records(store: str) -> None:
    """Show each room and deck, with its size and the days until it expires."""
    _run(store, _list)


@admin.command()
@click.argument("key")
@store_option
def delete(key: str, store: str) -> None:
    """Delete a room or a deck for good.

    KEY is as `admin list` shows it, such as room:BKTRMW. A room's code or a deck's id will do.
    """
    _run(store, lambda opened: _delete(opened.records, key))


def _run(address: str, work: Callable[[Store], Awaitable[None]]) -> None:
    async def run() -> None:
        store = await open_store(address, Purpose.ADMIN)
        try:
            await work(store)
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except StoreError as error:
        raise click.ClickException(str(error)) from None


async def _list(store: Store) -> None:
    click.echo(ROW.format("KEY", "BYTES", "DAYS LEFT", "TITLE"))
    for prefix in ("room:", "deck:"):
        for key in sorted([key async for key in store.records.keys(prefix)]):
            if record := await store.records.load(key):
                days = (record.expires - time.time()) / 86_400
                row = ROW.format(key, len(record.data), f"{days:.0f}", _title(record))
                click.echo(_printable(row).rstrip())


def _title(record: Record) -> str:
    try:
        return msgspec.json.decode(record.data, type=Titled).title
    except (msgspec.DecodeError, UnicodeError):
        return "(damaged)"


def _printable(text: str) -> str:
    """A stranger wrote the title, and a terminal obeys control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


async def _delete(records: Records, typed: str) -> None:
    # Imported here, since the other commands have no use for the server.
    from revelations.api.keys import read_code
    from revelations.api.record_keys import deck_key, room_key
    from revelations.server.repositories.edition_sweep import EditionSweep
    from revelations.server.repositories.journal import JournalRepository

    if code := read_code(typed.removeprefix("room:")):
        key = room_key(code)
    else:
        key = typed if ":" in typed else deck_key(typed)

    # Only keys are read, so that a damaged record goes like any other.
    found = key in [one async for one in records.keys(key)]
    if found:
        await records.delete(key)
    # Even without the room, so that running this again finishes what was interrupted.
    if code:
        await JournalRepository(records).delete(code)
        await EditionSweep(records).forget_gone_rooms()
    await EditionSweep(records).run()

    if not found:
        raise click.ClickException(f"There is no {_printable(key)}. See: revelations admin list")
    click.echo(f"Deleted {key}")
