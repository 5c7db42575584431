"""Addresses by which other devices can reach this site."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")


def public_link(request: HttpRequest, path: str) -> str:
    """For a QR code or share link: the teacher's own browser may know the site only as localhost."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest classroom network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, not address.is_private, address))
    return [str(address) for _, _, address in sorted(found)]
