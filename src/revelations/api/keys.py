"""Room codes, and the secrets that open rooms and decks."""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode

from revelations.api.rude_codes import is_rude

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CONSONANTS) for _ in range(6))
        if not is_rude(code):
            return code


def read_code(typed: str) -> str | None:
    """The code that was meant, whatever its case, spaces or dashes.

    >>> read_code("bkt - rmw")
    'BKTRMW'
    """
    code = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()
    return code if re.fullmatch(f"[{CONSONANTS}]{{6}}", code) else None


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    """All that is stored of a secret. Secrets are long and random, so a fast hash is enough."""
    digest = hashlib.sha256(secret.encode(errors="replace")).digest()
    return urlsafe_b64encode(digest[:18]).decode()
