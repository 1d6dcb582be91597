"""What the pages need to know of this server."""

import os
import sys
from functools import cache, partial
from shutil import which
from threading import Lock

from streamlit import config

from pore.content import CONTENT_VARIABLE
from pore.content.library import served_library
from pore.rooms import ROOMS_VARIABLE
from pore.screens.visit import Site

from .network import addresses_of
from .phone_door import phone_door

_USUAL_PORT = 8501

_loading = Lock()


def this_site() -> Site:
    with _loading:  # After a restart a whole class comes at once, and each would load the content.
        return _site()


@cache
def _site() -> Site:
    host = config.get_option("server.address") or ""
    # bootstrap.py names itself, since its .venv is not on the PATH.
    command = os.environ.get("PORE_COMMAND") or (
        "pore" if which("pore") else f"{sys.executable} -m pore"
    )
    if (port := config.get_option("server.port")) != _USUAL_PORT:
        command += f" --port {port}"  # Another port would be another browser storage.
    if content := os.environ.get(CONTENT_VARIABLE):
        command += f' --content "{content}"'
    addresses = partial(addresses_of, host)
    return Site(
        served_library(),
        host,
        addresses,
        command,
        rooms=rooms_setting(),
        let_in_at=phone_door.addresses,
    )


def rooms_setting() -> str:
    return os.environ.get(ROOMS_VARIABLE, "")
