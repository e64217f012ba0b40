"""The names of our keys and channels."""

FORMAT_KEY = b"revelations:format"


def record_key(key: str) -> bytes:
    """The braces put a record and its channel in the same slot of a cluster."""
    return b"revelations:{%b}" % key.encode(errors="replace")


def channel(key: str, database: int) -> bytes:
    """Unlike keys, channels are common to all of a server's databases."""
    return b"%b:%d" % (record_key(key), database)
