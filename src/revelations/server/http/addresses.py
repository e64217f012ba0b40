"""Which address phones can reach, and which address a request comes from."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import HttpVersion11, web

from revelations.protocol.hosting import PhoneAddress
from revelations.server.config import Config
from revelations.server.hosting.adapters import network_adapters

OWN_NAMES = ("localhost", "127.0.0.1")

_AUTHORITY = re.compile(r"([\w.\-]{1,253}|\[[\da-fA-F:.]{2,45}\])(?::\d{1,5})?", re.ASCII)
_SIGN_OF_A_PROXY = re.compile(r"forwarded|^via$|^cf-|(real|client)-ip", re.IGNORECASE)


class Addresses:
    """Where this server can be found. The host can change that while it runs."""

    def __init__(self, config: Config) -> None:
        self.shared: str | None = None
        """The tunnel's address."""
        self.controls_port: int | None = None
        self._config = config
        self._preferred = ""

    def for_phones(self) -> list[PhoneAddress]:
        """Read afresh, since a laptop changes network. The host's choice comes first."""
        return sorted(phone_addresses(self._config), key=lambda one: one.url != self._preferred)

    def prefer(self, url: str) -> None:
        self._preferred = url


ADDRESSES = web.AppKey("addresses", Addresses)


def is_local(url: str) -> bool:
    """Whether this address means "this machine" to whoever uses it."""
    host = urlsplit(url).hostname or ""
    if address := _parse(host):
        return address.is_loopback or address.is_unspecified
    return f".{host}".rstrip(".").endswith(".localhost") or not host


def phone_addresses(config: Config) -> list[PhoneAddress]:
    """Where phones can find this server, the likeliest first."""
    if config.public_url:
        return [PhoneAddress(config.public_url.rstrip("/") + "/", "")]

    if not _listens_everywhere(config):
        hosts = {f"[{config.host}]" if ":" in config.host else config.host: ""}
    else:
        hosts = {str(adapter.address): adapter.name for adapter in network_adapters()}
        hosts = hosts or {f"{socket.gethostname().partition('.')[0]}.local": ""}
    return [PhoneAddress(f"http://{host}:{config.port}/", name) for host, name in hosts.items()]


def own_url(config: Config) -> str:
    """Where a browser on this machine should go."""
    if _listens_everywhere(config) and not config.public_url:
        return f"http://localhost:{config.port}/"
    return phone_addresses(config)[0].url


def _listens_everywhere(config: Config) -> bool:
    bound = _parse(config.host)
    return not config.host or bool(bound and bound.is_unspecified)


def join_url(request: web.Request, config: Config) -> str:
    """The address that this browser used, unless it would lead a phone back to itself."""
    addresses = request.app[ADDRESSES]
    if addresses.shared:
        return addresses.shared

    authority = request.headers.get("Host", "")
    if config.public_url or not _reachable(authority):
        return addresses.for_phones()[0].url

    secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
    return f"{'https' if secure else 'http'}://{authority.removesuffix(':80')}/"


def controls_url(request: web.Request, config: Config) -> str | None:
    """For what looks like the host's own browser. Knowing it lets nobody else use the controls."""
    port = request.app[ADDRESSES].controls_port
    name, _, asked_port = request.headers.get("Host", "").partition(":")
    own = name in OWN_NAMES and (asked_port or "80") == str(config.port) and is_direct(request)
    return f"http://{name}:{port}/" if port and own else None


def is_direct(request: web.Request) -> bool:
    """Whether this comes from this machine, with no sign of having been passed on."""
    sender = _parse(request.remote or "")
    return (
        sender is not None
        and sender.is_loopback
        # Left to itself, nginx adds no header, but speaks HTTP/1.0.
        and request.version == HttpVersion11
        and not any(map(_SIGN_OF_A_PROXY.search, request.headers))
    )


def connect_sources(request: web.Request, config: Config) -> list[str]:
    """What a page may call besides its own origin, for its content security policy."""
    authorities = (request.headers.get("Host", ""), urlsplit(config.public_url or "").netloc)
    # Before Safari 15.4, 'self' leaves out the page's own WebSockets.
    sockets = [
        f"{scheme}://{authority}"
        for authority in dict.fromkeys(authorities)
        # A policy can't name an IPv6 address.
        if _AUTHORITY.fullmatch(authority) and "[" not in authority
        for scheme in ("ws", "wss")
    ]
    controls = controls_url(request, config)
    return [*sockets, controls] if controls else sockets


def _reachable(authority: str) -> bool:
    match = _AUTHORITY.fullmatch(authority)
    # A machine knows its own bare name from its hosts file, which phones don't have.
    if match is None or match[1].lower() == socket.gethostname().partition(".")[0].lower():
        return False
    try:
        return not is_local(f"http://{authority}")
    except ValueError:
        return False


def client_address(request: web.Request, config: Config) -> str:
    """The last hop that isn't a trusted proxy. An IPv6 network counts as one address."""
    address = _parse(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while address and hops and any(address in network for network in config.trusted_proxies):
        hop = hops.pop().strip()
        # Some proxies add the client's port.
        sender = _parse(hop) or _parse(hop.rpartition(":")[0].strip("[]"))
        if sender is None:
            # Whatever comes before was written by the client itself.
            break
        address = sender

    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 32 else address)
    return str(address)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address
