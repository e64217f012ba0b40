"""What a store's URL says: where to connect, and how."""

import re
import ssl
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import parse_url

from revelations.store.interface import StoreError

TLS_OPTIONS = (
    *("ssl_ca_certs", "ssl_ca_data", "ssl_ca_path", "ssl_certfile", "ssl_keyfile", "ssl_password"),
    *("ssl_cert_reqs", "ssl_check_hostname", "ssl_ciphers", "ssl_min_version"),
    *("ssl_include_verify_flags", "ssl_exclude_verify_flags"),
)
SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")

_MALFORMED = (
    "A store's URL is redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or "
    "redis+sentinel://[USER:PASSWORD@]HOST[:PORT],…/NAME[/DATABASE], with rediss for TLS. "
    "Percent-encode any / ? # or @ in the password."
)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True, repr=False)
class Url:
    addresses: list[Address]
    """One server, or the sentinels."""
    service: str | None
    """The name under which the sentinels know the primary."""
    database: int
    login: dict[str, str]
    sentinel_login: dict[str, str]
    tls: dict[str, Any]
    """In redis-py's own words."""


def read_url(text: str) -> Url:
    """Errors quote nothing, since any part of a mistyped URL may be a piece of its password."""
    try:
        return _read(text)
    except ValueError:
        raise StoreError(_MALFORMED) from None


def _read(text: str) -> Url:
    parts = urlsplit(text)
    scheme, _, sentinel = parts.scheme.partition("+")
    login, _, hosts = parts.netloc.rpartition("@")
    path = re.fullmatch(r"/([^/]+)(/\d*)?" if sentinel else r"()(/\d*)?", parts.path)
    if not path or parts.fragment or "@" in parts.query or ("," in hosts and not sentinel):
        raise ValueError

    options: dict[str, Any] = dict(parse_url(f"redis://{login}@{path[2] or ''}?{parts.query}"))
    url = Url(
        addresses=[_address(host, 26379 if sentinel else 6379) for host in hosts.split(",")],
        service=unquote(path[1]) or None,
        database=options.pop("db", 0),
        login=_take(options, ("username", "password")),
        sentinel_login=_take(options, SENTINEL_OPTIONS if sentinel else ()),
        tls=_tls(_take(options, TLS_OPTIONS)) if scheme == "rediss" else {},
    )
    if options:
        raise StoreError(
            f"A store's URL takes only these options. With TLS: {', '.join(TLS_OPTIONS)}. "
            f"With Sentinel: {', '.join(SENTINEL_OPTIONS)}."
        )
    return url


def _address(text: str, default_port: int) -> Address:
    parts = urlsplit(f"//{text}")
    if not parts.hostname:
        raise ValueError
    return Address(unquote(parts.hostname), parts.port or default_port)


def _take(options: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name.removeprefix("sentinel_"): options.pop(name) for name in names if name in options}


def _tls(options: dict[str, Any]) -> dict[str, Any]:
    # Python 3.13 refuses an authority with no key-usage extension, which is what `openssl req`
    # makes by default. One that the operator has named is checked as on earlier Pythons.
    own_authority = options.keys() & {"ssl_ca_certs", "ssl_ca_data", "ssl_ca_path"}
    if own_authority and "ssl_include_verify_flags" not in options:
        options.setdefault("ssl_exclude_verify_flags", [ssl.VERIFY_X509_STRICT])
    return {"ssl": True, **options}
