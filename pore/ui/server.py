"""Running Streamlit."""

from pathlib import Path

from streamlit import net_util
from streamlit.web import cli


def stay_offline() -> None:
    """Streamlit asks an outside service for its public address, and has no option against it."""
    net_util.get_external_ip = net_util.get_internal_ip  # type: ignore[assignment]


def run_server(app: Path, host: str, port: int, *, open_browser: bool) -> None:
    stay_offline()
    options = {"address": host, "port": port, "headless": not open_browser}
    flags = [f"--server.{name}={value}" for name, value in options.items()]
    cli.main(["run", str(app), *flags], prog_name="streamlit")
