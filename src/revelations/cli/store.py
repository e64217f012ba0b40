"""The commands that work on a store."""

import asyncio
from collections import Counter
from pathlib import Path

import click
from platformdirs import user_data_path

from revelations.store.interface import StoreError
from revelations.store.sqlite.backup import back_up
from revelations.store.transfer import Outcome, migrate

store_option = click.option(
    "--store",
    envvar="REVELATIONS_STORE",
    show_envvar=True,
    metavar="PATH|URL",
    default=lambda: str(user_data_path("revelations", appauthor=False) / "revelations.sqlite"),
    help="A SQLite file, or a Redis URL.  [default: in your data folder]",
)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@store_option
def backup(file: Path, store: str) -> None:
    """Copy a SQLite store to FILE, even while the server runs."""
    if "://" in store:
        raise click.ClickException("To copy a Redis store, use: revelations migrate URL FILE")

    try:
        back_up(Path(store).expanduser(), file)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied to {file}")


@click.command("migrate")
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@click.option("--overwrite", is_flag=True, help="Replace the records that differ in TO.")
def migrate_store(source: str, target: str, overwrite: bool) -> None:
    """Copy every room and deck from one store to another.

    Each is a SQLite file, or a Redis URL. Stop the servers first.
    FROM is left as it is, and running this again is safe. No server opens TO until it has ended.
    """
    try:
        keys = asyncio.run(migrate(source, target, overwrite=overwrite))
    except StoreError as error:
        raise click.ClickException(str(error)) from None

    click.echo(f"Copied: {_tally(keys[Outcome.COPIED])}.")
    if keys[Outcome.ALREADY_THERE]:
        click.echo(f"Already there: {_tally(keys[Outcome.ALREADY_THERE])}.")
    if different := sorted(keys[Outcome.DIFFERENT]):
        examples = ", ".join(different[:3]) + (", …" if different[3:] else "")
        raise click.ClickException(
            f"TO holds other data for {_tally(different)} ({examples}), and keeps it. "
            "To replace it, add --overwrite."
        )


def _tally(keys: list[str]) -> str:
    """As in `1 deck, 12 rooms`."""
    kinds = Counter(key.partition(":")[0] for key in sorted(keys))
    counts = [f"{count} {kind}{'s' if count > 1 else ''}" for kind, count in kinds.items()]
    return ", ".join(counts) or "nothing"
