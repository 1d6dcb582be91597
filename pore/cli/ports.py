"""Finding a port for the app, or the copy of it that is already running."""

import errno
import os
import socket
from http.client import HTTPConnection, HTTPException

import click

from pore.server import COPY_HEADER
from pore.server.network import own_address

_CONNECT_SECONDS, _ANSWER_SECONDS = 0.2, 3


def is_free(host: str, port: int) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        if os.name != "nt":  # On Windows this would share a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                return False
            cause = getattr(error, "strerror", error)
            raise click.ClickException(f"Cannot listen on {host}: {cause}.") from error
    return True


def running_copy(host: str, port: int) -> str | None:
    """Gives the address of the Pore that answers at this port of this machine, if one does."""
    name = own_address(host)
    path = f"/{os.environ.get('STREAMLIT_SERVER_BASE_URL_PATH', '').strip('/')}".rstrip("/")
    connection = HTTPConnection(name, port, timeout=_CONNECT_SECONDS)
    try:
        connection.connect()
        connection.sock.settimeout(_ANSWER_SECONDS)
        connection.request("HEAD", f"{path}/")
        is_pore = COPY_HEADER in connection.getresponse().headers
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()
    name = f"[{name}]" if ":" in name else name
    return f"http://{name}:{port}{path}" if is_pore else None
