"""The cookie that finds and opens a browser's copy. Safari's erasure spares a server's cookies."""

import re
import secrets
import time
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection
from starlette.responses import Response

from pore.rooms.copy_limits import COPY_DAYS

_SECONDS = COPY_DAYS * 86_400
_VALUE = re.compile(r"(?P<secret>[\w-]{43})\.(?P<expires>[0-9]{1,12})", re.ASCII)


@dataclass(frozen=True)
class CopyCookie:
    secret: str = field(repr=False)
    expires: float  # A browser does not tell this, so it is part of the value.


def renew_cookie(request: HTTPConnection, response: Response, path: str) -> None:
    known = _sent_with(request)
    secret = known.secret if known else secrets.token_urlsafe(32)
    response.set_cookie(
        _name(request),
        f"{secret}.{int(time.time()) + _SECONDS}",
        max_age=_SECONDS,
        path=path,
        secure="https" in (request.url.scheme, request.headers.get("X-Forwarded-Proto")),
        httponly=True,
        samesite="lax",  # Without it on a link from elsewhere, a new cookie would replace it.
    )


def cookie_of(socket: HTTPConnection) -> CopyCookie | None:
    """A page at another port may open a socket, and it gets the cookie sent, but not the copy."""
    origin = socket.headers.get("Origin")
    is_own_page = origin is None or origin.partition("://")[2] == socket.headers.get("Host")
    return _sent_with(socket) if is_own_page else None


def _sent_with(request: HTTPConnection) -> CopyCookie | None:
    if value := _VALUE.fullmatch(request.cookies.get(_name(request), "")):
        return CopyCookie(value["secret"], min(int(value["expires"]), time.time() + _SECONDS))
    return None


def _name(request: HTTPConnection) -> str:
    """Each port has a storage of its own, but all ports share their cookies."""
    port = re.search(r":([0-9]+)$", request.headers.get("Host", ""))
    return f"pore-copy-{port[1]}" if port else "pore-copy"
