"""What a room keeps of a command's id."""

import hashlib
from base64 import b64encode


def digest(id: str) -> str:
    """Eight characters whatever the id, so that a client can't choose how large a room gets."""
    return b64encode(hashlib.blake2s(id.encode(errors="replace"), digest_size=6).digest()).decode()
