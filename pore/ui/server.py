"""Running Streamlit."""

import os
import sys
from functools import cache
from pathlib import Path
from shutil import which

from streamlit import config, net_util
from streamlit.web import cli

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


def stay_offline() -> None:
    """Streamlit asks an outside service for its public address, and has no option against it."""
    net_util.get_external_ip = net_util.get_internal_ip  # type: ignore[assignment]


def run_server(app: Path, host: str, port: int, *, open_browser: bool) -> None:
    stay_offline()
    options = {"address": host, "port": port, "headless": not open_browser}
    flags = [f"--server.{name}={value}" for name, value in options.items()]
    if host == "0.0.0.0":
        # Streamlit would open localhost, where the browser keeps none of 127.0.0.1's progress.
        flags.append("--browser.serverAddress=127.0.0.1")
        print(f"Others on this network can open http://{net_util.get_internal_ip()}:{port}")
    cli.main(["run", str(app), *flags], prog_name="streamlit")
