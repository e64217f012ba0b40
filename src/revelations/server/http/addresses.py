"""Which address phones can reach, and which address a request comes from."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

from revelations.server.config import Config

# Containers, virtual machines and tunnels have addresses that a phone on the Wi-Fi can't reach.
_VIRTUAL = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg", "tail", "zt")
_VIRTUAL_ON_WINDOWS = ("virtual", "hyper-v", "vpn")
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]

_AUTHORITY = re.compile(r"([\w.\-]{1,253}|\[[\da-fA-F:.]{2,45}\])(?::\d{1,5})?", re.ASCII)


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest first. Nothing is sent to find out."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, [address not in net for net in _HOME_NETWORKS], address))
    return [str(address) for *_, address in sorted(found)]


def is_local(url: str) -> bool:
    """Whether this address means "this machine" to whoever uses it."""
    host = urlsplit(url).hostname or ""
    if address := _parse(host):
        return address.is_loopback or address.is_unspecified
    return f".{host}".rstrip(".").endswith(".localhost") or not host


def phone_urls(config: Config) -> list[str]:
    """Where phones can find this server, the likeliest first."""
    if config.public_url:
        return [config.public_url.rstrip("/") + "/"]

    bound = _parse(config.host)
    if config.host and not (bound and bound.is_unspecified):
        hosts = [f"[{config.host}]" if ":" in config.host else config.host]
    else:
        hosts = lan_addresses() or [f"{socket.gethostname().partition('.')[0]}.local"]
    return [f"http://{host}:{config.port}/" for host in hosts]


def join_url(request: web.Request, config: Config) -> str:
    """The address that this browser used, unless it would lead a phone back to itself."""
    authority = request.headers.get("Host", "")
    if config.public_url or not _reachable(authority):
        return phone_urls(config)[0]

    secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
    return f"{'https' if secure else 'http'}://{authority.removesuffix(':80')}/"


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
