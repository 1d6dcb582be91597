"""The addresses at which other devices can reach this machine."""

import re
import socket
from ipaddress import IPv4Address

import psutil

EVERY_INTERFACE = ("", "0.0.0.0", "::")
# Containers, virtual machines and VPNs have networks that a classroom's phones are not on.
_VIRTUAL = re.compile(
    r"^(br-|docker|lxc|lxd|podman|tap|u?tun|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|vbox|virtualbox|vmware|vpn",
    re.IGNORECASE,
)


def own_address(host: str) -> str:
    """Gives the address at which this machine's browser opens the app.

    It is not localhost, where the browser would lack the progress stored at 127.0.0.1.
    """
    return "127.0.0.1" if host in EVERY_INTERFACE else host


def addresses_of(host: str) -> list[str]:
    """Gives the addresses of a server that listens on `host`, with the likeliest first.

    Finding them needs no route to anywhere.
    """
    if host not in EVERY_INTERFACE:
        return [host]
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    ranked = sorted(found, key=lambda each: _doubts(*each))
    return list(dict.fromkeys(str(address) for _, address in ranked if not address.is_loopback))


def _doubts(name: str, address: IPv4Address) -> tuple[bool, ...]:
    """Lists the reasons to doubt that phones can reach the address, with the gravest first.

    An address that ends in 1 is seldom one that a router handed out.
    """
    is_virtual = bool(_VIRTUAL.search(name))
    return (is_virtual, address.is_link_local, address.packed[-1] == 1, not address.is_private)
