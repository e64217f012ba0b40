"""The settings with which a server can lose what it has acknowledged."""

from collections.abc import Iterator

from revelations.store.interface import StoreError
from revelations.store.redis.client import Client
from revelations.store.redis.url import Address

_SETTINGS = ("appendonly", "appendfsync", "no-appendfsync-on-rewrite", "maxmemory-policy")


async def risks(client: Client, address: Address) -> list[str]:
    try:
        settings = await client.ask_server(address, "CONFIG GET", *_SETTINGS)
    except StoreError:
        settings = {}
    return [f"The store at {address} {risk}" for risk in _risks(settings)]


def _risks(settings: dict[str, str]) -> Iterator[str]:
    if settings.get("appendonly") == "no":
        yield "loses every move since its last snapshot if it crashes. Set appendonly yes."
    if settings.get("appendfsync", "always") != "always":
        yield "can lose the latest moves in a crash or a power cut. Set appendfsync always."
    if settings.get("no-appendfsync-on-rewrite") == "yes":
        yield "doesn't sync while it rewrites its log. Set no-appendfsync-on-rewrite no."
    if settings.get("maxmemory-policy", "noeviction") != "noeviction":
        yield "drops rooms and decks when it is full. Set maxmemory-policy noeviction."

    if settings.keys() != set(_SETTINGS):
        yield (
            "doesn't show its settings to CONFIG GET. Check that it has appendonly yes, "
            "appendfsync always and maxmemory-policy noeviction."
        )
