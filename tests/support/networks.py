"""A `tuning` that makes the server take its machine for a laptop with Wi-Fi and a VPN.

At SIGUSR1 it joins a hotspot. It needs no wait to notice that, nor for its tunnel's name.
"""

WITH_TWO_NETWORKS = """
import ifaddr, signal
from revelations.server.hosting import addresses, tunnel

networks = {"nordlynx": "10.5.0.2", "wlan0": "192.168.1.20"}
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in networks.items()
]
signal.signal(signal.SIGUSR1, lambda *_: networks.update(wlan0="172.20.10.2"))
tunnel.NAME_SECONDS = 0.0
addresses.LOOK_EVERY = 0.2
"""
