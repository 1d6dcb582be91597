"""Running Streamlit."""

from contextlib import suppress
from pathlib import Path

import click
from streamlit import net_util
from streamlit.web import cli

from .network import addresses_of


def stay_offline() -> None:
    """Stops Streamlit from asking an outside service for its address, as no option does."""
    net_util.get_external_ip = net_util.get_internal_ip  # type: ignore[assignment]


def run_server(app: Path, host: str, port: int, *, open_browser: bool) -> None:
    stay_offline()
    options = {"address": host, "port": port, "headless": not open_browser}
    flags = [f"--server.{name}={value}" for name, value in options.items()]
    if host == "0.0.0.0":
        print(_invitation(addresses_of(host), port))
    with suppress(click.Abort):  # Ctrl+C is the usual way to stop.
        cli.main(["run", str(app), *flags], prog_name="streamlit", standalone_mode=False)


def _invitation(addresses: list[str], port: int) -> str:
    if not addresses:
        return "This computer is on no network yet. Join the classroom's Wi-Fi or a hotspot."
    links = " or ".join(f"http://{address}:{port}" for address in addresses)
    return f"Others on this network can open {links}"
