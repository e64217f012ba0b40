"""The `revelations` command."""

import click

from revelations.cli.admin import admin
from revelations.cli.deck import deck
from revelations.cli.schema import schema
from revelations.cli.serve import serve
from revelations.cli.store import backup, migrate_store


@click.group(commands=[serve, deck, admin, backup, migrate_store, schema])
@click.version_option(package_name="revelations")
def main() -> None:
    """Révélations, the cooperative empathy game, on phones and a TV."""
