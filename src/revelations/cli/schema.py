"""`revelations schema`: the socket's messages, from the types that the server itself uses."""

import json

import click
import msgspec

from revelations.protocol.commands import ClientMessage
from revelations.protocol.messages import ServerMessage


@click.command()
def schema() -> None:
    """Print the JSON Schema of the WebSocket's messages."""
    (client, server), types = msgspec.json.schema_components([ClientMessage, ServerMessage])
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Révélations messages",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **types},
    }
    click.echo(json.dumps(document, indent=2))
