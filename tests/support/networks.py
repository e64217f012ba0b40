"""The real server, on what it takes for a laptop with Wi-Fi and a VPN."""

import sys

_SCRIPT = """
import ifaddr
from revelations.cli import main

networks = {"nordlynx": "10.5.0.2", "wlan0": "192.168.1.20"}
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in networks.items()
]
main()
"""

WITH_TWO_NETWORKS = (sys.executable, "-c", _SCRIPT)
