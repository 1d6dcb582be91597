"""Starting the app."""

import os
from pathlib import Path

import click

from pore.content import CONTENT_VARIABLE
from pore.paths import APP
from pore.rooms import ROOMS_VARIABLE

from .ports import is_free, running_copy

USUAL_HOST = "127.0.0.1"
USUAL_PORTS = range(8501, 8601)


def serve(host: str, port: int | None, content: Path | None, *, open_browser: bool) -> None:
    ports = USUAL_PORTS if port is None else range(port, port + 1)
    for port in ports:
        # macOS and Windows call a port free if its user listens on another address than ours.
        is_unused = is_free(host, port)
        if url := running_copy(host, port):
            has_options = host != USUAL_HOST or bool(content or os.environ.get(ROOMS_VARIABLE))
            _hand_over(url, has_options=has_options, open_browser=open_browser)
            return
        if is_unused:
            break
    else:
        raise click.ClickException(f"Port {ports[0]} is in use. Choose another with --port.")
    if port != ports[0]:
        click.echo(
            f"Another program has port {ports[0]}, so Pore takes {port}. A browser keeps progress "
            f"for each port apart: what you did at {ports[0]} will show only there."
        )
    if content:
        _add_content(content)
    from pore.server.server import run_server  # Streamlit is slow to import.

    run_server(APP, host, port, open_browser=open_browser)


def _hand_over(url: str, *, has_options: bool, open_browser: bool) -> None:
    """Points to the copy that is already running.

    A second copy would be at another port, where the browser has none of its progress.
    """
    if has_options:
        raise click.ClickException(
            f"Pore is already running at {url}, and keeps the options that it was started with. "
            "Stop it with Ctrl+C in its window and try again, or choose another --port."
        )
    click.echo(f"Pore is already running at {url}. For a second copy, choose another --port.")
    if open_browser:
        click.launch(url)


def _add_content(folder: Path) -> None:
    """Reads the folder now, so that mistakes show before anyone visits.

    The app runs in this process, and so sees the variable that is set here.
    """
    from pore.content.library import served_library

    os.environ[CONTENT_VARIABLE] = str(folder)
    click.echo(served_library().about_additions(folder))
