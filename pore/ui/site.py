"""What the pages need to know of this server."""

import os
import sys
from functools import cache
from shutil import which

from streamlit import config, net_util

from pore.content import CONTENT_VARIABLE
from pore.content.library import served_library
from pore.screens.visit import Site

_EVERY_INTERFACE = ("", "0.0.0.0", "::")
_USUAL_PORT = 8501


@cache
def this_site() -> Site:
    host = config.get_option("server.address") or ""
    is_local = host in ("localhost", "::1") or host.startswith("127.")
    address = net_util.get_internal_ip() if host in _EVERY_INTERFACE else None if is_local else host
    # bootstrap.py names itself, since its .venv is not on the PATH.
    command = os.environ.get("PORE_COMMAND") or (
        "pore" if which("pore") else f"{sys.executable} -m pore"
    )
    if (port := config.get_option("server.port")) != _USUAL_PORT:
        command += f" --port {port}"  # Another port would be another browser storage.
    if content := os.environ.get(CONTENT_VARIABLE):
        command += f' --content "{content}"'
    return Site(served_library(), host, address, command)
