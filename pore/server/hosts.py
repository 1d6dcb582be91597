"""Which requests are meant for this server, and come from its own pages.

Any site can point a name of its own at this machine, and its page then has a matching `Origin`.
So the name in `Host` must be one that no stranger controls, unless a proxy or TLS vouches for it.
"""

import socket
from fnmatch import fnmatchcase
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from streamlit import config

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Only Community Cloud itself decides where its names lead.
_ALWAYS = ("localhost", "*.localhost", "*.streamlit.app")
# Routers and mDNS add these to a machine's name. None of them can be bought.
_LOCAL_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")
# A page cannot add a header to a WebSocket's handshake.
_PROXY_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "Forwarded")


def host_name(request: HTTPConnection) -> str:
    return _name_in(f"//{request.headers.get('Host', '')}")


def is_our_host(request: HTTPConnection) -> bool:
    name = host_name(request)
    if listed := config.get_option("server.allowedHosts"):
        return any(fnmatchcase(name, pattern.strip().lower().rstrip(".")) for pattern in listed)
    return (
        _is_address(name)
        or any(fnmatchcase(name, pattern) for pattern in _ALWAYS)
        or any(header in request.headers for header in _PROXY_HEADERS)
        or request.scope["scheme"] in ("https", "wss")
        or _is_this_machine(name)
    )


def is_our_origin(request: HTTPConnection) -> bool:
    """Only browsers send an `Origin`. Streamlit's options for other origins hold here too."""
    origin = request.headers.get("Origin")
    if origin is None or origin.partition("://")[2] == request.headers.get("Host"):
        return True
    listed = (each.strip() for each in config.get_option("server.corsAllowedOrigins"))
    others = {_name_in(each if "//" in each else f"//{each}") for each in listed}
    names = {*_LOOPBACK, *others, config.get_option("browser.serverAddress")} - {""}
    return _name_in(origin) in names or not config.get_option("server.enableCORS")


def seems_to_be_here(request: HTTPConnection) -> bool:
    """Tells whether our own page asks straight from this computer, of a server for it alone."""
    ends = (request.scope.get("client"), request.scope.get("server"))
    return (
        config.get_option("server.address") in _LOOPBACK
        and all(end and end[0] in _LOOPBACK for end in ends)
        and host_name(request) in _LOOPBACK
        and request.headers.get("Origin", "").partition("://")[2] == request.headers["Host"]
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


def _name_in(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_this_machine(name: str) -> bool:
    listens_on = (config.get_option("server.address") or "").lower()
    own_name = socket.gethostname().lower()
    first, _, domain = name.partition(".")
    if not name:
        return False
    if name in (own_name, listens_on, config.get_option("browser.serverAddress").lower()):
        return True
    if not domain or f".{domain}".endswith(tuple(f".{each}" for each in _LOCAL_DOMAINS)):
        # A network may know the machine by another name than the machine itself does.
        return listens_on not in _LOOPBACK or first == own_name.partition(".")[0]
    return name == _full_name()


@cache
def _full_name() -> str:
    """Looks up the machine's full name, which can take seconds without a name server."""
    return socket.getfqdn().lower()
