"""Addresses by which other devices can reach this site."""

import socket
from ipaddress import IPv4Address

import ifaddr

# How Linux and macOS begin the name of a VPN or a virtual network, and words in Windows' description of one.
_VIRTUAL_STARTS = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "tap",
    "wg",
    "zt",
    "ppp",
)
_VIRTUAL_WORDS = ("virtual", "vpn", "tunnel", "tailscale", "wireguard", "zerotier")
# Set aside for examples (RFC 5737), so no network has a route of its own to it.
_FAR_AWAY = "192.0.2.1"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest classroom network first.

    That is the default route's, unless it goes into a VPN, which pupils' phones are not on.
    """
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, address))
    default = _default_route() if len(found) > 1 else ""
    found.sort(key=lambda pair: (pair[0], str(pair[1]) != default, not pair[1].is_private, pair[1]))
    return [str(address) for _, address in found]


def _default_route() -> str:
    """The address that this machine would send from. Connecting a UDP socket looks up the route, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect((_FAR_AWAY, 9))
            return str(unused.getsockname()[0])
    except OSError:
        return ""
