"""Where rooms and decks are kept: a few small interfaces, on SQLite or on Redis."""

from pathlib import Path

from revelations.store.interface import Store, StoreError
from revelations.store.sqlite import SqliteStore

REDIS_SCHEMES = ("redis://", "rediss://", "redis+sentinel://", "rediss+sentinel://")


async def open_store(address: str) -> Store:
    """Open a Redis URL, or else the SQLite file at this path."""
    if not address.startswith(REDIS_SCHEMES):
        if "://" in address:
            raise StoreError(f"A store is a file's path, or a URL: {', '.join(REDIS_SCHEMES)}.")
        return await SqliteStore.open(Path(address).expanduser())

    try:
        from revelations.store.redis import RedisStore
    except ModuleNotFoundError as error:
        raise StoreError("A Redis store needs the extra: pip install '.[redis]'") from error
    return await RedisStore.open(address)
